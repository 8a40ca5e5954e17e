#!/usr/bin/env python3
"""Measures the players and `review`, as the manual reports.

Training plays games numbered from 2^62, so no seed gives one of those here. The stranger's weights
were trained apart from the built-in ones, and must stay out of all training and tuning.
"""

from program import (
    FACTIONS,
    FALLING_SKY,
    ROOT,
    SEED,
    Bench,
    each_game,
    figure_in,
    main,
    sample_mean,
)

STRANGER = ("--opponent-weights", ROOT / "bench/stranger.weights")
GALLIC_STRANGER = ("--opponent-weights", ROOT / "bench/falling-sky-stranger.weights")


def match(bench: Bench, games: int, *words: object) -> None:
    row = bench.rows(*words, "--games", bench.count(games), "--seed", SEED)[0]
    seats = (f"{name} {figure_in(row, name)}" for name in row if name.endswith("_share"))
    print(*words, "->", figure_in(row, "share"), f"in {row['games']}:", *seats, flush=True)


def alone(bench: Bench) -> None:
    for player, games in (("casual", 1200), ("quick", 1200), ("strong", 120)):
        match(bench, games, "match", player, "non-player")


def strangers(bench: Bench) -> None:
    match(bench, 2000, "match", "quick", "quick", "--position", 1778, *STRANGER)
    match(bench, 200, "match", "strong", "quick", "--position", 1778, *STRANGER)
    match(bench, 200, "match", "strong", "quick", "--position", 1778)


def falling_sky_alone(bench: Bench) -> None:
    for player, games in (("casual", 1200), ("quick", 6000), ("strong", 600)):
        match(bench, games, FALLING_SKY, "match", player, "non-player")


def falling_sky_strangers(bench: Bench) -> None:
    match(bench, 2000, FALLING_SKY, "match", "quick", "quick", *GALLIC_STRANGER)
    for opponents in (GALLIC_STRANGER, ()):
        match(bench, 200, FALLING_SKY, "match", "strong", "quick", *opponents)


def reviews(bench: Bench) -> None:
    def ranks_last(game: int) -> bool:
        faction = FACTIONS[game % len(FACTIONS)]
        path = bench.save(str(game), bench.record(1778, game, f"--{faction}", "random"))
        rows = bench.rows("review", path, "--summary", "--threads", 1)
        return max(rows, key=lambda row: int(row["rank"] or 0))["faction"] == faction

    found = each_game(ranks_last, bench.count(20))
    print(f"the review ranks the one random seat last in {sum(found)} of {len(found)} games")


def luck(bench: Bench) -> None:
    folder = bench.folder / "games"
    bench.text("simulate", 1778, "--games", bench.count(1000), "--save-games", folder)
    games = [bench.rows("review", path, "--luck") for path in folder.iterdir()]
    for faction in FACTIONS:
        sums = [sum(float(row[f"{faction}_luck"]) for row in rows) for rows in games]
        print(f"mean luck of the {faction}, which should be 0: {sample_mean(sums)}")


if __name__ == "__main__":
    main(__doc__, [alone, strangers, falling_sky_alone, falling_sky_strangers, reviews, luck])
