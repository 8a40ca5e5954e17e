"""What the measures share: running the program, and figures with their intervals."""

import argparse
import csv
import math
import os
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

ROOT = Path(__file__).resolve().parent.parent
FACTIONS = ("british", "patriots", "french", "indians")
FALLING_SKY = "falling-sky"
SEED = 2027

Row = dict[str, str]
T = TypeVar("T")


@dataclass(frozen=True)
class Figure:
    value: float
    reach: float  # half of the 95% interval

    def __str__(self) -> str:
        return f"{100 * self.value:.1f} ± {100 * self.reach:.1f}"


def figure_in(row: Row, column: str) -> Figure:
    return Figure(
        float(row[column]), (float(row[f"{column}_high"]) - float(row[f"{column}_low"])) / 2
    )


def sample_mean(values: Sequence[float]) -> Figure:
    return Figure(
        statistics.fmean(values), 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    )


@dataclass(frozen=True)
class Bench:
    program: Path
    scale: float
    folder: Path
    baseline: Path | None = None

    def count(self, usual: int) -> int:
        return max(2, round(usual * self.scale))

    def text(self, *words: object) -> str:
        command = [str(word) for word in (self.program, *words)]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise SystemExit(f"{' '.join(command)}\n{done.stderr}")
        return done.stdout

    def rows(self, *words: object) -> list[Row]:
        return list(csv.DictReader(self.text(*words, "--format", "csv").splitlines()))

    def record(self, position: object, game: int, *words: object) -> list[str]:
        played = self.text("simulate", position, "--seed", SEED, "--game", game, *words)
        return played.splitlines(keepends=True)

    def save(self, name: str, lines: Sequence[str]) -> Path:
        path = self.folder / f"{name}.game"
        path.write_text("".join(lines))
        return path


def each_game(work: Callable[[int], T], games: int) -> list[T]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(work, range(1, games + 1)))


def main(about: str | None, measures: Sequence[Callable[[Bench], None]]) -> None:
    """Takes the measures that the command line names, or else all."""
    known = {measure.__name__.replace("_", "-"): measure for measure in measures}
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(known))
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of games")
    parser.add_argument("--program", type=Path, default=ROOT / "build/release/coinsim")
    parser.add_argument("--baseline", type=Path, help="another build, to measure beside it")
    asked = parser.parse_args()
    if unknown := set(asked.measures) - set(known):
        parser.error(f"no measure {', '.join(sorted(unknown))}; use {', '.join(known)}")
    with tempfile.TemporaryDirectory() as folder:
        for name in asked.measures or known:
            known[name](Bench(asked.program, asked.scale, Path(folder), asked.baseline))
