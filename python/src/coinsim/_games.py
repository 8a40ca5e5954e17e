"""What `match` and `gym` need to know of each whole game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from . import _core


@dataclass(frozen=True)
class Game:
    position: Any
    session: Any
    factions: tuple[str, ...]
    scenarios: tuple[str, ...]
    action_names: tuple[str, ...]
    feature_names: tuple[str, ...]


LIBERTY = Game(
    _core.Position,
    _core.Session,
    ("british", "patriots", "french", "indians"),
    ("1775", "1776", "1778"),
    _core.ACTION_NAMES,
    _core.FEATURE_NAMES,
)
FALLING_SKY = Game(
    _core.FallingSkyPosition,
    _core.FallingSkySession,
    ("romans", "arverni", "aedui", "belgae"),
    ("great-revolt", "reconquest", "pax-gallica"),
    _core.FALLING_SKY_ACTION_NAMES,
    _core.FALLING_SKY_FEATURE_NAMES,
)

# What coinsim.falling_sky has beside its queries, by their names in _core.
FALLING_SKY_NAMES = {
    **{name: f"FallingSky{name}" for name in ("Move", "Moves", "Position", "Session")},
    **{name: f"FALLING_SKY_{name}" for name in ("FEATURE_NAMES", "FEATURE_PARTS")},
}


def game_of(position: Any, usual: Game) -> Game:
    """The game that a position, a scenario or a file is of."""
    if isinstance(position, _core.FallingSkyPosition):
        return FALLING_SKY
    if position is None or isinstance(position, _core.Position):
        return usual
    return FALLING_SKY if _core.game_of(position) else usual
