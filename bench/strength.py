#!/usr/bin/env python3
"""Measures the players and `review`, as the manual reports.

Usage: bench/strength.py [--scale N] [--program PATH] [MEASURE ...]
Training plays games numbered from 2^62, so no seed gives one of those here.
"""

import itertools
import random
import statistics
from collections.abc import Sequence
from pathlib import Path

from program import (
    FACTIONS,
    SCENARIOS,
    SEED,
    Bench,
    Figure,
    Row,
    cpu_seconds,
    each_game,
    figure_in,
    main,
    mean_of,
    sample_mean,
)

ONE_THREAD = ("--threads", 1)
BY_HAND = (
    "persuade norfolk; persuade new-jersey; persuade charles-town; "
    "march virginia from north-carolina 1 militia; march maryland from pennsylvania 1 militia; "
    "march new-york from pennsylvania 4 continentals; "
    "march new-york from new-jersey 2 continentals, 3 militia"
)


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


def balance(bench: Bench) -> None:
    for player, games in (("quick", bench.count(500)), ("strong", bench.count(24))):
        print(f"four {player}, {games} games")
        for scenario in SCENARIOS:
            row = bench.simulate(scenario, games, "--all", player)
            print(f"  {scenario}", *(figure_in(row, f"p_{f}_wins") for f in FACTIONS), sep=" | ")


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


if __name__ == "__main__":
    main(__doc__, [solo_quick, solo_strong, balance, advice, blunders, losses, luck, variance])
