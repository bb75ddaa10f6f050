from dataclasses import astuple, replace

import pytest
from pytest import approx

from fabricbook import plan
from fabricbook.estimates.serving.accuracy import serving_accuracy
from fabricbook.estimates.serving.calibration import calibrated
from fabricbook.estimates.serving.constants import Constants
from fabricbook.estimates.serving.observed import observations, observe

TRUTH = Constants(0.8, 0.4, 30e-6, 90e-6, 20e-6, 0.7)


def remeasured(catalog, slower_for=None):
    """Every run as the constants above would give it, one source twice as slow."""

    def point(one):
        factor = 2 if one.source == slower_for else 1
        return replace(
            one.point,
            time_per_token_s=factor * one.demand.times(TRUTH).token_s,
            tokens_per_s=one.tokens_per_s(TRUTH) / factor,
        )

    runs = catalog.runs.items()
    return replace(
        catalog,
        runs={name: replace(r, points=tuple(map(point, observe(catalog, r)))) for name, r in runs},
    )


def test_the_fit_finds_the_constants_that_made_the_runs(catalog):
    fit = calibrated(remeasured(catalog))
    assert astuple(fit.constants) == approx(astuple(TRUTH), rel=0.01)
    assert (fit.low, fit.high, fit.margin) == approx((1, 1, 1), abs=0.002)


def test_a_source_is_scored_without_its_own_runs(catalog):
    scores = serving_accuracy(remeasured(catalog, "the AIConfigurator authors"))
    slow = next(case for case in scores.cases if "AIConfigurator" in case.name)
    assert (slow.time.median, slow.time.p90) == approx((0.5, 0.5), abs=0.01)
    assert slow.inside == 0


def test_the_scored_time_is_the_one_that_plan_gives(catalog):
    for one in observations(catalog)[::5]:
        run, point = one.run, one.point
        settings = {key: getattr(run, key) for key in ("prompt", "output", "kv_bits", "math_bits")}
        settings |= {"batch": point.concurrency, "weight_bits": run.weights, "library": run.engine}
        layouts = plan(run.model, run.system, point.gpus, **settings, records=catalog).layouts
        ours = next(x for x in layouts if (x.tp, x.pp, x.ep) == (point.tp, point.pp, point.ep))
        real = calibrated(catalog).constants
        assert ours.time_per_token_s == approx(one.demand.times(real).token_s)
        assert ours.tokens_per_s == approx(one.tokens_per_s(real))


@pytest.mark.parametrize("atypical", [True, False])
def test_without_usable_runs_the_answer_says_that_it_is_at_peak(catalog, atypical):
    runs = {k: replace(v, atypical="Speculative.") for k, v in catalog.runs.items() if atypical}
    result = plan("llama-3.1-8b", "dgx-h100", 1, records=replace(catalog, runs=runs))
    assert result.fitted_points == 0 and "peak rates" in result.main_assumption
