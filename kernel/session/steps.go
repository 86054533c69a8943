package session

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"searchlab/kernel/check"
)

func variableNames(statements []ast.Stmt) set {
	names := set{}
	for _, stmt := range statements {
		for _, id := range check.DeclaredBy(stmt) {
			names[id.Name] = true
		}
	}
	return names
}

// schedule returns what the cell runs: its variables and statements, then its init functions and main.
func (s *Session) schedule(p *Plan) []ast.Stmt {
	steps := slices.Clone(p.Statements)
	leading := 0
	for leading < len(steps) && isDeclaration(steps[leading]) {
		leading++
	}
	s.sortVariables(p, steps[:leading])
	run := func(fn ast.Expr) {
		steps = append(steps, &ast.ExprStmt{X: &ast.CallExpr{Fun: fn, Lparen: fn.End(), Rparen: fn.End()}})
	}
	for _, init := range p.Inits {
		run(init)
	}
	for _, def := range p.Defs {
		called := func(stmt ast.Stmt) bool { return check.Mentions(stmt).Has("main") }
		if def.Name == "main" && def.Kind == check.Func && !slices.ContainsFunc(p.Statements, called) {
			run(&ast.Ident{NamePos: def.Decl.(*ast.FuncDecl).Name.Pos(), Name: "main"})
		}
	}
	return steps
}

func isDeclaration(stmt ast.Stmt) bool {
	_, ok := stmt.(*ast.DeclStmt)
	return ok
}

// sortVariables puts var declarations in the order in which a Go package would
// initialise them. If no package could hold them, they stay as written.
func (s *Session) sortVariables(p *Plan, decls []ast.Stmt) {
	if len(decls) < 2 {
		return
	}
	names := variableNames(decls)
	var roots []*check.Def
	for _, stmt := range decls {
		def := check.NewDef(check.Var, "_", p.Cell.Number, stmt.(*ast.DeclStmt).Decl, stmt)
		s.bindImports(def, func(name string) bool { return names[name] || s.isDeclared(name) })
		roots = append(roots, def)
	}
	parts := s.reach(roots, func(def *check.Def) bool { return slices.Contains(p.Defs, def) })
	program := check.Check(slices.DeleteFunc(parts, func(part check.Part) bool { return names[part.Name] }))
	if slices.ContainsFunc(roots, func(def *check.Def) bool { return len(program.Mistakes[def]) > 0 }) {
		return
	}
	rank := func(stmt ast.Stmt) int { // of its last initialiser; one without any comes first
		for i, init := range slices.Backward(program.Info.InitOrder) {
			if pos := init.Lhs[0].Pos(); stmt.Pos() <= pos && pos < stmt.End() {
				return i
			}
		}
		return -1
	}
	slices.SortStableFunc(decls, func(a, b ast.Stmt) int { return rank(a) - rank(b) })
}

// nest returns the steps as a function body. A step that Go would call a redeclaration opens a block.
func nest(steps []ast.Stmt) *ast.BlockStmt {
	body := &ast.BlockStmt{}
	for i, step := range steps {
		if i == 0 || step.Pos() < body.Lbrace {
			body.Lbrace = step.Pos()
		}
		body.Rbrace = max(body.Rbrace, step.End())
	}
	block, inBlock := body, set{}
	for _, step := range steps {
		names := check.DeclaredBy(step)
		repeated := 0
		for _, id := range names {
			if inBlock[id.Name] {
				repeated++
			}
		}
		if repeated > 0 && (repeated == len(names) || isDeclaration(step)) {
			inner := &ast.BlockStmt{Lbrace: step.Pos(), Rbrace: body.Rbrace}
			block.List, block, inBlock = append(block.List, inner), inner, set{}
		}
		for _, id := range names {
			inBlock[id.Name] = true
		}
		block.List = append(block.List, step)
	}
	return body
}

// checkSteps checks the cell's statements, which see each variable as it was until they declare it.
func (s *Session) checkSteps(p *Plan, variables set) []check.Mistake {
	if n := len(p.Steps); n > 0 && n == len(p.Statements) {
		if last, ok := p.Steps[n-1].(*ast.ExprStmt); ok {
			p.Result = last.X
			if _, isCall := ast.Unparen(last.X).(*ast.CallExpr); !isCall {
				blank := &ast.Ident{NamePos: last.Pos(), Name: "_"}
				p.Steps[n-1] = &ast.AssignStmt{Lhs: []ast.Expr{blank}, TokPos: last.Pos(), Tok: token.ASSIGN, Rhs: []ast.Expr{last.X}}
			}
		}
	}
	mistakes := s.checkBody(p, s.isDeclared)
	if len(mistakes) > 0 && slices.ContainsFunc(slices.Collect(maps.Keys(variables)), s.isDeclared) {
		// When `list := list.New()` runs a second time, it still means the package.
		if len(s.checkBody(p, func(name string) bool { return !variables[name] && s.isDeclared(name) })) == 0 {
			mistakes = nil
		}
	}
	if slices.ContainsFunc(p.Defs, func(def *check.Def) bool { return measures(def, variables) }) {
		mistakes = s.settleLengths(p, mistakes)
	}
	if p.Quiet || p.Result != nil && len(mistakes) == 0 && !shows(p.Body.Program.Info, p.Result) {
		p.Result = nil
	}
	return mistakes
}

// settleLengths checks the statements again until their variables' types stop changing. A type
// or a constant may depend on a variable's type, as in len(board), and further variables on those.
func (s *Session) settleLengths(p *Plan, mistakes []check.Mistake) []check.Mistake {
	before := journal{}
	defer s.undo(before)
	unsettled := func(v Declared) bool { return s.defs[v.Name] == nil || s.defs[v.Name].Shape != v.Shape }
	for range len(p.Declared) {
		if !slices.ContainsFunc(p.Declared, unsettled) {
			break
		}
		for _, v := range p.Declared {
			s.record(before, v.Name, v.Def)
		}
		mistakes = s.checkBody(p, s.isDeclared)
	}
	return mistakes
}

// measures reports whether a definition takes the length of one of the variables outside a function body.
func measures(def *check.Def, variables set) bool {
	return (def.Header.Has("len") || def.Header.Has("cap")) &&
		slices.ContainsFunc(slices.Collect(maps.Keys(variables)), def.Header.Has)
}

func (s *Session) checkBody(p *Plan, shadows func(string) bool) []check.Mistake {
	def := check.Anonymous(p.Cell.Number, nest(p.Steps))
	s.bindImports(def, shadows)
	program := check.Check(s.reach([]*check.Def{def}, func(*check.Def) bool { return false }))
	p.Body, p.Declared = survey(def, program), nil
	p.Body.outliving = map[types.Object]bool{}
	for i, step := range p.Steps {
		for _, id := range check.DeclaredBy(step) {
			if v, ok := program.Info.Defs[id].(*types.Var); ok && !strings.Contains(v.Type().String(), "invalid type") {
				p.Body.outliving[v] = true
				p.Declared = append(p.Declared, Declared{check.NewVar(v.Name(), p.Cell.Number, v.Type()), v, i})
			}
		}
	}
	mistakes := slices.DeleteFunc(program.Explain(def, s.names), func(m check.Mistake) bool {
		if p.Result == nil || !strings.HasSuffix(m.Message, "is not used") {
			return false
		}
		result, _ := check.PlaceOf(p.Result.Pos())
		return m.Place == result
	})
	program.Mistakes[def] = mistakes
	// go/types is silent about a step that uses an invalid declaration; that one has the mistake.
	if len(mistakes) > 0 || len(p.Declared) < len(variableNames(p.Steps)) {
		for _, declared := range p.Defs {
			mistakes = append(mistakes, program.Explain(declared, s.names)...)
		}
	}
	return inOrder(mistakes)
}

// shows reports whether an expression has a value and is more than a call made for its effect.
func shows(info *types.Info, e ast.Expr) bool {
	call, ok := ast.Unparen(e).(*ast.CallExpr)
	if !ok {
		return true
	}
	if info.Types[call].IsVoid() {
		return false
	}
	callee, _ := ast.Unparen(call.Fun).(*ast.Ident)
	if selector, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok {
		callee = selector.Sel
	}
	switch obj := info.Uses[callee].(type) {
	case *types.Builtin:
		return obj.Name() != "copy"
	case *types.Func:
		if check.IsImported(obj) {
			return !slices.ContainsFunc([]string{"Print", "Fprint", "Write", "Scan", "Fscan", "Sscan", "Copy"}, func(verb string) bool {
				return strings.HasPrefix(obj.Name(), verb) && obj.Signature().Results().Len() == 2
			})
		}
	}
	return true
}
