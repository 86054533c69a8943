"""Measures the kernel through jupyter_client, and exits non-zero if it misses a target.

Start-up and the time of a cell, beside other kernels, are in bench/kernels.py.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import psutil
from faults import ENDLESS, FATAL
from nbclient import NotebookClient
from nbformat import read
from product import ROOT, Kernel, install

# What was measured, its value, its unit, and the most that it may be.
Figure = tuple[str, float, str, float | None]


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def editor() -> Iterator[Figure]:
    with Kernel() as kernel:
        kernel.run_page(ROOT / "e2e/first_cells.md")

        def complete(code: str) -> None:
            if not kernel.finish(kernel.client.complete(code)).reply["matches"]:
                raise AssertionError(f"nothing completes {code}")

        samples = ["search.", "shortest.P", "strings.", "r := search.BFS(jugs)\nr.", "wro"]
        times = [[milliseconds(partial(complete, code)) for _ in range(21)] for code in samples]
        yield "completion, slowest sample", max(map(statistics.median, times)), "ms", 20
        yield "completion, slowest first request", max(row[0] for row in times), "ms", None


def survival() -> Iterator[Figure]:
    for engine in ("interpret", "compile"):
        with Kernel(env={"SEARCHLAB_ENGINE": engine}) as kernel:
            times = {}
            for name, code in ENDLESS.items():
                request = kernel.client.execute(code)
                kernel.await_text(request, "started")
                time.sleep(0.5)
                times[name] = milliseconds(kernel.manager.interrupt_kernel) + milliseconds(
                    partial(kernel.finish, request)
                )
            slowest = max(times, key=times.__getitem__)
            yield f"{engine}: slowest interrupt ({slowest})", times[slowest], "ms", 100
            for name in ("recursion", "recursion through String"):
                yield f"{engine}: endless {name}", milliseconds(partial(kernel.attempt, FATAL[name][0])), "ms", 1000


def usage(kernel: Kernel) -> tuple[float, float]:
    """Return the megabytes in use, and the processor time so far in milliseconds."""
    front = psutil.Process(kernel.pid)
    processes = [front, *front.children(recursive=True)]
    return sum(p.memory_info().rss for p in processes) / 1e6, sum(sum(p.cpu_times()[:4]) for p in processes) * 1000


def long_session() -> Iterator[Figure]:
    cells = [
        "type State struct{{ a, b int }}\nfunc (s State) sum() int {{ return s.a + s.b + {0} }}",
        "func next(s State) []State {{ return []State{{{{s.a + 1, s.b}}, {{s.a, s.b + 1 + {0} % 2}}}} }}",
        "p := search.Problem[State]{{Next: next, Goal: func(s State) bool {{ return s.a == 2 + {0} % 2 }}}}",
        "r := search.BFS(p)",
        "fmt.Println(len(r.Path), r.Path[0].sum(), {0})",
    ]
    with Kernel() as kernel:
        megabytes, spent = {}, {}
        for i in range(1001):
            for cell in cells:
                kernel.run(cell.format(i))
            if i % 100 == 0:
                megabytes[i], spent[i] = usage(kernel)
    yield "memory after five cells", megabytes[0], "MB", None
    yield "5,000 cells: growth", megabytes[1000] - megabytes[0], "MB", 100
    first, last = (spent[100] - spent[0]) / 500, (spent[1000] - spent[900]) / 500
    yield "5,000 cells: processor time of a cell of the first 500", first, "ms", None
    yield "5,000 cells: processor time of a cell of the last 500", last, "ms", round(1.5 * first, 2)


def course(searchlab: Path) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as temporary:
        folder = shutil.copytree(ROOT / "notebooks", Path(temporary, "notebooks"))
        own = milliseconds(partial(subprocess.run, [searchlab, "run", folder], check=True, stdout=subprocess.DEVNULL))
        clients = [
            NotebookClient(read(f, 4), resources={"metadata": {"path": f.parent}}) for f in folder.rglob("*.ipynb")
        ]
        nbclient = sum(milliseconds(client.execute) for client in clients)
    yield "the course: searchlab run", own / 1000, "s", None
    yield "the course: nbclient", nbclient / 1000, "s", None
    yield "the course: both", (own + nbclient) / 1000, "s", 30


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="editor, survival, session or course; all by default")
    args = parser.parse_args()
    missed = False
    with tempfile.TemporaryDirectory() as prefix:
        searchlab = install(Path(prefix))
        parts = {
            "editor": editor(),
            "survival": survival(),
            "session": long_session(),
            "course": course(searchlab),
        }
        for part in args.parts or parts:
            for name, value, unit, most in parts[part]:
                verdict = "" if most is None else f"{'within' if value <= most else 'MISSES'} {most} {unit}"
                print(f"{name:60} {value:8.2f} {unit:2}  {verdict}".rstrip(), flush=True)
                missed |= "MISSES" in verdict
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
