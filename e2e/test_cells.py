"""Cells, as jupyter_client sees them."""

import pytest
from product import ROOT, TIMEOUT, Kernel


@pytest.mark.parametrize("engine", ["auto", "interpret", "compile"])
def test_first_cells(engine):
    with Kernel(env={"SEARCHLAB_ENGINE": engine}) as kernel:
        outcomes = kernel.run_page(ROOT / "e2e/first_cells.md")
    assert [o.stdout for o in outcomes] == ["", "[[10 0 0] [3 7 0] [3 5 2] [5 5 0]]\ntrue\n", "3\n", "1\n8\n", ""]
    (board,) = outcomes[-1].shown
    assert board["text/html"].count(">♛<") == 8
    assert board["text/plain"]


def test_a_mistake_names_its_line_and_changes_nothing(kernel):
    kernel.run("depth := 1")
    error = kernel.attempt('depth = 2\ndepth = "deep"').error
    assert 'depth = "deep"' in error
    assert "^" in error
    assert "cannot use" in error
    assert kernel.run("depth").shown[0]["text/plain"] == "1"


def test_streams_and_displays_keep_their_order(kernel):
    outcome = kernel.run("""
        fmt.Print("a")
        h := show.Display(show.Text("b"))
        fmt.Fprint(os.Stderr, "c")
        h.Update(show.Text("d"))
        6 * 7""")
    kinds = [m["msg_type"] for m in outcome.outputs]
    assert kinds == ["stream", "display_data", "stream", "update_display_data", "execute_result"]
    display, update = outcome.of_type("display_data", "update_display_data")
    assert display["transient"]["display_id"] == update["transient"]["display_id"]


def test_silent_cells_and_user_expressions(kernel):
    outcome = kernel.run("x := 6\nfmt.Println(x)", silent=True, user_expressions={"good": "x * 7", "bad": "y"})
    assert outcome.outputs == []
    assert outcome.reply["execution_count"] == 0
    assert outcome.reply["user_expressions"]["good"]["data"]["text/plain"] == "42"
    assert outcome.reply["user_expressions"]["bad"]["status"] == "error"


def test_scan_uses_the_prompt(kernel):
    request = kernel.client.execute("var name string\nvar n int\nfmt.Scan(&name, &n)\nfmt.Println(name, n+1)")
    for line in ("Žofie", "41"):
        assert kernel.client.get_stdin_msg(timeout=TIMEOUT)["msg_type"] == "input_request"
        kernel.client.input(line)
    assert kernel.finish(request).stdout == "Žofie 42\n"


def test_completion_counts_code_points_and_sees_the_unrun_cell(kernel):
    code = "type Kůň struct{ skoků int } // 🐎\nvar k Kůň\nk.sk + 1"
    cursor = code.index(" + 1")
    reply = kernel.finish(kernel.client.complete(code, cursor)).reply
    assert (reply["matches"], reply["cursor_start"], reply["cursor_end"]) == (["skoků"], cursor - 2, cursor)


def test_inspection_shows_the_users_own_comment(kernel):
    kernel.run("// pour tips a jug.\nfunc pour(litres int) {}")
    text = kernel.finish(kernel.client.inspect("pour(")).reply["data"]["text/plain"]
    assert "pour(litres int)" in text
    assert "pour tips a jug." in text


def test_magics(kernel):
    kernel.run("jugs := 3")
    for magic, word in (("%help", "%reset"), ("%who", "jugs")):
        outcome = kernel.run(magic)
        assert word in outcome.stdout + str(outcome.shown)
    kernel.run("%reset")
    assert "undefined" in kernel.attempt("jugs").error


def test_an_unknown_engine_is_named():
    with Kernel(env={"SEARCHLAB_ENGINE": "steam"}) as kernel:
        assert "steam" in kernel.attempt("1").error
