import copy
import pickle
import random
from collections.abc import Callable
from pathlib import Path
from subprocess import CompletedProcess
from typing import Any

import numpy as np
import pytest

import coinsim
from coinsim import Position, Session

Program = Callable[[str], CompletedProcess[str]]


def play(game: Session, moves: int = 10**6) -> Session:
    choose = random.Random(1).choice
    while not game.over and moves > 0:
        game.apply(choose(game.legal()))
        moves -= 1
    return game


def test_a_whole_game_replays(program: Program) -> None:
    game = Session("1778", seed=1)
    assert game.winner is None
    play(game)
    Path("g.game").write_text(game.record())
    assert f"The {str(game.winner).title()} win" in program("replay g.game").stdout
    assert (game.to_act, len(game.legal())) == (None, 0)
    assert game.evaluate()[str(game.winner)] == 1
    assert Session.load("g.game").position == game.position


def test_undo_and_copies() -> None:
    game = Session("1776")
    assert not game.undo()
    before = play(game, 30).record()
    twins = [game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    play(game, 1)
    assert game.record() != before
    assert [twin.record() for twin in twins] == [before] * 3
    assert game.undo()
    assert game.record() == before
    assert (
        play(game.copy()).record() == play(game.copy()).record() != play(game.redealt(9)).record()
    )


def test_built_in_players_take_the_other_seats() -> None:
    game = Session("1778", patriots="human", all="non-player")
    while not game.over:
        assert game.to_act == game.legal()[-1].faction == "patriots"
        game.auto("random")
    game = Session("1778", french="quick", indians="human", all="random")
    game.hand_over("indians", "random")
    assert game.over


def test_cards_and_dice_can_be_moves() -> None:
    game = Session("1776", deals_cards=False, rolls_dice=False)
    assert game.to_act is None
    game.apply("card 25")
    assert game.position.card == 25
    while "british: pass" not in map(str, game.legal()):
        game.auto("non-player")
    assert {move.text.split()[1] for move in game.legal("muster", "boston")} == {"muster"}
    assert game.legal()[-1] in game.legal()


def test_an_illegal_move_changes_nothing() -> None:
    game = Session("1776")
    before = game.record()
    with pytest.raises(ValueError, match="nowhere"):
        game.apply("march nowhere")
    assert game.record() == before


def test_a_move_from_another_game_is_checked() -> None:
    one, other = Session("1775", seed=1), Session("1778", seed=2)
    choose = random.Random(2).choice
    refused = 0
    while not one.over and not other.over:
        move = choose(one.legal())
        trial = other.copy()
        try:
            trial.apply(move)
            assert Session.parse(trial.record()).position == trial.position
        except ValueError:
            refused += 1
        one.apply(move)
        other.apply(choose(other.legal()))
    assert refused > 0


@pytest.mark.parametrize("moves", [0, 1, 7, 40, 45])
def test_evaluate_agrees_with_the_query(moves: int) -> None:
    game = play(Session("1778", british="non-player"), moves)
    row = coinsim.evaluate(game)[0]
    assert game.evaluate() == {name: row[f"p_{name}_wins"] for name in game.position.resources}


def test_other_rules_than_the_evaluators_are_pointed_out() -> None:
    game = Session(Position("1778").edit({"rules.victory_lead": 40}))
    with pytest.warns(UserWarning, match="far from those that the evaluator was trained on"):
        game.evaluate()


def test_features_change_only_where_the_board_does() -> None:
    start = Position("1778")
    more = start.edit({"spaces.boston.tories": start.count("tories", "boston") + 1})
    before, after = (Session(p, deals_cards=False).features() for p in (start, more))
    assert (before.dtype.name, before.ndim) == ("float32", 1)
    parts, width = coinsim.FEATURE_PARTS
    changed = (before != after)[: parts * width].reshape(parts, width).any(axis=1)
    # Boston is the second space, and the boxes follow the 23 spaces.
    assert list(np.flatnonzero(changed)) == [1, 23]


def test_a_position_is_a_value(program: Program) -> None:
    start = Position("1778")
    assert (start.support, start.opposition, start.cbc, start.crc) == (17, 16, 10, 12)
    assert start.totals["british"] == 17 - 16 + 12 - 10
    assert str(start) == program("show 1778 --toml").stdout
    assert {start, Position.parse(str(start)), pickle.loads(pickle.dumps(start))} == {start}
    changed = start.edit({"brilliant_strokes": ["french"], "rules.scout_without_target": True})
    assert changed.to_dict()["brilliant_strokes"] == ["french"]
    assert changed.to_dict()["rules"] == {"scout_without_target": True}


@pytest.mark.parametrize(
    ("message", "call"),
    [
        ("neither a file nor a scenario", lambda: Session("1777")),
        ("did you mean 'quick'", lambda: Session("1778", french="quik")),
        ("seed", lambda: Session("1778", seed=-1)),
        ("8.8", lambda: Session("1778", solo=True)),
        ("cannot read", lambda: Session("1778", weights="none.weights")),
        ("0 to 50", lambda: Position("1778").edit({"resources.french": 51})),
        ("did you mean 'boston'", lambda: Position("1778").level("bostn")),
        ("over", lambda: Session("1778", all="random").auto()),
    ],
)
def test_bad_input_is_a_value_error(message: str, call: Callable[[], Any]) -> None:
    with pytest.raises(ValueError, match=message):
        call()


def test_every_query_sees_the_decision_that_a_session_is_at() -> None:
    choose = random.Random(2).choice
    start = Position("1778").edit({"deck.last_year": 1778, "deck.events_played": 5})
    for seed in range(3):
        game = Session(start, seed=seed)
        while not game.over:
            assert Session.parse(game.record()).to_act == game.to_act
            assert set(coinsim.moves(game)["faction"]) == {game.to_act}
            assert coinsim.simulate(game, games=1)["games"] == [1]
            if game.position.card in range(97, 105):
                advice = coinsim.advise(game, games=1).text
                assert str(advice).lower().startswith(f"the {game.to_act} on card")
            game.apply(choose(game.legal()))
