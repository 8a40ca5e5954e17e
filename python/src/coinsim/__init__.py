"""Battle odds and winning chances for COIN games and wargames of the American Revolution.

Each of the program's queries is a function here, such as `battle` and `simulate`. Those of the
other games are in modules named after them, such as `rebellion1775` and `falling_sky`.
"""

from importlib import import_module as _import_module

from . import _core, _games, _match, _queries
from ._core import FEATURE_NAMES, FEATURE_PARTS, InputError, Move, Moves, Position, Session
from ._core import version as __version__
from ._queries import sweep
from ._table import Plot, Table

__all__ = [
    "FEATURE_NAMES",
    "FEATURE_PARTS",
    "InputError",
    "Move",
    "Moves",
    "Plot",
    "Position",
    "Session",
    "Table",
    "__version__",
    "sweep",
]
__all__ += _queries.install(globals())
match = _match.taking_functions(globals()["match"], _games.LIBERTY)
_falling_sky = vars(globals()["falling_sky"])
_falling_sky["match"] = _match.taking_functions(_falling_sky["match"], _games.FALLING_SKY)
_falling_sky |= {name: getattr(_core, own) for name, own in _games.FALLING_SKY_NAMES.items()}


def __getattr__(name: str) -> object:
    """`gym` is imported on first use, since it needs Gymnasium."""
    if name != "gym":
        raise AttributeError(f"module 'coinsim' has no attribute {name!r}")
    return _import_module("coinsim.gym")
