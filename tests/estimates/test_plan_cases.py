"""What docs/plan.md says of the published cases."""

from functools import partial

from fabricbook import plan as plan_on
from tools.published_cases import L4_LOAD, cases, ranked


def test_a_case_agrees_only_in_the_reported_order():
    assert ranked("", "", "", [3, 1, 2], [90, 5, 7]).agrees
    assert not ranked("", "", "", [3, 1, 2], [90, 7, 5]).agrees


def test_the_one_miss_is_tp_8_under_load(catalog):
    assert [case.reported for case in cases(catalog) if not case.agrees] == ["under 1"]


def test_the_remarks(catalog):
    plan = partial(plan_on, "llama-3.1-70b", records=catalog)
    assert plan("l4", 8, batch=512, **L4_LOAD).too_close_to_call
    assert plan("a100-pcie-bridged", 4).layouts[0].tp == 4
    assert plan("dgx-spark", 2, weight_bits=8).recommended.tp == 2
    assert plan_on("llama-2-13b", "a100-sxm-40gb", 4, records=catalog).layouts[-1].pp == 4
