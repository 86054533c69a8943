package classroom

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"searchlab/ipynb"
	"searchlab/search/show"
)

// studentCopy removes a notebook's solutions and hidden tests, and the output that could give them away:
// from such a cell to the next check, of every check, and of every cell that uses what a solution defined.
func studentCopy(nb *ipynb.Notebook) error {
	beforeCheck, secret := false, secrets{}
	for i, c := range nb.Cells {
		original := c.Source()
		source, err := studentSource(c)
		if err != nil {
			return fmt.Errorf("cell %d: %w", i+1, err)
		}
		if source != original {
			c.SetSource(source)
			c.DropAttachments(func(name string) bool {
				return !strings.Contains(source, name) && !strings.Contains(source, url.PathEscape(name))
			})
		}
		if !c.IsCode() {
			continue
		}
		checks := c.Shows(show.ExerciseMIME)
		beforeCheck = beforeCheck || source != original
		if secret.spread(original, source != original) || beforeCheck || checks {
			c.ClearOutputs()
		}
		beforeCheck = beforeCheck && !checks
	}
	return nil
}

// secrets holds the names whose values depend on a solution.
type secrets map[string]bool

// spread reports whether a cell is secret or uses a secret name. If so, what it defines is secret too.
func (s secrets) spread(source string, secret bool) bool {
	o := outlineOf(source)
	secret = secret || slices.ContainsFunc(o.used(), func(name string) bool { return s[name] })
	for _, name := range o.defined() {
		s[name] = name != "_" && (s[name] || secret)
	}
	return secret
}
