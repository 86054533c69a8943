package kernel

import (
	"testing"
	"testing/synctest"
	"time"

	"searchlab/kernel/wire"
)

func TestWhichRequestsAFailureAborts(t *testing.T) {
	const ms, quietTime = time.Millisecond, shortGap + margin
	type request struct {
		session       string
		dated, arrive time.Duration // from the failed request on
		aborted       bool
	}
	for name, test := range map[string]struct {
		earlier  time.Duration // the date of a request before the failed one
		requests []request
	}{
		"a slow server":    {-70 * ms, []request{{"a", 0, 100 * ms, true}, {"a", 15 * ms, 400 * ms, true}, {"a", 200 * ms, 900 * ms, true}, {"a", 1200 * ms, 1201 * ms, false}}},
		"a quick reaction": {-70 * ms, []request{{"a", quietTime, quietTime + ms, false}, {"a", quietTime + ms, quietTime + 2*ms, false}}},
		"another client":   {-70 * ms, []request{{"b", ms, ms, true}, {"b", 2 * ms, 100 * ms, false}, {"a", 3 * ms, 200 * ms, true}}},
		"a stopped clock":  {0, []request{{"a", 0, ms, true}, {"a", 0, 400 * ms, false}}},
	} {
		synctest.Test(t, func(t *testing.T) {
			shell, start := make(chan *wire.Message, 9), time.Now()
			send := func(session string, dated time.Duration) {
				shell <- &wire.Message{Type: "execute_request", Session: session, Date: start.Add(dated)}
			}
			q := queue{shell: shell}
			send("a", test.earlier)
			q.next(t.Context())
			send("a", 0)
			failed, _ := q.next(t.Context())
			for _, r := range test.requests {
				time.AfterFunc(r.arrive, func() { send(r.session, r.dated) })
			}
			q.abortBehind(failed)
			for i, r := range test.requests {
				if _, aborted := q.next(t.Context()); aborted != r.aborted {
					t.Errorf("%s: request %d: aborted = %v", name, i, aborted)
				}
			}
		})
	}
}
