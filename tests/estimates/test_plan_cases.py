"""The published cases in docs/plan.md: the predicted figures and the verdicts are the code's."""

import re
from functools import partial

import pytest
from pytest import approx

from fabricbook import allreduce
from fabricbook import plan as plan_on
from support import ROOT

L4_LOAD = {"weight_bits": 8, "kv_bits": 8, "prompt": 233, "output": 175, "goal": "throughput"}


def predictions(catalog):
    """One list of figures for each row of the table, in its order."""
    plan = partial(plan_on, records=catalog)

    def figures(result, key, *shapes):
        layouts = {(each.tp, each.pp): each for each in result.layouts}
        return [getattr(layouts[shape], key) for shape in shapes]

    def qwq(batch, *degrees):
        plans = (
            plan("qwen2.5-32b", "dgx-a100", n, batch=batch, prompt=1, output=200) for n in degrees
        )
        return [figures(each, "tokens_per_s", (each.gpus, 1))[0] for each in plans]

    def busbw(system, *ranks):
        runs = (allreduce(system, n, "4GiB", spec_only=True, records=catalog) for n in ranks)
        return [each.busbw_bytes_per_s / 1e9 for each in runs]

    steps = figures(plan("llama-2-13b", "a100-sxm-40gb", 4), "decode_step_s", (4, 1), (2, 2))
    l4 = plan("llama-3.1-70b", "l4", 8, batch=512, **L4_LOAD)
    sparks = plan("llama-3.1-70b", "dgx-spark", 2, weight_bits=8)
    one, *two = figures(sparks, "tokens_per_s", (1, 1), (2, 1), (1, 2))
    pairs = plan("llama-3.1-70b", "a100-pcie-bridged", 4, batch=64, goal="throughput").recommended
    four, eight = qwq(256, 4, 8)
    return [
        [1, steps[1] / steps[0]],
        figures(l4, "tokens_per_s", (2, 4), (4, 2)),
        qwq(1, 2, 4, 8),
        qwq(16, 2, 4, 8),
        [eight / four],
        [each / one for each in two],
        [pairs.tp, pairs.pp],
        busbw("a100-pcie-bridged", 2, 3),
        busbw("mi300x-platform", 2, 8),
    ]


def numbers(cell):
    return [float(each.replace(",", "")) for each in re.findall(r"\d[\d,]*(?:\.\d+)?", cell)]


def order(values):
    return sorted(range(len(values)), key=values.__getitem__)


@pytest.fixture(scope="module")
def rows(catalog):
    page = (ROOT / "docs" / "plan.md").read_text(encoding="utf-8")
    cells = [line.split(" | ")[2:] for line in page.splitlines() if line.startswith("| [")]
    return list(zip(cells, predictions(catalog), strict=True))


def test_the_predicted_figures(rows):
    for (_, shown, _), predicted in rows:
        assert numbers(shown) == approx(predicted, rel=0.15)


def test_the_verdicts(rows):
    for (reported, _, verdict), predicted in rows:
        if reported == "under 1":
            agrees = predicted[0] < 1
        elif reported.startswith("TP"):
            agrees = numbers(reported) == predicted
        else:
            agrees = order(numbers(reported)) == order(predicted)
        assert agrees == verdict.startswith("Agrees")


def test_the_remarks(catalog):
    plan = partial(plan_on, "llama-3.1-70b", records=catalog)
    busy, quiet = (plan("l4", 8, batch=batch, **L4_LOAD) for batch in (512, 64))
    assert (busy.layouts[0].tp, quiet.layouts[0].tp) == (2, 4)
    assert busy.too_close_to_call and quiet.too_close_to_call
    assert plan("a100-pcie-bridged", 4).layouts[0].tp == 4
    assert plan("dgx-spark", 2, weight_bits=8).recommended.tp == 2
    assert plan_on("llama-2-13b", "a100-sxm-40gb", 4, records=catalog).layouts[-1].pp == 4
