"""A small robust regression on log time. NumPy would cost a query more than the whole fit."""

from collections.abc import Sequence
from itertools import combinations
from math import hypot, inf, log
from operator import mul

Vector = Sequence[float]

# Errors well under this count as squares, and larger ones by their size (a soft L1 loss).
ORDINARY_ERROR = 0.1
_MOST_ROUNDS, _MOST_HALVINGS = 100, 20
_SETTLED = 1e-6
# Keeps the equations solvable when the points cannot tell two terms apart.
_RIDGE = 1e-9


def fit_log_time(
    terms: Sequence[Vector], least: Vector, times: Vector, weights: Vector
) -> list[float]:
    """Coefficients, none negative, that bring `least + terms · coefficients` nearest to `times`.

    Gauss-Newton with reweighting; `terms` holds one row for each time.
    """
    columns = list(zip(*terms, strict=True))
    coefficients, fitted = [1.0] * len(columns), list(times)
    loss = inf
    for _ in range(_MOST_ROUNDS):
        scales, targets = [], []
        for time, guess, floor, weight in zip(times, fitted, least, weights, strict=True):
            error = log(time / guess)
            scales.append(weight / (hypot(1, error / ORDINARY_ERROR) * guess * guess))
            targets.append(guess * (1 + error) - floor)
        step, previous = least_squares(columns, targets, scales), fitted
        # A whole step can overshoot, even to no time at all, so it is halved until it helps.
        for _ in range(_MOST_HALVINGS):
            fitted = [floor + _dot(row, step) for row, floor in zip(terms, least, strict=True)]
            if (after := _loss(fitted, times, weights)) < loss:
                break
            step = [(old + new) / 2 for old, new in zip(coefficients, step, strict=True)]
        else:
            break
        coefficients, loss = step, after
        if max(abs(new / old - 1) for new, old in zip(fitted, previous, strict=True)) < _SETTLED:
            break
    return coefficients


def _loss(fitted: Vector, times: Vector, weights: Vector) -> float:
    if not all(fitted):
        return inf
    errors = (log(time / guess) for time, guess in zip(times, fitted, strict=True))
    return _dot([hypot(ORDINARY_ERROR, error) for error in errors], weights)


def least_squares(columns: Sequence[Vector], targets: Vector, weights: Vector) -> list[float]:
    """One coefficient for each column, none negative."""
    scaled = [list(map(mul, column, weights)) for column in columns]
    normal = [[_dot(row, column) for column in columns] for row in scaled]
    return _non_negative(normal, [_dot(row, targets) for row in scaled])


def _dot(a: Vector, b: Vector) -> float:
    total: float = sum(map(mul, a, b))
    return total


def _non_negative(normal: Sequence[Vector], right: Vector) -> list[float]:
    """Least squares with no negative term: the largest set of terms that no other would improve."""
    usable = [i for i in range(len(right)) if normal[i][i] > 0]
    for count in range(len(usable), 0, -1):
        for kept in combinations(usable, count):
            solved = _solve([[normal[i][j] for j in kept] + [right[i]] for i in kept])
            full = [solved[kept.index(i)] if i in kept else 0.0 for i in range(len(right))]
            dropped = (i for i in usable if i not in kept)
            if min(solved) >= 0 and all(_dot(normal[i], full) >= right[i] for i in dropped):
                return full
    return [0.0] * len(right)


def _solve(rows: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination. A positive definite matrix needs no pivoting."""
    for i, row in enumerate(rows):
        row[i] *= 1 + _RIDGE
    for i in range(len(rows)):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[-1] for row in rows]
