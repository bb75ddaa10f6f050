"""What the advised layout promises: its speed, that it loads, and one screen of text."""

import re
from dataclasses import replace

import pytest
from pytest import approx

from fabricbook import compare
from fabricbook import plan as plan_on
from fabricbook_core.precision import scaled
from support import RECORDS, run


@pytest.fixture(scope="module")
def plan(catalog):
    return lambda *given, **options: plan_on(*given, **options, records=catalog)


def mixture(catalog, width, precision):
    model = catalog.model("mixtral-8x7b")
    experts = replace(model.geometry.experts, intermediate_size=width)
    return replace(model, geometry=replace(model.geometry, experts=experts), precision=precision)


@pytest.mark.parametrize("speed", [40, "40", "40 tok/s", "40 tokens/s", "40tps"])
def test_each_layout_takes_the_largest_batch_that_holds_the_speed(plan, speed):
    result = plan("llama-3.1-70b", "dgx-h100", 8, speed=speed)
    held = [each for each in result.layouts if each.fits]
    assert result.goal == "throughput" and 1 < len(held) < len(result.layouts)
    assert all(each.time_per_token_s <= 1 / 40 for each in held)
    best = result.recommended
    more = plan("llama-3.1-70b", "dgx-h100", 8, speed=40, batch=best.batch + 1)
    same = next(each for each in more.layouts if each.name == best.name)
    assert not same.fits and "tokens/s" in same.reason


def test_a_speed_that_nothing_holds_names_the_nearest(plan):
    result = plan("llama-3.1-70b", "dgx-h100", 8, speed=5000)
    assert result.recommended is None and "The nearest is TP 8" in result.advice


@pytest.mark.parametrize("bits", [None, 8, "fp8"])
def test_tp_never_splits_a_block_of_the_checkpoint(plan, catalog, bits):
    result = plan(mixture(catalog, 1536, scaled("fp8", 8, 128)), "dgx-h100", 8, weight_bits=bits)
    eight = next(each for each in result.layouts if each.tp == 8)
    assert not eight.fits and "192" in eight.reason and "block of 128" in eight.reason
    assert next(each for each in result.layouts if each.tp == 4).fits


def test_a_format_whose_usual_blocks_would_split_is_passed_over(plan, catalog):
    result = plan(mixture(catalog, 13_824, None), "dgx-h100", 8, weight_bits="fp8")
    assert result.layouts[0].tp == 8 and result.layouts[0].warning
    assert result.recommended.tp < 8 and any("TP 8 would give" in n for n in result.notes)


def test_padded_experts_may_take_any_degree(plan, catalog):
    model = mixture(catalog, 2880, scaled("mxfp4", 4, 32, 8))
    assert all(each.fits for each in plan(model, "hgx-h200", 8).layouts)


@pytest.mark.parametrize(
    ("system", "vllm", "sglang"),
    [
        ("hgx-h200", "deepep_low_latency", "deepep"),
        ("mi300x-platform", "mori", "mori"),
        ("gb200-nvl72", "flashinfer_nvlink_one_sided", "flashinfer_nvlink_one_sided"),
    ],
)
def test_expert_parallelism_can_win_and_names_its_all_to_all(plan, system, vllm, sglang):
    result = plan(
        "deepseek-v3", system, 8, weight_bits=8, batch=512, prompt=4000, goal="throughput"
    )
    assert result.recommended is result.layouts[0] is result.expert_parallel[0]
    assert f"--all2all-backend {vllm}" in result.launch.vllm
    assert f"--moe-a2a-backend {sglang}" in result.launch.sglang


@pytest.mark.parametrize(
    ("system", "weights", "bits"),
    [
        ("dgx-h100", "fp8", 8),
        ("dgx-h100", 8, 8),
        ("dgx-a100", "fp8", 16),
        ("dgx-h100", "nvfp4", 16),
        ("mi355x-platform", "nvfp4", 4),
        ("mi355x-platform", "awq", 16),
    ],
)
def test_arithmetic_is_narrow_only_where_the_format_and_the_part_allow(plan, system, weights, bits):
    assert plan("llama-3.1-8b", system, 1, weight_bits=weights).math_bits == bits


def test_prefill_uses_the_peak_at_that_precision(plan):
    narrow, wide = (
        plan("llama-3.1-8b", "dgx-h100", 1, weight_bits=8, math_bits=bits, prompt=4000).layouts[0]
        for bits in (None, 16)
    )
    assert wide.prefill_parts.matrices_s == approx(2 * narrow.prefill_parts.matrices_s, rel=0.02)


def test_a_long_prompt_fills_a_pipeline_with_its_chunks(plan):
    def ratio(prompt):
        one, two = (plan("llama-3.1-8b", "l40s", gpus, prompt=prompt) for gpus in (1, 2))
        return next(x for x in two.layouts if x.pp == 2).prefill_s / one.layouts[0].prefill_s

    assert ratio(2000) > 1 and 0.5 < ratio(32_000) < 0.6


def test_overlapping_ranges_are_no_doubt_when_the_difference_is_clear(plan):
    result = plan("llama-3.1-70b", "dgx-h100", 8)
    best, other = result.layouts[:2]
    assert other.time_per_token_low_s < best.time_per_token_high_s
    assert not result.too_close_to_call


def test_a_mac_gets_no_command(catalog):
    part = replace(catalog.accelerators["gb10"], vendor="Apple")
    records = replace(catalog, accelerators={**catalog.accelerators, "gb10": part})
    result = plan_on("llama-3.1-8b", "dgx-spark", 1, records=records)
    assert result.recommended and result.launch is None and "no command" in result.notes[0]


@pytest.mark.parametrize(
    "options",
    [
        "--model deepseek-v3 --system hgx-h200 --gpus 64 --goal throughput",
        "--model llama-3.1-70b --system l40s --gpus 8 --batch 200 --prompt 200000",
        "--model llama-3.1-405b --system l4 --gpus 1",
        "--model qwen3-32b --system dgx-h100 --gpus 6 --batch 7",
    ],
)
def test_the_answer_is_one_screen_and_the_working_has_no_dust(options):
    assert len(run("plan", *options.split()).stdout.splitlines()) <= 30
    assert not re.search(r"0\.0000", run("plan", *options.split(), "--all").stdout)


def test_the_command_keeps_a_tp_group_on_one_host(plan):
    result = plan("llama-3.1-405b", "dgx-h100", 12)
    assert (result.recommended.name, result.launch.hosts) == ("TP 4 × PP 3", 3)
    assert any("3 hosts with 4 GPUs" in note for note in result.notes)


def test_experts_that_may_not_load_are_not_advised_even_as_the_only_layout(plan, catalog):
    model = mixture(catalog, 14336 + 512, None)
    fastest = plan(model, "dgx-h100", 8, weight_bits="fp8").layouts[0]
    wish = {"weight_bits": "fp8", "speed": 0.999 / fastest.time_per_token_s}
    result = plan(model, "dgx-h100", 8, **wish)
    assert (result.layouts[0].tp, result.recommended, result.launch) == (8, None, None)
    (row,) = compare(model, "dgx-h100", **wish, records=catalog).systems
    assert row.tp is None and "quantisation block" in row.reason


@pytest.mark.parametrize("system", ["dgx-h100", "aws-p5", "aws-g6e-48xlarge", "hgx-h800"])
@pytest.mark.parametrize("model", ["deepseek-v3", "gpt-oss-120b", "mixtral-8x7b"])
def test_only_tp_across_nodes_gives_way_to_a_slower_layout(plan, model, system):
    result = plan(model, system, 32, goal="throughput")
    best = result.layouts[0]
    assert result.recommended == best or (best.tp > 1 and best.nodes > 1)
    if any(note.startswith("Keep TP inside") for note in result.notes):
        crossing = next(each for each in result.layouts if each.tp > 1 and each.nodes > 1)
        assert crossing.tokens_per_s < result.recommended.tokens_per_s


def test_the_table_shows_the_wait_that_it_is_ranked_by():
    ask = ("plan", "--model", "llama-3.1-70b", "--system", "dgx-h100", "--gpus", "8")
    said = run(*ask, "--batch", "4000", "--records", RECORDS).stdout
    headline = re.search(r": (\S+ m?s) a token with the wait", said)[1]
    assert re.search(rf"With the wait\n[- ]+\n.* {headline}\n", said)
