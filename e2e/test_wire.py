"""The sockets of a kernel that the test starts, as libzmq sees them."""

import signal
import socket
import tempfile
import time

import pytest
import zmq
from faults import ENDLESS
from jupyter_client.blocking.client import BlockingKernelClient
from jupyter_client.session import Session
from product import TIMEOUT, Kernel


@pytest.fixture
def context():
    context = zmq.Context()
    yield context
    context.destroy(linger=0)


def connect(context, kind, port, **options):
    peer = context.socket(kind)
    peer.rcvtimeo = TIMEOUT * 1000
    for name, value in options.items():
        setattr(peer, name, value)
    peer.connect(f"tcp://127.0.0.1:{port}")
    return peer


def test_bad_messages_run_nothing(kernel, context):
    kernel.run("runs := 0")
    shell = connect(context, zmq.DEALER, kernel.manager.shell_port)
    session = Session(key=kernel.manager.session.key)

    def request(signer=session, code="runs++"):
        return signer.serialize(signer.msg("execute_request", {"code": code}))

    good = request()
    bad = [
        good,
        request(Session(key=b"")),
        request(Session(key=b"another")),
        request()[:-1],
        request()[1:],
        request(code="runs++ //" + "x" * (33 << 20)),
        [b"\xff" * 100],
    ]
    for frames in (good, *bad, request()):
        shell.send_multipart(frames)
    assert [session.recv(shell, mode=0)[1]["content"]["execution_count"] for _ in range(2)] == [2, 3]
    assert kernel.run("fmt.Print(runs)").stdout == "2"


def test_silent_and_stalled_clients_delay_no_one(kernel, context):
    stalled = connect(context, zmq.SUB, kernel.manager.iopub_port, rcvhwm=1, rcvbuf=1024)
    stalled.subscribe(b"")
    with socket.create_connection(("127.0.0.1", kernel.manager.shell_port)):
        for _ in range(20):
            assert len(kernel.run('fmt.Print(strings.Repeat("x", 900_000))').stdout) == 900_000
        kernel.client.stop_channels()
        kernel.client = BlockingKernelClient(connection_file=kernel.manager.connection_file)
        kernel.client.load_connection_file()
        kernel.client.start_channels()
        kernel.client.wait_for_ready(TIMEOUT)
        assert kernel.run("fmt.Print(1)").stdout == "1"


def test_heartbeats_and_control_answer_while_a_cell_runs(kernel, context):
    kernel.await_text(kernel.client.execute(ENDLESS["loop"]), "started")
    beat = connect(context, zmq.REQ, kernel.manager.hb_port, heartbeat_ivl=10, heartbeat_timeout=20_000)
    for _ in range(5):
        beat.send(b"ping")
        assert beat.recv() == b"ping"
        time.sleep(0.02)
    request = kernel.client.session.msg("kernel_info_request")
    kernel.client.control_channel.send(request)
    assert kernel.client.get_control_msg(timeout=TIMEOUT)["content"]["protocol_version"] == "5.4"
    statuses = [kernel.client.get_iopub_msg(timeout=TIMEOUT) for _ in range(2)]
    assert [m["content"]["execution_state"] for m in statuses] == ["busy", "idle"]


def test_sigint_interrupts_and_is_harmless_when_idle(kernel):
    kernel.manager.signal_kernel(signal.SIGINT)
    time.sleep(0.2)
    kernel.run("x := 1")
    request = kernel.client.execute(ENDLESS["sleep"])
    kernel.await_text(request, "started")
    kernel.manager.signal_kernel(signal.SIGINT)
    assert kernel.finish(request).reply["status"] == "error"
    assert kernel.run("fmt.Print(x)").stdout == "1"


def test_the_last_messages_arrive_before_shutdown(kernel):
    running = kernel.client.execute(ENDLESS["sleep"])
    kernel.await_text(running, "started")
    kernel.client.shutdown()
    assert kernel.client.get_control_msg(timeout=TIMEOUT)["content"] == {"status": "ok", "restart": False}
    assert kernel.finish(running).reply["status"] == "error"
    assert kernel.manager.provisioner.process.wait(TIMEOUT) == 0


@pytest.mark.parametrize("transport", ["tcp", "ipc"])
def test_a_killed_kernel_restarts_at_its_address(transport):
    with tempfile.TemporaryDirectory() as folder:
        address = f"{folder}/kernel" if transport == "ipc" else "127.0.0.1"
        with Kernel(transport=transport, ip=address) as kernel:
            kernel.run("x := 1")
            kernel.manager.restart_kernel(now=True)
            kernel.client.wait_for_ready(TIMEOUT)
            assert "undefined" in kernel.attempt("x").error
