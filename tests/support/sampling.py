"""`./check --quick` runs the same tests as `./check`, the costly ones on a thinner sample."""

import os


def sample(whole, *, quick):
    return quick if os.environ.get("TABLEFOLK_QUICK_CHECK") else whole
