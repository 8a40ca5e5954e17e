#!/usr/bin/env python3
"""Times whole commands on two threads, by turns with another build. scripts/compare makes that."""

import csv
import os
import statistics
import subprocess
import time
from pathlib import Path

from program import FACTIONS, ROOT, SCENARIOS, SEED, Bench, figure_in, main

QUICK = ("--all", "quick")
MID_GAME = ROOT / "scenarios/examples/mid-1777.toml"


def timed(*words: object) -> tuple[float, float]:
    """Seconds by the clock, and peak megabytes."""
    start = time.perf_counter()
    with subprocess.Popen(
        [str(word) for word in (*words, "--threads", 2)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as child:
        _, status, used = os.wait4(child.pid, 0)
    if status != 0:
        raise SystemExit(f"failed: {words}")
    return time.perf_counter() - start, used.ru_maxrss / 1024


def report(bench: Bench, rounds: int, *words: object, alone: bool = False) -> None:
    programs = [bench.program] if alone or not bench.baseline else [bench.program, bench.baseline]
    runs = [[timed(program, *words) for program in programs] for _ in range(rounds)]
    medians = [statistics.median(run[at][0] for run in runs) for at in range(len(programs))]
    line = f"{medians[0]:.2f} s, {max(run[0][1] for run in runs):.0f} MB"
    if len(medians) > 1:
        line += f"; baseline {medians[1]:.2f} s, so {medians[1] / medians[0]:.2f} times as fast"
    print(
        *(word.name if isinstance(word, Path) else word for word in words), "->", line, flush=True
    )


def non_players(bench: Bench) -> None:
    for scenario in SCENARIOS:
        report(bench, 5, "simulate", scenario, "--games", 10000)


def quick(bench: Bench) -> None:
    report(bench, 3, "simulate", 1776, *QUICK, "--games", 200, "--reduce-variance", "no")


def precision(bench: Bench) -> None:
    asked = ("simulate", 1776, *QUICK, "--precision", 0.02)
    report(bench, 1, *asked, "--truncate", 10, alone=True)
    report(bench, 1, *asked)


def advise(bench: Bench) -> None:
    position = bench.folder / "mid-1777.toml"  # in the long form, which every release reads
    bench.text("show", MID_GAME, "--toml", "-o", position)
    report(bench, 1, "advise", position, *QUICK)


def review(bench: Bench) -> None:
    oldest = Bench(bench.baseline or bench.program, bench.scale, bench.folder)
    game = bench.save("1778", oldest.record(1778, 1, *QUICK))
    report(bench, 1, "review", game)
    report(bench, 1, "review", game, "-o", bench.folder / "review.html", alone=True)


def status(bench: Bench) -> None:
    for position in (1776, MID_GAME):
        report(bench, 3, "status", position, alone=True)


def balance(bench: Bench) -> None:
    for scenario in SCENARIOS:
        found = bench.folder / "balance.csv"
        report(bench, 1, "balance", scenario, *QUICK, "--seed", SEED, "-o", found, alone=True)
        with found.open() as rows:
            for row in csv.DictReader(rows):
                print(
                    f"  {figure_in(row, 'spread')}: {row['change'] or 'as it stands'}",
                    *(figure_in(row, f"p_{f}_wins") for f in FACTIONS),
                    sep=" | ",
                    flush=True,
                )


if __name__ == "__main__":
    main(__doc__, [non_players, quick, advise, review, status, precision, balance], usual=5)
