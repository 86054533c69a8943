package show

// A boardSketch is the figure of a board, with the pieces that another can borrow.
type boardSketch struct {
	*Board
	figure   figure
	scene    boardScene
	backdrop *figure
	squares  []*figure
}

func (b *Board) sketch(before *boardSketch) *boardSketch {
	s := &boardSketch{Board: b, scene: b.scene(), squares: make([]*figure, len(b.Squares))}
	alike := before != nil && b.frameLike(before.Board) && s.scene.marks == before.scene.marks
	if alike {
		s.backdrop = before.backdrop
	} else {
		s.backdrop = b.backdrop()
	}
	left, below := b.margins()
	at := point{float64(max(frameWidth, left)), frameWidth}
	s.figure.parts = append(make([]placed, 0, len(b.Squares)+2), placed{s.backdrop, at})
	for i := range b.Squares {
		if alike && b.Squares[i] == before.Squares[i] && s.scene.lines[i] == before.scene.lines[i] {
			s.squares[i] = before.squares[i]
		} else {
			s.squares[i] = new(figure)
			b.drawSquare(s.squares[i], i, b.lookIn(s.scene, i))
		}
		if s.squares[i].shapes != nil {
			s.figure.parts = append(s.figure.parts, placed{s.squares[i], at})
		}
	}
	paths := b.blank()
	b.drawPaths(&paths)
	s.figure.place(paths, at)
	s.figure.width, s.figure.height = s.figure.width+frameWidth, s.figure.height+float64(max(frameWidth, below))
	return s
}

// frameLike reports whether two boards differ only in what is on them.
func (b *Board) frameLike(c *Board) bool {
	return b.Rows == c.Rows && b.Cols == c.Cols && b.Size == c.Size && b.Style == c.Style &&
		b.Coordinates == c.Coordinates && b.BoxRows == c.BoxRows && b.BoxCols == c.BoxCols
}
