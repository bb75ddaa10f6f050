import pytest

import fabricbook
from support import edit

RUN = "runs/gpt-oss-120b-mxfp4-h200-vllm-1024-1024.yaml"
GOOD = "{tp: 2, concurrency: 3, time_per_token: 10 ms, tokens_per_s: 290}"


@pytest.mark.parametrize(
    ("point", "rule"),
    [
        (GOOD, None),
        (GOOD.replace("10 ms", "10 us"), "roofline"),
        ("{concurrency: 1000000, time_per_token: 0.1 s, tokens_per_s: 9000000}", "roofline"),
        (GOOD.replace("10 ms", "10 s"), "serving-points"),
        (GOOD.replace("10 ms", "10"), "serving-points"),
        (GOOD.replace("tokens_per_s", "tokens_per_s_per_gpu"), "serving-points"),
        (GOOD.replace("tp: 2", "tp: 3"), "serving-points"),
        (GOOD.replace("tp: 2", "tp: 2, ep: 2"), "serving-points"),
        (GOOD.replace("tp: 2", "tp: 2, source: other"), "missing-source"),
    ],
)
def test_one_mistake_gives_one_finding_at_its_line(records, point, rule):
    first = next(x for x in (records / RUN).read_text("utf-8").splitlines() if "concurrency" in x)
    line = edit(records / RUN, first, f"  - {point}")
    found = [(each.rule, each.line) for each in fabricbook.audit(records).findings]
    assert found == [(rule, line)] * bool(rule)


def test_a_rate_for_each_gpu_becomes_that_of_the_whole_layout(catalog):
    point = catalog.runs["deepseek-v3-nvfp4-b200-trtllm-8192-1024-ep"].points[-1]
    assert point.gpus == point.ep == 8
    assert 0.8 < point.tokens_per_s * point.time_per_token_s / point.concurrency < 1


@pytest.mark.parametrize("kind", ["runs", "serving runs", "Serving-Run"])
def test_the_kind_answers_to_its_names(catalog, kind):
    assert fabricbook.list_records(kind, records=catalog) == catalog.records("run") != []
