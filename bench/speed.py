#!/usr/bin/env python3
"""Every speed in the manual: whole commands on two threads, by turns with any baseline build."""

import os
import statistics
import subprocess
import time

from program import ROOT, Bench, main

MID_GAME = ROOT / "scenarios/examples/mid-1777.toml"
FLOWCHARTS = ("--all", "non-player")
QUICK = ("--all", "quick")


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


def report(bench: Bench, job: str, rounds: int, *words: object) -> None:
    """Prints a row of the manual's table, with the median of so many rounds."""
    programs = [bench.program, bench.baseline] if bench.baseline else [bench.program]
    runs = [[timed(program, *words) for program in programs] for _ in range(rounds)]
    now, *before = (statistics.median(run[at][0] for run in runs) for at in range(len(programs)))
    cells = [job, f"{now:.3g} s", f"{max(run[0][1] for run in runs):.0f} MB"]
    print(
        "|", " | ".join([*cells, *(f"baseline {took:.3g} s" for took in before)]), "|", flush=True
    )


def odds(bench: Bench) -> None:
    report(bench, "one `battle`", 21, "battle", "6 regulars, 3 tories", "4 continentals, 1 fort")
    ranges = (
        "--british-regulars 1..25 --tories 0..9 --continentals 1..20 --french-regulars 0..9 "
        "--militia-active 0..9 --patriot-forts 0..1"
    )
    sweep = ("battle", "--attacker", "british", *ranges.split(), "-o", bench.folder / "odds.csv")
    report(bench, "a sweep of a million Battles to CSV", 3, *sweep)


def games(bench: Bench) -> None:
    start = ("simulate", 1776)
    report(bench, "10,000 games of non-players", 5, *start, *FLOWCHARTS, "--games", 10000)
    report(bench, "`simulate 1776 --precision 0.02`", 1, *start, *QUICK, "--precision", 0.02)
    report(bench, "2,000 games of *1775: Rebellion*", 1, "1775-rebellion", "simulate")


def advice(bench: Bench) -> None:
    last_year = ("1778", "--set", "deck.last_year=1778", "--card", 28)
    stages = {"1775": (1775, "--card", 28), "mid-1777": (MID_GAME,), "the last year": last_year}
    for command in ("status", "advise"):
        for stage, position in stages.items():
            report(bench, f"`{command}`, in {stage}", 1, command, "--position", *position, *QUICK)


def review(bench: Bench) -> None:
    oldest = Bench(bench.baseline or bench.program, bench.scale, bench.folder)
    game = bench.save("1778", oldest.record(1778, 1, *QUICK))
    report(bench, "`review` of a game from 1778", 1, "review", game)


def falling_sky(bench: Bench) -> None:
    alone = Bench(bench.program, bench.scale, bench.folder)
    title = "*Falling Sky*: "
    report(
        alone,
        f"{title}10,000 games of non-players",
        3,
        "simulate",
        "reconquest",
        *FLOWCHARTS,
        "--games",
        10000,
    )
    record = alone.record("reconquest", 1, *QUICK)
    cards = [at for at, line in enumerate(record) if line.startswith("card ")]
    for command in ("status", "advise"):
        for card in (0, len(cards) // 2, len(cards) - 4):
            showing = [record[cards[card]], record[cards[card + 1]].replace("card", "next")]
            game = alone.save("now", record[: cards[card]] + showing)
            report(alone, f"{title}`{command}`, after {card} cards", 1, command, game)
    report(alone, f"{title}`review`", 1, "review", alone.save("whole", record))


def balance(bench: Bench) -> None:
    report(bench, "`balance 1778`", 1, "balance", 1778, *QUICK)


if __name__ == "__main__":
    main(__doc__, [odds, games, advice, review, falling_sky, balance])
