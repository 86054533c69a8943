package kernel

import (
	"testing"
	"testing/synctest"
	"time"

	"searchlab/kernel/wire"
)

func TestWhichRequestsAFailureAborts(t *testing.T) {
	const ms = time.Millisecond
	type request struct {
		session       string
		dated, arrive time.Duration // from the failed request on
		aborted       bool
	}
	for name, test := range map[string]struct {
		notebook bool
		requests []request
	}{
		"a slow server":    {true, []request{{"a", 0, 300 * ms, true}, {"a", 90 * ms, 900 * ms, true}, {"a", 300 * ms, 950 * ms, true}, {"a", 1300 * ms, 1301 * ms, false}}},
		"a quick reaction": {true, []request{{"a", browserGap, browserGap + ms, false}}},
		"another client":   {true, []request{{"b", ms, ms, true}, {"b", 2 * ms, 400 * ms, false}, {"a", 3 * ms, 500 * ms, true}}},
		"a script":         {false, []request{{"a", 0, 15 * ms, true}, {"a", 0, 30 * ms, true}, {"a", 0, 60 * ms, false}}},
	} {
		synctest.Test(t, func(t *testing.T) {
			shell, start := make(chan *wire.Message, 9), time.Now().Add(ms)
			send := func(session string, dated time.Duration) {
				shell <- &wire.Message{Type: "execute_request", Session: session, Date: start.Add(dated), FromNotebook: test.notebook}
			}
			q := queue{shell: shell}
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
