"""Every fault ends its cell with a short message, and leaves the student's work."""

import time

import psutil
import pytest
from faults import ENDLESS, FATAL, STUDENT_WORK
from lab import wait_until
from product import Kernel


@pytest.fixture(scope="module", params=["auto", "interpret", "compile"])
def engine(request):
    with Kernel(env={"SEARCHLAB_ENGINE": request.param}) as kernel:
        yield kernel


@pytest.fixture
def working(engine):
    engine.run(STUDENT_WORK + "next()")
    yield engine
    assert engine.run("fmt.Println(board, seen[board], next())").stdout == "[3 4] true 2\n"


@pytest.mark.parametrize("name", ENDLESS)
def test_interrupt(working, name):
    request = working.client.execute(ENDLESS[name])
    working.await_text(request, "started")
    time.sleep(0.1)
    working.manager.interrupt_kernel()
    outcome = working.finish(request)
    assert "interrupt" in outcome.error.lower()
    assert len(outcome.error.splitlines()) < 15


@pytest.mark.parametrize("name", FATAL)
def test_fatal(working, name):
    code, words = FATAL[name]
    outcome = working.attempt(code)
    assert outcome.reply["status"] == "error"
    assert words in outcome.stderr + outcome.error
    assert len(outcome.error.splitlines()) < 15


def test_sound_recursion_goes_deep(working):
    code = "func depth(n int) int { if n == 0 { return 0 }; return depth(n-1) + 1 }\nfmt.Println(depth(100_000))"
    assert working.run(code).stdout == "100000\n"


def test_print_loop_is_batched_and_cut_off(working):
    outcome = working.run('for i := range 400_000 { fmt.Println("line", i) }')
    assert outcome.stdout.startswith("line 0\nline 1\n")
    assert outcome.stdout.endswith("line 399999\n")
    assert "cut off" in outcome.stderr
    assert len(outcome.stdout) < 1_100_000
    assert len(outcome.outputs) < 500


def test_no_goroutine_output_is_lost(working):
    code = """func() {
        var wg sync.WaitGroup
        for g := range 20 { wg.Go(func() { for i := range 200 { fmt.Println(g*200 + i) } }) }
        wg.Wait()
    }()"""
    assert sorted(map(int, working.run(code).stdout.splitlines())) == list(range(4000))


def test_late_output_stays_with_its_cell(working):
    first = working.client.execute('gate := make(chan bool)\ngo func() { <-gate; fmt.Println("late") }()')
    assert working.finish(first).reply["status"] == "ok"
    second = working.client.execute("close(gate)\ntime.Sleep(200 * time.Millisecond)")
    working.await_text(first, "late")
    assert working.finish(second).stdout == ""


def test_a_shared_map_ends_only_the_cell(engine):
    engine.run("kept := 42")
    outcome = engine.attempt("""func() {
        m := map[int]int{}
        for range 8 { go func() { for i := 0; ; i++ { m[i%999] = i } }() }
        time.Sleep(50 * time.Second)
    }()""")
    assert "concurrent map" in outcome.error
    assert engine.run("fmt.Println(kept)").stdout == "42\n"


def test_the_end_of_the_worker_is_explained(engine):
    outcome = engine.attempt("self, _ := os.FindProcess(os.Getpid())\nself.Kill()\ntime.Sleep(50 * time.Second)")
    assert "killed" in outcome.error
    assert engine.run("fmt.Println(6 * 7)").stdout == "42\n"


def test_no_process_outlives_a_killed_kernel():
    with Kernel(env={"SEARCHLAB_ENGINE": "compile"}) as kernel:
        kernel.await_text(kernel.client.execute(ENDLESS["loop"]), "started")
        front = psutil.Process(kernel.pid)
        children = front.children(recursive=True)
        assert children
        front.kill()

        def gone(process):
            try:
                return process.status() == psutil.STATUS_ZOMBIE
            except psutil.NoSuchProcess:
                return True

        wait_until("the children to end", lambda: all(map(gone, children)), 20)
