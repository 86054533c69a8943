package lower

import (
	"fmt"
	"go/ast"
	"slices"

	"searchlab/kernel/rt"
	"searchlab/kernel/session"
)

// cell writes the function that runs a cell's statements.
func (u *unit) cell(plan *session.Plan, defers *rt.Defers, outcome *Outcome) string {
	body := &ast.BlockStmt{List: plan.Steps}
	f := u.newFunction(u.newScope(&Source{Body: body, Info: plan.Body.Program.Info, Within: plan.Body}), u.name("Fn"), "")
	f.analyse(body)
	f.routine = &routine{}
	traits := f.traitsOf(body)
	if defers != nil && traits.defers {
		shared := f.native(defers)
		f.routine.defers, traits.defers = f.adopt(f.local(shared.typ), &facts{}), false
		f.store(f.access(f.routine.defers), shared)
	}
	f.run(traits, func(f *function) {
		f.declareLabels(plan.Steps)
		for i, step := range plan.Steps {
			if i == len(plan.Steps)-1 && plan.Result != nil {
				f.keepResult(plan, outcome)
			} else {
				f.statement(step)
			}
			if i == len(plan.Steps)-1 || slices.ContainsFunc(plan.Declared, func(v session.Declared) bool { return v.Step == i }) {
				f.emit("%s = %d", f.variable(&outcome.Done), i+1)
			}
		}
	})
	fmt.Fprintf(&u.text, "func %s() %s\n", f.symbol, f.body())
	return f.symbol
}

func (f *function) keepResult(plan *session.Plan, outcome *Outcome) {
	results, reportsError := f.spread(f.eval(plan.Result)), plan.ResultEndsInError()
	for i, x := range results {
		results[i] = f.settle(f.convert(x, rt.NativeOf[any](f.types.Universe)))
	}
	f.perform(func(in values) {
		if last := len(in) - 1; reportsError && in[last].IsNil() {
			in = in[:last]
		}
		for _, v := range in {
			outcome.Results = append(outcome.Results, v.Interface())
		}
	}, results...)
}
