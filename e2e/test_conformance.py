"""Jupyter's own test suite for kernels, with no test skipped."""

import jupyter_kernel_test


class TestConformance(jupyter_kernel_test.KernelTests):
    kernel_name = "searchlab"
    language_name = "go"
    file_extension = ".go"
    code_hello_world = 'fmt.Println("hello, world")'
    code_stderr = 'fmt.Fprintln(os.Stderr, "oops")'
    completion_samples = [{"text": "search.AlphaBet", "matches": {"AlphaBeta"}}]
    complete_code_samples = ["1", "func f() {\n}"]
    incomplete_code_samples = ["func f() {", "x := []int{1,"]
    invalid_code_samples = ["x := )"]
    code_page_something = "search.BFS?"
    code_generate_error = 'panic("oops")'
    code_execute_result = [{"code": "6 * 7", "result": "42"}, {"code": "len(`kůň`)", "result": "5"}]
    code_display_data = [{"code": "show.Display(show.Chessboard(4))", "mime": "text/html"}]
    code_history_pattern = "6 ? 7*"
    supported_history_operations = ("tail", "range", "search")
    code_inspect_sample = "search.BFS"
    code_clear_output = "show.Clear()"
