package assist

import (
	"go/scanner"
	"go/token"
	"strings"
)

type lexeme struct {
	token.Token
	offset int
	text   string
}

func (l lexeme) opens() bool { return closerOf[l.Token] != 0 }
func (l lexeme) closes() bool {
	return l.Token == token.RPAREN || l.Token == token.RBRACK || l.Token == token.RBRACE
}

func (l lexeme) endsStatement() bool {
	return l.closes() || l.Token == token.SEMICOLON || l.Token == token.INC || l.Token == token.DEC
}

// isConstantTo reports whether l is a number or string that ends at the offset.
func (l lexeme) isConstantTo(offset int) bool {
	return l.IsLiteral() && l.Token != token.IDENT && l.offset+len(l.text) == offset
}

var closerOf = map[token.Token]token.Token{token.LPAREN: token.RPAREN, token.LBRACK: token.RBRACK, token.LBRACE: token.RBRACE}

// A scanned is the start of a cell as tokens, without comments and implied semicolons.
type scanned struct {
	lexemes     []lexeme
	endsInside  token.Token // STRING or COMMENT, if the text stops in the middle of one
	openComment bool        // it is of the kind that needs closing
}

func scan(source string) (text scanned) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(source))
	unterminated := false
	s.Init(file, []byte(source), func(_ token.Position, problem string) {
		unterminated = unterminated || strings.HasSuffix(problem, "not terminated")
	}, scanner.ScanComments)
	for {
		unterminated = false
		pos, tok, literal := s.Scan()
		offset := file.Offset(pos)
		switch {
		case tok == token.EOF:
			return text
		case tok == token.SEMICOLON && literal == "\n":
		case tok == token.COMMENT:
			if unterminated || literal[1] == '/' && !strings.Contains(source[offset:], "\n") {
				text.endsInside, text.openComment = token.COMMENT, unterminated
			}
		default:
			text.lexemes, text.endsInside = append(text.lexemes, lexeme{tok, offset, literal}), token.ILLEGAL
			if unterminated && (literal[0] == '`' || !strings.Contains(source[offset:], "\n")) {
				text.endsInside = token.STRING
			}
		}
	}
}

// at returns the i'th lexeme, or an ILLEGAL one if there is none.
func (s scanned) at(i int) lexeme {
	if i < 0 || i >= len(s.lexemes) {
		return lexeme{}
	}
	return s.lexemes[i]
}

func (s scanned) last() lexeme { return s.at(len(s.lexemes) - 1) }

// openBrackets returns the indices of the brackets that are still open,
// outermost first, and whether the closed ones all match.
func (s scanned) openBrackets() (open []int, matched bool) {
	matched = true
	for i, l := range s.lexemes {
		switch n := len(open); {
		case l.opens():
			open = append(open, i)
		case l.closes() && n > 0 && closerOf[s.lexemes[open[n-1]].Token] == l.Token:
			open = open[:n-1]
		case l.closes():
			matched = false
		}
	}
	return open, matched
}

// callees returns the names before the open brackets, innermost first: the f
// of "f(" and of "f[T](", and the T of "T{".
func (s scanned) callees() (names []lexeme) {
	open, _ := s.openBrackets()
	for n := range open {
		i := open[len(open)-1-n] - 1
		for depth := 0; i >= 0 && (depth > 0 || s.at(i).Token == token.RBRACK); i-- {
			depth += map[token.Token]int{token.RBRACK: +1, token.LBRACK: -1}[s.at(i).Token]
		}
		if s.at(i).Token == token.IDENT {
			names = append(names, s.at(i))
		}
	}
	return names
}

// endsInImport reports whether the text stops inside the path of an import.
func (s scanned) endsInImport() bool {
	open, _ := s.openBrackets()
	n := len(s.lexemes)
	return s.endsInside == token.STRING && (s.at(n-2).Token == token.IMPORT || s.at(n-3).Token == token.IMPORT && s.at(n-2).Token != token.STRING ||
		len(open) == 1 && s.at(open[0]-1).Token == token.IMPORT)
}
