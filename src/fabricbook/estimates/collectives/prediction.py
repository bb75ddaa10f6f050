"""Predictors of all-reduce time: the fitted formula, and measured curves laid over it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp
from typing import Literal, Protocol

from fabricbook.estimates.collectives.curves import Curve, Scatter
from fabricbook.estimates.collectives.fitting import Fit, Times
from fabricbook.estimates.collectives.legs import Leg
from fabricbook_core import display

Evidence = Literal["measured", "estimated"]


@dataclass(frozen=True)
class Estimate:
    """A time with its range. `basis` says what it comes from, and reads on after "from"."""

    time_s: float
    low_s: float
    high_s: float
    evidence: Evidence
    basis: str


class Predictor(Protocol):
    def at(self, size_bytes: float, /) -> Estimate: ...


@dataclass(frozen=True)
class Alone:
    """One rank has nothing to exchange."""

    def at(self, _size_bytes: float, /) -> Estimate:
        return Estimate(0.0, 0.0, 0.0, "estimated", "a single rank, which exchanges nothing")


@dataclass(frozen=True)
class Formula:
    """Latency plus bandwidth."""

    fit: Fit
    leg: Leg
    basis: str
    floor_s_per_byte: float = 0.0

    def at(self, size_bytes: float, /) -> Estimate:
        times = self.fit.times(self.leg, size_bytes)
        return _estimate(times, self.floor_s_per_byte * size_bytes, "estimated", self.basis)


@dataclass(frozen=True)
class Slowest:
    """Parts that run at once, such as a node's links and the network."""

    parts: Sequence[Predictor]

    def at(self, size_bytes: float, /) -> Estimate:
        each = [part.at(size_bytes) for part in self.parts]
        slowest = max(each, key=lambda estimate: estimate.time_s)
        low, high = max(e.low_s for e in each), max(e.high_s for e in each)
        return Estimate(slowest.time_s, low, high, "estimated", slowest.basis)


@dataclass(frozen=True)
class Anchor:
    """A curve, its weight among the anchors, and the formula for the group that gave it."""

    curve: Curve
    weight: float
    formula: Predictor


@dataclass(frozen=True)
class Anchored:
    """Measured curves, carried to another size, group or link rate by the formula's ratio.

    The ratio is 1 on the curve itself, so the time is continuous and falls as a link gets faster.
    """

    anchors: Sequence[Anchor]
    formula: Predictor
    scatter: Scatter
    floor_s_per_byte: float
    is_same_group: bool
    # Whether one curve says too little about another run, as on a typical PCIe host.
    is_loose: bool
    label: str

    def at(self, size_bytes: float, /) -> Estimate:
        fitted = self.formula.at(size_bytes)
        time_s, error, drift = fitted.time_s, self.scatter.repeat, 0.0
        for anchor in self.anchors:
            nearest = anchor.curve.nearest_size(size_bytes)
            measured_s, gap = anchor.curve.read(nearest)
            there_s = anchor.formula.at(nearest).time_s
            time_s *= (measured_s / there_s) ** anchor.weight
            error += anchor.weight * self.scatter.bend * gap
            # Past an end, time is flat for small sizes and proportional for large ones. The
            # further the formula is from that, the more of its own range the answer takes on.
            drift = 1 - fitted.time_s / there_s / max(1, size_bytes / nearest)
        is_measured = self.is_same_group and nearest == size_bytes
        if is_measured:
            time_s = measured_s
        low, high = time_s * exp(-error), time_s * exp(error)
        if self.is_same_group and not self.is_loose:
            low *= (fitted.low_s / fitted.time_s) ** drift
            high *= (fitted.high_s / fitted.time_s) ** drift
        else:
            low, high = min(low, fitted.low_s), max(high, fitted.high_s)
        floor_s = self.floor_s_per_byte * size_bytes
        if is_measured:
            return _estimate(Times(low, time_s, high), floor_s, "measured", self.label)
        how = "scaled to this case by the fitted formula"
        if self.is_same_group:
            how = f"extended past its end at {display.message_size(nearest)}"
        return _estimate(Times(low, time_s, high), floor_s, "estimated", f"{self.label}, {how}")


def _estimate(times: Times, floor_s: float, evidence: Evidence, basis: str) -> Estimate:
    low, time_s, high = (max(each, floor_s) for each in times)
    return Estimate(time_s, low, high, evidence, basis)
