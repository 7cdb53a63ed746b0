import subprocess
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import philos
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics
from pettingzoo import test as pettingzoo_test
from philos import ArgumentError, MoveError
from philos.gymnasium import VectorEnv
from philos.pettingzoo import env as make
from support import COPIERS, GAMES, GAMES_AND_PRESETS, refused

# It has no types.
checks: Any = pettingzoo_test


def test_the_extras_are_imported_when_they_are_first_used() -> None:
    program = """
import sys, philos
assert not {"gymnasium", "pettingzoo"} & set(sys.modules)
sys.modules["pettingzoo"] = None
try:
    philos.pettingzoo
    raise AssertionError("it is not installed")
except ModuleNotFoundError as error:
    assert "extra `pettingzoo`" in str(error)
del sys.modules["pettingzoo"]
assert philos.pettingzoo.env("chess").possible_agents == ["player_0", "player_1"]
assert philos.gymnasium.VectorEnv("chess", 2).num_envs == 2
"""
    subprocess.run([sys.executable, "-c", program], check=True)


# Those who are not to act have no legal action, and an empty board is all zeros.
@pytest.mark.filterwarnings("error", "ignore:.* all zeros")
@pytest.mark.parametrize("game", GAMES_AND_PRESETS)
def test_pettingzoo_accepts_every_game(game: str) -> None:
    checks.api_test(make(game, step_limit=60), num_cycles=100)
    checks.seed_test(partial(make, game), num_cycles=20)


@pytest.mark.parametrize("game", ["morris", "maumau", "holdem"])
def test_rewards_add_up_over_a_whole_game(game: str) -> None:
    env: Any = make(game, "" if game == "morris" else "rounds=2", reward="score")
    for number, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(number)

    def play(seed: int) -> list[float]:
        env.reset(seed=seed)
        start = env.unwrapped.game.table().scores
        totals = dict.fromkeys(env.possible_agents, 0.0)
        for agent in env.agent_iter():
            observation, reward, terminated, truncated, _ = env.last()
            totals[agent] += reward
            assert not truncated
            mask = observation["action_mask"]
            assert (mask.dtype, mask.any()) == (np.int8, not terminated)
            env.step(None if terminated else env.action_space(agent).sample(mask))
        scores = env.unwrapped.game.table().scores
        assert list(totals.values()) == np.subtract(scores, start).tolist()
        return list(totals.values())

    # Random play often draws in morris, so this goes on until a game is won.
    assert any(any(play(seed)) for seed in range(20))


def test_a_waiting_agent_has_no_mask_that_could_tell_of_the_movers_cards() -> None:
    env = make("gin")
    env.reset(seed=7)
    masks = {agent: env.observe(agent) or {} for agent in env.agents}
    able = [agent for agent, seen in masks.items() if seen["action_mask"].any()]
    assert able == [env.agent_selection]


def test_an_illegal_action_changes_nothing() -> None:
    env = make("chess")
    env.reset()
    with refused(MoveError, "illegal-action", "chess: action 0"):
        env.step(0)
    with refused(ArgumentError, "bad-argument", "player_0"):
        env.step(None)
    env.step(np.int64(877))
    assert env.agent_selection == "player_1"


def test_a_seed_fixes_the_later_games_too() -> None:
    def deals(seed: int) -> list[str]:
        env: Any = make("gin")
        records = []
        for given in seed, None, None:
            env.reset(seed=given)
            records.append(str(env.unwrapped.game.table().record()))
        return records

    assert deals(7) == deals(7)
    assert len({*deals(7), *deals(8)}) == 6
    assert deals(7)[0] == str(philos.Table("gin", seed=7).record())


@pytest.mark.parametrize("copier", COPIERS)
def test_an_aec_environment_is_copied_in_mid_game(copier: Callable[[Any], Any]) -> None:
    env = make("chess")
    env.reset()
    env.step(877)
    twin = copier(env)
    assert data_equivalence(twin.last(), env.last())
    twin.step(877)
    assert (env.agent_selection, twin.agent_selection) == ("player_1", "player_0")


def test_an_aec_environment_renders(capsys: pytest.CaptureFixture[str]) -> None:
    table = philos.Table("chess")
    for mode, shown in ("ansi", str(table)), ("svg", table.svg()), ("human", None):
        env = make("chess", render_mode=mode)
        env.reset()
        assert env.render() == shown
    assert capsys.readouterr().out == f"{table}\n" * 2
    with refused(ArgumentError, "bad-argument", "render_mode"):
        make("chess", render_mode="film")


@pytest.mark.parametrize("game", GAMES)
def test_a_vector_environment_keeps_to_its_spaces(game: str) -> None:
    envs = VectorEnv(game, 2, step_limit=3, render_mode="ansi")
    observation, info = envs.reset(seed=7)
    assert info["seat"].tolist() == [0, 1]
    finals = []
    for _ in range(4):
        assert observation in envs.observation_space
        assert (observation["action_mask"] == envs.action_masks()).all()
        actions = envs.action_space.sample(tuple(observation["action_mask"]))
        observation, reward, terminated, truncated, info = envs.step(actions)
        assert reward.shape == terminated.shape == truncated.shape == (2,)
        if (done := terminated | truncated).any():
            assert (info["_final_obs"] == done).all()
            finals.extend(info["final_obs"][done])
    assert len(finals) >= 2
    assert all(final in envs.single_observation_space for final in finals)
    assert len(envs.render() or ()) == 2


def test_the_level_of_the_bots_counts_and_wrappers_see_the_episodes() -> None:
    def mean_return(bots: str) -> float:
        inner = VectorEnv("maumau", 20, "players=2 rounds=1", bots=bots, reward="place")
        envs: Any = DictInfoToList(RecordEpisodeStatistics(inner))
        envs.reset(seed=7)
        returns: list[float] = []
        while len(returns) < 100:
            infos = envs.step(inner.batch.sample())[-1]
            returns += [info["episode"]["r"] for info in infos if "episode" in info]
        return float(np.mean(returns))

    assert mean_return("beginner") < mean_return("random") - 0.2


def test_a_vector_environment_follows_its_seed() -> None:
    one, other = VectorEnv("gin", 3), VectorEnv("gin", 3)
    first = one.reset(seed=7)
    assert data_equivalence(first, other.reset(seed=7))
    second = one.reset()
    assert data_equivalence(second, other.reset())
    assert not data_equivalence(first, second)


@pytest.mark.parametrize("copy", [True, False])
def test_observations_are_copied_unless_that_is_turned_off(copy: bool) -> None:
    envs = VectorEnv("chess", 2, bots="random", copy=copy)
    kept, _ = envs.reset()
    new = envs.step(envs.batch.sample())[0]
    assert [np.shares_memory(kept[key], new[key]) for key in kept] == [not copy] * 2


def test_a_reset_with_a_wrong_seed_leaves_the_game() -> None:
    env: Any = make("chess")
    env.reset()
    env.step(877)
    with pytest.raises(philos.ArgumentError, match="seed"):
        env.reset(seed="ab" * 32)
    assert env.unwrapped.game.player == 1
