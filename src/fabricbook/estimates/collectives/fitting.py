"""The all-reduce formula's constants and range, fitted to a set of curves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import exp, log, log2, sqrt
from typing import NamedTuple

from fabricbook.estimates.collectives.curves import Curve, four_digits, quantile
from fabricbook.estimates.collectives.legs import NETWORK, SHARED_NETWORK, Leg
from fabricbook.estimates.collectives.regression import fit_log_time
from fabricbook.estimates.formulas import allreduce_time

# An even sample of this many settles four constants, and keeps a build linear in the records.
_MOST_CURVES = 64
# The range leaves this share of the fitted points out at each end, before it is widened.
_TAIL = 0.05
# A message is large when the bandwidth term is at least this share of its time.
LARGE_FROM = 0.75


class Times(NamedTuple):
    low: float
    time: float
    high: float


@dataclass(frozen=True, kw_only=True)
class Fit:
    """The ranges are factors on the time, for small and for large messages."""

    start_s: float
    step_s: float
    efficiency: float
    knee_s: float
    small_range: tuple[float, ...] = (1, 1)
    large_range: tuple[float, ...] = (1, 1)
    curves: int
    machines: int

    def time(self, leg: Leg, size_bytes: float) -> tuple[float, float]:
        """The time, and the share of it that the bandwidth term takes."""
        wire = leg.wire_s_per_byte * size_bytes
        time_s = allreduce_time(self.latency(leg), wire, self.efficiency, self.knee_s)
        return time_s, wire / self.efficiency / time_s

    def times(self, leg: Leg, size_bytes: float) -> Times:
        time_s, share = self.time(leg, size_bytes)
        if share < LARGE_FROM:
            low, high = time_s * self.small_range[0], time_s * self.small_range[1]
        else:
            low, high = time_s * self.large_range[0], time_s * self.large_range[1]
            # Neither end may fall as a message grows from small to large.
            border_s = self.first_large_time(leg)
            low, high = (
                max(low, border_s * self.small_range[0]),
                max(high, border_s * self.small_range[1]),
            )
        if not leg.reduces_in_switch:
            low = max(low, leg.wire_s_per_byte * size_bytes)
        return Times(min(low, time_s), time_s, max(high, time_s))

    def latency(self, leg: Leg) -> float:
        return self.start_s * leg.levels + self.step_s * leg.steps

    def first_large_time(self, leg: Leg) -> float:
        """The formula is a quadratic in the root of the time, given the bandwidth term's share."""
        rest, knee = 1 - LARGE_FROM, sqrt(self.knee_s * self.efficiency * LARGE_FROM)
        return ((knee + sqrt(knee**2 + 4 * rest * self.latency(leg))) / (2 * rest)) ** 2

    def lent(self) -> "Fit":
        """For wiring that it was not fitted on: widened as for the smallest sample."""
        small, large = (
            _widen(log(low), log(high), 2) for low, high in (self.small_range, self.large_range)
        )
        return replace(self, small_range=small, large_range=large)


def fit_curves(curves: Sequence[Curve]) -> Fit:
    """Constants rounded to four digits, with a range from how far the curves stray from them."""
    if len(curves) > _MOST_CURVES:
        curves = [curves[i * len(curves) // _MOST_CURVES] for i in range(_MOST_CURVES)]
    points = [(curve.leg, point) for curve in curves for point in curve.points]
    wires = [leg.wire_s_per_byte * point.size_bytes for leg, point in points]
    start, step, excess, root = fit_log_time(
        [(leg.levels, leg.steps, x, sqrt(x)) for (leg, _), x in zip(points, wires, strict=True)],
        wires,
        [point.time_s for _, point in points],
        [octaves for curve in curves for octaves in _octaves(curve)],
    )
    fit = Fit(
        start_s=four_digits(start),
        step_s=four_digits(step),
        efficiency=four_digits(1 / (1 + excess)),
        knee_s=four_digits(root**2),
        curves=len(curves),
        machines=_count_machines(curves),
    )
    small: list[float] = []
    large: list[float] = []
    for leg, point in points:
        time_s, share = fit.time(leg, point.size_bytes)
        (large if share >= LARGE_FROM else small).append(log(point.time_s / time_s))
    samples = fit.machines
    if curves[0].leg.kind not in ("pcie", NETWORK, SHARED_NETWORK):
        # Systems of one generation are near twins, and count as one.
        samples = len({curve.group.machine.accelerator.generation for curve in curves})
    small_range, large_range = (
        _widen(quantile(errors, _TAIL), quantile(errors, 1 - _TAIL), samples)
        for errors in (small or large, large or small)
    )
    return replace(fit, small_range=small_range, large_range=large_range)


def _count_machines(curves: Sequence[Curve]) -> int:
    systems = (curve.group.machine.system for curve in curves)
    return len({(each.id, each.accelerator, each.pcie, each.adapters) for each in systems})


def _octaves(curve: Curve) -> list[float]:
    """The span of sizes that each point stands for, so that the choice of points matters little."""
    gaps = [1.0, *(log2(b / a) for a, b in pairwise(curve.sizes)), 1.0]
    return [(before + after) / 2 for before, after in pairwise(gaps)]


def _widen(low: float, high: float, machines: int) -> tuple[float, float]:
    """Factors from log errors. A new machine strays further from m machines than they do."""
    low, high, machines = min(low, 0), max(high, 0), max(machines, 2)
    stretch = sqrt((machines + 1) / (machines - 1))
    return four_digits(exp(low * stretch)), four_digits(exp(high * stretch))
