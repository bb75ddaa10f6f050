"""Ranges, from how far each source's points fall from what the other sources predict."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate
from math import exp, log, sqrt
from typing import NamedTuple

from fabricbook.estimates.collectives import engines, relatives
from fabricbook.estimates.collectives.choosing import Chooser
from fabricbook.estimates.collectives.curves import (
    Curve,
    even_sample,
    four_digits,
    source_ids,
    source_weights,
)
from fabricbook.estimates.collectives.fits import Fits, NothingMeasuredError
from fabricbook.estimates.collectives.legs import CLOUD_NETWORK, NETWORK, network_of, place_of
from fabricbook.estimates.collectives.profiles import Profile
from fabricbook.estimates.collectives.timings import Timing
from fabricbook_core.collectives import ENGINES, FAMILIES
from fabricbook_core.wiring.group import Group

# Other people's runs of a group that was measured, however launched or only where both were fast.
ANY_LAUNCH, FAST_LAUNCH = "measured/any-launch", "measured/fast-launch"

# The share of a new source's points that a range should hold.
COVERAGE = 0.8
# A message is small until it takes twice the start-up time, and large from twenty times.
_REGIME_FROM = (2, 20)
_FEWEST_SOURCES, _FEWEST_ERRORS = 3, 8
_OTHER_FAMILIES = sorted(set(FAMILIES.values()) - {"all_reduce"})
CASES = (
    ANY_LAUNCH,
    FAST_LAUNCH,
    "links/engine",
    *(
        f"{place}/{family}"
        for place in ("links", "pcie", NETWORK, CLOUD_NETWORK)
        for family in ("all_reduce", *_OTHER_FAMILIES)
    ),
)

# The low and the high end, as factors on the time.
Factors = Sequence[float]
# Those of small, middling and large messages.
Spread = Sequence[Factors]


class _Error(NamedTuple):
    log_ratio: float
    weight: float
    source: str
    regime: int


def regime(profile: Profile, time_s: float) -> int:
    return sum(time_s >= factor * profile.start_s for factor in _REGIME_FROM)


def ends_of(spread: Spread, profile: Profile, time_s: float) -> tuple[float, float]:
    """The range of an estimate. Neither end falls as the time crosses into another size class."""
    own, borders = regime(profile, time_s), [each * profile.start_s for each in _REGIME_FROM]
    later = (
        low * border for (low, _), border in zip(spread[own + 1 :], borders[own:], strict=True)
    )
    earlier = (high * border for (_, high), border in zip(spread, borders[:own], strict=False))
    return min([spread[own][0] * time_s, *later]), max([spread[own][1] * time_s, *earlier])


def case_of(group: Group) -> str:
    """The curves whose errors give the range of an estimate for the group."""
    place, family = place_of(group), FAMILIES[group.collective]
    if place == "links" and engines.runs_own_kernel(group):
        return "links/engine"
    if place == NETWORK:
        place = network_of(group)
    return f"{place}/{family}"


def spread_of(fits: Fits, case: str) -> Spread | None:
    """None if no curve can show it."""
    if fits.stored:
        stored: Spread | None = fits.stored["spreads"][case]
        return stored
    return fits.once((Spread, case), lambda: _measure(fits, case))


def stretched(factors: Factors, sources: int) -> Factors:
    """A new source strays further from a few sources than they do from their own fit."""
    sources = max(sources, 2)
    return [factor ** sqrt((sources + 1) / (sources - 1)) for factor in factors]


def _measure(fits: Fits, case: str) -> Spread | None:
    errors: list[_Error] = []
    with suppress(NothingMeasuredError):
        if case in (ANY_LAUNCH, FAST_LAUNCH):
            errors += _of_repeats(fits, only_fast=case == FAST_LAUNCH)
        else:
            errors += _of_estimates(fits, case)
    if not errors:
        return None
    regimes = ([error for error in errors if error.regime == each] for each in range(3))
    return [_factors(alike if len(alike) >= _FEWEST_ERRORS else errors) for alike in regimes]


def _curves_of(fits: Fits, case: str) -> list[Curve]:
    """A collective with few sources is joined by the others, and a case with none borrows."""
    place, _, family = case.partition("/")
    by_case: dict[str, list[Curve]] = {}
    for curve in fits.curves:
        if not _is_hybrid(curve):
            by_case.setdefault(case_of(curve.group), []).append(curve)
    curves = by_case.get(case, [])
    if family in _OTHER_FAMILIES and len({curve.source for curve in curves}) < _FEWEST_SOURCES:
        curves = [curve for each in _OTHER_FAMILIES for curve in by_case.get(f"{place}/{each}", ())]
    places = (place, *(NETWORK, CLOUD_NETWORK) * (NETWORK in place), "links")
    spare = (*(f"{each}/all_reduce" for each in places), "links/engine")
    return even_sample(curves or next((by_case[each] for each in spare if each in by_case), []))


def _of_estimates(fits: Fits, case: str) -> Iterator[_Error]:
    """Each curve against the estimate for its group, as if that had never been measured."""
    curves = _curves_of(fits, case)
    for curve, weight in zip(curves, source_weights(curves), strict=True):
        rivals = frozenset(each.record_id for each in _rivals(fits, curve))
        timing = _timing(fits, curve, rivals)
        for point in curve.points:
            time_s = timing.profile.at(point.size_bytes)
            size = regime(timing.profile, time_s)
            yield _Error(log(point.time_s / time_s), weight, curve.source, size)


def _of_repeats(fits: Fits, only_fast: bool) -> Iterator[_Error]:
    """Each curve against another source's of its group, signed as if that one was launched fast."""
    curves = even_sample(
        [
            curve
            for curve in fits.curves
            if place_of(curve.group) != "pcie"
            and any(rival.source != curve.source for rival in _rivals(fits, curve))
        ]
    )
    for curve, weight in zip(curves, source_weights(curves), strict=True):
        timing = _timing(fits, curve)
        for point in curve.points:
            stretch = timing.stretch_at(point.size_bytes)
            theirs = stretch.curve if stretch else None
            if theirs and not (only_fast and (theirs.is_launch_bound or curve.is_launch_bound)):
                time_s = timing.profile.at(point.size_bytes)
                error = log(point.time_s / time_s) * (-1 if theirs.is_launch_bound else 1)
                yield _Error(error, weight, curve.source, regime(timing.profile, time_s))


def _timing(fits: Fits, curve: Curve, unused: frozenset[str] = frozenset()) -> Timing:
    without = source_ids(fits.catalog, curve.source) | unused
    return Chooser(fits, without=without).timing(curve.group)


def _rivals(fits: Fits, curve: Curve) -> Sequence[Curve]:
    kin = relatives.relatives(fits.catalog, curve.group, fits.without)
    return relatives.stack_at(curve.group, kin)


def _is_hybrid(curve: Curve) -> bool:
    """An engine's run on links that its rules leave to the library may have used either."""
    group = curve.group
    is_engine = group.library in ENGINES and place_of(group) == "links"
    return is_engine and not engines.runs_own_kernel(group)


def _factors(errors: Sequence[_Error]) -> Factors:
    """A new source is one of m + 1, so the range holds that much more of m sources' errors.

    With too few sources for that, it holds the plain share and is then stretched.
    """
    ordered, sources = sorted(errors), len({error.source for error in errors})
    held = COVERAGE * (sources + 1) / sources
    tail = (1 - (held if held < 1 else COVERAGE)) / 2
    shares = list(accumulate(error.weight for error in ordered))
    low, high = (
        next(e.log_ratio for e, below in zip(ordered, shares, strict=True) if below >= wanted)
        for wanted in (tail * shares[-1], (1 - tail) * shares[-1])
    )
    factors = exp(min(low, 0)), exp(max(high, 0))
    return tuple(map(four_digits, factors if held < 1 else stretched(factors, sources)))
