"""A catalog's serving constants with their errors: stored with it, or else fitted when needed."""

from collections.abc import Sequence
from dataclasses import replace
from math import exp, hypot, log

from fabricbook.estimates.collectives.curves import four_digits, quantile
from fabricbook.estimates.collectives.spreads import COVERAGE
from fabricbook.estimates.serving.constants import PEAK, Calibration
from fabricbook.estimates.serving.network import Seconds
from fabricbook.estimates.serving.timing import Demand, Times
from fabricbook_core.catalog import STORED_FITS, Catalog, once_per_catalog
from fabricbook_core.plain import from_plain

Sources = frozenset[str]
# With fewer points than this, the constants would say more of chance than of engines.
FEWEST_POINTS = 16
_BEST = replace(PEAK, interference=0)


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
    from fabricbook.estimates.serving.fitting import fit_constants
    from fabricbook.estimates.serving.observed import doublings, observations

    observed = [each for each in observations(catalog) if each.source not in without]
    if len(observed) < FEWEST_POINTS:
        return Calibration()
    real = fit_constants(observed)
    errors = {x: log(x.point.time_per_token_s / x.demand.times(real).token_s) for x in observed}
    differences = [abs(errors[a] - errors[b]) for a, b in doublings(observed)] or [0.0]
    tail = (1 - COVERAGE) / 2
    return Calibration(
        constants=real,
        points=len(observed),
        low=four_digits(exp(min(0, quantile(errors.values(), tail)))),
        high=four_digits(exp(max(0, quantile(errors.values(), 1 - tail)))),
        margin=four_digits(exp(quantile(differences, COVERAGE))),
    )


@once_per_catalog
def _calibrations(_catalog: Catalog) -> dict[Sources, Calibration]:
    return {}
