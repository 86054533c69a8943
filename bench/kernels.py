"""Time searchlab beside other Jupyter kernels, and beside `go build` of the same code.

    python bench/kernels.py [--rounds N] [WORK ...]

Needs jupyter_client and psutil, which come with ipykernel. searchlab is built from this
checkout; ipykernel, gonb and gophernotes take part if they are installed. A cell is timed
from request to idle, and edited before each run so that no build is cached. The kernels
take turns, and the table has medians.

The cells are in work/: NAME.py.txt for Python, NAME.go.txt for Go, and NAME.search.txt for
Go with the search library. In Go, a line of %% parts declarations from statements.
"""

import argparse
import itertools
import os
import queue
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import psutil  # type: ignore[import-untyped, unused-ignore]
from jupyter_client.kernelspec import find_kernel_specs
from jupyter_client.manager import KernelManager

ROOT = Path(__file__).resolve().parent.parent
KERNELS = {"searchlab": "searchlab", "ipykernel": "python3", "gonb": "gonb", "gophernotes": "gophernotes"}
PATIENCE = 5.0  # seconds; a run this long is repeated only twice, and ten times this not at all
EDITS = itertools.count(int(time.time()) % 100_000 * 1000)

Row = dict[str, float]


@dataclass(frozen=True)
class Work:
    title: str
    file: str
    answer: str
    repeats: int = 1  # runs in each round
    definitions: int = 0  # cells run beforehand


WORKS = {
    "small": Work("a small cell", "small", "42", repeats=20),
    "crowded": Work("the same after 500 definitions", "small", "42", repeats=20, definitions=500),
    "queens": Work("count 12 queens", "queens", "14200"),
    "eight": Work("hardest 8-puzzle by BFS", "eight", "31"),
    "tictactoe": Work("walk the tic-tac-toe tree", "tictactoe", "549946"),
    "fifteen": Work("15-puzzle by IDA*", "fifteen", "52"),
}


class Runner(Protocol):
    name: str

    def run(self, cell: str) -> str:
        """Run a cell and return what it printed."""


class Kernel:
    """A running Jupyter kernel."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.manager = KernelManager(kernel_name=KERNELS[name])
        self.manager.start_kernel(stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.client = self.manager.client()
        # ZeroMQ tries again only after 100 ms, which would hide a quick start.
        self.client.context.reconnect_ivl = 2
        self.client.start_channels(hb=False)
        # Ask until its broadcasts arrive too. wait_for_ready would add 200 ms of silence.
        for _ in range(1000):
            self.client.kernel_info()
            self.client.get_shell_msg(timeout=120)
            with suppress(queue.Empty):
                self.client.get_iopub_msg(timeout=0.005)
                return
        raise RuntimeError(f"{name} publishes nothing")

    def run(self, cell: str) -> str:
        request = self.client.execute(cell)
        printed = ""
        while True:
            message = self.client.get_iopub_msg(timeout=1800)
            if message["parent_header"].get("msg_id") != request:
                continue
            content: dict[str, Any] = message["content"]
            if message["msg_type"] == "error":
                raise RuntimeError(f"{self.name}: {content['evalue']}")
            if content.get("name") == "stdout":
                printed += content["text"]
            if content.get("execution_state") == "idle":
                return printed

    def megabytes(self) -> float:
        process = psutil.Process(self.manager.provisioner.pid)  # type: ignore[union-attr]
        return float(sum(p.memory_info().rss for p in [process, *process.children(recursive=True)])) / 2**20

    def close(self) -> None:
        self.client.stop_channels()
        self.manager.shutdown_kernel()


class GoBuild:
    """The limit: a program built by `go build`, timed without its build."""

    name = "go, run only"

    def __init__(self, folder: Path) -> None:
        self.source, self.program = folder / "main.go", folder / "main.exe"

    def build(self, cell: str) -> None:
        self.source.write_text("package main\n" + cell.replace("%%", "func main() {") + "}\n")
        subprocess.run(["go", "build", "-o", self.program, self.source], cwd=ROOT, check=True)

    def run(self, cell: str) -> str:
        return subprocess.run([self.program], capture_output=True, text=True, check=True).stdout


def cell_for(runner: str, work: Work) -> str | None:
    """Return the work as a freshly edited cell, or None if the runner has no version of it."""
    kinds = {"ipykernel": ["py"], "gonb": ["go"], "gophernotes": ["go"]}.get(runner, ["search", "go"])
    for kind in kinds:
        if (file := ROOT / "bench" / "work" / f"{work.file}.{kind}.txt").exists():
            cell = file.read_text().replace("EDIT", str(next(EDITS)))
            return cell if runner in ("gonb", GoBuild.name) else cell.replace("%%\n", "")
    return None


def timed(action: Callable[..., object], *args: object) -> tuple[float, object]:
    start = time.perf_counter()
    result = action(*args)
    return time.perf_counter() - start, result


def run_once(runner: Runner, work: Work) -> Iterator[tuple[str, float]]:
    """Yield the columns and seconds of one run."""
    if (cell := cell_for(runner.name, work)) is None:
        return
    building = timed(runner.build, cell)[0] if isinstance(runner, GoBuild) else None
    seconds, printed = timed(runner.run, cell)
    if str(printed).split()[-1:] != [work.answer]:
        raise RuntimeError(f"{runner.name} printed {printed!r} for {work.title}")
    if building is not None:
        yield "go build and run", building + seconds
    yield runner.name, seconds


def measure(work: Work, names: list[str], folder: Path, rounds: int) -> Row:
    with ExitStack() as stack:
        runners: list[Runner] = [stack.enter_context(closing(Kernel(name))) for name in names]
        for runner, i in itertools.product(runners, range(work.definitions)):
            python = runner.name == "ipykernel"
            runner.run(f"def f{i}(x): return x + {i}" if python else f"func f{i}(x int) int {{ return x + {i} }}")
        if work.repeats == 1:
            runners.append(GoBuild(folder))
        times: dict[str, list[float]] = {}
        for _, runner in itertools.product(range(rounds), runners):
            past = times.get(runner.name, [])
            if past and (min(past) > 10 * PATIENCE or min(past) > PATIENCE and len(past) >= 3):
                continue
            for _ in range(work.repeats):
                for column, seconds in run_once(runner, work):
                    times.setdefault(column, []).append(seconds)
        return {column: statistics.median(values) * 1000 for column, values in times.items()}


def measure_start(names: list[str], rounds: int) -> tuple[Row, Row]:
    """Return the milliseconds from launch to a first result, and the idle megabytes."""
    times: dict[str, list[float]] = {name: [] for name in names}
    memory: Row = {}
    for _, name in itertools.product(range(rounds), names):
        start = time.perf_counter()
        with closing(Kernel(name)) as kernel:
            list(run_once(kernel, WORKS["small"]))
            times[name].append((time.perf_counter() - start) * 1000)
            memory[name] = kernel.megabytes()
    return {name: statistics.median(values) for name, values in times.items()}, memory


def install(prefix: Path) -> None:
    subprocess.run([ROOT / "install.sh", "--prefix", prefix], check=True, stdout=sys.stderr)
    paths = [str(prefix / "share" / "jupyter"), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("works", nargs="*", metavar="WORK", help=f"any of: {', '.join(WORKS)}, start")
    parser.add_argument("--rounds", type=int, default=9)
    options = parser.parse_args()
    chosen = options.works or [*WORKS, "start"]
    if unknown := set(chosen) - {*WORKS, "start"}:
        parser.error(f"no such work: {', '.join(sorted(unknown))}")

    with tempfile.TemporaryDirectory() as folder:
        install(Path(folder))
        names = [name for name, spec in KERNELS.items() if spec in find_kernel_specs()]
        columns = [*names, "go build and run", GoBuild.name]
        print("| work |", " | ".join(columns), "|\n|---|" + "--:|" * len(columns))

        def report(title: str, row: Row, unit: str = "ms") -> None:
            cells = [f"{row[c]:,.{2 if row[c] < 10 else 0}f} {unit}" if c in row else "" for c in columns]
            print(f"| {title} |", " | ".join(cells), "|", flush=True)

        for key in chosen:
            if key == "start":
                start, memory = measure_start(names, options.rounds)
                report("start to first result", start)
                report("idle memory", memory, "MB")
            else:
                report(WORKS[key].title, measure(WORKS[key], names, Path(folder), options.rounds))
        if missing := [name for name in KERNELS if name not in names]:
            print("\nNot installed:", ", ".join(missing))


if __name__ == "__main__":
    main()
