"""A film is stepped through with the mouse, in a notebook that is not trusted."""

import subprocess

import nbformat
from lab import jupyterlab
from nbformat.v4 import new_code_cell, new_notebook


def test_back_and_next_turn_the_frames(searchlab, tmp_path):
    cell = new_code_cell("search.Watch(search.DFS(puzzles.Queens(4), search.Record())).Steps()")
    kernelspec = {"name": "searchlab", "display_name": "Go (searchlab)", "language": "go"}
    nbformat.write(new_notebook(cells=[cell], metadata={"kernelspec": kernelspec}), tmp_path / "steps.ipynb")
    subprocess.run([searchlab, "run", tmp_path / "steps.ipynb"], check=True)

    with jupyterlab(tmp_path) as lab:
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
