"""Time the library's features from a cell, from `searchlab run` and from a Go program.

    python bench/features.py

Each feature is one cell, on a small and on a large input, in a fresh kernel. The Go program
is the cell's export, timed without its build. The table has the best of three runs.
"""

import random
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir, closing
from pathlib import Path

import nbformat
from kernels import Kernel, install, timed

OWN_PROBLEM = """search.BFS(search.Problem[int]{
	Next: func(n int) []int { return []int{(n*7 + 1) % N, (n + 1) % N} },
	Goal: func(n int) bool { return n < 0 },
})"""

# A title, a cell, and the small and the large value of its N.
FEATURES = [
    ("BFS over N states of your own", OWN_PROBLEM, 100, 2_000_000),
    ("A* in an N×N maze, drawn", "m := puzzles.RandomMaze(N, N, 5)\nsearch.AStar(m, m.Manhattan)", 15, 901),
    (
        "the wave in an N×N maze, filmed",
        "search.Watch(search.BFS(puzzles.RandomMaze(N, N, 5), search.Record()))",
        15,
        301,
    ),
    ("count N queens by backtracking", "search.Count(puzzles.Queens(N))", 6, 11),
    (
        "compare A* and IDA*, N shuffles",
        "t := puzzles.ShuffledTiles(4, 4, N, 5)\n"
        'search.Compare(t).Heuristic("M", t.Manhattan, search.AStar, search.IDAStar)',
        10,
        44,
    ),
    (
        "check a heuristic in an N×N maze",
        "m := puzzles.RandomMaze(N, N, 5)\nsearch.CheckHeuristic(m, m.Manhattan)",
        15,
        501,
    ),
    (
        "read N roads, and search them",
        'g, _ := puzzles.ReadGraph("roads-N.csv")\nsearch.UniformCost(g).Expanded',
        20,
        200_000,
    ),
    ("alpha-beta on Connect Four, depth N", "search.AlphaBeta(games.ConnectFour(), N)", 3, 9),
    ("chess to depth N", "search.Think(games.Chess(), search.MaxDepth(N))", 2, 7),
]


def write_roads(count: int) -> None:
    rng = random.Random(count)
    roads = (f"town{rng.randrange(i // 2 + 1)},town{i // 2 + 1},{rng.randint(1, 99)}\n" for i in range(count))
    Path(f"roads-{count}.csv").write_text("".join(roads))


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def in_a_cell(cell: str) -> float:
    with closing(Kernel("searchlab")) as kernel:
        time.sleep(0.5)  # a person takes at least this long to run a first cell
        return timed(kernel.run, cell)[0]


def measure(searchlab: Path, cell: str, module: str) -> Iterator[float]:
    yield min(in_a_cell(cell) for _ in range(3))
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)])
    nbformat.write(notebook, "feature.ipynb")
    yield min(timed(run, searchlab, "run", "feature.ipynb")[0] for _ in range(3))
    run(searchlab, "export", "feature.ipynb", module)
    run("go", "build", "-C", module, "-trimpath", "-o", "main.exe", ".")
    yield min(timed(run, Path(module, "main.exe").resolve())[0] for _ in range(3))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        install(Path(folder))
        for count in (20, 200_000):
            write_roads(count)
        print("| feature | N | cell | `searchlab run` | Go program |\n|---|--:|--:|--:|--:|")
        for i, (title, cell, *sizes) in enumerate(FEATURES):
            for n in sizes:
                times = measure(Path(folder, "bin", "searchlab"), re.sub(r"\bN\b", str(n), cell), f"module-{i}-{n}")
                print(f"| {title} | {n:,} |", " | ".join(f"{t * 1000:,.0f} ms" for t in times), "|", flush=True)


if __name__ == "__main__":
    main()
