"""`match`, where a side is a function from a Session to a move."""

from __future__ import annotations

import functools
import math
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from numbers import Integral
from os import PathLike
from typing import Any, cast

from . import _core
from ._arguments import Arguments
from ._core import InputError, Move, Position, Session
from ._games import Game, game_of
from ._table import Table

Player = str | Callable[[Session], Move | str]
File = str | PathLike[str]

SEED_BITS = 53


@dataclass
class _Side:
    player: Player
    weights: File | None

    @property
    def seat(self) -> str:
        return self.player if isinstance(self.player, str) else "human"

    @property
    def name(self) -> str:
        player = self.player
        return player if isinstance(player, str) else getattr(player, "__name__", "function")


def _winner(volume: Game, start: Position, seed: int, sides: Mapping[str, _Side]) -> str | None:
    seats: dict[str, Any] = {faction: side.seat for faction, side in sides.items()}
    weights = {faction: side.weights for faction, side in sides.items() if side.weights}
    game: Session = volume.session(start, seed=seed, weights=weights, **seats)
    other_luck = random.Random(seed)
    while faction := game.to_act:
        choose = sides[faction].player
        assert callable(choose)
        # Its own copy, so that it can neither see the cards and dice to come nor change the game.
        move: object = choose(game.redealt(other_luck.getrandbits(SEED_BITS)))
        if not isinstance(move, Move | _core.FallingSkyMove | str):
            raise InputError(f"{sides[faction].name} must return a Move or its text, not {move!r}")
        try:
            game.apply(cast(Move, move))
        except InputError as error:
            raise InputError(f"{sides[faction].name} chose {str(move)!r}: {error}") from None
    return game.winner


def _table(player: _Side, opponent: _Side, wins: Mapping[str, list[bool]]) -> Table:
    # A deck's four games share their luck, so a deck is one trial.
    by_deck = [sum(deck) / len(deck) for deck in zip(*wins.values(), strict=True)]
    row: dict[str, Any] = {"player": player.name, "opponent": opponent.name}
    row["games"] = len(wins) * len(by_deck)
    for name, scores in [("share", by_deck), *((f"{f}_share", wins[f]) for f in wins)]:
        estimate = _core.mean_score(sum(scores), sum(x * x for x in scores), len(scores))
        row |= zip((name, f"{name}_low", f"{name}_high"), estimate, strict=True)
    text = (
        "One `{player}` against three `{opponent}` won {share:.1%} ({share_low:.1%} to "
        "{share_high:.1%}) of {games:,} games. An equal player would win 25%.\n"
    ).format_map(row)
    columns = [[cell] for cell in row.values()]
    no_picture = "a match with a function has no picture"
    return Table(_core.Answer((1, list(row), columns, text, [], "", no_picture)), Arguments({}))


def _match(
    usual: Game,
    player: Player,
    opponent: Player,
    *,
    position: Position | File | None = None,
    games: int = 400,
    seed: int = 0,
    set: dict[str, Any] | None = None,
    weights: File | None = None,
    opponent_weights: File | None = None,
) -> Table:
    one, others = _Side(player, weights), _Side(opponent, opponent_weights)
    for keyword, side in (("weights", one), ("opponent_weights", others)):
        if side.player == "human" or not (callable(side.player) or isinstance(side.player, str)):
            raise InputError(f"{side.player!r} is neither a built-in player nor a function")
        if side.weights and callable(side.player):
            raise InputError(f"{keyword}: only a built-in player takes weights")
    for keyword, number, least in (("games", games, 1), ("seed", seed, 0)):
        if not isinstance(number, Integral) or int(number) < least:
            raise InputError(f"{keyword}: with a function, give one whole number, {least} or more")
    volume = game_of(position, usual)
    sources = [position] if position else volume.scenarios
    starts = [volume.position(start).edit(set or {}) for start in sources]
    decks = random.Random(int(seed))
    wins: dict[str, list[bool]] = {faction: [] for faction in volume.factions}
    for deck in range(math.ceil(games / len(volume.factions))):
        start, luck = starts[deck % len(starts)], decks.getrandbits(SEED_BITS)
        for seat in volume.factions:
            sides = dict.fromkeys(volume.factions, others) | {seat: one}
            wins[seat].append(_winner(volume, start, luck, sides) == seat)
    return _table(one, others, wins)


def taking_functions(query: Callable[..., Table], usual: Game) -> Callable[..., Table]:
    @functools.wraps(query)
    def match(*args: Any, **kwargs: Any) -> Table:
        if not any(map(callable, (*args, kwargs.get("player"), kwargs.get("opponent")))):
            return query(*args, **kwargs)
        given = {key: value for key, value in kwargs.items() if value is not None}
        return _match(usual, *args, **given)

    match.__doc__ = f"{query.__doc__}\n\nEither side may be a function from a Session to a move."
    return match
