package main

import "searchlab/search"

// Alpha-beta as one would write it for each game: direct calls, and only the value.

const infinity = 1 << 30

func handTicTacToe(s ticTacToe, depth, alpha, beta int) int {
	if depth == 0 {
		return ticTacToeValue(s)
	}
	next := ticTacToeNext(s)
	if len(next) == 0 {
		return ticTacToeValue(s)
	}
	for _, t := range next {
		if alpha, beta = narrow(s.turn, handTicTacToe(t, depth-1, alpha, beta), alpha, beta); alpha >= beta {
			break
		}
	}
	return own(s.turn, alpha, beta)
}

// handNim scores a win by its depth if haste is 1, and so takes the fastest.
func handNim(s nim, haste, depth, alpha, beta int) int {
	if depth == 0 {
		return nimValue(s)
	}
	next := nimNext(s)
	if len(next) == 0 {
		return nimValue(s) * (1 + haste*depth)
	}
	for _, t := range next {
		if alpha, beta = narrow(s.turn, handNim(t, haste, depth-1, alpha, beta), alpha, beta); alpha >= beta {
			break
		}
	}
	return own(s.turn, alpha, beta)
}

func handRack(b *rack, depth, alpha, beta int) int {
	if depth == 0 {
		return b.Value()
	}
	moves := b.Moves()
	if len(moves) == 0 {
		return b.Value()
	}
	for _, m := range moves {
		b.Play(m)
		value := handRack(b, depth-1, alpha, beta)
		b.Undo(m)
		if alpha, beta = narrow(b.turn, value, alpha, beta); alpha >= beta {
			break
		}
	}
	return own(b.turn, alpha, beta)
}

func narrow(turn search.Player, value, alpha, beta int) (int, int) {
	if turn == search.Max {
		return max(alpha, value), beta
	}
	return alpha, min(beta, value)
}

func own(turn search.Player, alpha, beta int) int {
	if turn == search.Max {
		return alpha
	}
	return beta
}
