import pytest
from pytest import approx

from fabricbook import InputError, plan, table
from fabricbook.estimates.bstar.promises import measured_outcomes
from fabricbook.estimates.bstar.tp_columns import verdict_of
from fabricbook.estimates.serving.observed import doublings, observations
from support import run


def row(catalog, accelerator, fabric, tp, model="llama-3.1-70b", **options):
    found = table(model, accelerator=accelerator, fabric=fabric, tp=tp, records=catalog, **options)
    return next(each for each in found.rows if each.scope == "device")


def test_the_thresholds():
    verdicts = [verdict_of(gain) for gain in (1.2, 1.199, 1, 0.999)]
    assert verdicts == ["pays", "marginal", "marginal", "costs"]


@pytest.mark.parametrize("batch", [1, 32, 200])
def test_the_table_and_plan_use_one_model(catalog, batch):
    def step(tp):
        layouts = plan("llama-3.1-8b", "dgx-h100", tp, batch=batch, records=catalog).layouts
        return next(each for each in layouts if each.tp == tp).decode_step_s

    ours = row(catalog, "h100-sxm", "nvlink-4", 8, "llama-3.1-8b", batch=batch)
    assert (ours.speedup, ours.gain) == approx((step(1) / step(8), step(4) / step(8)), rel=1e-3)


@pytest.mark.parametrize(
    ("accelerator", "fabric", "tp", "options", "verdict"),
    [
        ("h100-sxm", "nvlink-4", 2, {}, "pays"),
        ("h100-sxm", "nvlink-4", 16, {"batch": 256}, "costs"),
        ("l40s", "pcie-4", 8, {"batch": 256}, "costs"),
        ("l40s", "pcie-4", 16, {}, "impossible"),
        ("h100-sxm", "nvlink-4", 3, {}, "impossible"),
        ("h100-sxm", "nvlink-4", 8, {"model": "qwen2.5-7b"}, "impossible"),
        ("h100-sxm", "nvlink-4", 1, {}, None),
    ],
)
def test_verdicts(catalog, accelerator, fabric, tp, options, verdict):
    ours = row(catalog, accelerator, fabric, tp, **options)
    assert ours.verdict == verdict and (ours.speedup is None) == (verdict == "impossible")
    assert ours.tier == "use-tp"


def test_no_tier_stands_beside_a_degree(catalog):
    assert "use-tp" not in run("table", "--tp", 8, "--batch", "1,024").stdout
    with pytest.raises(InputError, match="--batch goes with --tp"):
        table(batch=8, records=catalog)


def test_each_measured_doubling_counts_once_for_its_tier(catalog):
    outcomes = measured_outcomes(catalog)
    assert [(each.tier, each.degree) for each in outcomes] == [("use-tp", n) for n in (2, 4, 8)]
    pairs = list(doublings(observations(catalog)))
    assert sum(sum(each.verdicts.values()) for each in outcomes) == len(pairs)
    slower = [a for a, b in pairs if b.point.time_per_token_s > a.point.time_per_token_s]
    assert sum(each.verdicts.get("costs", 0) for each in outcomes) == len(slower)
