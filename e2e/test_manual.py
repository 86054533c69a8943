"""The examples, flags and links of the README and docs, taken from the pages themselves."""

import os
import re
import shutil
from pathlib import Path

import nbformat
import pytest
from lab import opens_the_course
from product import ROOT, TIMEOUT, Kernel, blocks, run
from traitlets.config import Config

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
LESSON = ROOT / "notebooks/06-jugs.ipynb"
COMMAND = r"(searchlab|jupyter|cd|\./\w+(\.sh)?) "


def typed(page, start):
    """The lines of the page's plain blocks that start with a pattern, without their comments."""
    lines = "".join(blocks(page, "(?:text|sh)")).splitlines()
    return [re.sub(r" +(#|//) .*", "", line) for line in lines if re.match(start, line)]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def quoted(page):
    return re.findall(r"`([^`]+)`", prose(page).replace("\n", " "))


def pages_with(find):
    return pytest.mark.parametrize("page", [page for page in PAGES if find(page)], ids=lambda page: page.name)


@pages_with(lambda page: blocks(page, "go"))
def test_cells(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Kernel() as kernel:
        assert kernel.run_page(page)
        for game in typed(page, r"search\.Play\("):
            assert play(kernel, game) >= 2


def play(kernel, cell):
    """Answer with each of a few usual first moves, then give up. Return how many moves were made."""
    lines, printed = iter(["moves", "1", "e5", "e6", "quit"]), []
    reply = kernel.client.execute_interactive(
        f"game := {cell}\nfmt.Print(len(game.Line) - 1)",
        stdin_hook=lambda _: kernel.client.input(next(lines)),
        output_hook=lambda message: printed.append(message["content"].get("text", "")),
        allow_stdin=True,
        timeout=TIMEOUT,
    )
    assert reply["content"]["status"] == "ok", reply["content"]
    return int("".join(printed).split()[-1])


def commands(page):
    """The page's commands in blocks, and those in its prose that name a notebook or the copies."""
    inline = [c for c in quoted(page) if re.match(COMMAND, c) and re.search(r"\.ipynb|handout", c)]
    # The README's are ./test.sh, which runs these tests, and the first of the page on installing.
    elsewhere = ["./test.sh", *typed(ROOT / "docs/installing.md", COMMAND)] if page == PAGES[0] else []
    return [c for c in typed(page, COMMAND) + inline if c not in elsewhere]


@pages_with(commands)
def test_commands(page, searchlab, newcomer, tmp_path):
    env = {**newcomer, "PATH": f"{searchlab.parent}{os.pathsep}{newcomer['PATH']}"}
    for name in ("lesson.ipynb", f"submissions/{LESSON.name}", "archive/searchlab"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(searchlab if "archive" in name else LESSON, tmp_path / name)
    for command in commands(page):
        folder = {"./install.sh": ROOT, "./searchlab": tmp_path / "archive"}.get(command.split()[0], tmp_path)
        if command.endswith("lab"):
            assert opens_the_course(command, cwd=folder, env=env)
        else:
            run("sh", "-c", command.replace("/usr/local", '"$HOME/local"'), cwd=folder, env=env)
        for other in tmp_path.glob("lessons/*.ipynb"):  # the course has tests of its own
            if other.name != LESSON.name:
                other.unlink()


def test_the_table_of_results_has_the_columns_shown(searchlab):
    (heading,) = typed(ROOT / "docs/teaching.md", "notebook ")
    assert run(searchlab, "run", "--no-save", LESSON).splitlines()[0].split() == heading.split()


def test_the_jupyterhub_configuration_starts_a_server_on_the_course(searchlab, tmp_path):
    (source,) = blocks(ROOT / "docs/installing.md", "python")
    c = Config()
    exec(
        source.replace("/opt/jupyterhub/bin", str(tmp_path)).replace("/usr/local/bin", str(searchlab.parent)), {"c": c}
    )
    server = tmp_path / "jupyterhub-singleuser"
    server.write_text('#!/bin/sh\necho "started with $1"\n')
    server.chmod(0o755)
    output = run(*c.Spawner.cmd, "--a flag", env={**c.Spawner.environment, "HOME": str(tmp_path)})
    assert output.endswith("started with --a flag\n")
    assert (tmp_path / c.Spawner.default_url.removeprefix("/lab/tree/") / LESSON.name).exists()


def test_commands_and_flags_exist(searchlab):
    def usage(*command):
        return run("sh", "-c", '"$@" --help 2>&1', "sh", *command)

    usages = {f"searchlab {name}": usage(searchlab, name) for name in re.findall(r"(?m)^  (\w+)", usage(searchlab))}
    usages["./install.sh"] = usage(ROOT / "install.sh")
    for page in PAGES:
        for text in quoted(page) + typed(page, COMMAND):
            command = re.match(r"searchlab (?!worker)\w+|\./install\.sh|(?=--)", text)
            if command:
                known = usages[command[0]] if command[0] else "".join(usages.values())
                for flag in re.findall(r"(?:^| )-(-[\w-]+)", text.split(" -- ")[0]):
                    assert re.search(rf"[ -]{flag}\s", known), f"{page.name}: {text}"


@pages_with(lambda page: any(re.match("(go|python) ", text) for text in quoted(page)))
def test_the_developers_commands_name_real_programs_and_flags(page):
    for text in quoted(page):
        program = re.match(r"go -C (\S+) run \.|go (?:run|test|generate) (?:-\S+ )*(\./[\w/]+)|python (\S+\.py)", text)
        if program:
            path = ROOT / next(filter(None, program.groups()))
            sources = "".join(file.read_text() for file in ([path] if path.is_file() else path.glob("*.go")))
            assert sources, text
            for flag in set(re.findall(r" --?(\w[\w-]*)", text[program.end() :])) - {"run", "bench", "benchtime"}:
                assert re.search(rf'"-*{flag}"', sources), text


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    texts = {page: re.sub(r"`[^`]*`", "", prose(page)) for page in PAGES}
    for notebook in ROOT.glob("notebooks/*.ipynb"):
        cells = nbformat.read(notebook, as_version=4).cells
        texts[notebook] = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    for page, text in texts.items():
        for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            target = Path(page.parent, name or page.name)
            assert target.exists(), f"{page.name} links to {name}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to {name}#{anchor}"
