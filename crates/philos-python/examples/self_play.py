"""Train a small masked policy by self-play until it beats the bot `beginner`.

    pip install flax matplotlib optax
    python self_play.py

The method is PPO, with one network for both seats of a two-player game. The learner
never trains against the bot, which serves only to measure it.
"""

import argparse
import time
from pathlib import Path
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
import philos
from flax import linen
from matplotlib.figure import Figure
from numpy.typing import NDArray

GAMES = 512
"""So many games are played at once."""
STEPS = 64
"""So many steps of each game are played between two updates."""
MINIBATCH = 2048
HIDDEN = 128
LEARNING_RATE = 2e-3
GAE_LAMBDA = 0.7
CLIP = 0.2
ENTROPY_BONUS = 0.01
UPDATES_PER_MATCH = 15
MATCH_GAMES = 1000
"""So many games against the bot measure the progress."""
FINAL_GAMES = 10_000
"""So many more give the result, as the match that ends the training may be lucky."""

Array = NDArray[Any]


class Experience(NamedTuple):
    """One row for each decision."""

    observation: Array
    mask: Array
    action: Array
    log_probability: Array
    advantage: Array
    target: Array


class Learner:
    """A network that gives each action's logit and the value for the seat to act."""

    def __init__(self, spec: philos.Spec, seed: int) -> None:
        self.scale = 1 / np.maximum(spec.observation.maxima(), 1).astype(np.float32)
        self.network = linen.Sequential(
            [
                linen.Dense(HIDDEN),
                linen.relu,
                linen.Dense(HIDDEN),
                linen.relu,
                linen.Dense(spec.actions.size + 1, kernel_init=linen.zeros_init()),
            ]
        )
        self.weights = self.network.init(jax.random.key(seed), self.scale.ravel())
        self.optimiser = optax.chain(
            optax.clip_by_global_norm(0.5), optax.adam(LEARNING_RATE)
        )
        self.moments = self.optimiser.init(self.weights)
        self.random = np.random.default_rng(seed)
        self.predict = jax.jit(self._predict)
        self.improve = jax.jit(self._improve)

    def _predict(self, weights: Any, observation: Array, mask: Array) -> Any:
        inputs = (observation * self.scale).reshape(len(observation), -1)
        outputs = self.network.apply(weights, inputs)
        logits = jnp.where(mask, outputs[:, :-1], -1e9)
        return jax.nn.log_softmax(logits), outputs[:, -1]

    def _loss(self, weights: Any, seen: Experience) -> Any:
        log_policy, value = self._predict(weights, seen.observation, seen.mask)
        chosen = log_policy[jnp.arange(len(value)), seen.action]
        ratio = jnp.exp(chosen - seen.log_probability)
        advantage = seen.advantage / (seen.advantage.std() + 1e-8)
        gain = jnp.minimum(
            ratio * advantage, ratio.clip(1 - CLIP, 1 + CLIP) * advantage
        )
        entropy = -(jnp.exp(log_policy) * log_policy).sum(axis=1)
        error = optax.l2_loss(value, seen.target)
        return (error - gain - ENTROPY_BONUS * entropy).mean()

    def _improve(self, weights: Any, moments: Any, seen: Experience) -> Any:
        gradient = jax.grad(self._loss)(weights, seen)
        updates, moments = self.optimiser.update(gradient, moments)
        return optax.apply_updates(weights, updates), moments

    def judge(self, batch: philos.Batch) -> tuple[Array, Array]:
        """Return the log-probability of each action, and the value, in each game."""
        log_policy, value = self.predict(self.weights, batch.observation, batch.mask)
        return np.asarray(log_policy), np.asarray(value)

    def learn(self, seen: Experience) -> None:
        """Go through the experience once, in a random order."""
        for rows in self.random.permutation(len(seen.action)).reshape(-1, MINIBATCH):
            part = Experience(*(column[rows] for column in seen))
            self.weights, self.moments = self.improve(self.weights, self.moments, part)


def play_itself(learner: Learner, batch: philos.Batch) -> Experience:
    """Play both seats for some steps, and estimate the advantage of each action."""
    rows, steps, outcomes = np.arange(len(batch)), [], []
    for _ in range(STEPS):
        log_policy, value = learner.judge(batch)
        cumulative = np.exp(log_policy).cumsum(axis=1)
        draw = (1 - learner.random.random(len(batch), np.float32)) * cumulative[:, -1]
        action = (cumulative < draw[:, None]).sum(axis=1)

        # The batch writes into the same arrays at each step, so these are copied.
        seat = batch.player.copy()
        seen = batch.observation.copy(), batch.mask.copy()
        steps.append((*seen, action, log_policy[rows, action]))
        batch.step(action)
        # One seat's gain is the other's loss. A seat may act several times running.
        sign = np.where(batch.player == seat, 1, -1) * ~batch.done
        outcomes.append((value, batch.reward[rows, seat], sign.astype(np.float32)))

    later_value = later_target = learner.judge(batch)[1]
    estimates = []
    for value, reward, sign in reversed(outcomes):
        later = GAE_LAMBDA * later_target + (1 - GAE_LAMBDA) * later_value
        later_value, later_target = value, reward + sign * later
        estimates.append((later_target - value, later_target))
    columns = *zip(*steps, strict=True), *zip(*reversed(estimates), strict=True)
    return Experience(*map(np.concatenate, columns))


def match(learner: Learner, game: str, rules: str, games: int) -> float:
    """Return the learner's score against `beginner`: 1 for a win, a half for a draw."""
    seed = learner.random.integers(1 << 63)
    batch = philos.Batch(game, games, rules, bots="beginner", reward="place", seed=seed)
    # Only each row's first game counts, or else short games would weigh more.
    results = np.full(games, np.nan)
    while np.isnan(results).any():
        batch.step(learner.judge(batch)[0].argmax(axis=1))
        first = batch.done & np.isnan(results)
        results[first] = batch.reward[first]
    return float(results.mean() + 1) / 2


def margin(score: Any, games: int) -> Any:
    """Return two standard errors of the score of a match without draws."""
    return 2 * np.sqrt(score * (1 - score) / games)


def plot(curve: list[tuple[int, float]], title: str, path: Path) -> None:
    """Draw the score against the steps of training."""
    steps, scores = np.array(curve).T
    error = margin(scores, MATCH_GAMES)
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.add_subplot(title=title, ylim=(0, 1))
    axes.set(xlabel="million steps of self-play", ylabel="score against beginner")
    axes.axhline(0.5, color="grey", linestyle="--", label="an even match")
    axes.errorbar(steps / 1e6, scores, error, marker="o", label="± 2 standard errors")
    axes.legend(loc="lower right")
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--game", default="ludo")
    parser.add_argument("--rules", help="options for two players")
    parser.add_argument("--goal", type=float, default=0.58, help="the score to reach")
    parser.add_argument("--seconds", type=float, default=240, help="when to stop short")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plot", type=Path, default="self_play.png")
    args = parser.parse_args()
    game = args.game
    rules = args.rules or ("players=2" if game == "ludo" else "")
    try:
        batch = philos.Batch(game, GAMES, rules, reward="place", seed=args.seed)
    except philos.PhilosError as error:
        parser.error(str(error))
    if batch.spec.players != 2:
        parser.error("the game must have two players")

    start, steps, curve = time.monotonic(), 0, []
    learner = Learner(batch.spec, args.seed)
    while True:
        score = match(learner, game, rules, MATCH_GAMES)
        seconds = time.monotonic() - start
        print(f"{seconds:4.0f} s {steps:12,} steps  score {score:.1%}", flush=True)
        curve.append((steps, score))
        if score >= args.goal or seconds >= args.seconds:
            break
        for _ in range(UPDATES_PER_MATCH):
            learner.learn(play_itself(learner, batch))
            steps += GAMES * STEPS

    plot(curve, f"Self-play in {game} {rules}", args.plot)
    score = match(learner, game, rules, FINAL_GAMES)
    doubt = margin(score, FINAL_GAMES)
    print(f"In {FINAL_GAMES:,} new games it scores {score:.1%} ± {doubt:.1%}.")
    print(f"That took {time.process_time():.0f} s of processor time. See {args.plot}.")
    if score - doubt <= 0.5:
        raise SystemExit("It does not beat `beginner` yet.")


if __name__ == "__main__":
    main()
