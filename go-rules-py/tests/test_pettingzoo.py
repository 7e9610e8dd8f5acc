"""The PettingZoo environment."""

import pickle
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import go_rules as go
from go_rules.pettingzoo import env


def stepped(environment, actions):
    environment.reset()
    for action in actions:
        environment.step(action)
    return environment


# Its advice about dict observations and empty boards is waived only for its own games, by name.
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize("size", [2, 9, (5, 3)])
def test_pettingzoos_own_checks(size):
    api_test(env(size=size), num_cycles=200)
    seed_test(lambda: env(size=size))


def test_each_agent_sees_its_own_side():
    environment = stepped(env(size=(3, 2)), [1])
    white, black = environment.observe("white_0"), environment.observe("black_0")
    assert np.array_equal(white["observation"].transpose(2, 0, 1), environment.game.planes())
    assert white["action_mask"].tolist() == [1, 0, 1, 1, 1, 1, 1]
    assert np.flatnonzero(black["observation"][0, 1]).tolist() == [0, 16]
    assert not black["action_mask"].any()


def test_two_passes_reward_the_winner():
    environment = stepped(env(size=3), [4, 9, 9])
    assert environment.rewards == {"black_0": 1, "white_0": -1}
    assert environment.last()[1:4] == (-1, True, False)
    assert environment.infos["black_0"]["score"].outcome == "B+1.5"


def test_the_move_limit_truncates():
    environment = stepped(env(size=3, max_moves=2), [4, 0])
    assert environment.last()[1:4] == (0, False, True)
    assert pickle.loads(pickle.dumps(environment)).game == environment.game


def test_refusals():
    environment = stepped(env(size=3), [4])
    with pytest.raises(go.IllegalMoveError):
        environment.step(4)
    assert environment.agent_selection == "white_0"
    with pytest.raises(ValueError, match="territory"):
        env(rules="japanese")


def test_the_package_imports_no_extra():
    check = "import sys, go_rules; assert not {'pettingzoo', 'dask'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
