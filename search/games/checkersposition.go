package games

import "searchlab/search"

type checkersPosition struct {
	pieces [2]squares // White's and Black's
	kings  squares
	turn   search.Player
	quiet  int // plies since a capture or a man's move
	last   move
}

// A route is a move in checkers. Its low six bits are the starting square, the
// next is set for a capture, five more count the steps, and each step's diagonal
// takes two.
type route move

const captureBit route = 1 << 6

// diagonals are the offsets of the four diagonal steps: White's two, then Black's.
var diagonals = [4]int8{7, 9, -9, -7}

func (r route) from() square            { return square(r & 63) }
func (r route) steps() int              { return int(r >> 7 & 31) }
func (r route) offset(step int) square  { return square(diagonals[r>>(12+2*step)&3]) }
func (r route) then(diagonal int) route { return r + 1<<7 | route(diagonal)<<(12+2*r.steps()) }

// stops returns the squares on which the piece stands, from first to last.
func (r route) stops() []square {
	stops := []square{r.from()}
	for i := range r.steps() {
		stops = append(stops, stops[i]+r.offset(i)*square(1+r>>6&1))
	}
	return stops
}

// shifted returns the squares one step along a diagonal.
func (s squares) shifted(diagonal int) squares {
	switch diagonal {
	case 0:
		return s &^ fileA << 7
	case 1:
		return s &^ fileH << 9
	case 2:
		return s &^ fileA >> 9
	}
	return s &^ fileH >> 7
}

// opposite returns the diagonal that leads back.
func opposite(diagonal int) int { return 3 - diagonal }

// movers returns the pieces of the player to move that may go along a diagonal.
func (p *checkersPosition) movers(diagonal int) squares {
	if me := index(p.turn); diagonal/2 != me {
		return p.pieces[me] & p.kings
	}
	return p.pieces[index(p.turn)]
}

func (p *checkersPosition) empty() squares { return dark &^ (p.pieces[0] | p.pieces[1]) }

// jumpers returns the pieces that can capture.
func (p *checkersPosition) jumpers() (jumpers squares) {
	for d := range 4 {
		jumpers |= p.movers(d) & (p.empty().shifted(opposite(d)) & p.pieces[index(-p.turn)]).shifted(opposite(d))
	}
	return jumpers
}

// steppers returns the pieces that can step along a diagonal.
func (p *checkersPosition) steppers(d int) squares {
	return p.movers(d) & p.empty().shifted(opposite(d))
}

func (p *checkersPosition) stuck() bool {
	return p.steppers(0)|p.steppers(1)|p.steppers(2)|p.steppers(3) == 0 && p.jumpers() == 0
}

func (p *checkersPosition) captures(list []move) []move {
	for from := range p.jumpers().all {
		list = p.jumps(list, route(from)|captureBit, from.set(), p.pieces[index(-p.turn)])
	}
	return list
}

// jumps appends every way to finish a capture that has brought the piece to at.
// A man that is crowned has no way on, since it cannot yet go backwards.
func (p *checkersPosition) jumps(list []move, r route, at, enemies squares) []move {
	before, start := len(list), r.from().set()
	for d := range 4 {
		victim := at.shifted(d) & enemies
		if landing := victim.shifted(d) & (p.empty() | start); landing != 0 && p.movers(d)&start != 0 {
			list = p.jumps(list, r.then(d), landing, enemies&^victim)
		}
	}
	if len(list) == before {
		list = append(list, move(r))
	}
	return list
}

// moves appends the captures, which are forced, or if there are none the steps.
func (p *checkersPosition) moves(list []move) []move {
	if captures := p.captures(list); len(captures) > len(list) {
		return captures
	}
	for d := range 4 {
		for from := range p.steppers(d).all {
			list = append(list, move(route(from).then(d)))
		}
	}
	return list
}

func (p *checkersPosition) play(r route) {
	me, at, taken := index(p.turn), r.from(), squares(0)
	for i := range r.steps() {
		if at += r.offset(i); r&captureBit != 0 {
			taken, at = taken|at.set(), at+r.offset(i)
		}
	}
	from, to := r.from().set(), at.set()
	wasKing := p.kings&from != 0
	p.pieces[me] = p.pieces[me]&^from | to
	p.pieces[1-me] &^= taken
	if p.kings &^= from | taken; wasKing || to&(rank1|rank8) != 0 {
		p.kings |= to
	}
	if p.quiet++; taken != 0 || !wasKing {
		p.quiet = 0
	}
	p.turn, p.last = -p.turn, move(r)
}

// key packs the sets, which use only the dark squares, side by side.
func (p *checkersPosition) key() uint64 {
	pack := func(a, b squares) uint64 { return uint64(a | (b&0x00ff00ff00ff00ff)<<1 | (b&0xff00ff00ff00ff00)>>1) }
	return scramble(scramble(pack(p.pieces[0], p.pieces[1])) ^ pack(p.kings, squares(index(p.turn))))
}

// estimate counts material, and likes men that advance or guard the back rank,
// and pieces in the centre. The side ahead gains by trading and by closing in.
func (p *checkersPosition) estimate() int {
	const centre squares = 0x00003c3c3c3c0000
	var material, place [2]int
	for side, own := range p.pieces {
		men, home, farHalf := own&^p.kings, [2]squares{rank1, rank8}[side], [2]squares{0xffffffff << 32, 0xffffffff}[side]
		material[side] = 100*men.count() + 150*(own&p.kings).count()
		place[side] = 6*(men&home).count() + 8*(men&farHalf).count() + 4*(own&centre).count()
	}
	lead := material[0] - material[1]
	value := lead + lead*(24-(p.pieces[0]|p.pieces[1]).count())/64 + place[0] - place[1]
	if lead > 0 {
		return value - p.chase(0)
	} else if lead < 0 {
		return value + p.chase(1)
	}
	return value
}

// chase sums the distances from a side's kings to their nearest enemies.
func (p *checkersPosition) chase(side int) (total int) {
	for king := range (p.pieces[side] & p.kings).all {
		nearest := 7
		for enemy := range p.pieces[1-side].all {
			nearest = min(nearest, distance(king, enemy))
		}
		total += 3 * nearest
	}
	return total
}
