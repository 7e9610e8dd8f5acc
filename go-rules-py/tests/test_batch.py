"""A Batch is that many Games."""

import copy
import os
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from helpers import played

import go_rules as go


def random_actions(rng, step):
    return ((1 + rng.random(step.legal_mask.shape)) * step.legal_mask).argmax(axis=1)


@pytest.mark.parametrize(
    ("size", "rules", "max_moves"),
    [(1, "chinese", None), (2, "tromp-taylor", 40), ((5, 3), "new-zealand", None), (19, "aga", 12)],
)
def test_a_batch_equals_its_games_through_resets(size, rules, max_moves):
    rng = np.random.default_rng(0)
    batch, alone = (go.Batch(70, size, rules, threads, max_moves, komi=1) for threads in (4, 1))
    games = [go.Game(size, rules, komi=1) for _ in range(70)]
    step, ended = batch.reset(), 0
    for _ in range(60):
        actions = random_actions(rng, step)
        step = batch.step(actions)
        assert step == alone.step(actions.tolist())
        for slot, game in enumerate(games):
            mover = game.to_move
            game.play(actions[slot])
            terminated = game.passes == 2
            truncated = not terminated and game.move_count == batch.max_moves
            winner = game.score_as_it_stands().winner if terminated else None
            assert step.rewards[slot] == (winner.sign * mover.sign if winner else 0)
            assert (step.terminated[slot], step.truncated[slot]) == (terminated, truncated)
            assert (slot in step.finished) == (terminated or truncated)
            if slot in step.finished:
                assert np.array_equal(step.finished[slot].planes(), game.planes())
                assert batch.finished(slot).score_as_it_stands() == game.score_as_it_stands()
                games[slot] = game = go.Game(size, rules, komi=1)
                ended += 1
            assert (step.mover[slot], step.to_move[slot]) == (mover.sign, game.to_move.sign)
            assert np.array_equal(step.planes[slot], game.planes())
            assert np.array_equal(step.legal_mask[slot], game.legal_mask())
    assert list(batch) == games and ended > 70


def test_a_finished_game_stays_available():
    batch = go.Batch(2, 3)
    batch.step(["B2", "A1"])
    batch.step(["pass", "pass"])
    step = batch.step(np.array([9, 1], np.uint8))
    assert (step.rewards.tolist(), list(step.finished)) == ([1, 0], [0])
    assert step.final_scores[0].outcome == batch.finished(0).outcome == "B+1.5"
    assert step.final_planes[0][1, 1, 1] == 1 and batch.finished(1) is None


@pytest.mark.parametrize(
    ("action", "reason"),
    [(4, "occupied"), (10, "off_board"), (2**63, "off_board"), ("T19", "off_board")],
)
def test_one_illegal_action_changes_nothing(action, reason):
    batch = go.Batch(3, 3)
    out = batch.step([4, 4, 4])
    before = copy.deepcopy((batch, out))
    for actions in ([0, 0, action], np.array([0, 0, action], object if action == "T19" else "u8")):
        with pytest.raises(go.IllegalMoveError, match=f"game 2.*{reason}") as refusal:
            batch.step(actions, out=out)
        assert (refusal.value.game, refusal.value.reason) == (2, reason)
    assert (batch, out) == before


@pytest.mark.parametrize(
    ("call", "error", "named"),
    [
        (lambda: go.Batch(2, 9).step(np.array([0, -1])), go.ArgumentError, "game 1.*-1"),
        (lambda: go.Batch(2, 9).step(np.zeros(2)), TypeError, "0.0"),
        (lambda: go.Batch(2, 9).step(np.zeros(2, bool)), TypeError, "False"),
        (lambda: go.Batch(2, 9).step(np.zeros((2, 1), int)), go.ArgumentError, r"\(2, 1\)"),
        (lambda: go.Batch(2, 9).step([0]), go.ArgumentError, "1 actions for 2"),
        (lambda: go.Batch(2, 9).step({0, 1}), TypeError, "list"),
        (lambda: go.Batch(2, 9)[2], IndexError, "2"),
        (lambda: go.Batch(2, 9).set_game(0, go.Game(5)), go.ArgumentError, "5x5"),
        (lambda: go.Batch(0), go.ArgumentError, "0"),
        (lambda: go.Batch(10**12), go.ArgumentError, "1000000000000"),
        (lambda: go.Batch(1, rules="japanese"), go.ArgumentError, "territory"),
        (lambda: go.Batch(1, threads=0), go.ArgumentError, "0"),
    ],
)
def test_refusals(call, error, named):
    with pytest.raises(error, match=named):
        call()


def test_arrays_are_overwritten_only_on_request():
    batch = go.Batch(2, 5)
    first = batch.reset()
    kept = copy.deepcopy(first)
    second = batch.step([0, 1])
    assert first == kept != second
    planes = second.planes
    assert batch.reset(out=second) is second and second.planes is planes and second == kept


def test_unfit_buffers_are_refused():
    batch = go.Batch(2, 5)
    for name, spoil in [
        ("planes", lambda step: np.asfortranarray(step.planes)),
        ("planes", lambda step: step.planes[:1]),
        ("rewards", lambda step: step.rewards.astype(np.float64)),
        ("rewards", lambda step: np.frombuffer(bytes(8), np.float32)),
        ("truncated", lambda step: step.terminated),
        ("finished", lambda step: None),
    ]:
        out = batch.reset()
        setattr(out, name, spoil(out))
        with pytest.raises((TypeError, ValueError), match=name):
            batch.step([0, 0], out=out)
        assert batch == go.Batch(2, 5)


def test_games_are_copied_in_and_out_with_their_history():
    board = go.Board.from_diagram(". X O .\nX O . O\n. X O .")
    game = played(go.Game.from_board(board), "C2 pass pass")
    game.resume("white")
    batch = go.Batch(2, (4, 3), threads=1)
    batch[-1] = game
    played(batch[1], "pass")
    assert batch.game(1) == game and not batch.observe().legal_mask[1, 5]
    twin = pickle.loads(pickle.dumps(batch))
    assert twin.threads == 1 and twin.step([0, 12]) == batch.step([0, 12])


def test_threads_share_a_batch():
    batch = go.Batch(300, 9)

    def work(_):
        return sum(len(batch.step(np.full(300, 81)).finished) for _ in range(50))

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(work, range(4))) == 300 * 100


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_child_forked_in_mid_step_can_step():
    # In a new process, where the first fork meets the very first step.
    script = f"import {__name__} as tests; tests.fork_in_mid_step()"
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parent, check=True)


def fork_in_mid_step():
    batch, passes, stop = go.Batch(512, 19, threads=2), np.full(512, 361), threading.Event()

    def keep_stepping():
        while not stop.is_set():
            batch.step(passes)

    thread = threading.Thread(target=keep_stepping)
    thread.start()
    try:
        for _ in range(10):
            if (child := os.fork()) == 0:
                try:
                    signal.signal(signal.SIGALRM, signal.SIG_DFL)
                    signal.alarm(120)
                    os._exit(len(set(batch.step(passes).mover)) - 1)
                finally:
                    os._exit(2)
            assert os.waitpid(child, 0)[1] == 0
    finally:
        stop.set()
        thread.join()
