"""Drives a real JupyterLab in Chromium."""

import json
import os
import secrets
import shlex
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.parse
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Locator, Page, expect, sync_playwright

PATIENCE = 120
PANEL = ".jp-NotebookPanel:not(.lm-mod-hidden)"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


def wait_until(what: str, done: Callable[[], object], patience: float = PATIENCE) -> None:
    deadline = time.monotonic() + patience
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.05)


def answers(url: str) -> bool:
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=5):
            return True
    except OSError:
        return False


@contextmanager
def browser_page(width: int = 1100, height: int = 900) -> Iterator[Page]:
    """Open a page in $CHROMIUM, the Chromium on the PATH, or else Playwright's own."""
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-quic", "--disable-gpu"])
        page = browser.new_page(viewport={"width": width, "height": height})
        page.set_default_timeout(PATIENCE * 1000)
        expect.set_options(timeout=PATIENCE * 500)
        try:
            yield page
        finally:
            browser.close()


def offline_flags(port: int, token: str) -> list[str]:
    """Return the flags for a JupyterLab on the loopback interface that contacts nobody."""
    return [
        "--no-browser",
        "--ip=127.0.0.1",
        f"--port={port}",
        "--ServerApp.port_retries=0",
        f"--IdentityProvider.token={token}",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        "--LabApp.expose_app_in_browser=True",
    ]


def opens_the_course(command: str, cwd: Path, env: dict[str, str]) -> bool:
    """Report whether a shell command starts a JupyterLab that has the kernel and the first notebook."""
    port, token = free_port(), secrets.token_hex()
    api, line = f"http://127.0.0.1:{port}/api", f"exec {command} -- {shlex.join(offline_flags(port, token))}"
    with subprocess.Popen(line, shell=True, cwd=cwd, env=env, stdin=subprocess.DEVNULL) as server:
        try:
            wait_until("JupyterLab", lambda: server.poll() is not None or answers(api), 5 * PATIENCE)
            return all(
                answers(f"{api}/{path}?content=0&token={token}")
                for path in ("kernelspecs/searchlab", "contents/00-start.ipynb")
            )
        finally:
            server.terminate()


class Lab:
    """A notebook that is open in the browser."""

    def __init__(self, page: Page, url: str, token: str) -> None:
        self.page, self.url, self.token = page, url, token

    def open(self, notebook: str) -> None:
        self.page.goto(f"{self.url}/lab/tree/{urllib.parse.quote(notebook)}?token={self.token}&reset")
        self.await_kernel()
        self.page.evaluate("jupyterapp.shell.collapseLeft()")

    def await_kernel(self) -> None:
        self.page.wait_for_function(
            """() => {
                const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
                return kernel?.status === 'idle' && kernel.connectionStatus === 'connected';
            }"""
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def command(self, name: str, wait: bool = True) -> None:
        """Do what a menu item does."""
        self.page.evaluate(
            f"name => {{ {'return' if wait else ''} jupyterapp.commands.execute(name).then(() => 0) }}", name
        )

    def run_all(self) -> None:
        self.command("notebook:run-all-cells")

    def output(self, index: int) -> Locator:
        """Return the output area of a code cell."""
        return self.page.locator(f"{PANEL} .jp-CodeCell").nth(index).locator(".jp-OutputArea")

    def screenshot(self, path: Path, page_height: int = 1800) -> list[Path]:
        """Save the whole notebook, as NAME.png, NAME-2.png and so on if it is long."""
        self.page.set_viewport_size({"width": 1100, "height": page_height})
        scroller = self.page.locator(f"{PANEL} .jp-WindowedPanel-outer")
        self.page.wait_for_timeout(700)
        files: list[Path] = []
        top = 0
        while not files or top < scroller.evaluate("e => e.scrollHeight - 100"):
            scroller.evaluate("(e, top) => { e.scrollTop = top }", top)
            self.page.wait_for_timeout(300)
            files.append(path.with_stem(f"{path.stem}-{len(files) + 1}") if files else path)
            self.page.screenshot(path=files[-1])
            top += scroller.evaluate("e => e.clientHeight - 40")
        return files


@contextmanager
def jupyterlab(folder: Path, dark: bool = False) -> Iterator[Lab]:
    """Serve a folder with fresh settings, so that no stored notebook is trusted."""
    settings = {
        "apputils-extension/themes": {"theme": "JupyterLab Dark" if dark else "JupyterLab Light"},
        "apputils-extension/notification": {"fetchNews": "false"},
        "notebook-extension/tracker": {"windowingMode": "none", "scrollPastEnd": False},
    }
    port, token = free_port(), secrets.token_hex()
    with tempfile.TemporaryDirectory() as home:
        for name, values in settings.items():
            file = Path(home, "lab/user-settings/@jupyterlab", name + ".jupyterlab-settings")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(values))
        env = {**os.environ, "JUPYTER_CONFIG_DIR": home, "JUPYTER_DATA_DIR": home, "JUPYTER_RUNTIME_DIR": home}
        command = [
            sys.executable,
            "-m",
            "jupyterlab",
            "--allow-root",
            "--ServerApp.log_level=ERROR",
            "--LabApp.log_level=ERROR",
            *offline_flags(port, token),
        ]
        with subprocess.Popen(command, cwd=folder, env=env, stdin=subprocess.DEVNULL) as server:
            try:
                url = f"http://127.0.0.1:{port}"
                wait_until("JupyterLab", lambda: server.poll() is not None or answers(url + "/api"))
                with browser_page() as page:
                    yield Lab(page, url, token)
            finally:
                server.terminate()
