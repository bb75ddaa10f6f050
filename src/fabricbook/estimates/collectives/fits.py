"""A catalog's fits: those stored with it if it is the bundled one, else made when first needed."""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any

from fabricbook.estimates.collectives.curves import Curve, Scatter, scatter, typical_curves
from fabricbook.estimates.collectives.fitting import Fit, fit_curves
from fabricbook.estimates.collectives.legs import NETWORK, SHARED_NETWORK
from fabricbook_core.catalog import FORMAT_VERSION, STORED_FITS, Catalog, once_per_catalog
from fabricbook_core.collectives import ENGINES
from fabricbook_core.plain import from_plain, to_plain

# Here the host or the network sets the time, and engines call the collective library anyway.
_POOLED = ("pcie", NETWORK, SHARED_NETWORK)
_ANY_NETWORK = "any-network"


def pool_name(library: str, kind: str) -> str:
    """The set of curves that a library on a kind of wiring belongs to."""
    if kind in _POOLED:
        return kind
    return f"{kind}/{'engine' if library in ENGINES else 'library'}"


class Fits:
    """Fits by pool. `without` names the measurement records that a fit must not see."""

    def __init__(self, catalog: Catalog, stored: dict[str, Any] | None = None) -> None:
        self._catalog, self._stored = catalog, stored
        self._fits: dict[tuple[str, frozenset[str]], Fit | None] = {}
        # A table asks the same few questions for every row.
        self.choose = cache(self._choose)

    @cached_property
    def scatter(self) -> Scatter:
        if self._stored:
            return from_plain(Scatter, self._stored["scatter"])
        return scatter(self._curves)

    def _choose(self, library: str, kind: str, without: frozenset[str]) -> tuple[str, Fit] | None:
        """The nearest pool that spans two machines, or failing that has any curve, and its fit."""
        spare = None
        for pool, is_own in _nearest_pools(library, kind):
            if fit := self.fit(pool, without):
                found = pool, fit if is_own else fit.lent()
                if fit.machines > 1 or pool in ("pcie", _ANY_NETWORK):
                    return found
                spare = spare or found
        return spare

    def fit(self, pool: str, without: frozenset[str] = frozenset()) -> Fit | None:
        if self._stored and not without:
            stored = self._stored["fits"].get(pool)
            return from_plain(Fit, stored) if stored else None
        curves = self._pools.get(pool, [])
        key = pool, without.intersection(curve.record_id for curve in curves)
        if key not in self._fits:
            kept = [curve for curve in curves if curve.record_id not in without]
            self._fits[key] = fit_curves(kept) if kept else None
        return self._fits[key]

    def export(self) -> dict[str, Any]:
        """The content of `fits.json`."""
        fits = {pool: self.fit(pool) for pool in self._pools}
        plain = to_plain({"scatter": self.scatter, "fits": fits})
        return {"format_version": FORMAT_VERSION, **plain}

    @cached_property
    def _curves(self) -> list[Curve]:
        return typical_curves(self._catalog)

    @cached_property
    def _pools(self) -> dict[str, list[Curve]]:
        pools: dict[str, list[Curve]] = {}
        for curve in self._curves:
            pools.setdefault(pool_name(curve.group.library, curve.leg.kind), []).append(curve)
            if curve.group.nodes > 1:
                pools.setdefault(_ANY_NETWORK, []).append(curve)
        return pools


@once_per_catalog
def fits_of(catalog: Catalog) -> Fits:
    return Fits(catalog, catalog._memo.get(STORED_FITS))


def _nearest_pools(library: str, kind: str) -> Iterator[tuple[str, bool]]:
    """Each pool that could serve, and whether it was measured on this kind of wiring."""
    yield pool_name(library, kind), True
    if kind in (NETWORK, SHARED_NETWORK):
        yield _ANY_NETWORK, True
        library = "nccl"
    for lender in ("switch", "mesh", "hybrid-mesh", "torus", "bridge"):
        for each in (library, "nccl", ENGINES[0]):
            yield pool_name(each, lender), False
