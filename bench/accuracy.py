#!/usr/bin/env python3
"""Measures `evaluate` and `status` against games played out from a fixed set of positions.

`choose` draws new positions, and `play` plays them out again, as a change to `quick` calls for.
Every error includes the noise of those games.
"""

import json
import random
import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from program import FACTIONS, ROOT, SCENARIOS, SEED, Bench, Row, each_game, main, sample_mean

TEST_SET = ROOT / "bench/positions.jsonl"
QUICK = ["--all", "quick"]
FLOWCHARTS = ["--all", "non-player"]
VARIANTS = (
    "cbc=40", "crc=35", "resources.british=40", "resources.patriots=35", "rules.victory_lead=6",
    "rules.fort_bonus=1", "rules.handicap.indians=3", "rules.handicap.british=-4",
    "rules.handicap.french=2", "rules.treaty_preparations=11",
)  # fmt: skip


@dataclass
class Case:
    group: str
    flags: list[str]
    games: int
    position: str
    wins: list[float] = field(default_factory=list)

    def saved(self, bench: Bench) -> Path:
        path = bench.folder / f"{id(self)}.toml"
        path.write_text(self.position)
        return path


def load() -> list[Case]:
    return [Case(**json.loads(line)) for line in TEST_SET.read_text().splitlines()]


def store(cases: Sequence[Case]) -> None:
    TEST_SET.write_text("".join(json.dumps(asdict(case)) + "\n" for case in cases))


def wins_in(row: Row) -> list[float]:
    return [round(float(row[f"p_{faction}_wins"]), 4) for faction in FACTIONS]


def error(said: Sequence[float], played: Sequence[float]) -> float:
    return statistics.fmean(abs(x - y) for x, y in zip(said, played, strict=True))


def positions(bench: Bench, flags: Sequence[str], left: range, first: int) -> Iterator[str]:
    """Each from a game of its own that came to the last year, with so many cards still to play."""
    choice = random.Random(SEED + first)
    for game in range(first, first + 1000):
        lines = bench.record(SCENARIOS[game % 3], game, *flags)
        cards = [at for at, line in enumerate(lines) if line.startswith("card ")]
        winters = sum(int(lines[at].split()[1]) > 96 for at in cards)
        back = choice.choice(left)
        if winters == (6, 4, 3)[game % 3] and back <= len(cards):
            cut = cards[-back] + 1
            later = [line.split()[1] for line in lines[cut:] if line.startswith(("card ", "next "))]
            on_deck = next(number for number in later if int(number) <= 96)
            record = bench.save("cut", [*lines[:cut], f"next {on_deck}\n"])
            yield bench.text("show", record, "--toml", "--short")


def choose(bench: Bench) -> None:
    cases: list[Case] = []
    for group, flags, left, count, games in (
        ("under 12 cards left", QUICK, range(2, 12), 60, 100),
        ("12 to 22 cards left", QUICK, range(12, 23), 15, 100),
        ("over 22 cards left", QUICK, range(23, 45), 15, 100),
        ("only the last Winter Quarters left", QUICK, range(1, 2), 20, 100),
        ("four non-players", FLOWCHARTS, range(2, 45), 80, 2000),
        ("one quick", [*FLOWCHARTS, "--british", "quick"], range(2, 30), 10, 200),
    ):
        drawn = positions(bench, flags, left, 1 + 1000 * len(cases))
        cases += [Case(group, flags, games, next(drawn)) for _ in range(count)]
    for variant in VARIANTS:
        for scenario in SCENARIOS[1:]:
            position = bench.text("show", scenario, "--set", variant, "--toml", "--short")
            cases.append(Case("lopsided starts and house rules", QUICK, 100, position))
    store(cases)
    play(bench)


def play(bench: Bench) -> None:
    cases = load()

    def play_out(number: int) -> None:
        case = cases[number - 1]
        case.wins = wins_in(
            bench.simulate(
                case.saved(bench), case.games, *case.flags, "--threads", 1, seed=SEED + number
            )
        )

    each_game(play_out, len(cases))
    store(cases)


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


def evaluate(bench: Bench) -> None:
    cases = load()
    said = each_game(
        lambda n: wins_in(
            bench.rows("evaluate", cases[n - 1].saved(bench), *cases[n - 1].flags)[0]
        ),
        len(cases),
    )
    errors = defaultdict(list)
    points: list[tuple[float, float]] = []
    for case, chances in zip(cases, said, strict=True):
        errors[case.group].append(error(chances, case.wins))
        points += zip(chances, case.wins, strict=True) if case.flags == QUICK else []
    for group, some in errors.items():
        print(f"{group}: {sample_mean(some)} over {len(some)}, at worst {100 * max(some):.1f}")
    (ROOT / "docs/images/calibration.svg").write_text(draw_calibration(points))


def status(bench: Bench) -> None:
    for group in ("under 12 cards left", "12 to 22 cards left", "over 22 cards left"):
        errors = []
        for case in [case for case in load() if case.group == group][:4]:
            path = case.saved(bench)
            played = wins_in(bench.simulate(path, bench.count(600), *QUICK))
            errors.append(error(wins_in(bench.rows("status", path)[0]), played))
        print(f"status, {group}:", *(f"{100 * one:.1f}" for one in errors), flush=True)


if __name__ == "__main__":
    main(__doc__, [evaluate, status, play, choose], usual=2)
