package search

import (
	"searchlab/search/deep"
	"searchlab/search/states"
)

// Compiled is for a package of ready-made problems. It ties one to the package's
// own copy of the generic code, which a notebook would otherwise interpret at
// every node, and spares it the checks for slips.
//
// A user may replace the fields of the result. The checks then return, and so
// that no field contradicts another, the ones that repeat an old one are dropped.
func Compiled[S any](made Problem[S]) Problem[S] {
	tied := made
	tied.bind = func(p *Problem[S], h func(S) float64, options []Option) *states.Problem {
		same := states.SameFunc
		next, appendNext, goal := same(p.Next, made.Next), same(p.AppendNext, made.AppendNext), same(p.Goal, made.Goal)
		goals := len(p.Goals) == len(made.Goals) && (len(p.Goals) == 0 || &p.Goals[0] == &made.Goals[0])
		if !next && appendNext && p.Next != nil {
			p.AppendNext = nil
		} else if next && !appendNext && p.AppendNext != nil {
			p.Next = nil
		}
		if !goal && goals && p.Goal != nil {
			p.Goals = nil
		} else if goal && !goals && p.Goals != nil {
			p.Goal = nil
		}
		sameSteps := next && appendNext
		if made.Impossible != "" && p.Impossible == made.Impossible && (!sameSteps || !goal || !goals || deep.Diff(p.Start, made.Start) != "") {
			p.Impossible = ""
		}
		if sameSteps && same(p.Key, made.Key) && same(p.Index, made.Index) && same(p.Previous, made.Previous) {
			p.Unchecked = true
		}
		return bind(p, h, options)
	}
	return tied
}
