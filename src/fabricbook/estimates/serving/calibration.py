"""A catalog's serving constants with their errors: stored with it, or else fitted when needed."""

from collections.abc import Sequence
from dataclasses import replace
from math import exp, hypot, log
from typing import TYPE_CHECKING

from fabricbook.estimates.collectives.curves import four_digits, quantile
from fabricbook.estimates.collectives.spreads import COVERAGE
from fabricbook.estimates.serving.constants import PEAK, Calibration, Constants
from fabricbook.estimates.serving.network import Seconds
from fabricbook.estimates.serving.timing import Demand, Times
from fabricbook_core.catalog import STORED_FITS, Catalog, once_per_catalog
from fabricbook_core.plain import from_plain

if TYPE_CHECKING:
    from fabricbook.estimates.serving.observed import Observed

Sources = frozenset[str]
# With fewer points than this, the constants would say more of chance than of engines.
FEWEST_POINTS = 16
# Each fold costs a fit, so sources beyond this many are left out in batches.
_MOST_FOLDS = 6
_BEST = replace(PEAK, interference=0)


def constants_of(catalog: Catalog) -> Constants:
    """Where no range is needed, this spares the fits that leave a source out."""
    stored = _stored(catalog)
    return stored.constants if stored else _fitted(catalog, frozenset())


def calibrated(catalog: Catalog, without: Sources = frozenset()) -> Calibration:
    """The runs of the sources in `without` enter neither the constants nor the range."""
    known = _calibrations(catalog)
    if without not in known:
        known[without] = (not without and _stored(catalog)) or _calibrate(catalog, without)
    return known[without]


def time_range(demand: Demand, fit: Calibration, ends: Sequence[Times]) -> list[Seconds]:
    """Each of `Times` with its range, from its values at the three ends of the network's.

    The fit's error and the network's are independent. Nothing beats the peak rates.
    """
    ranges = []
    for middle, low, high, least in zip(*ends, demand.times(_BEST, 1), strict=True):
        below = exp(hypot(log(fit.low), log(low / middle)))
        above = exp(hypot(log(fit.high), log(high / middle)))
        ranges.append(Seconds(middle, min(middle, max(least, middle / below)), middle * above))
    return ranges


def _stored(catalog: Catalog) -> Calibration | None:
    stored = catalog._memo.get(STORED_FITS, {}).get("serving")
    return from_plain(Calibration, stored) if stored else None


def _calibrate(catalog: Catalog, without: Sources) -> Calibration:
    from fabricbook.estimates.serving.observed import doublings

    observed = _observed(catalog, without)
    if len(observed) < FEWEST_POINTS:
        return Calibration()
    sources = sorted({each.source for each in observed})
    errors = {}
    for batch in (frozenset(sources[first::_MOST_FOLDS]) for first in range(_MOST_FOLDS)):
        real = _fitted(catalog, without | batch)
        # Where one source is nearly all there is, its own errors must serve.
        real = _fitted(catalog, without) if real is PEAK else real
        for each in (each for each in observed if each.source in batch):
            errors[each] = log(each.point.time_per_token_s / each.demand.times(real).token_s)
    differences = [abs(errors[a] - errors[b]) for a, b in doublings(observed)] or [0.0]
    tail = (1 - COVERAGE) / 2
    return Calibration(
        constants=_fitted(catalog, without),
        points=len(observed),
        low=four_digits(exp(min(0, quantile(errors.values(), tail)))),
        high=four_digits(exp(max(0, quantile(errors.values(), 1 - tail)))),
        margin=four_digits(exp(quantile(differences, COVERAGE))),
    )


def _fitted(catalog: Catalog, without: Sources) -> Constants:
    from fabricbook.estimates.serving.fitting import fit_constants

    known = _constants(catalog)
    if without not in known:
        observed = _observed(catalog, without)
        known[without] = fit_constants(observed) if len(observed) >= FEWEST_POINTS else PEAK
    return known[without]


def _observed(catalog: Catalog, without: Sources) -> list["Observed"]:
    from fabricbook.estimates.serving.observed import observations

    return [each for each in observations(catalog) if each.source not in without]


@once_per_catalog
def _calibrations(_catalog: Catalog) -> dict[Sources, Calibration]:
    return {}


@once_per_catalog
def _constants(_catalog: Catalog) -> dict[Sources, Constants]:
    return {}
