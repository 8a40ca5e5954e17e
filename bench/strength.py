#!/usr/bin/env python3
"""Measures the players, the evaluator and `review`, as docs/players.md and docs/review.md report.

Usage: bench/strength.py [--scale N] [--program PATH] [MEASURE ...]
Training plays games numbered from 2^62, so no seed gives one of those here.
"""

import argparse
import csv
import itertools
import math
import os
import random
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
SCENARIOS = ("1775", "1776", "1778")
SEED = 2027
ONE_THREAD = ("--threads", 1)
BY_HAND = (
    "persuade norfolk; persuade new-jersey; persuade charles-town; "
    "march virginia from north-carolina 1 militia; march maryland from pennsylvania 1 militia; "
    "march new-york from pennsylvania 4 continentals; "
    "march new-york from new-jersey 2 continentals, 3 militia"
)

Row = dict[str, str]
T = TypeVar("T")


@dataclass(frozen=True)
class Figure:
    value: float
    reach: float  # half of the 95% interval

    def __str__(self) -> str:
        return f"{100 * self.value:.1f} ± {100 * self.reach:.1f}"


def cpu_seconds() -> float:
    """Of the programs run so far, on all cores. A busy machine changes this little."""
    used = os.times()
    return used.children_user + used.children_system


def figure_in(row: Row, column: str) -> Figure:
    return Figure(
        float(row[column]), (float(row[f"{column}_high"]) - float(row[f"{column}_low"])) / 2
    )


def mean_of(figures: Sequence[Figure]) -> Figure:
    reach = math.hypot(*(figure.reach for figure in figures)) / len(figures)
    return Figure(statistics.fmean(figure.value for figure in figures), reach)


def sample_mean(values: Sequence[float]) -> Figure:
    return Figure(
        statistics.fmean(values), 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    )


@dataclass(frozen=True)
class Bench:
    program: Path
    scale: float
    folder: Path

    def count(self, usual: int) -> int:
        return max(2, round(usual * self.scale))

    def text(self, *words: object) -> str:
        command = [str(word) for word in (self.program, *words)]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    def rows(self, *words: object) -> list[Row]:
        return list(csv.DictReader(self.text(*words, "--format", "csv").splitlines()))

    def simulate(self, position: object, games: int, *words: object, seed: int = SEED) -> Row:
        return self.rows("simulate", position, "--games", games, "--seed", seed, *words)[0]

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


def up_to_card(lines: Sequence[str], choice: random.Random, last: float = 1) -> list[str]:
    """A record cut just after a random Event is turned, with the Event on deck named."""
    cards = [at for at, line in enumerate(lines) if line.startswith("card ")]
    events = [at for at in cards if int(lines[at].split()[1]) <= 96]
    place = choice.randrange(max(1, round(last * (len(events) - 1))))
    return [*lines[: events[place] + 1], f"next {lines[events[place + 1]].split()[1]}\n"]


def by_seat(bench: Bench, player: str, others: str, games: int) -> None:
    print(f"one {player} against three {others}, {games} games a cell")
    cells: dict[str, list[Figure]] = {faction: [] for faction in FACTIONS}
    for scenario in SCENARIOS:
        for seat, faction in enumerate(FACTIONS):
            seed = SEED + int(scenario) + 10 * seat
            row = bench.simulate(
                scenario, games, "--all", others, f"--{faction}", player, seed=seed
            )
            cells[faction].append(figure_in(row, f"p_{faction}_wins"))
        print(f"  {scenario}", *(cells[faction][-1] for faction in FACTIONS), sep=" | ")
    seats = [mean_of(cells[faction]) for faction in FACTIONS]
    print("  seats", *seats, f"mean {mean_of(seats)}", sep=" | ")


def solo_quick(bench: Bench) -> None:
    by_seat(bench, "quick", "non-player", bench.count(350))


def solo_strong(bench: Bench) -> None:
    by_seat(bench, "strong", "non-player", bench.count(35))


def versus(bench: Bench) -> None:
    by_seat(bench, "strong", "quick", bench.count(8))


def balance(bench: Bench) -> None:
    for player, games in (("quick", bench.count(500)), ("strong", bench.count(8))):
        print(f"four {player}, {games} games")
        for scenario in SCENARIOS:
            row = bench.simulate(scenario, games, "--all", player)
            print(f"  {scenario}", *(figure_in(row, f"p_{f}_wins") for f in FACTIONS), sep=" | ")


def draw_calibration(points: Sequence[tuple[float, float]]) -> str:
    def at(share: float) -> float:
        return round(50 + 320 * share, 1)

    ticks = "".join(
        f'<text x="{at(tick / 100)}" y="388" text-anchor="middle">{tick}%</text>'
        f'<text x="44" y="{424 - at(tick / 100)}" text-anchor="end">{tick}%</text>'
        for tick in range(0, 101, 25)
    )
    dots = "\n".join(f'<circle cx="{at(x)}" cy="{420 - at(y):.1f}" r="2.5"/>' for x, y in points)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 420" width="400" '
        'font-family="sans-serif" font-size="12">\n<rect width="400" height="420" fill="white"/>\n'
        '<text x="50" y="30" font-size="14">Wins by four quick, against the evaluator</text>\n'
        '<text x="210" y="408" text-anchor="middle">the chance that evaluate gives</text>\n'
        f'<path d="M50 50V370H370M50 370L370 50" fill="none" stroke="#999"/>{ticks}\n'
        f'<g fill="#0072b2" fill-opacity="0.5">\n{dots}\n</g>\n</svg>\n'
    )


def calibration(bench: Bench) -> None:
    choice = random.Random(SEED)
    points: list[tuple[float, float]] = []
    errors: list[float] = []
    for game in range(1, bench.count(42) + 1):
        lines = bench.record(SCENARIOS[game % 3], game, "--all", "quick")
        path = bench.save("cut", up_to_card(lines, choice))
        said = bench.rows("evaluate", path)[0]
        played = bench.simulate(path, 100, "--all", "quick", seed=SEED + game)
        pairs = [(float(said[f"p_{f}_wins"]), float(played[f"p_{f}_wins"])) for f in FACTIONS]
        points += pairs
        errors.append(statistics.fmean(abs(x - y) for x, y in pairs))
    (ROOT / "docs/images/calibration.svg").write_text(draw_calibration(points))
    print(f"evaluate's mean error over {len(errors)} positions: {sample_mean(errors)}")


def advice(bench: Bench) -> None:
    position = bench.folder / "after-bot.toml"
    bench.text("bot", "1778", "--card", "52", "--save-position", position)
    for later in ("non-player", "quick"):
        start = cpu_seconds()
        rows = bench.rows("advise", position, "--all", later, "--turn", BY_HAND)
        seconds = cpu_seconds() - start
        typed = next(row for row in rows if row["option"] == BY_HAND)
        found = next(row for row in rows if row is not typed)
        print(
            f"advice with {later} playing on, in {seconds:.1f} s of CPU: {found['option']} gains "
            f"{figure_in(found, 'gain')}, and the typed turn {figure_in(typed, 'gain')}"
        )


def plant_blunder(bench: Bench, player: str, game: int) -> tuple[Path, str, str]:
    """A record in which one turn is the worst that `advise` lists, and over 12 points behind.

    Also gives that turn's faction and card.
    """
    choice = random.Random(SEED + game)
    name = f"planted-{player}-{game}"
    for attempt in itertools.count():
        if attempt % 10 == 0:
            played = bench.record("1778", 1000 * game + attempt, "--all", player)
        opening = up_to_card(played, choice, last=0.9)
        path = bench.save(name, opening)
        options = bench.rows("advise", path, "--all", "quick", "--games", 16, *ONE_THREAD)
        if float(options[0]["p_win"]) - float(options[-1]["p_win"]) > 0.12:
            break
    steps = options[-1]["steps"]
    faction, card = steps.split(":")[0], opening[-2].split()[1]
    so_far = [*opening, steps + "\n"]
    rest = bench.record(bench.save(name, so_far), game, "--all", player)
    first = next(at for at, line in enumerate(rest) if line.startswith("card "))
    rest = rest[first + (rest[first].split()[1] == card) :]
    return bench.save(name, so_far + rest), faction, card


def find_blunders(bench: Bench, player: str) -> None:
    def outcome(game: int) -> tuple[bool, bool]:
        path, faction, card = plant_blunder(bench, player, game)
        rows = bench.rows("review", path, "--faction", faction, *ONE_THREAD)
        worst = max(rows, key=lambda row: float(row["loss"]))
        verdicts = {row["verdict"] for row in rows if row["card"] == card}
        return worst["card"] == card, bool(verdicts & {"mistake", "blunder"})

    outcomes = each_game(outcome, bench.count(50))
    worst, called = (sum(column) for column in zip(*outcomes, strict=True))
    print(
        f"in {len(outcomes)} games of {player}, a planted blunder is the faction's worst moment "
        f"in {worst}, and is called a mistake or a blunder in {called}"
    )


def blunders(bench: Bench) -> None:
    for player in ("strong", "quick"):
        find_blunders(bench, player)


def rate(bench: Bench, player: str, count: int) -> None:
    def reviewed(game: int) -> list[Row]:
        path = bench.save(f"{player}-{game}", bench.record("1778", game, "--all", player))
        return bench.rows("review", path, "--all", "quick", *ONE_THREAD)

    games = each_game(reviewed, bench.count(count))
    loss = sample_mean([statistics.fmean(float(row["loss"]) for row in rows) for rows in games])
    made = [sum(row["verdict"] == "blunder" for row in rows) for rows in games]
    print(
        f"four {player}: mean loss {100 * loss.value:.2f} ± {100 * loss.reach:.2f}, "
        f"and {sum(made)} blunders in {len(games)} games {made}"
    )


def losses(bench: Bench) -> None:
    for player, games in (("random", 6), ("non-player", 6), ("quick", 6), ("strong", 12)):
        rate(bench, player, games)


def luck(bench: Bench) -> None:
    games = bench.count(1000)
    folder = bench.folder / "games"
    plain = bench.simulate(
        "1778", games, "--all", "quick", "--save-games", folder, "--reduce-variance", "no"
    )
    rolls = [bench.rows("review", path, "--luck") for path in folder.iterdir()]
    means = [
        sample_mean([sum(float(row[f"{f}_luck"]) for row in rows) for rows in rolls])
        for f in FACTIONS
    ]
    print(f"mean luck over {games} games", *means, sep=" | ")
    print("their plain chances", *(figure_in(plain, f"p_{f}_wins") for f in FACTIONS), sep=" | ")


def variance(bench: Bench) -> None:
    tables = {
        "four quick": (("--all", "quick"), 1000),
        "two quick": (("--british", "quick", "--patriots", "quick"), 1000),
        "one quick": (("--patriots", "quick"), 1000),
        "non-players": ((), 10000),
    }
    for name, (seats, games) in tables.items():
        costs: list[float] = []
        for reduced in ("no", "yes"):
            start = cpu_seconds()
            row = bench.simulate("1778", bench.count(games), *seats, "--reduce-variance", reduced)
            chances = [figure_in(row, f"p_{f}_wins") for f in FACTIONS]
            costs.append((cpu_seconds() - start) * sum(chance.reach**2 for chance in chances))
            print(f"{name}, reduced {reduced}", *chances, sep=" | ")
        print(f"  gain for equal time: {costs[0] / costs[1]:.2f}")


MEASURES: dict[str, Callable[[Bench], None]] = {
    measure.__name__.replace("_", "-"): measure
    for measure in (
        solo_quick,
        solo_strong,
        versus,
        balance,
        calibration,
        advice,
        blunders,
        losses,
        luck,
        variance,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of games")
    parser.add_argument("--program", type=Path, default=ROOT / "build/release/coinsim")
    asked = parser.parse_args()
    if unknown := set(asked.measures) - set(MEASURES):
        parser.error(f"no measure {', '.join(sorted(unknown))}; use {', '.join(MEASURES)}")
    with tempfile.TemporaryDirectory() as folder:
        for name in asked.measures or MEASURES:
            MEASURES[name](Bench(asked.program, asked.scale, Path(folder)))


if __name__ == "__main__":
    main()
