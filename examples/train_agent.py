"""Trains a small agent in a PettingZoo environment, and plays it against Tablefolk's bots.

    python examples/train_agent.py five-auctions --episodes 4000

The agent is a linear softmax policy that learns by REINFORCE. It needs the `research` extra.
"""

import argparse
from typing import Any

import numpy as np
from numpy.typing import NDArray

import tablefolk
from tablefolk.pettingzoo import env

Numbers = NDArray[np.float64]
LEARNING_RATE = 0.05


class Agent:
    def __init__(self, features: int, actions: int, seed: int) -> None:
        self.weights = np.zeros((actions, features + 1))
        self.rng = np.random.default_rng(seed)
        self.usual_reward = 0.0

    def act(self, observation: dict[str, Any]) -> tuple[int, Numbers]:
        """An action, and the change of weights that would make it likelier."""
        features = np.append(observation["observation"], 1.0)
        scores = np.where(observation["action_mask"], self.weights @ features, -np.inf)
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        action = int(self.rng.choice(len(chances), p=chances))
        return action, np.outer(np.eye(len(chances))[action] - chances, features)

    def learn(self, gradient: Numbers, reward: float) -> None:
        self.weights += LEARNING_RATE * (reward - self.usual_reward) * gradient
        self.usual_reward += 0.02 * (reward - self.usual_reward)


def episode(table: Any, agent: Agent, level: str, seed: int) -> tuple[Numbers, float]:
    """One game with bots in the other seats: the agent's summed gradient, and its reward."""
    table.reset(seed=seed)
    own = table.possible_agents[seed % table.num_agents]
    bots = {
        name: (seat, tablefolk.bot(table.match.game, level, seed=seed * 10 + seat))
        for seat, name in enumerate(table.possible_agents)
        if name != own
    }
    gradient = np.zeros_like(agent.weights)
    while table.match.to_act:
        for seat, bot in bots.values():
            bot.observe(table.match.view(seat))
        if table.agent_selection == own:
            action, step = agent.act(table.observe(own))
            gradient += step
        else:
            seat, bot = bots[table.agent_selection]
            action = table.moves.index(bot.choose(table.match.view(seat)))
        table.step(action)
    return gradient, table.rewards[own]


def mean_reward(table: Any, agent: Agent, level: str, seeds: range) -> float:
    return sum(episode(table, agent, level, seed)[1] for seed in seeds) / len(seeds)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a small agent against the bots.")
    parser.add_argument("game", nargs="?", default="five-auctions")
    parser.add_argument("--episodes", type=int, default=4000, help="games to learn from")
    parser.add_argument("--games", type=int, default=500, help="games to test against each level")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.games < 1 or min(arguments.episodes, arguments.seed) < 0:
        parser.error("--games must be 1 or more, and --episodes and --seed 0 or more")
    try:
        table = env(arguments.game)
    except tablefolk.Error as error:
        parser.error(str(error))

    size = len(table.observe("player_0")["observation"]), len(table.moves)
    novice, agent = Agent(*size, arguments.seed), Agent(*size, arguments.seed)
    for seed in range(arguments.episodes):
        level = "easy" if agent.rng.random() < 0.5 else "medium"
        agent.learn(*episode(table, agent, level, seed))

    unseen = range(arguments.episodes, arguments.episodes + arguments.games)
    print("Mean reward, from -1 to 1\nagainst  untrained  trained")
    for level in ("easy", "medium", "expert"):
        before, after = (mean_reward(table, each, level, unseen) for each in (novice, agent))
        print(f"{level:7}  {before:+9.2f}  {after:+7.2f}")


if __name__ == "__main__":
    main()
