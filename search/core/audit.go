package core

import (
	"fmt"
	"math"
	"strings"

	"searchlab/search/frontend"
)

// An Audit is the verdict on a heuristic. A fault that it reports is certain.
// If Sampled is true, there may be others among the states that it did not see.
type Audit struct {
	// Admissible is whether no estimate was found to be above the true cost.
	Admissible bool
	// Consistent is whether, besides, no step lowers the estimate by more than it costs.
	Consistent bool
	Sampled    bool
	States     int // examined
	Measured   int // of them, those from which a way to a goal is known

	Overestimates   int // states
	Inconsistencies int // steps
	// Accuracy is the mean of estimate divided by true cost: 1 is perfect.
	Accuracy float64

	// Estimate and Distance belong to the overestimate nearest to a goal.
	Estimate, Distance float64
	// Before and After are the estimates at the ends of the first inconsistent step.
	Before, After, StepCost float64
}

const surveyBudget = 300_000

// AuditHeuristic compares g's estimates with the true costs. It also returns the
// way to a goal from an overestimate, and the ends of an inconsistent step.
//
// A space that is too large is sampled around the start, around the goals and
// along random walks. A way found in the sample is no cheaper than the best way,
// so an estimate above its cost is still too high. The function goals numbers
// the goals that the problem lists, and backward may be nil.
func AuditHeuristic(g, backward Graph, goals func() []ID, m *Meter, options []Option) (a Audit, way, ends []ID) {
	budget := setting(options, "MaxNodes", surveyBudget)
	m.maxNodes = Unlimited
	s := &survey{Graph: g, meter: m, states: 1}
	m.Held = s.Bytes
	a.Sampled = !s.spread([]ID{0}, budget, nil)
	if s.findGoals(); a.Sampled || len(s.goals) == 0 {
		seeds := append(goals(), s.goals...)
		if len(seeds) == 0 && a.Sampled {
			seeds = s.hurry(budget, options)
		}
		a.Sampled = !s.spread(seeds, budget/3, backward) || a.Sampled
		if a.Sampled {
			s.wander(append(seeds, 0), budget/10, Random(options))
		}
		s.findGoals()
	}
	way, ends = a.judge(s)
	return a, way, ends
}

func (a *Audit) judge(s *survey) (way, ends []ID) {
	distance, onward := s.distances()
	estimates := make([]float64, len(distance))
	worst, ratios := None, 0
	for state, d := range distance {
		if state%1024 == 0 {
			frontend.Poll()
		}
		h := s.Estimate(ID(state))
		if estimates[state] = h; math.IsInf(d, 1) {
			continue
		}
		if a.Measured++; d > 0 && !math.IsInf(h, 1) {
			ratios++
			a.Accuracy += (h/d - a.Accuracy) / float64(ratios)
		}
		if exceeds(h, d) {
			if a.Overestimates++; worst == None || d < a.Distance {
				worst, a.Estimate, a.Distance = ID(state), h, d
			}
		}
	}
	for ; worst != None; worst = onward[worst] {
		way = append(way, worst)
	}
	counted := map[step]bool{} // a survey may hold a step twice
	for _, step := range s.steps {
		if exceeds(estimates[step.from], step.cost+estimates[step.to]) {
			if counted[step] = true; ends == nil {
				ends, a.Before, a.After, a.StepCost = []ID{step.from, step.to}, estimates[step.from], estimates[step.to], step.cost
			}
		}
	}
	a.States, a.Inconsistencies = len(distance), len(counted)
	a.Admissible = a.Overestimates == 0
	a.Consistent = a.Admissible && a.Inconsistencies == 0
	return way, ends
}

// exceeds is a > b, by more than rounding can explain.
func exceeds(a, b float64) bool { return a > b*(1+1e-9)+1e-12 }

// Verdict says in a sentence what the audit found.
func (a Audit) Verdict() string {
	switch {
	case !a.Admissible:
		return fmt.Sprintf("Not admissible: the estimate is too high for %s of %s.", Grouped(a.Overestimates), Plural(a.States, "state"))
	case a.Measured == 0 && a.Consistent:
		return fmt.Sprintf("No goal was reached, so there was no true cost to compare with. No step is inconsistent among %s.", Plural(a.States, "state"))
	case a.Sampled && a.Consistent:
		return fmt.Sprintf("No overestimate and no inconsistency in a sample of %s.", Plural(a.States, "state"))
	case a.Sampled || a.Measured == 0:
		return fmt.Sprintf("Not consistent, at %s. No overestimate was found.", Plural(a.Inconsistencies, "step"))
	case !a.Consistent:
		return fmt.Sprintf("Admissible, but not consistent at %s. A* will find the cheapest path, but may expand a state twice.", Plural(a.Inconsistencies, "step"))
	}
	return fmt.Sprintf("Admissible and consistent on all %s.", Plural(a.States, "state"))
}

// Fault explains the example of an overestimate, or else of an inconsistency.
func (a Audit) Fault() string {
	switch {
	case !a.Admissible && a.Distance == 0:
		return fmt.Sprintf("The estimate here is %s, but the cost to a goal is 0.", Number(a.Estimate))
	case !a.Admissible:
		return fmt.Sprintf("Where this path begins the estimate is %s, but the path reaches a goal at cost %s.", Number(a.Estimate), Number(a.Distance))
	case !a.Consistent:
		return fmt.Sprintf("This step costs %s, but the estimate falls from %s to %s.", Number(a.StepCost), Number(a.Before), Number(a.After))
	}
	return ""
}

// Remarks tell how accurate the heuristic is and how far the verdict reaches.
func (a Audit) Remarks() string {
	var remarks []string
	if a.Admissible && a.Measured > 1 {
		remarks = append(remarks, fmt.Sprintf("On average the estimate is %.0f%% of the true cost.", 100*a.Accuracy))
	}
	if a.Sampled {
		remarks = append(remarks, fmt.Sprintf("The space was too large to check in full, so it was sampled; a way to a goal is known from %s of the sample.", Plural(a.Measured, "state")))
	}
	return strings.Join(remarks, " ")
}
