"""A bot that plays Can't Stop Express as the built-in greedy does."""

import json
import sys


def choose(turn):
    """Return the indexes of the moves that leave the highest score."""
    scores = [move["score"] for move in turn["moves"]]
    best = max(scores)
    return [i for i, score in enumerate(scores) if score == best]


for line in sys.stdin:
    turns = json.loads(line)["turns"]
    print(json.dumps({"moves": [choose(turn) for turn in turns]}), flush=True)
