"""The notebooks, under nbclient, nbconvert and searchlab run."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import nbformat
import pytest
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from nbformat.v4 import new_code_cell, new_notebook
from product import ROOT, TIMEOUT, Kernel, run

COURSE = sorted((ROOT / "notebooks").rglob("*.ipynb"))
EXERCISE = "application/vnd.searchlab.exercise+json"
each_lesson = pytest.mark.parametrize("lesson", COURSE, ids=lambda path: path.stem)


def read(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    return notebook


def bundles(notebook):
    """The displays, without erased progress lines."""
    return [o.data for cell in notebook.cells for o in cell.get("outputs", []) if any(o.get("data", {}).values())]


def verdicts(notebook):
    return [bundle[EXERCISE]["status"] for bundle in bundles(notebook) if EXERCISE in bundle]


@pytest.fixture(scope="module")
def rerun(searchlab, tmp_path_factory):
    folder = shutil.copytree(ROOT / "notebooks", tmp_path_factory.mktemp("course") / "notebooks")
    assert f"{len(COURSE)} of {len(COURSE)} ok" in run(searchlab, "run", folder)
    return lambda lesson: read(folder / lesson.relative_to(ROOT / "notebooks"))


@each_lesson
def test_nbclient_agrees_with_searchlab_run(lesson, rerun):
    notebook = NotebookClient(read(lesson), timeout=TIMEOUT, resources={"metadata": {"path": lesson.parent}}).execute()
    assert verdicts(notebook) == verdicts(rerun(lesson))
    assert [set(b) for b in bundles(notebook)] == [set(b) for b in bundles(rerun(lesson))]


@each_lesson
def test_the_stored_output_is_current(lesson, rerun):
    def texts(notebook):
        """Each cell's text, without what depends on the machine's speed."""
        for cell in notebook.cells:
            outputs = [o for o in cell.get("outputs", []) if o.get("name") != "stderr"]
            text = " ".join(o.get("text") or o.get("evalue") or o.data["text/plain"] for o in outputs)
            if "timing" not in cell.metadata.get("tags", []):
                yield re.sub(r"[\d.,]+ ?(ns|µs|ms|s|[kMG]?B)\b|compiled|interpreted|[\s─-]+", "", text)

    for stored, fresh in zip(texts(read(lesson)), texts(rerun(lesson)), strict=True):
        assert stored == fresh, "store the new output with: searchlab run notebooks"


@each_lesson
def test_nbconvert_keeps_every_picture(lesson):
    notebook = read(lesson)
    html, _ = HTMLExporter().from_notebook_node(notebook)
    pictures = "".join(bundle.get("text/html", "") for bundle in bundles(notebook))
    assert html.count("<table") >= pictures.count("<table")
    assert all(source in html for source in re.findall(r'src="(data:image/[^"]+)"', pictures))
    assert html.count("highlight hl-go") == sum(cell.cell_type == "code" for cell in notebook.cells)


def test_student_copies_run_unsolved(searchlab, tmp_path):
    run(searchlab, "student", ROOT / "notebooks", tmp_path)
    copies = sorted(tmp_path.rglob("*.ipynb"))
    assert len(copies) == len(COURSE)
    assert not any("passed" in verdicts(read(copy)) or "// BEGIN SOLUTION" in copy.read_text() for copy in copies)
    run(searchlab, "run", "--allow-unsolved", "--jobs=2", tmp_path)
    assert {status for copy in copies for status in verdicts(read(copy))} <= {"unsolved"}


def test_a_folder_of_submissions(searchlab, tmp_path):
    check = 'show.Check("double", func(t *show.Trial) { t.Equal(double(2), 4) })'
    answers = {
        "right": ("return 2 * n", "ok"),
        "wrong": ("return n", "failed"),
        "absent": ("panic(show.Unsolved)", "unsolved"),
        "broken": ("return m", "error"),
        "endless": ("for {}", "too slow"),
    }
    for name, (body, _) in answers.items():
        cells = [new_code_cell(f"func double(n int) int {{ {body} }}"), new_code_cell(check)]
        nbformat.write(new_notebook(cells=cells), tmp_path / f"{name}.ipynb")
    table = run(searchlab, "run", tmp_path, "--timeout", "5s", "--jobs", "2", status=1)
    for name, (_, result) in answers.items():
        assert re.search(rf"{name}\.ipynb +{result} ", table), table
        saved = tmp_path / f"{name}.ipynb"
        assert saved.read_text() == nbformat.writes(read(saved)) + "\n"
    assert verdicts(read(tmp_path / "wrong.ipynb")) == ["failed"]


def test_thirty_kernels_run_a_lesson_at_once():
    lesson = next((path for path in COURSE if "queens" in path.name), COURSE[0])
    cells = [c for c in read(lesson).cells if c.cell_type == "code"]

    def sit(kernel):
        replies = [kernel.attempt(cell.source).reply["status"] for cell in cells]
        return replies == ["error" if "raises-exception" in c.metadata.get("tags", []) else "ok" for c in cells]

    with ExitStack() as running, ThreadPoolExecutor(30) as students:
        kernels = [running.enter_context(Kernel()) for _ in range(30)]
        assert list(students.map(sit, kernels)) == [True] * 30
