"""Real JupyterLab in Chromium."""

import shutil

import nbformat
import pytest
from lab import PANEL, jupyterlab, wait_until
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect
from product import ROOT, blocks, run


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return shutil.copytree(ROOT / "notebooks", tmp_path_factory.mktemp("lab") / "notebooks")


@pytest.fixture(scope="module")
def lab(folder):
    with jupyterlab(folder) as started:
        yield started


def save(file, *sources):
    kernelspec = {"name": "searchlab", "display_name": "Go (searchlab)", "language": "go"}
    cells = [new_code_cell(source) for source in sources]
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernelspec}), file)


@pytest.fixture
def open_cells(lab, folder, request):
    def open_cells(*sources):
        name = f"{request.node.name}.ipynb"
        save(folder / name, *sources)
        lab.open(name)

    return open_cells


def queens_per_board(lab):
    return [text.count("♛") for text in lab.page.locator(f"{PANEL} .jp-OutputArea table").all_inner_texts()]


def test_the_first_notebook_finds_the_eight_queens(lab, folder):
    lab.open(min(folder.glob("*.ipynb")).name)
    lab.command("notebook:clear-all-cell-outputs")
    assert queens_per_board(lab) == []
    lab.run_all()
    wait_until("eight queens", lambda: 8 in queens_per_board(lab))
    lab.command("docmanager:save")


def test_first_cells_are_highlighted_and_survive_a_reload(lab, open_cells):
    open_cells(*blocks(ROOT / "e2e/first_cells.md", "go"), "fmt.Println(len(shortest.Path) * 1000)")
    expect(lab.page.locator(f"{PANEL} .cm-line span").get_by_text("func", exact=True).first).to_have_css(
        "font-weight", "700"
    )
    lab.run_all()
    expect(lab.output(1)).to_contain_text("[[10 0 0] [3 7 0] [3 5 2] [5 5 0]]")
    lab.command("notebook:clear-all-cell-outputs")
    lab.command("docmanager:save")
    lab.page.reload()
    lab.await_kernel()
    lab.page.locator(f"{PANEL} .cm-content").last.click()
    lab.page.keyboard.press("Control+Enter")
    expect(lab.output(5)).to_contain_text("4000")


def test_run_all_stops_at_a_mistake(lab, open_cells):
    open_cells("x := 1", "oops", *["x++"] * 30, "fmt.Println(x * 1000)")
    lab.command("notebook:run-all-cells", wait=False)
    expect(lab.output(1)).to_contain_text("undefined: oops")
    expect(lab.page.locator(f"{PANEL} .jp-InputPrompt").last).not_to_contain_text("*")
    lab.page.locator(f"{PANEL} .cm-content").last.click()
    lab.page.keyboard.press("Control+Enter")
    expect(lab.output(32)).to_have_text("1000")


def test_a_print_loop_leaves_the_page_usable(lab, open_cells):
    open_cells('for i := 0; ; i++ { fmt.Println("line", i) }', "var n int\nfmt.Scan(&n)\nn * 2")
    lab.command("notebook:run-cell-and-select-next", wait=False)
    expect(lab.output(0)).to_contain_text("Output cut off")
    lab.page.locator(f"{PANEL} [data-command='notebook:interrupt-kernel']").click()
    expect(lab.output(0)).to_contain_text("The output ends with")
    expect(lab.output(0)).not_to_contain_text("rate exceeded")
    lab.await_kernel()
    lab.command("notebook:run-cell", wait=False)
    lab.page.locator(".jp-Stdin-input").fill("21")
    lab.page.keyboard.press("Enter")
    expect(lab.output(1)).to_contain_text("42")


def test_an_untrusted_lesson_shows_boards_and_a_moving_animation(lab, folder):
    lab.open(next(folder.glob("*queens*.ipynb")).name)
    expect(lab.page.locator(f"{PANEL} .jp-OutputArea table").first).to_be_visible()
    assert not lab.page.evaluate(
        "[...jupyterapp.shell.currentWidget.model.cells].some(c => c.type === 'code' && c.trusted && c.outputs.length)"
    )
    wait_until("eight queens", lambda: 8 in queens_per_board(lab))
    film = lab.page.wait_for_function(
        """() => [...document.querySelectorAll(".jp-OutputArea img[src^='data:image/svg+xml']")]
            .find(e => /<animate|<set|@keyframes/.test(atob(e.src.split(',')[1])))"""
    ).as_element()
    first = film.screenshot()
    wait_until("the animation to move", lambda: film.screenshot() != first, 20)


def test_back_and_next_turn_the_frames_of_an_untrusted_film(lab, folder, searchlab):
    save(folder / "steps.ipynb", "search.Watch(search.DFS(puzzles.Queens(4), search.Record())).Steps()")
    run(searchlab, "run", folder / "steps.ipynb")
    lab.open("steps.ipynb")
    assert not lab.page.evaluate("jupyterapp.shell.currentWidget.model.cells.get(0).trusted")
    box = lab.output(0).get_by_text("Next").first.bounding_box()
    forward, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    back, counter = forward - 70, forward + 70

    def click(x, times):
        for _ in range(times):
            lab.page.mouse.click(x, y)
        return lab.page.evaluate("([x, y]) => document.elementFromPoint(x, y).textContent", [counter, y])

    assert click(forward, 3) == "frame 4 of 13"
    assert click(back, 1) == "frame 3 of 13"
    assert click(forward, 15) == "frame 13 of 13"
    assert click(back, 15) == "frame 1 of 13"
