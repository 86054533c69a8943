package kernel

import (
	"context"
	"time"

	"searchlab/kernel/wire"
)

// When a cell fails, the cells sent behind it must not run. But it can fail
// before they arrive, so its reply waits until the shell has been quiet for a while.
//
// The requests of a notebook's Run All trickle in through a browser and a server,
// and may take longer still. They are told by their dates, which are less than
// browserGap apart. A request made after the reply is dated later than that.
const (
	scriptGap  = 20 * time.Millisecond
	browserGap = 250 * time.Millisecond
)

// A queue gives the shell's requests in order, and knows which are aborted.
type queue struct {
	shell   <-chan *wire.Message
	waiting []*wire.Message // taken before a failure's reply was sent
	arrival time.Time       // of the latest request
	burst   *wire.Message   // the last known request of a Run All that has failed
}

// next waits for a request. It returns nil once ctx has ended.
func (q *queue) next(ctx context.Context) (request *wire.Message, aborted bool) {
	if len(q.waiting) == 0 {
		select {
		case request = <-q.shell:
			q.arrival = time.Now()
		case <-ctx.Done():
			return nil, false
		}
		if !q.continuesBurst(request) {
			return request, false
		}
		q.waiting = append(q.waiting, request)
		q.abortBehind(request)
	}
	request, q.waiting = q.waiting[0], q.waiting[1:]
	return request, request.Type == "execute_request"
}

// abortBehind dooms the cells that were sent behind a request. Reply to that one afterwards.
func (q *queue) abortBehind(request *wire.Message) {
	gap := scriptGap
	if q.burst = nil; request.FromNotebook {
		q.burst, gap = request, browserGap
	}
	for giveUp := time.Now().Add(time.Second); ; q.arrival = time.Now() {
		if len(q.shell) > 0 {
			request = <-q.shell
		} else {
			select {
			case request = <-q.shell:
			case <-time.After(min(gap-time.Since(q.arrival), time.Until(giveUp))):
				return
			}
		}
		if q.waiting = append(q.waiting, request); q.continuesBurst(request) {
			q.burst = request
		}
	}
}

func (q *queue) continuesBurst(request *wire.Message) bool {
	if q.burst == nil || !request.FromNotebook || request.Session != q.burst.Session {
		return false
	}
	// A date without milliseconds says too little.
	gap := request.Date.Sub(q.burst.Date)
	return request.Date.Nanosecond()+q.burst.Date.Nanosecond() > 0 && gap >= 0 && gap < browserGap
}
