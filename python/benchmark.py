"""The package's speed, beside its baselines. Run it with build/release/python on PYTHONPATH."""

import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import coinsim

MILLION_ROWS: dict[str, Any] = {
    "british_regulars": "1..25",
    "tories": "0..9",
    "continentals": "1..20",
    "french_regulars": "0..9",
    "militia_active": "0..9",
    "patriot_forts": "0..1",
    "attacker": "british",
}


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def sweep_to_csv() -> None:
    program = Path(coinsim.__file__).parents[2] / "coinsim"
    flags = [f"--{name}={value}" for name, value in MILLION_ROWS.items()]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([program, "battle", *flags, "-o", f"{folder}/odds.csv"], check=True)


def moves_a_second() -> float:
    """Lists the legal moves, and applies one at random."""
    choose = random.Random(1).choice
    moves = 0
    start = time.perf_counter()
    for seed in range(100):
        game = coinsim.Session("1776", seed=seed)
        while not game.over:
            game.apply(choose(game.legal()))
            moves += 1
    return moves / (time.perf_counter() - start)


def steps_a_second(faction: str) -> float:
    """Of coinsim.gym against non-players, with resets, choosing at random among the mask's ones."""
    env = coinsim.gym.make("1776", faction=faction, opponents="non-player")
    choose = random.Random(1).choice
    _, info = env.reset(seed=1)
    steps = 20_000
    start = time.perf_counter()
    for _ in range(steps):
        _, _, over, _, info = env.step(choose(info["action_mask"].nonzero()[0].tolist()))
        if over:
            _, info = env.reset()
    return steps / (time.perf_counter() - start)


def report(name: str, figures: list[float], target: str = "") -> None:
    low, middle, high = min(figures), statistics.median(figures), max(figures)
    print(f"{name}: {middle:,.2f} ({low:,.2f} to {high:,.2f}) {target}")


def main() -> None:
    coinsim.victory().to_pandas()  # so that importing pandas is not timed
    csv, frame = [], []
    for _ in range(5):
        csv.append(seconds(sweep_to_csv))
        frame.append(seconds(lambda: coinsim.battle(**MILLION_ROWS).to_pandas()))
    report("seconds for a million rows as CSV, by the program", csv)
    report("seconds for them as a DataFrame", frame, "target: under twice that")
    report("moves a second", [moves_a_second() for _ in range(5)], "target: 30,000")
    for faction in ("british", "patriots", "french", "indians"):
        steps = [steps_a_second(faction) for _ in range(3)]
        report(f"steps a second as the {faction}", steps, "target: 10,000")


if __name__ == "__main__":
    main()
