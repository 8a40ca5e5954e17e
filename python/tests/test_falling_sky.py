"""Falling Sky has what Liberty or Death has. The other files test what the two share."""

import pickle
import random
from pathlib import Path

import pytest
from gymnasium.utils.env_checker import check_env

import coinsim
from coinsim import InputError, falling_sky
from coinsim.falling_sky import Move, Position, Session

FACTIONS = ("romans", "arverni", "aedui", "belgae")


def test_a_position_has_its_set_up() -> None:
    start = Position("reconquest")
    assert start.totals == {"romans": -1, "arverni": -5, "aedui": -4, "belgae": 0}
    assert (start.leader("romans"), start.count("legions", "provincia")) == ("provincia", 4)
    assert (start.control("aedui"), start.tribe("aedui")) == ("aedui", "aedui-citadel")
    assert start.edit({"regions.nervii.legions": 3}).count("legions", "nervii") == 3
    assert pickle.loads(pickle.dumps(start)) == start
    with pytest.raises(InputError, match=r"1\.4\.1"):
        start.edit({"regions.nervii.legions": 9})


def test_a_move_has_its_parts() -> None:
    game = Session("reconquest", deals_cards=False)
    game.apply("card 16; next 42")
    text = "romans: march aedui from provincia leader, 2 legions"
    march = next(move for move in game.legal("march", "aedui") if move.text == text)
    assert (march.faction, march.space, march.origin) == ("romans", "aedui", "provincia")
    assert march.pieces == {"leader": 1, "legions": 2}
    assert pickle.loads(pickle.dumps(march)) == march


def test_a_whole_game_replays_and_survives_pickling() -> None:
    game, choose = Session("great-revolt", seed=1), random.Random(1).choice
    for _ in range(50):
        game.apply(choose(game.legal()))
    game = pickle.loads(pickle.dumps(game))
    while not game.over:
        game.apply(choose(game.legal()))
    Path("g.game").write_text(game.record())
    assert Session.load("g.game").winner == game.winner in FACTIONS
    assert game.evaluate()[str(game.winner)] == 1


def test_a_query_takes_a_position_or_a_session() -> None:
    named = falling_sky.simulate("pax-gallica", all="non-player", games=50).to_csv()
    given = falling_sky.simulate(Position("pax-gallica"), all="non-player", games=50)
    assert given["p_romans_wins"][0] > 0
    assert named.endswith(given.to_csv().split(",50,")[-1])
    game = Session("reconquest", deals_cards=False)
    game.apply("card 16; next 42; romans: pass")
    assert "Romans 22" in str(falling_sky.show(game).text)  # 2.3.3


def test_one_game_refuses_the_others_objects() -> None:
    with pytest.raises(InputError, match="its game is 'falling-sky'"):
        coinsim.Session(str(Path(__file__).parents[2] / "scenarios/examples/nervii-53.toml"))
    with pytest.raises(TypeError):
        Session("reconquest").apply(coinsim.Session("1776").legal()[0])  # type: ignore[arg-type]


def test_equal_functions_win_a_quarter() -> None:
    def first_move(game: Session) -> Move:
        return game.legal()[0]

    row = falling_sky.match(first_move, first_move, position="great-revolt", games=8)[0]
    assert row["share"] == 0.25
    assert sum(row[f"{faction}_share"] for faction in FACTIONS) == 1


def test_features_have_names() -> None:
    features = Session("reconquest", deals_cards=False).features()
    named = dict(zip(falling_sky.FEATURE_NAMES, features, strict=True))
    assert (named["provincia.legions[4]"], named["nervii.legions[4]"]) == (1, 0)


@pytest.mark.parametrize("faction", FACTIONS)
def test_masked_play_in_the_gym_gives_legal_games(faction: str) -> None:
    env = coinsim.gym.make("great-revolt", faction=faction, opponents="random")
    check_env(env)
    env.action_space.seed(1)
    for seed in range(5):
        _, info = env.reset(seed=seed)
        over = False
        while not over:
            _, reward, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert reward == (Session.parse(env.session.record()).winner == faction)
