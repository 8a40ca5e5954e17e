"""One faction of Liberty or Death, or of Falling Sky, as a Gymnasium environment."""

from __future__ import annotations

from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._core import ACTION_NAMES, FallingSkyPosition, InputError, Position, Session, narrow
from ._games import FALLING_SKY, LIBERTY, Game, game_of
from ._match import SEED_BITS

try:
    import gymnasium
except ImportError as error:
    raise ImportError("coinsim.gym needs gymnasium; install it") from error

__all__ = ["ACTION_NAMES", "FALLING_SKY_ID", "ID", "OBSERVATION_NAMES", "Environment", "make"]


def _observation_names(game: Game) -> tuple[str, ...]:
    return (*game.feature_names, *(f"chosen[{name}]" for name in game.action_names))


ID = "coinsim/LibertyOrDeath-v0"
FALLING_SKY_ID = "coinsim/FallingSky-v0"
OBSERVATION_NAMES = _observation_names(LIBERTY)

Observation = NDArray[np.float32]
_Start = Position | FallingSkyPosition | str | PathLike[str] | None
_LARGEST_FEATURE = 1e4  # casualties stop short of this
_END = 0


class Environment(gymnasium.Env[Observation, int | np.integer[Any]]):
    """An action is one word of a move, and a word that is forced is filled in.

    The reward is 1 for a win. An action that the mask rules out ends the game, with -1.
    """

    session: Session
    """The game, after a reset."""

    def __init__(
        self,
        position: _Start = None,
        faction: str | None = None,
        opponents: str = "quick",
        weights: str | PathLike[str] | None = None,
    ) -> None:
        self._game = game = game_of(
            position,
            FALLING_SKY if faction in FALLING_SKY.factions and position is None else LIBERTY,
        )
        faction = faction or ("patriots" if game is LIBERTY else "romans")
        if faction not in game.factions:
            raise InputError(f"faction: {faction!r} is none of {', '.join(game.factions)}")
        if opponents == "human":
            raise InputError("opponents: name a built-in player")
        self.faction = faction
        self.action_names = game.action_names
        self.observation_names = _observation_names(game)
        self._start = game.position(position or game.scenarios[1])
        self._setup: dict[str, Any] = {faction: "human", "all": opponents, "weights": weights}
        game.session(self._start, deals_cards=False, **self._setup)  # to refuse a bad input now
        self._chosen: list[int] = []
        self._open: list[int] = []
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))
        self.observation_space = gymnasium.spaces.Box(
            -_LARGEST_FEATURE, _LARGEST_FEATURE, (len(self.observation_names),), np.float32
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        luck = int(self.np_random.integers(2**SEED_BITS))
        self.session = self._game.session(self._start, seed=luck, **self._setup)
        self._next_move()
        # A game may end before the faction has any choice, but an episode has at least one step.
        self._open = self._open or [_END]
        return self._observation(), {"action_mask": self._mask()}

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._open:
            raise gymnasium.error.ResetNeeded("no game is in progress; call reset()")
        if not 0 <= action < len(self.action_names):
            raise InputError(f"action: {action} is not from 0 to {len(self.action_names) - 1}")
        illegal = int(action) not in self._open
        if illegal or self.session.over:
            self._open = []
        else:
            self._chosen, self._open, move = narrow(self._moves, [*self._chosen, int(action)])
            if move is not None:
                self.session.apply(move)
                self._next_move()
        reward = -1.0 if illegal else float(self.session.winner == self.faction)
        info = {"action_mask": self._mask(), "illegal_action": illegal}
        return self._observation(), reward, not self._open, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that sb3-contrib asks for."""
        return self._mask().view(np.bool_)

    def _next_move(self) -> None:
        while True:
            self._moves = self.session.legal()
            self._chosen, self._open, forced = narrow(self._moves, [])
            if forced is None:
                break
            self.session.apply(forced)
        self._features = self.session.features()

    def _mask(self) -> NDArray[np.int8]:
        mask = np.zeros(len(self.action_names), np.int8)
        mask[self._open] = 1
        return mask

    def _observation(self) -> Observation:
        chosen = np.zeros(len(self.action_names), np.float32)
        chosen[self._chosen] = 1
        return np.concatenate((self._features, chosen))


gymnasium.register(ID, entry_point="coinsim.gym:Environment")
gymnasium.register(
    FALLING_SKY_ID, entry_point="coinsim.gym:Environment", kwargs={"position": "reconquest"}
)


def make(
    position: _Start = None,
    *,
    faction: str | None = None,
    opponents: str = "quick",
    weights: str | PathLike[str] | None = None,
) -> Environment:
    """`opponents` is the built-in player of the other three factions, and `weights` are theirs."""
    made: Any = gymnasium.make(
        FALLING_SKY_ID if game_of(position, LIBERTY) is FALLING_SKY else ID,
        position=position,
        faction=faction,
        opponents=opponents,
        weights=weights,
    ).unwrapped
    assert isinstance(made, Environment)
    return made
