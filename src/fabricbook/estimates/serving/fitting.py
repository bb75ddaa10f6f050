"""Fitting the constants: robust least squares on the logarithms of times and throughputs."""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from math import hypot, log

from fabricbook.estimates.collectives.curves import four_digits
from fabricbook.estimates.collectives.regression import ORDINARY_ERROR, least_squares
from fabricbook.estimates.serving.constants import Constants
from fabricbook.estimates.serving.observed import Observed

_MOST_ROUNDS = 40
_SETTLED = 1e-6
_NUDGE = 1e-6
_NAMES = [field.name for field in fields(Constants)]


def fit_constants(observed: Sequence[Observed]) -> Constants:
    """Gauss-Newton with reweighting, from the peak rates. No cost is negative, no share over 1."""

    def errors_at(costs: Sequence[float]) -> list[float]:
        real = _constants(costs)
        return [error for each in observed for error in _log_errors(each, real)]

    costs = [0.0] * len(_NAMES)
    errors = errors_at(costs)
    for _ in range(_MOST_ROUNDS):
        slopes = []
        for index in range(len(costs)):
            nudged = errors_at([cost + _NUDGE * (i == index) for i, cost in enumerate(costs)])
            slopes.append([(a - b) / _NUDGE for a, b in zip(errors, nudged, strict=True)])
        targets = [
            error + sum(slope * cost for slope, cost in zip(row, costs, strict=True))
            for error, row in zip(errors, zip(*slopes, strict=True), strict=True)
        ]
        weights = [1 / hypot(1, error / ORDINARY_ERROR) for error in errors]
        costs, previous = least_squares(slopes, targets, weights), _loss(errors)
        errors = errors_at(costs)
        if abs(_loss(errors) / previous - 1) < _SETTLED:
            break
    return Constants(**{name: four_digits(v) for name, v in vars(_constants(costs)).items()})


def _log_errors(one: Observed, real: Constants) -> Iterator[float]:
    """A throughput tells slow prefill from prefill that interferes, which a time a token cannot."""
    times = one.demand.times(real)
    yield log(one.point.time_per_token_s / times.token_s)
    if one.point.tokens_per_s:
        yield log(one.running * one.run.output / one.point.tokens_per_s / times.round_s)


def _constants(costs: Sequence[float]) -> Constants:
    """A share's cost is the time that it adds. Times are in milliseconds, to keep all near 1."""
    values = {
        name: 1 / (1 + cost)
        if name.endswith("_share")
        else cost / 1e3
        if name[-2:] == "_s"
        else cost
        for name, cost in zip(_NAMES, costs, strict=True)
    }
    return Constants(**values)


def _loss(errors: Sequence[float]) -> float:
    return sum(hypot(1, error / ORDINARY_ERROR) for error in errors)
