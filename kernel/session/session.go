// Package session keeps a notebook's definitions and knows what depends on what.
//
// A change only forgets the checks of the definitions that mention it. They are
// checked again when a cell reaches them, so a cell costs what it reaches.
package session

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"searchlab/kernel/check"
	"searchlab/stdlib"
)

// A Session is the latest definition of every name. It is safe for concurrent use.
type Session struct {
	mu      sync.Mutex
	defs    map[string]*check.Def
	checked map[string]*Checked
	methods map[string]set // type → its methods' names
	readers map[string]set // name → the definitions that mention it
	dots    set            // the names of the dot imports
	changed set
	lost    map[string]loss // the names that a failed cell would have defined
}

type set map[string]bool

// New returns an empty session.
func New() *Session {
	return &Session{defs: map[string]*check.Def{}, checked: map[string]*Checked{},
		methods: map[string]set{}, readers: map[string]set{}, dots: set{}, changed: set{}, lost: map[string]loss{}}
}

// Def returns the definition of a name, or nil.
func (s *Session) Def(name string) *check.Def {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.defs[name]
}

// Defs returns all definitions, sorted by name.
func (s *Session) Defs() []*check.Def {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.SortedFunc(maps.Values(s.defs), func(a, b *check.Def) int { return strings.Compare(a.Name, b.Name) })
}

// TakeChanged returns the names whose meaning may have changed since the last call.
func (s *Session) TakeChanged() map[string]bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	changed := s.changed
	s.changed = set{}
	return changed
}

// Forget removes definitions. Whatever uses them becomes stale.
func (s *Session) Forget(names []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, name := range names {
		s.define(name, nil)
		delete(s.lost, name)
	}
}

// define makes def the meaning of name; nil removes the name.
func (s *Session) define(name string, def *check.Def) {
	old := s.defs[name]
	if old == def {
		return
	}
	if old != nil {
		s.index(old, func(members set) { delete(members, name) })
		delete(s.defs, name)
	}
	if def != nil {
		s.index(def, func(members set) { members[name] = true })
		s.defs[name] = def
	}
	if old != nil && def != nil && old.Kind == def.Kind &&
		(def.Kind == check.Var && old.Shape == def.Shape || def.Kind == check.Import) {
		delete(s.checked, name) // its readers mean what they did
		return
	}
	s.invalidate(name, set{})
	if receiver, _, isMethod := strings.Cut(name, "."); isMethod && receiver != "" {
		s.invalidate(receiver, set{})
	}
}

// index calls update on each set that def belongs in.
func (s *Session) index(def *check.Def, update func(set)) {
	in := func(index map[string]set, key string) {
		if index[key] == nil {
			index[key] = set{}
		}
		if update(index[key]); len(index[key]) == 0 {
			delete(index, key)
		}
	}
	switch {
	case def.Kind == check.Method:
		in(s.methods, def.Receiver())
	case def.Kind == check.Import && strings.HasPrefix(def.Name, "."):
		update(s.dots)
	}
	for mention := range def.Mentions {
		in(s.readers, mention)
	}
}

func (s *Session) invalidate(name string, seen set) {
	if seen[name] {
		return
	}
	seen[name], s.changed[name] = true, true
	delete(s.checked, name)
	for reader := range s.readers[name] {
		s.invalidate(reader, seen)
	}
	// Callers name a method's type, or something of that type, and never the method.
	if def := s.defs[name]; def != nil && def.Kind == check.Method {
		s.invalidate(def.Receiver(), seen)
	}
}

// bindImports fixes the packages that def's names refer to: the imported ones,
// and else the well-known ones that no definition shadows.
func (s *Session) bindImports(def *check.Def, shadows func(name string) bool) {
	def.Imports = map[string]string{}
	for name := range s.dots {
		def.Imports[name] = s.defs[name].Path
	}
	for name, qualifies := range def.Mentions {
		if known := s.defs[name]; known != nil && known.Kind == check.Import {
			if !shadows(name) {
				def.Imports[name] = known.Path
			}
		} else if path, ok := stdlib.PathOf(name); ok && qualifies && !shadows(name) {
			def.Imports[name] = path
		}
	}
}

// isDeclared reports whether name is anything but an import.
func (s *Session) isDeclared(name string) bool {
	def := s.defs[name]
	return def != nil && def.Kind != check.Import
}

// A journal remembers earlier definitions, so that changes can be undone.
type journal map[string]*check.Def

func (s *Session) record(j journal, name string, def *check.Def) {
	if _, ok := j[name]; !ok {
		j[name] = s.defs[name]
	}
	s.define(name, def)
}

func (s *Session) undo(j journal) {
	for name, def := range j {
		s.define(name, def)
	}
	clear(j)
}
