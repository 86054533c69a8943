package kernel

import (
	"context"
	"time"

	"searchlab/kernel/wire"
)

// When a cell fails, the cells sent behind it must not run. But it can fail
// before they arrive: the requests of one Run All trickle in through a browser
// and a server. They are told by their dates, which are less than a gap apart.
// A request made after the failure's reply is dated later than that, because
// the reply waits until the shell has been quiet for the gap and a margin.
const (
	shortGap = 20 * time.Millisecond  // while the failed cell may have been sent alone
	longGap  = 250 * time.Millisecond // once another has followed it
	margin   = 12 * time.Millisecond  // for a coarse clock
)

// A queue gives the shell's requests in order, and knows which are aborted.
type queue struct {
	shell   <-chan *wire.Message
	waiting []*wire.Message // taken before a failure's reply was sent
	latest  *wire.Message
	arrival time.Time     // of latest
	ticking bool          // the dates have been seen to count fractions of a second
	burst   *wire.Message // the last known request of a Run All that has failed
	gap     time.Duration // within the burst
}

// next waits for a request. It returns nil once ctx has ended.
func (q *queue) next(ctx context.Context) (request *wire.Message, aborted bool) {
	if len(q.waiting) == 0 {
		select {
		case request = <-q.shell:
		case <-ctx.Done():
			return nil, false
		}
		if q.note(request); !q.extendBurst(request) {
			return request, false
		}
		q.waiting = append(q.waiting, request)
		q.awaitQuiet()
	}
	request, q.waiting = q.waiting[0], q.waiting[1:]
	return request, request.Type == "execute_request"
}

// abortBehind dooms the cells that were sent behind a failed one. Reply to that one afterwards.
func (q *queue) abortBehind(failed *wire.Message) {
	q.burst, q.gap = failed, shortGap
	q.awaitQuiet()
}

func (q *queue) awaitQuiet() {
	for giveUp := time.Now().Add(time.Second); ; {
		var request *wire.Message
		if len(q.shell) > 0 {
			request = <-q.shell
		} else {
			select {
			case request = <-q.shell:
			case <-time.After(min(q.gap+margin-time.Since(q.arrival), time.Until(giveUp))):
				return
			}
		}
		q.note(request)
		q.waiting = append(q.waiting, request)
		if request.Session == q.burst.Session {
			q.burst, q.gap = request, longGap
		}
	}
}

func (q *queue) note(request *wire.Message) {
	if q.latest != nil && q.latest.Session == request.Session {
		q.ticking = q.ticking || request.Date.Sub(q.latest.Date)%time.Second != 0
	}
	q.latest, q.arrival = request, time.Now()
}

// extendBurst reports whether a request belongs to the Run All that failed.
func (q *queue) extendBurst(request *wire.Message) bool {
	if q.burst == nil || request.Session != q.burst.Session {
		return false
	}
	gap := request.Date.Sub(q.burst.Date)
	if q.burst = nil; q.ticking && !request.Date.IsZero() && gap >= 0 && gap < q.gap {
		q.burst, q.gap = request, longGap
	}
	return q.burst != nil
}
