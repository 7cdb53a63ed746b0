"""A Gymnasium vector environment against bots. It needs `philos[gymnasium]`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal

import numpy as np
from gymnasium import spaces, vector
from numpy.typing import NDArray

from ._errors import ArgumentError
from ._native import Batch
from ._spaces import observation_space

__all__ = ["VectorEnv"]

Array = NDArray[Any]
Observation = dict[str, Array]


class VectorEnv(vector.VectorEnv[Observation, Array, Array]):
    """So many games, in which `bots` of one level play all seats but the learner's.

    Without a `seat`, the learner's goes round the table from game to game, and
    `info["seat"]` tells it. An observation is a dict with the `observation` and an
    `action_mask` of `int8`. An illegal action raises `philos.MoveError`, and changes
    no game.

    A finished game begins anew in the same step, and its last observation is in
    `info["final_obs"]`. With `copy=False`, each step overwrites the last one's
    observations. The other arguments are those of a `philos.Batch`.
    """

    def __init__(
        self,
        game: str,
        num_envs: int,
        rules: str | Mapping[str, object] = "",
        *,
        bots: str = "beginner",
        seat: int | None = None,
        threads: int = 1,
        reward: Literal["place", "score"] | None = None,
        step_limit: int | None = 10_000,
        copy: bool = True,
        render_mode: Literal["ansi"] | None = None,
    ) -> None:
        if not bots or render_mode not in (None, "ansi"):
            message = "`bots` must name a bot, and `render_mode` be `ansi` or None"
            raise ArgumentError(message, "bad-argument")
        self.batch = Batch(
            game,
            num_envs,
            rules,
            bots=bots,
            seat=seat,
            threads=threads,
            reward=reward,
            step_limit=step_limit,
        )
        """The games themselves. Its `sample()` gives random legal actions."""

        self.copy = copy
        self.render_mode = render_mode
        self.metadata = {
            "autoreset_mode": vector.AutoresetMode.SAME_STEP,
            "render_modes": ["ansi"],
        }
        self.num_envs = len(self.batch)
        spec = self.batch.spec
        self.single_observation_space = observation_space(spec)
        self.single_action_space = spaces.Discrete(spec.actions.size)
        self.observation_space = vector.utils.batch_space(
            self.single_observation_space, self.num_envs
        )
        self.action_space = vector.utils.batch_space(
            self.single_action_space, self.num_envs
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begin all games anew. A `seed` also fixes later calls without one."""
        if options and "reset_mask" in options:
            message = "single games cannot be reset; each begins anew when it finishes"
            raise ArgumentError(message, "bad-argument")
        super().reset(seed=seed)
        self.batch.reset(self.np_random.bytes(32).hex() if seed is None else seed)
        return self._observe(), self._info()

    def step(
        self, actions: Array
    ) -> tuple[Observation, Array, Array, Array, dict[str, Any]]:
        """Take one action in each game, and let the bots answer."""
        batch = self.batch
        seats = batch.player.copy()
        batch.step(actions)
        info = self._info()
        done = batch.done.copy()
        if done.any():
            last = np.full(self.num_envs, None, object)
            for index in np.flatnonzero(done):
                last[index] = {
                    "observation": batch.final_observation[index].copy(),
                    "action_mask": np.zeros(batch.mask.shape[1], np.int8),
                }
            info["final_obs"], info["_final_obs"] = last, done
            info["final_info"] = {"seat": seats, "_seat": done}
            info["_final_info"] = done
        flags = batch.terminated.copy(), batch.truncated.copy()
        return self._observe(), batch.reward.copy(), *flags, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return which actions are legal in each game."""
        return self.batch.mask.copy()

    def render(self) -> tuple[Any, ...] | None:
        """Return the text of each game as the learner sees it, in the mode `ansi`."""
        if self.render_mode is None:
            return None
        return tuple(map(self.batch.diagram, range(self.num_envs), self.batch.player))

    def _observe(self) -> Observation:
        observation, mask = self.batch.observation, self.batch.mask.view(np.int8)
        if self.copy:
            observation, mask = observation.copy(), mask.copy()
        return {"observation": observation, "action_mask": mask}

    def _info(self) -> dict[str, Any]:
        return {"seat": self.batch.player.copy(), "_seat": np.ones(self.num_envs, bool)}
