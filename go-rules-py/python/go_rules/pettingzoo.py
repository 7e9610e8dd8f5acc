"""Go as a PettingZoo environment. It needs `pip install "go-rules[pettingzoo]"`.

from go_rules.pettingzoo import env

go = env(size=9)
go.reset(seed=0)
for agent in go.agent_iter():
    observation, reward, terminated, truncated, info = go.last()
    over = terminated or truncated
    go.step(None if over else go.action_space(agent).sample(observation["action_mask"]))
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np

from go_rules import ArgumentError, Batch, Color

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as _error:
    _error.add_note('go_rules.pettingzoo needs: pip install "go-rules[pettingzoo]"')
    raise

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from go_rules.typing import KomiLike, MoveLike, RulesLike, SizeLike

__all__ = ["GoEnv", "env", "raw_env"]

_AGENTS = {Color.BLACK: "black_0", Color.WHITE: "white_0"}
# The order of planes that exchanges the mover's stones and the opponent's.
_OTHER_SIDE = [*(plane ^ 1 for plane in range(16)), 16]


class GoEnv(AECEnv):  # type: ignore[misc]
    """A game between the agents "black_0" and "white_0", who take turns.

    An observation is a dict. "observation" is `Game.planes` from the agent's side, as a bool array
    [row, column, plane]. "action_mask" is an int8 array that marks the legal actions, superko
    included, with the pass last; it is all 0 when the agent is not to move.

    Two passes end the game, which is counted as it stands, so territory rules are refused. The
    rewards are +1 and -1, or 0 for a draw. After `max_moves`, by default twice the number of
    points, the game is truncated with rewards of 0. An illegal action raises IllegalMoveError and
    changes nothing.

    Attributes:
        game: The Game being played.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012
        "name": "go_rules_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        size: SizeLike = 19,
        rules: RulesLike = "chinese",
        komi: KomiLike | None = None,
        max_moves: SupportsIndex | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ArgumentError(f"{render_mode!r} is not a render mode (ansi or human)")
        self.render_mode = render_mode
        # The game ends as those of a Batch do, so the same settings are refused.
        settings = Batch(1, size, rules, komi=komi, max_moves=max_moves, threads=1)
        self._start, self._max_moves = settings[0], settings.max_moves

        width, height = settings.size
        actions = width * height + 1
        self.possible_agents = list(_AGENTS.values())
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (height, width, 17), np.bool_),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.reset()

    def observation_space(self, agent: str) -> spaces.Dict:
        """The space of the agent's observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        """The space of the agent's actions: one for each point, then the pass."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a new game. Nothing in Go is random, so the seed only seeds the action spaces."""
        if seed is not None:
            for offset, space in enumerate(self.action_spaces.values()):
                space.seed(int(seed) + offset)
        self.game = self._start.copy()
        self._is_over = False
        self.agents = self.possible_agents.copy()
        self.agent_selection = _AGENTS[self.game.to_move]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """The agent's planes and action mask."""
        game = self.game
        planes, mask = game.planes().view(np.bool_), game.legal_mask().view(np.int8)
        if agent != _AGENTS[game.to_move]:
            planes = planes[_OTHER_SIDE]
            planes[16] = agent == _AGENTS[Color.BLACK]
            mask[:] = 0
        elif self._is_over:
            mask[:] = 0
        return {"observation": planes.transpose(1, 2, 0), "action_mask": mask}

    def step(self, action: MoveLike | None) -> None:
        """Plays for the selected agent. Once the game is over, the action must be None."""
        if self._is_over:
            self._was_dead_step(action)
            return
        if action is None:
            raise ArgumentError("the action is None, but the game is not over")
        game = self.game
        game.play(action)
        self.agent_selection = _AGENTS[game.to_move]
        if game.passes == 2:
            self._finish()
        elif game.move_count >= self._max_moves:
            self._is_over = True
            self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def _finish(self) -> None:
        self._is_over = True
        self.terminations = dict.fromkeys(self.agents, True)
        score = self.game.score_as_it_stands()
        if score.winner is not None:
            self.rewards.update({_AGENTS[score.winner]: 1.0, _AGENTS[~score.winner]: -1.0})
        self._accumulate_rewards()
        for info in self.infos.values():
            info["score"] = score

    def render(self) -> str | None:
        """Prints the board under the render mode "human", and otherwise returns it as text."""
        if self.render_mode == "human":
            print(self.game)
            return None
        return str(self.game)

    def close(self) -> None:
        """Does nothing: the environment holds no resources."""


# PettingZoo's names. The environment checks its own input, so it needs none of the wrappers.
env = raw_env = GoEnv
