"""Random self-play with a Batch: python self_play.py [--size 9] [--games 1000]."""

import argparse
from collections import Counter

import numpy as np

import go_rules as go


def self_play(size: int, games: int, seed: int = 0) -> Counter[str]:
    """Plays until this many games have ended, and counts how they did."""
    rng = np.random.default_rng(seed)
    batch = go.Batch(256, size)
    step = batch.reset()
    endings: Counter[str] = Counter()
    while endings.total() < games:
        # A network would turn step.planes into these preferences.
        preferences = 1 + rng.random(step.legal_mask.shape, dtype=np.float32)
        step = batch.step((preferences * step.legal_mask).argmax(axis=1), out=step)
        for slot, score in step.final_scores.items():
            endings["truncated" if step.truncated[slot] else score.winner or "drawn"] += 1
    return endings


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=9)
    parser.add_argument("--games", type=int, default=1000)
    options = parser.parse_args()
    for ending, count in self_play(options.size, options.games).most_common():
        print(f"{ending}: {count}")
