package classroom

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"searchlab/ipynb"
)

// checksNeed returns the names that the lesson's checks use, less those that its solutions define or may change.
func (l *lesson) checksNeed() map[string]bool {
	var given, solutions []outline
	for _, c := range l.cells {
		if c.IsRunnable() && hasSolution(c) {
			solutions = append(solutions, l.outlines[c])
		} else if c.IsRunnable() {
			given = append(given, l.outlines[c])
		}
	}
	byGiven, byAll := usageOf(given), usageOf(slices.Concat(given, solutions))
	needed := map[string]bool{}
	var variables []string
	for _, o := range given {
		if reached := byGiven.reach(o.runs); reached["Check"] {
			maps.Copy(needed, reached)
		}
		variables = append(variables, o.variables...)
	}
	for _, solution := range solutions {
		touched := byAll.reach(solution.runs)
		maps.DeleteFunc(needed, func(name string, _ bool) bool {
			return solution.text[name] != "" || touched[name] && slices.Contains(variables, name)
		})
	}
	return needed
}

// protect adds cells to a merged lesson, so that the lesson's own cells find what the checks
// need as the lesson left it. It also returns the names that those cells restore.
func (l *lesson) protect(merged []*ipynb.Cell) (cells []*ipynb.Cell, restored []string) {
	const variable = ""
	given := map[string]string{}   // each definition's text
	repairs := map[string]string{} // the code that undoes a student's change
	add := func(source string) { cells = append(cells, ipynb.Code(source, mayFailTag)) }
	for _, c := range merged {
		if !c.IsRunnable() {
			continue
		}
		if o, isLessons := l.outlines[c]; isLessons {
			if len(repairs) > 0 {
				add(strings.Join(slices.Sorted(maps.Values(repairs)), "\n"))
				restored = slices.AppendSeq(restored, maps.Keys(repairs))
				clear(repairs)
			}
			maps.Copy(given, o.text)
			for _, name := range o.variables {
				given[name] = variable
			}
			cells = append(cells, c)
			continue
		}
		o := outlineOf(c.Source())
		for _, name := range slices.AppendSeq(slices.Clone(o.assigned), maps.Keys(o.text)) {
			text, isGiven := given[name]
			switch own, defines := o.text[name]; {
			case !isGiven || !l.needed[name] || repairs[name] != "":
			case text == variable:
				add(fmt.Sprintf("_given_%s := %[1]s", name))
				repairs[name] = fmt.Sprintf("%s := _given_%[1]s", name)
			case defines && squeeze(own) != squeeze(text) || slices.Contains(o.variables, name):
				repairs[name] = text
			}
		}
		cells = append(cells, c)
	}
	slices.Sort(restored)
	return cells, slices.Compact(restored)
}
