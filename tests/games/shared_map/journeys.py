"""Games for the tests, with squares named as on the board: a1 is at the top left."""

from collections import deque

import tablefolk
from tablefolk.engine.grid import parse_cell


def cell(name):
    return list(parse_cell(name))


def move(kind, names):
    if kind == "plan":
        return {"type": kind, "cells": [cell(name) for name in names.split()]}
    return {"type": kind, "cell": cell(names)}


def go(match, kind, names):
    """Whoever is on turn makes a plan, or one move for each square."""
    for name in [names] if kind == "plan" else names.split():
        match = match.play(match.to_act[0], move(kind, name))
    return match


def journey(landmarks="e1 f1", start="c3", destination="d1", steps="", players=None, **options):
    match = tablefolk.start("shared-map", players or len(landmarks.split()), options=options)
    match = go(go(match, "landmark", landmarks), "start", start)
    return go(go(match, "destination", destination), "step", steps)


def table(match):
    return match.view(None)["table"]


def fewest_segments(here, stops, destination):
    """By breadth-first search, which knows nothing of the solver's shortcuts."""
    first = tuple(here), frozenset(map(tuple, stops)) - {tuple(here)}
    lengths, queue = {first: 0}, deque([first])
    while (state := queue.popleft()) != (tuple(destination), frozenset()):
        (row, column), ahead = state
        for step in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            onward = step, ahead - {step}
            if min(step) >= 0 and max(step) < 6 and onward not in lengths:
                lengths[onward] = lengths[state] + 1
                queue.append(onward)
    return lengths[state]
