"""Every game behind PettingZoo's AEC interface. It needs `philos[pettingzoo]`."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from typing import Any, Literal, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ._errors import ArgumentError
from ._native import Env
from ._spaces import observation_space

__all__ = ["GameEnv", "env"]

Observation = dict[str, NDArray[Any]]


class GameEnv(AECEnv[str, Observation, SupportsIndex | None]):
    """One game, whose seats are the agents `player_0`, `player_1` and so on.

    An observation is a dict with the `observation` and an `action_mask` of `int8`,
    which is all zeros unless the agent is to act. One agent may act several times
    running. An illegal action raises `philos.MoveError` and changes nothing.

    `reward` and `step_limit` are as for a `philos.Batch`. The `render_mode` is
    `"human"` to print the table after each step, `"ansi"` for its text, or `"svg"`.
    Those show what a spectator sees.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012
        "name": "philos",
        "render_modes": ["human", "ansi", "svg"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        game: str,
        rules: str | Mapping[str, object] = "",
        *,
        reward: Literal["place", "score"] | None = None,
        step_limit: int | None = 10_000,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            message = "`render_mode` must be `human`, `ansi`, `svg` or None"
            raise ArgumentError(message, "bad-argument")
        self.render_mode = render_mode
        self.game = Env(game, rules, reward=reward, step_limit=step_limit)
        """The game itself, which tells what each action means."""

        spec = self.game.spec
        self.metadata = {**self.metadata, "name": f"{spec.game}_v{spec.version}"}
        self.possible_agents = [f"player_{seat}" for seat in range(spec.players)]
        agents = self.possible_agents
        self.observation_spaces = {agent: observation_space(spec) for agent in agents}
        self.action_spaces = {
            agent: spaces.Discrete(spec.actions.size) for agent in agents
        }
        self._seeds, _ = seeding.np_random()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """Return the space of the agent's observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """Return the space of the agent's actions."""
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> None:
        """Begin a new game.

        With a `seed`, it is dealt as a `philos.Table` with that seed is, and the seed
        also fixes the games of later calls without one.
        """
        if seed is None:
            self.game.reset(self._seeds.bytes(32).hex())
        elif not isinstance(seed, SupportsIndex):
            message = "`seed` must be a whole number or None"
            raise ArgumentError(message, "bad-argument")
        else:
            self.game.reset(seed)
            self._seeds, _ = seeding.np_random(int(seed))
        self.agents = list(self.possible_agents)
        self.infos = {agent: {} for agent in self.agents}
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._follow()

    def observe(self, agent: str) -> Observation:
        """Return what the agent sees, and what it may do."""
        seat = self.possible_agents.index(agent)
        mask = self.game.mask().view(np.int8)
        if seat != self.game.player:
            mask.fill(0)
        return {"observation": self.game.observe(seat), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """Take the selected agent's action, or `None` once the game is finished."""
        if self.game.player is None:
            self._was_dead_step(action)
            return
        if action is None:
            message = f"{self.agent_selection} is to act, so its action cannot be None"
            raise ArgumentError(message, "bad-argument")
        self.game.step(action)
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._follow()

    def render(self) -> str | None:
        """Show the table as the `render_mode` says."""
        if self.render_mode == "human":
            print(self.game.table())
        elif self.render_mode is not None:
            table = self.game.table()
            return table.svg() if self.render_mode == "svg" else table.diagram()
        return None

    def close(self) -> None:
        """Do nothing, as there is no window or other resource."""

    def __copy__(self) -> GameEnv:
        return copy.deepcopy(self)

    def _follow(self) -> None:
        status = self.game.status
        self.agent_selection = self.agents[self.game.player or 0]
        self.rewards = dict(zip(self.agents, self.game.rewards, strict=True))
        self.terminations = dict.fromkeys(self.agents, status == "terminated")
        self.truncations = dict.fromkeys(self.agents, status == "truncated")
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()


class _Ordered(OrderEnforcingWrapper[str, Observation, SupportsIndex | None]):
    """A copy has a game of its own."""

    def __copy__(self) -> _Ordered:
        return copy.deepcopy(self)


def env(
    game: str, rules: str | Mapping[str, object] = "", **settings: Any
) -> AECEnv[str, Observation, SupportsIndex | None]:
    """Return a `GameEnv` with these arguments, which insists on a `reset` first."""
    return _Ordered(GameEnv(game, rules, **settings))
