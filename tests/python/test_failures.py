"""Bad arguments raise, and long calls can be stopped."""

import itertools
import os
import pathlib
import resource
import signal
import subprocess
import sys
import threading
import time
import warnings

import numpy as np
import pytest

import jenga

VERTICES, FACES = jenga.mesh("X")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: jenga.Tower("XoX"), "column 2"),
        (lambda: jenga.Tower(""), "level"),
        (lambda: jenga.Tower("X/X").level(0), "no level 0"),
        (lambda: jenga.Tower("X/X").level(3), "no level 3"),
        (lambda: jenga.search(3, 1), "k must be at least 2"),
        (lambda: jenga.search(10**30, 2), "outside the range"),
        (lambda: jenga.search(3, 3, support="middle"), "'any' or 'axis'"),
        (lambda: jenga.search(3, 3, method="fast"), "method"),
        (lambda: jenga.legal_moves("X/X", locked=-1), "locked"),
        (lambda: jenga.play("XXX/XXX", (9, 1, 1)), "no level 9"),
        (lambda: jenga.play("XXX/XXX", "1-1-1"), "not a move"),
        (lambda: jenga.towers(0, 2), "n must be"),
        (lambda: jenga.random_towers(3, 3, seed=-1), "outside the range"),
        (lambda: jenga.verify([], 3), "grid"),
        (lambda: jenga.verify(itertools.count(2), 3), "past the limit"),
        (lambda: jenga.search_by_move(3, 2000), "past the limit"),
        (lambda: jenga.corners(jenga.paper_tower(101, 110)), "past the limit"),
        (lambda: jenga.export("X", "tower.html", bare=True), "`bare` is for"),
        (lambda: jenga.holes(jenga.paper_tower(301, 300)), "past the limit"),
        (lambda: jenga.draw("X", floor=2), "floor"),
        (lambda: jenga.export("X", "tower.xyz"), "must end in"),
        (lambda: jenga.export("X", "tower.off", holes=True), "`holes` is for svg and html"),
        (lambda: jenga.inspect(VERTICES, FACES + 1), "index 8"),
        (lambda: jenga.inspect(VERTICES, FACES - 1), "index -1"),
        (lambda: jenga.inspect(VERTICES, FACES + 2**32), "out of range"),
        (lambda: jenga.inspect(VERTICES, FACES + 0.5), "integers"),
        (lambda: jenga.inspect(VERTICES, FACES[:, :2]), "three vertices"),
        (lambda: jenga.inspect(VERTICES, [[0, 1, 2], [0, 1, 2, 3]]), "same number of vertices"),
        (lambda: jenga.Tower.from_array([True, False]), "shape"),
        (lambda: jenga.Tower.from_array([[1, 2]]), "booleans"),
        (lambda: jenga.Tower.from_array([[1, 1], [0, 0]]), "empty"),
        (lambda: jenga.towers(3, 3, genus="most"), "a number or 'max'"),
        (lambda: jenga.set_threads(0), "at least 1"),
        (lambda: jenga.export("X", "a\0.off"), "NUL"),
        (lambda: jenga.inspect(VERTICES.T, FACES), "shape"),
        (lambda: jenga.inspect(VERTICES * np.nan, FACES), "finite|NaN"),
    ],
)
def test_bad_input_is_a_value_error_that_names_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause) as raised:
        call()
    assert isinstance(raised.value, jenga.Error)


def test_a_list_in_the_wrong_place_is_told_what_to_do():
    with pytest.raises(TypeError, match=r"join\(rows\)"):
        jenga.Tower(["X.X", "XXX"])
    with pytest.raises(TypeError, match=r"put \* before"):
        jenga.play("XXX/XXX/XXX", ["1:2:1", "2:2:3"])


def test_errors_carry_their_place_or_their_limit(tmp_path):
    (tmp_path / "tower.txt").write_text("XXX\nXXX\nX?X\n")
    with pytest.raises(jenga.InputError) as bad:
        jenga.read_tower(tmp_path / "tower.txt")
    assert (bad.value.line, bad.value.column) == (3, 2)
    with pytest.raises(jenga.LimitError) as large:
        jenga.genus(jenga.paper_tower(1000, 1000))
    assert (large.value.limit, large.value.most) == ("mesh_vertices", 20_000_000)
    with pytest.raises(FileNotFoundError):
        jenga.inspect(tmp_path / "missing.off")
    with pytest.raises(IsADirectoryError):
        jenga.read_moves(tmp_path)


def test_a_refused_export_leaves_the_old_file(tmp_path):
    (tmp_path / "old.stl").write_text("old")
    with pytest.raises(ValueError):
        jenga.export("X", tmp_path / "old.stl", colour_types=True)
    assert (tmp_path / "old.stl").read_text() == "old"


def test_an_export_that_the_disk_cuts_off_leaves_the_old_file(tmp_path):
    (tmp_path / "old.off").write_text("old")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, before[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            jenga.export(jenga.paper_tower(9, 9), tmp_path / "old.off")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
    with pytest.raises(FileNotFoundError) as missing:
        jenga.export("X", tmp_path / "no" / "t.off")
    assert missing.value.filename == str(tmp_path / "no" / "t.off")


def start_a_long_export(path: pathlib.Path, first: str = "") -> subprocess.Popen[bytes]:
    """Returns once the export has its draft."""
    path.write_text("old")
    export = "jenga.export(jenga.paper_tower(101, 300), sys.argv[1])"
    script = f"import jenga, signal, sys\n{first}\n{export}"
    child = subprocess.Popen([sys.executable, "-c", script, path])
    while not list(path.parent.glob(".jenga-*")) and child.poll() is None:
        time.sleep(0.001)
    return child


def test_an_export_that_is_terminated_leaves_the_old_file(tmp_path):
    child = start_a_long_export(tmp_path / "old.off")
    child.terminate()
    assert child.wait() == -signal.SIGTERM
    assert (tmp_path / "old.off").read_text() == "old"


def test_an_export_that_a_handler_stops_leaves_no_draft(tmp_path):
    handler = "signal.signal(signal.SIGTERM, lambda *_: sys.exit(7))"
    child = start_a_long_export(tmp_path / "old.off", handler)
    child.terminate()
    assert child.wait() == 7
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lists a process's handlers")
def test_the_module_installs_no_signal_handlers(tmp_path):
    # The C library takes signals above 31 for itself when the first thread starts.
    script = """
import pathlib, re, sys
def handled():
    return int(re.search(r"SigCgt:(.*)", pathlib.Path("/proc/self/status").read_text())[1], 16) % 2**31
before = handled()
import jenga
jenga.export("X", sys.argv[1])
assert handled() == before
"""
    subprocess.run([sys.executable, "-c", script, tmp_path / "t.off"], check=True)


def test_a_child_forked_after_a_parallel_call_can_work_and_exit():
    script = """
import os, sys, jenga
jenga.set_threads(2)
counts = jenga.count_by_genus(6, 12)
if os.fork() == 0:
    jenga.set_threads(4)
    sys.exit(jenga.count_by_genus(6, 12) != counts)
assert os.wait()[1] == 0
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)


@pytest.mark.parametrize(
    "name", [name for name in jenga.__all__ if name[0].islower() and name != "set_threads"]
)
def test_no_argument_crashes_the_interpreter(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    function = getattr(jenga, name)
    odd = [None, -1, 0, 2, 2**31 - 1, -(2**31), 2**70, float("nan"), "", "X.X/XXX", "\ud800", "\0", b"X", [],
           (2**31 - 1, 0, -1), (float("inf"), 1), np.zeros((0, 3), int), jenga.Tower.__new__(jenga.Tower)]  # fmt: skip
    keywords = ["locked", "genus", "seed", "floor", "view", "scale", "weld", "title", "support"]
    sound = [(3, 2), ("X../XXX/X.X",), ("X../XXX/X.X", "t.html"), (VERTICES, FACES)]
    calls = [((one,), {}) for one in odd if name not in ("verify", "audit")]
    calls += [(pair, {}) for pair in itertools.product(odd, repeat=2)]
    calls += [(first, {key: one}) for first in sound for key in keywords for one in odd]
    refused = 0
    for arguments, options in calls:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                function(*arguments, **options)
        except (ValueError, TypeError, OSError, AttributeError):
            refused += 1
    assert refused > 0


@pytest.mark.parametrize(
    "call",
    [
        lambda: jenga.search(3, 9, method="exhaustive", locked=2),
        lambda: jenga.verify(range(2, 300), range(2, 300)),
        lambda: jenga.solve(9, 40),
        lambda: jenga.genus_routes(jenga.paper_tower(31, 40), union=True),
        lambda: jenga.read_tower(f"/dev/fd/{os.pipe()[0]}"),
    ],
)
def test_a_long_call_lets_other_threads_run_and_stops_on_ctrl_c(call):
    # The timer's thread can send the signal only if the call has released the GIL. Left alone,
    # each call would take many seconds, and then return or raise something else.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    finished = False
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        call()
        finished = True
    signal.signal(signal.SIGINT, before)
    assert not finished and jenga.genus("X.X/X.X") == 1


@pytest.mark.parametrize(
    "call", ["solve(9, 40)", "search(3, 18)", "genus('X.X/X.X')", "statics('X.X/X.X')"]
)
def test_the_interpreter_exits_cleanly_while_a_daemon_thread_works(call):
    # The slow destructor keeps the interpreter in its exit for longer than a call would poll.
    script = f"""
import threading, time, jenga
class Slow:
    def __del__(self, sleep=time.sleep): sleep(0.3)
jenga.slow = Slow()
def work():
    while True: jenga.{call}
threading.Thread(target=work, daemon=True).start()
time.sleep(0.2)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_threads_can_share_an_iterator():
    towers, found = jenga.towers(3, 4), []
    threads = [threading.Thread(target=lambda: found.extend(towers)) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(set(found)) == len(found) == jenga.count(3, 4)
