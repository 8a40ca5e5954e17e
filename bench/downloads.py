#!/usr/bin/env python3
"""Times whole games in each download, by turns with the usual build. Run scripts/dist first.

The target is that none takes over 1.15 times as long. Wine's own start is not counted.
"""

import os
import statistics
import subprocess
import sys
import time

from program import ROOT, Bench, main

IN_PYTHON = """
import sys, coinsim
position, *flags = sys.argv[2:]
coinsim.simulate(position, **{name[2:]: value for name, value in zip(flags[::2], flags[1::2])})
"""


def cpu_seconds() -> float:
    used = os.times()
    return used.children_user + used.children_system


def seconds(*words: object) -> tuple[float, float]:
    """By the clock, and of the CPU."""
    start = time.perf_counter(), cpu_seconds()
    quiet = subprocess.DEVNULL
    subprocess.run([str(word) for word in words], stdout=quiet, stderr=quiet, check=True)
    return time.perf_counter() - start[0], cpu_seconds() - start[1]


def report(bench: Bench, seats: str, games: int) -> None:
    venv = bench.folder / "venv"
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    seconds(venv / "bin/pip", "install", "--no-index", *ROOT.glob("build/dist/*.whl"))
    programs: dict[str, list[object]] = {
        "usual": [bench.program],
        "Linux": [ROOT / "build/linux/coinsim"],
        "Windows": ["wine", ROOT / "build/windows/coinsim.exe"],
        "wheel": [venv / "bin/python", "-c", IN_PYTHON],
    }
    for threads in (1, 2):
        job = ("simulate", 1776, "--all", seats, "--threads", threads, "--games")
        runs: dict[str, list[tuple[float, float]]] = {name: [] for name in programs}
        for _ in range(5):
            for name, program in programs.items():
                start, whole = (seconds(*program, *job, n) for n in (1, bench.count(games)))
                runs[name].append((whole[0] - start[0], whole[1] - start[1]))
        usual = runs.pop("usual")
        for name, own in runs.items():
            clock, cpu = (
                statistics.median(a[at] / b[at] for a, b in zip(own, usual, strict=True))
                for at in (0, 1)
            )
            print(f"{seats}, {threads} at once, {name}: {clock:.2f} times as long, CPU {cpu:.2f}")


def non_players(bench: Bench) -> None:
    report(bench, "non-player", 40_000)


def quick(bench: Bench) -> None:
    report(bench, "quick", 400)


if __name__ == "__main__":
    main(__doc__, [non_players, quick])
