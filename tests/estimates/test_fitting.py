"""The fit recovers constants that it was not told, and `fits.json` gives the same answers."""

import json
from dataclasses import replace
from math import sqrt

import numpy
import pytest
from scipy.optimize import least_squares

from fabricbook import allreduce, collective
from fabricbook.api.machines import resolve_machine
from fabricbook.estimates.collectives.curves import Curve
from fabricbook.estimates.collectives.fitting import fit_curves
from fabricbook.estimates.collectives.legs import leg_of
from fabricbook.estimates.collectives.regression import fit_log_time
from fabricbook.estimates.collectives.stored import export_fits
from fabricbook.output.as_data import to_json
from fabricbook_core.catalog import STORED_FITS
from fabricbook_core.collectives import FAMILIES
from fabricbook_core.records import Point
from fabricbook_core.wiring.group import Group


def made_up(catalog, system, ranks, slowdown=1.0):
    machine = resolve_machine(catalog, system)
    rate = machine.scale_up.device_rate.low
    points = []
    for size in (2**power for power in range(13, 30, 2)):
        wire = 2 * (ranks - 1) / ranks * size / rate
        time = 5e-6 + 2e-6 * (ranks - 1) + wire / 0.6 + sqrt(9e-6 * wire)
        points.append(Point(size, time * slowdown))
    return Curve(Group(machine, ranks), tuple(points), "made up")


@pytest.fixture
def curves(catalog):
    return [made_up(catalog, name, n) for name in ("dgx-a100", "dgx-a100-40gb") for n in (2, 4, 8)]


def test_known_constants_are_recovered(curves):
    fit = fit_curves(curves)
    assert (fit.start_s, fit.step_s, fit.efficiency, fit.knee_s) == (5e-6, 2e-6, 0.6, 9e-6)


def test_one_wild_curve_hardly_moves_the_fit(catalog, curves):
    fit = fit_curves([*curves, made_up(catalog, "dgx-h100", 4, slowdown=10)])
    assert fit.efficiency == pytest.approx(0.6, rel=0.05)


def test_a_single_point_is_enough(curves):
    curve = replace(curves[0], points=curves[0].points[4:5])
    time = fit_curves([curve]).timer(leg_of(curve.group))(curve.sizes[0])
    assert time == pytest.approx(curve.points[0].time_s, rel=1e-3)


def test_the_constants_follow_the_records(catalog):
    def slower(record):
        points = tuple(Point(point.size_bytes, 2 * point.time_s) for point in record.points)
        return replace(record, points=points)

    slow = replace(catalog, measurements={k: slower(v) for k, v in catalog.measurements.items()})
    before, after = (allreduce("hgx-h800", 8, "4MiB", records=c).time_s for c in (catalog, slow))
    assert after == pytest.approx(2 * before, rel=0.01)


def test_atypical_curves_are_not_fitted(catalog):
    typical = {name: each for name, each in catalog.measurements.items() if not each.atypical}
    assert len(typical) < len(catalog.measurements)
    assert (
        export_fits(replace(catalog, measurements=typical))["fits"] == export_fits(catalog)["fits"]
    )


def test_stored_fits_answer_as_fresh_ones_do(catalog, monkeypatch):
    export = json.loads(to_json(export_fits(catalog)))
    stored = replace(catalog)
    stored._memo[STORED_FITS] = export

    def answers(records, **options):
        groups = (("dgx-h100", 6), ("dgx-a100", 64), ("l40s", 4), ("hgx-a100-4gpu", 4))
        return [
            collective(kind, *group, "3MiB", records=records, **options)
            for kind in FAMILIES
            for group in groups
        ]

    assert answers(stored, spec_only=True) == answers(catalog, spec_only=True)
    fresh, unused = answers(catalog), replace(catalog)
    unused._memo[STORED_FITS] = export
    monkeypatch.setattr("fabricbook.estimates.collectives.fits.fit_curves", None)
    monkeypatch.setattr("fabricbook.estimates.collectives.fits.fit_shares", None)
    assert answers(unused) == fresh


def test_the_range_follows_the_errors_and_has_no_cap(catalog):
    record = catalog.measurements["dgx-a100-8-nccl"]
    wild = {
        f"wild-{n}": replace(
            record,
            id=f"wild-{n}",
            credit=f"lab {n}",
            reference=False,
            points=tuple(Point(p.size_bytes, 30 * p.time_s) for p in record.points),
        )
        for n in range(2)
    }
    spoiled = replace(catalog, measurements={**catalog.measurements, **wild})
    before, after = (allreduce("hgx-h800", 8, "1GiB", records=c) for c in (catalog, spoiled))
    assert before.high_s / before.low_s < 2
    assert after.high_s / after.low_s > 15


@pytest.mark.parametrize("seed", range(6))
def test_the_regression_finds_what_scipy_finds(seed):
    random = numpy.random.default_rng(seed)
    wire = 2.0 ** random.uniform(-6, 10, 80)
    terms = numpy.column_stack([numpy.ones(80), random.integers(1, 8, 80), wire, wire**0.5])
    # A negative true term makes the bound bind.
    truth = [5, 2, 0.5, 3 if seed % 2 else -1]
    times = (wire + terms @ truth) * numpy.exp(0.2 * random.standard_t(3, 80))
    weights = random.uniform(0.5, 2, 80)

    def loss(z):
        return weights * [2 * ((1 + z) ** 0.5 - 1), (1 + z) ** -0.5, -0.5 * (1 + z) ** -1.5]

    def errors(coefficients):
        return numpy.log(times / (wire + terms @ coefficients))

    options = {"bounds": (0, numpy.inf), "loss": loss, "f_scale": 0.1, "ftol": 1e-14}
    theirs = least_squares(errors, numpy.ones(4), **options).x
    ours = fit_log_time(terms.tolist(), wire.tolist(), times.tolist(), weights.tolist())
    assert ours == pytest.approx(theirs, rel=1e-3, abs=1e-4)


def test_a_step_that_leaves_a_row_no_time_at_all_is_recovered_from():
    terms, least, times = [(1.0,), (1.0,)], [1.0, 0.0], [0.5, 1.0]
    (term,) = fit_log_time(terms, least, times, weights=[100, 1])
    # Both errors are large, so the loss is near 100 log(1 + term) - log(term).
    assert term == pytest.approx(1 / 99, rel=0.05)
