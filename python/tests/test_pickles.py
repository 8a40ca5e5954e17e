"""Every object can be copied, and sent to another process."""

import copy
import multiprocessing
import pickle
import random
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd
import pytest

import coinsim
from coinsim import Position, Session


def through(protocol: int) -> Callable[[Any], Any]:
    return lambda thing: pickle.loads(pickle.dumps(thing, protocol))


COPIERS = [copy.copy, copy.deepcopy, *map(through, range(pickle.HIGHEST_PROTOCOL + 1))]


@pytest.mark.parametrize("copied", COPIERS)
def test_a_game_and_its_parts_are_copied(copied: Callable[[Any], Any]) -> None:
    game = Session("1776", seed=3)
    assert copied(game).record() == game.record()
    for part in (
        game.position,
        game.legal(),
        game.legal()[0],
        Session("1778", all="random").legal(),
    ):
        assert copied(part) == part
        assert type(copied(part)) is type(part)
    error = copied(coinsim.InputError("why"))
    assert (type(error), str(error)) == (coinsim.InputError, "why")


@pytest.mark.parametrize("copied", COPIERS)
def test_a_table_is_copied_whole(copied: Callable[[Any], Any]) -> None:
    with pytest.warns(UserWarning, match="carried"):
        carried = coinsim.victory(cases=[{"id": 7, "support": 20}, {"id": 8, "cbc": 2}])
    for table in (
        carried,
        coinsim.battle(attacker="british", british_regulars=range(1, 5), continentals=3),
        coinsim.simulate(Position("1778"), games=5),
        coinsim.simulate("1778", games=30, by="year"),
    ):
        twin = copied(copied(table))
        assert (twin, repr(twin), twin.notes) == (table, repr(table), table.notes)
        assert (twin.to_csv(), twin.plot()) == (table.to_csv(), copied(table.plot()))
        pd.testing.assert_frame_equal(twin.to_pandas(), table.to_pandas())
    with pytest.raises(coinsim.InputError, match="3 fields vary"):
        copied(coinsim.victory(support=[1, 2], cbc=[1, 2], crc=[1, 2])).plot()


def test_every_moment_of_a_game_is_copied() -> None:
    copied = through(pickle.DEFAULT_PROTOCOL)
    choose = random.Random(4).choice
    leader_alone = 0
    for seed, scenario in enumerate(["1775", "1776", "1778"]):
        game = Session(scenario, seed=seed, deals_cards=False, rolls_dice=False)
        while not game.over:
            game.apply(copied(choose(game.legal())))
            assert copied(game.position) == game.position
            try:
                Position.parse(str(game.position))
            except coinsim.InputError as error:
                leader_alone += "1.10" in str(error)
    assert leader_alone > 0


def test_a_seat_keeps_its_own_weights() -> None:
    def played_out(game: Session) -> str:
        game.hand_over("british", "quick")
        return game.record()

    coinsim.train(save_weights="my.weights", warm_up=4, games=1)
    plain, own = (
        Session("1778", british="human", all="quick", weights=weights)
        for weights in ({}, {"british": "my.weights"})
    )
    assert own.record() == plain.record()
    assert played_out(pickle.loads(pickle.dumps(own))) == played_out(own) != played_out(plain)


def test_a_session_keeps_its_weights() -> None:
    coinsim.train(save_weights="my.weights", warm_up=4, games=1)
    game = Session("1778", weights="my.weights")
    sent = pickle.dumps(game)
    Path("my.weights").unlink()
    assert pickle.loads(sent).evaluate() == game.evaluate() != Session("1778").evaluate()


def test_a_damaged_move_is_refused() -> None:
    state: Any = Session("1776").legal()[0].__getstate__()
    blank: Any = coinsim.Move.__new__(coinsim.Move)
    with pytest.raises(coinsim.InputError, match="damaged"):
        blank.__setstate__((b"\x7f" * 18, *state[1:]))


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_pool_takes_and_returns_them(method: str) -> None:
    games = [Session("1778", seed=seed) for seed in range(2)]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map(coinsim.evaluate, games) == list(map(coinsim.evaluate, games))
        order = coinsim.rebellion1775.turn_order
        assert pool.apply(order) == order()
        with pytest.raises(coinsim.InputError, match="neither a file"):
            pool.apply(coinsim.show, ["1777"])
