package check

import (
	"go/scanner"
	"go/token"
	"strings"
)

// A lexeme is a token with its byte offset and the number of brackets open around it.
type lexeme struct {
	token.Token
	offset, depth int
	written       bool // false for a semicolon that a line end implies
}

func scan(source string) (lexemes []lexeme) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(source))
	s.Init(file, []byte(source), nil, 0)
	for depth := 0; ; {
		pos, tok, text := s.Scan()
		if tok == token.EOF {
			return lexemes
		}
		if tok == token.RPAREN || tok == token.RBRACK || tok == token.RBRACE {
			depth = max(depth-1, 0)
		}
		lexemes = append(lexemes, lexeme{tok, file.Offset(pos), depth, text != "\n"})
		if tok == token.LPAREN || tok == token.LBRACK || tok == token.LBRACE {
			depth++
		}
	}
}

// The halves of a cell both keep its lines and columns: what one has, the other has as blanks.
type halves struct {
	declarations, statements string
	quiet                    bool // the cell ends in a semicolon
}

// split parts a cell into what Go allows only outside a function, and the rest.
// Variable declarations count as statements.
func split(source string) (h halves) {
	blank := func(text []byte) {
		for i, b := range text {
			if b != '\n' {
				text[i] = ' '
			}
		}
	}
	declarations, statements := []byte(source), []byte(source)
	blank(declarations)
	lexemes := scan(source)
	for previousEnd := 0; len(lexemes) > 0; {
		n := 0
		for n < len(lexemes) && (lexemes[n].Token != token.SEMICOLON || lexemes[n].depth > 0) {
			n++
		}
		end := len(source)
		if n < len(lexemes) {
			end, h.quiet = min(lexemes[n].offset+1, end), lexemes[n].written
		}
		// From previousEnd, so that a declaration takes its doc comment along.
		switch first := lexemes[0]; {
		case first.Token == token.PACKAGE && n == 2:
			blank(statements[first.offset:end])
		case isDeclaration(lexemes[:n]):
			copy(declarations[previousEnd:end], source[previousEnd:end])
			blank(statements[previousEnd:end])
		}
		previousEnd, lexemes = end, lexemes[min(n+1, len(lexemes)):]
	}
	h.declarations, h.statements = string(declarations), string(statements)
	if strings.TrimSpace(h.declarations) == "" {
		h.declarations = ""
	}
	return h
}

func isDeclaration(item []lexeme) bool {
	if len(item) < 2 {
		return false
	}
	switch item[0].Token {
	case token.IMPORT, token.CONST, token.TYPE:
		return true
	case token.FUNC:
		// A method has a name and parameters where a literal has results or a body.
		for i := 2; item[1].Token == token.LPAREN && i+2 < len(item); i++ {
			if item[i].depth == 0 {
				return item[i+1].Token == token.IDENT && item[i+2].Token == token.LPAREN
			}
		}
		return item[1].Token == token.IDENT
	}
	return false
}
