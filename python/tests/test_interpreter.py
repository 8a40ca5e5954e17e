"""The interpreter stays responsive, and alive."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import pytest

import coinsim

ENDLESS: dict[str, Callable[[], Any]] = {
    "games": lambda: coinsim.simulate("1775", games=10**11),
    "sweep": lambda: coinsim.what_if("1775", games=10**9, ban=range(1, 97)),
    "count": lambda: coinsim.moves("1775", depth=8),
    "train": lambda: coinsim.train(save_weights="w.weights", games=10**9),
    "players": lambda: [coinsim.Session("1775", all="strong") for _ in range(10**6)],
}


@pytest.mark.parametrize("work", ENDLESS)
def test_long_work_releases_the_gil_and_obeys_ctrl_c(work: str) -> None:
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer is Python code, so it runs only if the GIL is free.
    timer = threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT])
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            ENDLESS[work]()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, handler)
    assert coinsim.simulate("1778", games=10)[0]["games"] == 10


def test_threads_get_their_own_answers() -> None:
    def ask(seed: int) -> tuple[str, str]:
        game = coinsim.Session("1778", seed=seed, all="random")
        return coinsim.simulate("1778", games=5, seed=seed).to_csv(), game.record()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, range(8))) == list(map(ask, range(8)))


@pytest.mark.parametrize(
    "script",
    [
        """
threading.Thread(target=lambda: coinsim.simulate("1775", games=10**9), daemon=True).start()
time.sleep(0.2)""",
        """
def rows():
    return len(coinsim.simulate("1778", games=8, threads=2))
rows()
with multiprocessing.get_context("fork").Pool(1) as pool:
    assert pool.apply(rows) == 1""",
        """
sys.modules["numpy"] = sys.modules["pandas"] = None
assert coinsim.victory(support=[1, 2])[1]["support"] == 2""",
        """
start = coinsim.Position("1778")
threading.Thread(target=lambda: coinsim.simulate(start, games=10**9), daemon=True).start()
for pause in (0, 0.001, 0.003, 0.01, 0.2):
    time.sleep(pause)
    if (child := os.fork()) == 0:
        signal.alarm(60)
        game = coinsim.Session("1776")
        sys.exit(len(coinsim.simulate(game, games=8, threads=2)) + len(game.evaluate()))
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 1 + 4""",
        """
signal.signal(signal.SIGINT, signal.default_int_handler)
with concurrent.futures.ThreadPoolExecutor(2) as pool:
    jobs = [pool.submit(coinsim.simulate, "1775", games=10**11) for _ in range(2)]
    while not all(job.done() for job in jobs):
        with contextlib.suppress(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)
        time.sleep(0.05)
    assert all(isinstance(job.exception(), KeyboardInterrupt) for job in jobs)
    assert len(pool.submit(coinsim.simulate, "1778", games=9).result()) == 1""",
        """
signal.signal(signal.SIGINT, lambda *_: None)
with concurrent.futures.ThreadPoolExecutor(1) as pool:
    job = pool.submit(coinsim.simulate, "1778", games=60)
    while not job.done():
        signal.raise_signal(signal.SIGINT)
        time.sleep(0.01)
    assert job.result()[0]["games"] == 60""",
        """
for kind in (coinsim.Session, coinsim.Position, coinsim.Move, coinsim.Moves, coinsim._core.Answer):
    blank = kind.__new__(kind)
    uses = [copy.copy, copy.deepcopy, object.__reduce__, lambda it: pickle.dumps(it, 0)]
    uses.append(lambda it: setattr(coinsim.Position("1778"), "__class__", coinsim.Session))
    for use in uses:
        try:
            use(blank)
        except TypeError:
            continue
        sys.exit(f"{use} took a blank {kind}")
    assert kind.__base__ is object
    for name in vars(kind):
        for arguments in ([], [None], [0], [""], [()], [blank], [-1, b"x"]):
            with contextlib.suppress(Exception):
                getattr(kind.__new__(kind), name)(*arguments)""",
        """
def long_game():
    game = coinsim.Session("1776", deals_cards=False)
    game = coinsim.Session.parse(game.record() + "adjust cbc=1\\nadjust cbc=2\\n" * 10_000)
    for _ in range(20_000):
        game.hand_over("french", "human")
threading.stack_size(1 << 18)
threading.Thread(target=long_game).start()""",
        """
import resource
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
alone = coinsim.simulate("1778", all="non-player", games=40_000, threads=1)
resource.setrlimit(resource.RLIMIT_AS, (used + 2**30, used + 2**30))
assert coinsim.simulate("1778", all="non-player", games=40_000, threads=500)[0] == alone[0]""",
    ],
    ids=[
        "exit during work",
        "fork",
        "no numpy",
        "fork during work",
        "ctrl-c in threads",
        "own handler",
        "misuse",
        "long history",
        "too many threads",
    ],
)
def test_the_process_ends_cleanly(script: str) -> None:
    prelude = (
        "import coinsim, concurrent.futures, contextlib, copy, multiprocessing, os, pickle, "
        "signal, sys, threading, time"
    )
    done = subprocess.run(
        [sys.executable, "-c", prelude + script], capture_output=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("kind", [coinsim.Session, coinsim.Position, coinsim.Move, coinsim.Moves])
def test_an_object_that_was_never_made_is_refused(kind: Any) -> None:
    with pytest.raises(TypeError):
        kind.__repr__(None)
    with pytest.raises(TypeError):
        repr(kind.__new__(kind))
