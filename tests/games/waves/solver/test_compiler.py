"""The one compile, its cache, and the calls into its code."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import psutil
import pytest

from prismbox.games import waves
from prismbox.games.waves.solver.compiler import cache
from prismbox.games.waves.solver.compiler.cache import Cache
from prismbox.games.waves.solver.compiler.process import NICENESS
from prismbox.games.waves.solver.compiler.targets import Target
from prismbox.games.waves.solver.kernels.tracing import ANSWER_CODES, count_codes
from prismbox.games.waves.solver.search.problem import cores
from tests.games.waves.mines import MINE, SEVEN_FIT
from tests.sent import worded
from tests.serving import Server, until

COUNT = f"""
import logging, sys
logging.basicConfig(level=logging.INFO, stream=sys.stdout, format="%(message).9s")
from prismbox.games import waves
print(waves.count_mines({SEVEN_FIT!r}), "numba" in sys.modules)
"""


@pytest.fixture
def code():
    waves.count_mines(SEVEN_FIT)
    return Cache().code


@pytest.fixture
def folder(code, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def counting():
    return subprocess.Popen([sys.executable, "-c", COUNT], stdout=subprocess.PIPE, text=True)


def compilers(process):
    children = psutil.Process(process.pid).children()
    return [each for each in children if "solver.compiler" in " ".join(each.cmdline())]


def has_loaded(process, library):
    return any(library in each.path for each in process.memory_maps())


@pytest.mark.slow
def test_two_processes_that_meet_a_damaged_cache_share_one_compile(code, folder):
    Cache().write(code)
    [file] = folder.iterdir()
    file.write_bytes(file.read_bytes()[:-100])
    one, other = counting(), counting()
    until(lambda: compilers(one) and compilers(other))
    children = [*compilers(one), *compilers(other)]

    def have_numba():
        return [has_loaded(each, "numba") for each in children]

    until(lambda: any(have_numba()))
    assert sum(have_numba()) == 1
    assert one.communicate()[0] == other.communicate()[0] == "Compiling\n7 False\n"
    assert Cache().path == file
    assert counting().communicate()[0] == "7 False\n"


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda whole: whole[:40], lambda whole: whole[:-1] + b"?"]
)
def test_a_damaged_file_is_not_loaded(code, folder, damage):
    Cache().write(code)
    assert Cache().code == code
    [file] = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert Cache().code is None


def test_another_processors_code_is_not_loaded_even_under_this_ones_name(code, folder, monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(cache, "host", lambda: Target("aarch64-unknown-linux-gnu"))
        Cache().write(code)
    assert Cache().code is None
    next(folder.iterdir()).rename(Cache().path)
    assert Cache().code is None


def test_code_from_other_sources_is_not_loaded(code, folder, monkeypatch):
    Cache().write(code)
    monkeypatch.setattr(cache, "SOURCES", cache.SOURCES[1:])
    assert Cache().code is None


def test_every_source_of_the_fingerprint_exists():
    assert [each for each in cache.SOURCES if not any(cache.SOLVER.glob(each))] == []


def test_a_folder_that_cannot_be_written_is_passed_over(code, folder):
    folder.write_text("A file is in the way.", encoding="utf-8")
    assert Cache().code == code


@pytest.mark.slow
def test_with_nowhere_to_write_it_still_works(folder, tmp_path):
    """The package's own folder is out of reach too."""
    folder.write_text("A file is in the way.", encoding="utf-8")
    (tmp_path / "sitecustomize.py").write_text(
        "from pathlib import Path\n"
        "from prismbox.games.waves.solver.compiler import cache\n"
        f"cache._folders = lambda: [Path({str(folder)!r})]\n",
        encoding="utf-8",
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(tmp_path))
        assert counting().communicate()[0] == "Compiling\n7 False\n"


def test_play_compiles_in_the_background_and_leaves_no_process_behind(folder):
    command = [sys.executable, "-m", "prismbox", "play", "clues"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as playing:
        until(lambda: compilers(playing))
        [compiler] = compilers(playing)
        until(lambda: compiler.nice() == min(os.nice(0) + NICENESS, 19))
        playing.kill()
    until(lambda: not compiler.is_running() or compiler.status() == psutil.STATUS_ZOMBIE)


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_the_compiler_waits_for_its_parent_on_another_descriptor_than_stdin(folder):
    """On Windows, a read of stdin can make the import of NumPy hang."""
    with counting() as parent:
        until(lambda: compilers(parent))
        [compiler] = compilers(parent)
        until(lambda: compiler.num_threads() > 1)
        stdin = Path(f"/proc/{compiler.pid}/fd/0").readlink()
        parent.kill()
    assert stdin == Path(os.devnull)
    until(lambda: not compiler.is_running() or compiler.status() == psutil.STATUS_ZOMBIE)


@pytest.mark.slow
def test_serve_fills_the_cache_unasked_tells_a_table_that_waits_and_never_loads_it(
    folder, tmp_path
):
    with Server(tmp_path, env={"NUMBA_CACHE_DIR": str(folder)}) as server:
        [compiler] = until(lambda: compilers(server.process))
        # By now it has the lock, so the table's worker waits for it and does not compile.
        until(lambda: has_loaded(compiler, "numba"))
        compiler.suspend()
        try:
            caller = server.create("waves", ["human", "easy"])
            assert notice_in_play(caller).startswith("Compiling the Waves solver.")
        finally:
            compiler.resume()
        # The compiler gives way to other work, so other tests can hold it up for minutes.
        compiler.wait(600)
        assert Cache().code
        until(lambda: not caller.look()["notice"])
        assert caller.turn()["notice"] is None
        assert not has_loaded(psutil.Process(server.process.pid), "llvmlite")
        assert server.errors == ""


def notice_in_play(caller):
    caller.play(*waves.actions(MINE))
    with caller.live() as next_message:
        while not (seen := next_message())["notice"]:
            assert not seen["result"]
            if seen["legal_actions"]:
                caller.send(next(each for each in seen["legal_actions"] if each != "solve"))
    return worded(seen["notice"])


@pytest.mark.parametrize(
    "codes",
    [
        np.zeros((4, 3), np.int16),
        np.zeros((4, 2), np.uint16),
        np.zeros((4, 6), np.uint16)[:, ::2],
        np.zeros(12, np.uint16),
        [[0, 0, 0]],
    ],
    ids=["type", "length", "gaps", "dimensions", "list"],
)
def test_a_call_that_does_not_fit_the_signature_never_reaches_the_code(codes):
    tally = np.zeros((3, ANSWER_CODES), np.int64)
    with pytest.raises(TypeError, match="of count_codes"):
        count_codes(codes, tally)
    count_codes(np.zeros((4, 3), np.uint16), tally)
    assert tally[:, 0].tolist() == [4, 4, 4]


@pytest.mark.parametrize(("asked", "due"), [("3", 3), ("0", None), ("many", None)])
def test_the_number_of_threads_can_be_set(monkeypatch, asked, due):
    monkeypatch.setenv("NUMBA_NUM_THREADS", asked)
    assert cores() == (due or len(os.sched_getaffinity(0)))
