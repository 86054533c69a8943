"""Installs searchlab, and runs cells on it through jupyter_client."""

import os
import re
import subprocess
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jupyter_client.manager import KernelManager

ROOT = Path(__file__).resolve().parent.parent
TIMEOUT = 60

Message = dict[str, Any]


def install(prefix: Path) -> Path:
    """Install this checkout under prefix, make Jupyter look there, and return the command."""
    subprocess.run([ROOT / "install.sh", "--prefix", prefix], check=True, stdout=subprocess.DEVNULL)
    os.environ["JUPYTER_PATH"] = str(prefix / "share" / "jupyter")
    return prefix / "bin" / "searchlab"


def run(*args: str | Path, status: int = 0, **options: Any) -> str:
    """Run a command that must exit with the given status, and return its output."""
    done = subprocess.run(args, capture_output=True, text=True, timeout=20 * TIMEOUT, **options)
    if done.returncode != status:
        raise AssertionError(f"{args} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return str(done.stdout)


def blocks(page: Path, language: str) -> list[str]:
    """Return a Markdown page's blocks of code in one language."""
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def stated_lines(cell: str) -> list[str]:
    """Return what the cell's "// prints X" comments promise."""
    return [text.strip() for text in re.findall(r"// prints (.*)", cell)]


@dataclass
class Outcome:
    """A request's reply, and what it published."""

    reply: Message = field(default_factory=dict)
    outputs: list[Message] = field(default_factory=list)

    def of_type(self, *kinds: str) -> list[Message]:
        return [m["content"] for m in self.outputs if m["msg_type"] in kinds]

    def stream(self, name: str) -> str:
        return "".join(c["text"] for c in self.of_type("stream") if c["name"] == name)

    @property
    def stdout(self) -> str:
        return self.stream("stdout")

    @property
    def stderr(self) -> str:
        return self.stream("stderr")

    @property
    def shown(self) -> list[Message]:
        return [c["data"] for c in self.of_type("display_data", "execute_result")]

    @property
    def error(self) -> str:
        """The whole report of a failure, without colours, or "" if there was none."""
        return re.sub(r"\x1b\[[0-9;]*m", "", "\n".join(self.reply.get("traceback", [])))


class Kernel:
    """A running kernel with one client."""

    def __init__(self, env: dict[str, str] | None = None, **settings: Any) -> None:
        self.manager = KernelManager(kernel_name="searchlab", **settings)
        self.manager.start_kernel(env={**os.environ, **(env or {})})
        self.client = self.manager.client()
        self.client.start_channels()
        self.client.wait_for_ready(TIMEOUT)

    def __enter__(self) -> "Kernel":
        return self

    def __exit__(self, *_: object) -> None:
        self.client.stop_channels()
        if self.manager.has_kernel:
            self.manager.shutdown_kernel()

    @property
    def pid(self) -> int:
        return int(self.manager.provisioner.pid)  # type: ignore[union-attr]

    def finish(self, request: str) -> Outcome:
        """Wait for the end of a request. Other requests' messages are skipped."""
        outcome, deadline = Outcome(), time.monotonic() + TIMEOUT
        while True:
            message = self.client.get_iopub_msg(timeout=max(0, deadline - time.monotonic()))
            if message["parent_header"].get("msg_id") != request:
                continue
            if message["content"].get("execution_state") == "idle":
                break
            if message["msg_type"] not in ("status", "execute_input"):
                outcome.outputs.append(message)
        while (reply := self.client.get_shell_msg(timeout=TIMEOUT))["parent_header"]["msg_id"] != request:
            pass
        outcome.reply = reply["content"]
        return outcome

    def await_text(self, request: str, text: str) -> None:
        """Wait until a request prints the text."""
        while True:
            message = self.client.get_iopub_msg(timeout=TIMEOUT)
            if message["parent_header"].get("msg_id") != request:
                continue
            if message["msg_type"] == "error":
                raise AssertionError("\n".join(message["content"]["traceback"]))
            if text in message["content"].get("text", ""):
                return

    def attempt(self, code: str, **options: Any) -> Outcome:
        """Run a cell that may fail."""
        return self.finish(self.client.execute(code, **options))

    def run(self, code: str, **options: Any) -> Outcome:
        """Run a cell that must succeed."""
        outcome = self.attempt(code, **options)
        if outcome.reply["status"] != "ok":
            raise AssertionError(f"{code}\nfailed:\n{outcome.error}")
        return outcome

    def run_page(self, page: Path) -> list[Outcome]:
        """Run the cells of a Markdown page, and check that each prints the lines it states, in order."""
        outcomes = []
        for cell in blocks(page, "go"):
            outcome = self.run(cell)
            printed = (line.strip() for line in outcome.stdout.splitlines())
            for line in stated_lines(cell):
                if line not in printed:
                    raise AssertionError(f"{cell}\nshould print {line!r}, and printed:\n{outcome.stdout}")
            outcomes.append(outcome)
        return outcomes
