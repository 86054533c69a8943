"""Print the CPU seconds of aima-python's alpha-beta on a game of work.go: peer.py GAME DEPTH."""

import importlib
import sys
import time
from typing import Any

AIMA = importlib.import_module("aima.games")
State = tuple[Any, ...]  # the player to move, the winner or 0, and the board
TRIPLES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Game:
    def to_move(self, state: State) -> Any:
        return state[0]

    def value(self, state: State) -> Any:
        return state[1]


class TicTacToe(Game):
    start: State = (1, 0, (0,) * 9)

    def over(self, state: State) -> bool:
        return bool(state[1]) or 0 not in state[2]

    def actions(self, state: State) -> list[int]:
        return [i for i, cell in enumerate(state[2]) if not cell]

    def result(self, state: State, i: int) -> State:
        turn, _, cells = state
        cells = (*cells[:i], turn, *cells[i + 1 :])
        for a, b, c in TRIPLES:
            if cells[a] == cells[b] == cells[c] == turn:
                return -turn, turn, cells
        return -turn, 0, cells


class Nim(Game):
    start: State = (1, 0, int(sys.argv[2]))

    def over(self, state: State) -> bool:
        return bool(state[1])

    def actions(self, state: State) -> range:
        return range(1, min(3, state[2]) + 1)

    def result(self, state: State, take: int) -> State:
        turn, _, left = state
        return -turn, turn if take == left else 0, left - take


class Rack(Game):
    start: State = (1, 0, ((),) * 7)

    def over(self, state: State) -> bool:
        return bool(state[1])

    def actions(self, state: State) -> list[int]:
        return [col for col, discs in enumerate(state[2]) if len(discs) < 6]

    def result(self, state: State, col: int) -> State:
        turn, winner, cols = state
        for dc, dr in ((0, 1), (1, 0), (1, 1), (1, -1)):
            run = 0
            for sign in (1, -1):
                c, r = col + sign * dc, len(cols[col]) + sign * dr
                while 0 <= c < 7 and 0 <= r < len(cols[c]) and cols[c][r] == turn:
                    run, c, r = run + 1, c + sign * dc, r + sign * dr
            if run >= 3:
                winner = turn
        return -turn, winner, (*cols[:col], (*cols[col], turn), *cols[col + 1 :])

    def value(self, state: State) -> Any:
        return 1000 * state[1] or sum(
            disc * (1 + min(col, 6 - col) + min(row, 5 - row))
            for col, discs in enumerate(state[2])
            for row, disc in enumerate(discs)
        )


def seconds(game: Any, depth: int) -> float:
    start = time.process_time()
    if isinstance(game, AIMA.TicTacToe):
        AIMA.alpha_beta_search(game.initial, game)
    else:
        AIMA.alpha_beta_cutoff_search(
            game.start, game, cutoff_test=lambda state, plies: plies >= depth or game.over(state), eval_fn=game.value
        )
    return time.process_time() - start


chosen = {"own": AIMA.TicTacToe, "tictactoe": TicTacToe, "nim": Nim, "rack": Rack}[sys.argv[1]]()
print(min(seconds(chosen, int(sys.argv[2])) for _ in range(3)))
