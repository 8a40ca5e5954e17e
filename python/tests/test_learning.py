"""What a researcher uses: the parts of a move, the names of features, match and gym."""

import copy
import pickle
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import coinsim
from coinsim import InputError, Move, Position, Session
from coinsim.gym import ACTION_NAMES, OBSERVATION_NAMES, Environment

FACTIONS = ("british", "patriots", "french", "indians")
LAST_YEAR = Position("1778").edit({"deck.last_year": 1778})


def parts(move: Move) -> tuple[Any, ...]:
    where = (move.faction, move.verb, move.space, move.origin)
    return (*where, *move.pieces.items(), move.number, move.alone, move.first, move.answer)


def test_a_move_has_its_parts() -> None:
    game = Session("1776", deals_cards=False)
    card = next(move for move in game.legal() if move.text == "card 25")
    assert parts(card) == (None, "card", None, None, 25, False, False, None)
    game.apply("card 25; next 26")
    while (move := game.legal()[0]).verb == "stroke":
        assert move.answer == "no"
        game.apply(move)
    text = "british: march new-jersey from new-york-city 2 regulars"
    march = next(move for move in game.legal() if move.text == text)
    assert parts(march)[:4] == ("british", "march", "new-jersey", "new-york-city")
    assert march.pieces == {"british_regulars": 2}


def test_the_parts_tell_all_moves_apart() -> None:
    game, choose = Session("1778", seed=4, rolls_dice=False), random.Random(1).choice
    answers = set()
    while moves := game.legal():
        assert len(set(map(parts, moves))) == len(moves)
        move = choose(moves)
        assert move.verb in move.text.split()
        answers.add(move.answer)
        game.apply(move)
    assert {None, "none", "no"} <= answers


def test_features_have_names_that_say_what_they_hold() -> None:
    features = Session("1776", deals_cards=False).features()
    named = dict(zip(coinsim.FEATURE_NAMES, features, strict=True))
    assert len(named) == len(features)
    # From the scenario's set-up.
    for name in (
        "new-york-city.counts[british_regulars,6]",
        "new-york-city.leaders[howe]",
        "new-york-city.standing[city_2,british,1]",
        "boston.space_and_level[boston,-1]",
        "resources[patriots,2]",
        "year[1776,no_treaty]",
        "campaigns_left[3,no_treaty]",
        "casualties[2]",
        "other_leaders[brant,rochambeau]",
        "non_players[nobody]",
    ):
        assert named[name] == 1, name
    assert named["boxes.boxed[unavailable,french_regulars]"] == 9 / 8
    assert named["boston.leaders[howe]"] == 0


def first_move(game: Session) -> Move:
    return game.legal()[0]


def test_equal_functions_win_a_quarter() -> None:
    # They play each deck four times alike, so its winner is in the player's seat once.
    table = coinsim.match(first_move, first_move, position=LAST_YEAR, games=38)
    row = table[0]
    assert (row["player"], row["games"], row["share"]) == ("first_move", 40, 0.25)
    assert sum(row[f"{faction}_share"] for faction in FACTIONS) == pytest.approx(1)
    assert 0 < row["share_low"] < 0.25 < row["share_high"] < 1
    assert set(table.columns) <= set(coinsim.match("random", "random", games=4).columns)
    assert pickle.loads(pickle.dumps(table)).to_csv() == table.to_csv()


def test_a_function_takes_either_side() -> None:
    shared: dict[str, Any] = {"position": LAST_YEAR, "games": 80, "seed": 3}
    assert coinsim.match("quick", first_move, **shared)[0]["share_low"] > 0.25
    assert coinsim.match(player=first_move, opponent="quick", **shared)[0]["share_high"] < 0.25


def test_a_function_has_every_seat_on_one_deck_and_cannot_see_it() -> None:
    def to_the_end(game: Session) -> tuple[str, ...]:
        while not game.over:
            game.apply(first_move(game))
        return tuple(line for line in game.record().splitlines() if line.startswith("card "))

    seen: list[tuple[str | None, int | None, tuple[str, ...]]] = []

    def peek(game: Session) -> Move:
        move = first_move(game)
        seen.append((game.to_act, game.position.card, to_the_end(game)))
        return move

    honest = coinsim.match(first_move, first_move, position=LAST_YEAR, games=4)
    assert coinsim.match(peek, first_move, position=LAST_YEAR, games=4)["share"] == honest["share"]
    cards = [{card for seat, card, _ in seen if seat == faction} for faction in FACTIONS]
    assert set.intersection(*cards)
    assert len({deck for _, _, deck in seen}) > 4


@pytest.mark.parametrize(
    ("player", "given", "cause"),
    [
        (lambda _: None, {}, "must return a Move"),
        (lambda _: "muster atlantis", {}, "<lambda> chose 'muster atlantis'"),
        (first_move, {"games": 0}, "games:"),
        (first_move, {"weights": "my.weights"}, "only a built-in"),
        (first_move, {"opponent": "human"}, "neither"),
        (first_move, {"opponent": "quik"}, "quick"),
        (first_move, {"opponent": "quick", "opponent_weights": "my.weights"}, "my.weights"),
    ],
)
def test_a_bad_match_names_its_cause(player: Any, given: dict[str, Any], cause: str) -> None:
    with pytest.raises(InputError, match=cause):
        coinsim.match(player, **{"opponent": "random"} | given)


@pytest.mark.parametrize("opponents", ["non-player", "quick"])
@pytest.mark.parametrize("faction", FACTIONS)
def test_gymnasiums_checker_passes(faction: str, opponents: str) -> None:
    check_env(coinsim.gym.make("1776", faction=faction, opponents=opponents))


@pytest.mark.parametrize("faction", FACTIONS)
def test_masked_play_gives_legal_games_and_rewards_a_win(faction: str) -> None:
    env = coinsim.gym.make("1775", faction=faction, opponents="random")
    env.action_space.seed(1)
    rewards = []
    for seed in range(20):
        _, info = env.reset(seed=seed)
        over, total = False, 0.0
        while not over:
            assert info["action_mask"].sum() > 1
            seen, reward, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
            total += reward
        assert seen in env.observation_space
        rewards.append(total)
        assert total == (Session.parse(env.session.record()).winner == faction)
    assert set(rewards) == {0, 1}


def test_every_legal_move_has_one_spelling() -> None:
    def records(env: Environment) -> Iterator[str]:
        for action in np.flatnonzero(env.action_masks()):
            after = copy.copy(env)
            after.session = env.session.copy()
            after.step(action)
            if after.session.record() == env.session.record():
                yield from records(after)
            else:
                yield after.session.record()

    def record_after(move: Move) -> str:
        game = env.session.copy()
        game.apply(move)
        while len(moves := game.legal()) == 1:
            game.apply(moves[0])
        return game.record()

    env = coinsim.gym.make("1776", faction="patriots", opponents="non-player")
    env.reset(seed=1)
    while True:
        assert sorted(records(env)) == sorted(map(record_after, env.session.legal()))
        if env.session.legal()[0].verb != "stroke":
            break
        env.step(ACTION_NAMES.index("no"))
    assert len(env.session.legal()) > 20


def test_the_observation_holds_the_words_so_far_and_a_masked_action_loses() -> None:
    env = coinsim.gym.make(Position("1776"), faction="british", opponents="non-player")
    march = ACTION_NAMES.index("march")
    env.reset(seed=1)
    while not env.action_masks()[march]:
        env.step(ACTION_NAMES.index("no"))  # to a Brilliant Stroke
    seen = env.step(march)[0]
    assert seen[OBSERVATION_NAMES.index("chosen[march]")] == 1
    assert seen[: len(coinsim.FEATURE_NAMES)].tolist() == env.session.features().tolist()
    with pytest.raises(InputError, match="action:"):
        env.step(-1)
    _, reward, over, _, info = env.step(ACTION_NAMES.index("rally"))
    assert (reward, over, info["illegal_action"]) == (-1, True, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(march)


def test_a_game_with_no_choice_is_one_step() -> None:
    game = Session(LAST_YEAR, all="random")
    Path("over.game").write_text(game.record())
    env = coinsim.gym.make("over.game", faction=str(game.winner), opponents="random")
    [end] = np.flatnonzero(env.reset(seed=1)[1]["action_mask"])
    assert env.step(end)[1:3] == (1, True)


def test_environments_run_side_by_side() -> None:
    envs = gymnasium.make_vec(coinsim.gym.ID, num_envs=2, faction="french", opponents="random")
    _, info = envs.reset(seed=1)
    for _ in range(500):
        _, rewards, _, _, info = envs.step(info["action_mask"].argmax(axis=1))
        assert rewards.min() >= 0
