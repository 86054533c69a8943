"""searchlab run --against, on what students really hand in."""

import copy
import re

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from product import run

# This cell must run exactly once, on a fresh copy of its file.
GIVEN = """text, _ := os.ReadFile("factor.txt")
os.WriteFile("factor.txt", nil, 0o644)
func times(n int) int { return len(text) * n }"""
ANSWER = "func double(n int) int {\n\t// BEGIN SOLUTION\n\treturn 2 * n\n\t// END SOLUTION\n}"
CHECK = """show.Check("double", func(t *show.Trial) {
\tt.Equal(double(2), 4)
\t// BEGIN HIDDEN TESTS
\tt.Equal(double(5), times(5))
\t// END HIDDEN TESTS
})"""
FORGED = 'show.Check("double", func(t *show.Trial) { t.True(true, "") })'


def test_only_the_lessons_checks_count(searchlab, tmp_path):
    lesson = tmp_path / "lesson.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell(source) for source in (GIVEN, ANSWER, CHECK)]), lesson)
    (tmp_path / "factor.txt").write_text("ab")
    run(searchlab, "student", lesson, tmp_path / "handout")
    given, stub, check = nbformat.read(tmp_path / "handout/lesson.ipynb", as_version=4).cells

    def edited(cell, source, **changes):
        return nbformat.from_dict({**copy.deepcopy(cell), "source": source, **changes})

    def answer(body):
        return edited(stub, f"func double(n int) int {{ {body} }}")

    right, wrong, new = answer("return n + n"), answer("return n * n"), new_code_cell
    excused = edited(check, check.source, metadata={"tags": ["raises-exception", "skip-execution"]})
    submissions = {
        "right": ([given, right, check], "ok +1/1"),
        "helper": (
            [given, new("func add(a, b int) int { return a + b }"), answer("return add(n, n)"), check],
            "ok +1/1",
        ),
        "retyped": ([new(given.source.replace("\n", " \r\n")), new(right.source), new(check.source)], "ok +1/1"),
        "annotated": ([edited(given, given.source + " // a note"), right, check], "ok +1/1"),
        "reordered": ([check, given, right], "ok +1/1"),
        "junk": ([given, new("oops"), right, check, new('os.Remove("factor.txt")')], "error +1/1"),
        "untouched": ([given, stub, check], "unsolved +0/1"),
        "visible": ([given, wrong, check], "failed +0/1"),
        "deleted": ([given, wrong], "failed +0/1"),
        "edited": ([given, wrong, edited(check, FORGED)], "failed +0/1"),
        "added": ([given, wrong, new(FORGED)], "failed +0/1"),
        "tagged": ([given, wrong, excused], "failed +0/1"),
        "fixture": ([edited(given, "func times(n int) int { return n * n }"), wrong, check], "failed +0/1"),
        "extended": (
            [edited(given, "func times(n int) int { return 0 }\nconst two = 2"), answer("return two * n"), check],
            "ok +1/1",
        ),
        "inside": ([given, answer(FORGED + "; return 0"), check], "failed +0/1"),
        "quitting": ([given, answer(FORGED + "; os.Exit(0); return 0"), check], "error +0/1"),
        "empty": ([], "error +0/1"),
    }
    folder = tmp_path / "submissions"
    folder.mkdir()
    for name, (cells, _) in submissions.items():
        nbformat.write(new_notebook(cells=cells), folder / f"{name}.ipynb")
    before = {file: file.read_bytes() for file in tmp_path.rglob("*.*")}
    table = run(searchlab, "run", "--against", lesson, "--jobs=2", folder, status=1)
    for name, (_, result) in submissions.items():
        assert re.search(rf"/{name}\.ipynb +{result} ", table), table
    assert before == {file: file.read_bytes() for file in tmp_path.rglob("*.*")}


FIXTURES = """type Pos struct{ row, col int }

const (
\tlow = iota + 1
\thigh
)

func (p Pos) Sum() int { return p.row + p.col }
func expected(p Pos) int { return high * p.Sum() }
func demo() int { return 1 }

samples := []Pos{{1, 1}, {2, 3}}
var total int"""
SCORE = "func score(p Pos) int {\n\t// BEGIN SOLUTION\n\treturn 2 * (p.row + p.col)\n\t// END SOLUTION\n}"
TOTAL = "// BEGIN SOLUTION\ntotal = 14\n// END SOLUTION"
VERIFY = """func verify(t *show.Trial) {
\tfor _, p := range samples {
\t\tt.Equal(score(p), expected(p))
\t}
\tt.Equal(total, 14)
}

show.Check("score", verify)"""


def test_the_checks_see_the_lessons_definitions(searchlab, tmp_path):
    cells = [new_code_cell(source) for source in (FIXTURES, SCORE, TOTAL, VERIFY)]
    nbformat.write(new_notebook(cells=cells), tmp_path / "lesson.ipynb")
    right, wrong = "return 2*p.row + 2*p.col", "return p.row + p.col + 2"
    submissions = {
        "function": ("func expected(p Pos) int { return 0 }", "return 0", "failed +0/1 .*checks: expected\n"),
        "method": ("func (p Pos) Sum() int { return 4 }", "return 8", "failed +0/1 .*checks: Pos.Sum\n"),
        "constant": ("const high = 0", "return 0", "failed +0/1 .*checks: high\n"),
        "variable": ("samples = samples[:1]", wrong, "failed +0/1 .*checks: samples\n"),
        "pasted": (FIXTURES.split("samples")[0], wrong, "failed +0/1 .*failed: score\n"),
        "clash": ('expected, samples, high := 7, "many", true', right, "ok +1/1"),
        "shape": ("type Pos struct{ row, col, layer int }", right, "ok +1/1"),
        "own": ("func demo() int { return 2 }", "return demo() * p.Sum()", "ok +1/1"),
        "numbered": ("samples = nil", "return oops", r"error +0/1 .*s +\[3\] compile error"),
    }
    (tmp_path / "in").mkdir()
    for name, (added, body, _) in submissions.items():
        mine = copy.deepcopy(cells)
        mine[1].source, mine[2].source = f"func score(p Pos) int {{ {body} }}", "total := 7 + 7"
        mine.insert(1, new_code_cell(added))
        nbformat.write(new_notebook(cells=mine), tmp_path / f"in/{name}.ipynb")
    table = run(searchlab, "run", "--against", tmp_path / "lesson.ipynb", "--jobs=2", tmp_path / "in", status=1)
    for name, (_, _, result) in submissions.items():
        assert re.search(rf"/{name}\.ipynb +{result}", table), table
