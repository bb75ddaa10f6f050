"""A group's time at any size, with its range and what both come from."""

from dataclasses import dataclass, replace
from itertools import accumulate
from math import exp
from typing import Literal, Protocol

from fabricbook.estimates.collectives.curves import Scatter
from fabricbook.estimates.collectives.profiles import Profile
from fabricbook.estimates.collectives.spreads import Factors, Spread, ends_of, regime, stretched
from fabricbook.estimates.collectives.timings import Timing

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
    @property
    def is_measured(self) -> bool:
        """Whether this very group was measured, at any size."""

    def at(self, size_bytes: float, /) -> Estimate: ...


@dataclass(frozen=True)
class Alone:
    """One rank has nothing to exchange."""

    is_measured = False

    def at(self, _size_bytes: float, /) -> Estimate:
        return Estimate(0.0, 0.0, 0.0, "estimated", "a single rank, which exchanges nothing")


@dataclass(frozen=True)
class Doubt:
    """How far a time may be off where it is estimated, recorded, or from the user's own run.

    Without `recorded`, a record says no more than an estimate.
    """

    estimated: Spread
    recorded: Spread | None
    scatter: Scatter

    def factors(self, timing: Timing, size: float, time_s: float) -> Factors:
        """For a timing that is measured at some size."""
        profile, size_class = timing.profile, regime(timing.profile, time_s)
        wide = self.estimated[size_class]
        ends = [
            (min(max(size, each.first_bytes), each.last_bytes), each.curve)
            for each in timing.stretches
            if each.curve
        ]
        nearest, curve = min(ends, key=lambda end: max(end[0] / size, size / end[0]))
        recorded = self.recorded[size_class] if self.recorded else wide
        low, high = recorded if curve.record else self.scatter.between_twins
        if curve.is_launch_bound and self.recorded:
            # Another launch is slower than a fast one by as much as it is faster than a slow one.
            low, high = 1 / high, 1 / low
        bend = exp(self.scatter.bend * curve.gap_at(nearest))
        # Past an end, the curve holds for the part of the time that dominates at that end.
        start_share = profile.start_s / profile.at(nearest)
        trust = 1 if size == nearest else start_share if size < nearest else 1 - start_share
        near = low / bend, high * bend
        return tuple(a**trust * b ** (1 - trust) for a, b in zip(near, wide, strict=True))


@dataclass(frozen=True)
class Ranged:
    """Neither the time nor an end of its range falls as the size grows.

    A timing that is measured at some size has `bounds`, its low and high profiles.
    """

    timing: Timing
    spread: Spread
    floor_s_per_byte: float
    bounds: tuple[Profile, Profile] | None = None

    @staticmethod
    def of(timing: Timing, doubt: Doubt, floor_s_per_byte: float) -> "Ranged":
        profile = timing.profile
        knots = list(zip(profile.sizes, profile.times, strict=True))
        floor = min(floor_s_per_byte, *(time_s / size for size, time_s in knots))
        spread = [stretched(each, 0) if timing.is_borrowed else each for each in doubt.estimated]
        if not (estimated := Ranged(timing, spread, floor)).is_measured:
            return estimated
        lows, highs = [], []
        for size, time_s in knots:
            low, high = doubt.factors(timing, size, time_s)
            lows.append(max(low * time_s, floor * size))
            highs.append(high * time_s)
        highest = Profile(profile.sizes, list(accumulate(highs, max)))
        return replace(estimated, bounds=(Profile.through(profile.sizes, lows), highest))

    @property
    def is_measured(self) -> bool:
        return any(stretch.curve for stretch in self.timing.stretches)

    def at(self, size_bytes: float, /) -> Estimate:
        # Interpolation can land a rounding error outside the order of the knots.
        time_s = max(self.timing.profile.at(size_bytes), self.floor_s_per_byte * size_bytes)
        if self.bounds:
            low_s, high_s = (each.at(size_bytes) for each in self.bounds)
        else:
            low_s, high_s = ends_of(self.spread, self.timing.profile, time_s)
        low_s = min(max(low_s, self.floor_s_per_byte * size_bytes), time_s)
        stretch = self.timing.stretch_at(size_bytes)
        return Estimate(
            time_s,
            low_s,
            max(high_s, time_s),
            "measured" if stretch and stretch.curve else "estimated",
            (stretch or self.timing).basis,
        )

    def faster(self, factor: float) -> "Ranged":
        """The same formula on links that many times as fast, which carry that much more."""
        profile = self.timing.profile
        moved = Profile([size * factor for size in profile.sizes], profile.times)
        return Ranged(replace(self.timing, profile=moved), self.spread, 0.0)
