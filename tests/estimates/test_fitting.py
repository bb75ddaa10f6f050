"""The fit recovers constants that it was not told, and `fits.json` gives the same answers."""

from dataclasses import replace
from math import sqrt

import pytest

from fabricbook.api.machines import resolve_machine
from fabricbook.estimates.collectives.curves import Curve
from fabricbook.estimates.collectives.estimating import allreduce
from fabricbook.estimates.collectives.fits import constants
from fabricbook.estimates.collectives.fitting import fit_curves
from fabricbook.inputs.catalog import FITS_FILE
from fabricbook.output.as_data import to_json
from fabricbook_core.records import Point


def made_up(catalog, system, ranks, slowdown=1.0):
    machine = resolve_machine(catalog, system)
    rate = machine.scale_up.device_rate.low
    points = []
    for size in (2**power for power in range(13, 30, 2)):
        wire = 2 * (ranks - 1) / ranks * size / rate
        time = 5e-6 + 2e-6 * (ranks - 1) + wire / 0.6 + sqrt(9e-6 * wire)
        points.append(Point(size, time * slowdown))
    return Curve(machine, ranks, 1, "nccl", tuple(points), "made up")


@pytest.fixture
def curves(catalog):
    return [made_up(catalog, name, n) for name in ("dgx-a100", "hgx-b200") for n in (2, 4, 8)]


def test_known_constants_are_recovered(curves):
    fit = fit_curves(curves)
    assert (fit.start_s, fit.step_s, fit.efficiency, fit.knee_s) == (5e-6, 2e-6, 0.6, 9e-6)


def test_one_wild_curve_moves_the_range_and_hardly_the_fit(catalog, curves):
    fit = fit_curves([*curves, made_up(catalog, "dgx-h100", 4, slowdown=10)])
    assert fit.efficiency == pytest.approx(0.6, rel=0.05)
    assert fit.large_range[1] > 2 * fit_curves(curves).large_range[1]


def test_a_single_point_is_enough(curves):
    curve = replace(curves[0], points=curves[0].points[4:5])
    time, _ = fit_curves([curve]).time(curve.leg, curve.sizes[0])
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
    assert constants(replace(catalog, measurements=typical)).export() == constants(catalog).export()


def test_stored_fits_answer_as_fresh_ones_do(catalog, tmp_path, monkeypatch):
    (tmp_path / FITS_FILE).write_text(to_json(constants(catalog).export()))
    stored = replace(catalog)
    stored._memo[FITS_FILE] = tmp_path / FITS_FILE

    def answers(records, **options):
        groups = (("dgx-h100", 6), ("dgx-a100", 64), ("l40s", 4), ("hgx-a100-4gpu", 4))
        return [allreduce(*group, "3MiB", records=records, **options) for group in groups]

    assert answers(stored, spec_only=True) == answers(catalog, spec_only=True)
    fresh, unused = answers(catalog), replace(catalog)
    unused._memo[FITS_FILE] = tmp_path / FITS_FILE
    monkeypatch.setattr("fabricbook.estimates.collectives.fits.fit_curves", None)
    assert answers(unused) == fresh
