from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from fabricbook import InputError, allreduce
from fabricbook import plan as plan_on
from fabricbook.estimates.serving.calibration import calibrated
from support import run, run_json

MODELS = ["llama-3.1-8b", "llama-3.1-70b", "mixtral-8x7b", "deepseek-v3", "qwen3.5-27b", "gpt-2"]
SYSTEMS = ["dgx-h100", "mi300x-platform", "dgx-1-v100", "gb200-nvl72", "dgx-spark", "l40s-pcie"]
SYSTEMS += ["a100-pcie-bridged", "tpu-v5e-pod"]
LOADS = st.fixed_dictionaries(
    {
        "batch": st.integers(1, 300),
        "prompt": st.integers(1, 5000),
        "output": st.integers(1, 500),
        "weight_bits": st.sampled_from([4, 8, 16]),
    }
)


@pytest.fixture(scope="module")
def plan(catalog):
    return lambda *given, **options: plan_on(*given, **options, records=catalog)


@pytest.fixture(scope="module")
def plan_at_peak(catalog):
    """Records with no serving run give the peak rates."""
    unfitted = replace(catalog, runs={})
    return lambda *given, **options: plan_on(*given, **options, records=unfitted)


def by_shape(result):
    return {(each.tp, each.pp, each.replicas): each for each in result.layouts if each.ep == 1}


@pytest.mark.parametrize(("gpus", "count"), [(1, 1), (6, 9), (7, 3), (8, 10), (1024, 66)])
def test_every_layout_is_listed_once_and_the_rejected_come_last(plan, gpus, count):
    result = plan("llama-3.1-8b", "dgx-h100", gpus)
    assert len(by_shape(result)) == len(result.layouts) == count
    assert all(each.tp * each.pp * each.replicas == gpus for each in result.layouts)
    fits = [each.fits for each in result.layouts]
    assert fits == sorted(fits, reverse=True)
    for each in result.layouts:
        assert (each.reason is None) == (each.decode_step_s is not None) == each.fits


@pytest.mark.parametrize(
    ("goal", "key", "sign"),
    [
        ("latency", "time_per_token_s", 1),
        ("prefill", "prefill_s", 1),
        ("throughput", "tokens_per_s", -1),
    ],
)
def test_layouts_are_in_the_order_of_the_goal(plan, goal, key, sign):
    result = plan("llama-3.1-8b", "l40s-pcie", 8, batch=128, goal=goal)
    values = [sign * getattr(each, key) for each in result.layouts if each.fits]
    assert values == sorted(values) and len(values) == 10


@pytest.mark.parametrize(
    ("model", "gpus", "shape", "reason"),
    [
        ("qwen2.5-7b", 8, (8, 1, 1), "28 attention heads"),
        ("qwen2.5-7b", 7, (7, 1, 1), "4 KV heads"),
        ("gpt-2", 16, (1, 16, 1), "12 layers"),
        ("llama-3.1-70b", 8, (1, 1, 8), "usable memory"),
    ],
)
def test_a_rejected_layout_says_why(plan, model, gpus, shape, reason):
    assert reason in by_shape(plan(model, "dgx-h100", gpus))[shape].reason


def test_kv_heads_are_copied_beyond_their_number(plan, catalog):
    layouts = by_shape(plan("llama-3.1-70b", "gb200-nvl72", 16, prompt=999, output=1))
    whole = 1000 * catalog.model("llama-3.1-70b").kv_bytes_per_token
    assert layouts[8, 1, 2].kv_bytes == layouts[16, 1, 1].kv_bytes == whole / 8
    assert layouts[8, 2, 1].kv_bytes == whole / 16


def test_weights_decide_what_fits_and_the_cache_how_many_run(plan):
    def alone(**options):
        return plan("llama-3.1-70b", "dgx-h100", 1, **options).layouts[0]

    assert not alone().fits and alone(weight_bits=4).fits
    queued, roomy = (alone(weight_bits=4, batch=128, kv_bits=bits) for bits in (16, 8))
    assert queued.fits and queued.running < 128 == roomy.running
    full = alone(weight_bits=4, batch=queued.running)
    assert (full.time_per_token_s, full.tokens_per_s) == (
        queued.time_per_token_s,
        queued.tokens_per_s,
    )
    assert alone(weight_bits=4, batch=queued.running + 1).running == queued.running


def test_a_layout_is_not_fast_because_it_runs_few_requests(plan):
    result = plan("llama-3.1-70b", "dgx-h100", 8, batch=512, prompt=4000)
    starved = by_shape(result)[2, 1, 4]
    assert starved.time_per_token_s < result.recommended.time_per_token_s
    assert starved.running < result.recommended.running
    assert any("the rest queue" in note for note in result.notes)


def test_every_remedy_fits_and_the_prompt_is_the_longest(plan):
    options = {"model": "llama-3.1-70b", "system": "dgx-h100", "gpus": 2, "prompt": 12_000}
    result = plan(**options)
    assert result.recommended is None and result.advice.startswith("No layout fits")
    remedies = {k[2:].replace("-", "_"): int(v) for k, v in map(str.split, result.would_fit)}
    assert set(remedies) == {"prompt", "kv_bits", "weight_bits", "gpus"}
    for key, value in remedies.items():
        assert plan(**options | {key: value}).layouts[0].fits
    assert not plan(**options | {"prompt": remedies["prompt"] + 1}).layouts[0].fits


def test_a_decode_step_by_hand(plan, plan_at_peak, catalog):
    layout, fitted = (
        by_shape(each("llama-2-70b", "dgx-h100", 8, batch=32, prompt=900, output=200))[8, 1, 1]
        for each in (plan_at_peak, plan)
    )
    weights = 2 * (80 * 855_638_016 + 32_000 * 8192)
    cache = 32 * 1000 * 80 * 2 * 1024 * 2
    one = allreduce("dgx-h100", 8, 2 * 32 * 8192, library="vllm", records=catalog).time_s
    assert layout.decode_step_s == approx((weights + cache) / 8 / 3350e9 + 160 * one)
    assert layout.communication_share == approx(160 * one / layout.decode_step_s)
    real = calibrated(catalog).constants
    kernels = (weights + cache) / 8 / 3350e9 / real.memory_share
    overhead = 80 * real.layer_s + 32 * real.request_s
    assert fitted.decode_step_s == approx(kernels + 160 * one + overhead)
    parts = fitted.prefill_parts
    prompt_s = parts.matrices_s + parts.attention_s + parts.collectives_s
    waited = real.interference * 31 * prompt_s / 200
    assert fitted.time_per_token_s - fitted.decode_step_s == approx(waited, rel=0.02)


def test_throughput_includes_prefill(plan):
    layout = plan("llama-3.1-8b", "dgx-h100", 1, output=100).layouts[0]
    assert layout.tokens_per_s == approx(100 / (layout.prefill_s + 99 * layout.decode_step_s))


def test_a_pipeline_helps_many_requests_but_not_one(plan):
    one_gpu = plan("llama-3.1-8b", "dgx-h100", 1).layouts[0]
    alone = by_shape(plan("llama-3.1-8b", "dgx-h100", 4))[1, 4, 1]
    assert alone.decode_step_s > one_gpu.decode_step_s and alone.prefill_s > one_gpu.prefill_s
    busy = by_shape(plan("llama-3.1-8b", "dgx-h100", 4, batch=4))[1, 4, 1]
    assert 3 < busy.tokens_per_s / one_gpu.tokens_per_s < 4
    assert busy.decode_parts.bubble_s > 0 == alone.decode_parts.bubble_s


def test_idle_replicas_add_nothing(plan):
    one_gpu = plan("llama-3.1-8b", "dgx-h100", 1).layouts[0]
    layout = by_shape(plan("llama-3.1-8b", "dgx-h100", 8, batch=2))[1, 1, 8]
    assert layout.tokens_per_s == approx(2 * one_gpu.tokens_per_s)


def test_a_larger_batch_reads_more_experts(plan_at_peak, catalog):
    model = catalog.model("mixtral-8x7b")
    for batch, parameters in ((1, model.active_parameters), (64, model.total_parameters)):
        parts = plan_at_peak(model, "hgx-h200", 1, batch=batch, prompt=10).layouts[0].decode_parts
        assert parts.matrices_s == approx(2 * parameters / 4800e9, rel=0.02)


def test_expert_parallelism_is_listed_for_experts_only(plan):
    assert plan("llama-3.1-8b", "dgx-h100", 8).expert_parallel == ()
    result = plan("deepseek-v3", "hgx-h200", 16, weight_bits=8, batch=64)
    layouts = {each.ep: each for each in result.expert_parallel}
    assert {ep: each.fits for ep, each in layouts.items()} == {
        2: False,
        4: False,
        8: True,
        16: True,
    }
    assert layouts[16].communication_share > layouts[8].communication_share > 0
    assert (
        "dispatch and combine"
        in run(
            "plan", *["--model", "mixtral-8x7b", "--system", "dgx-h100", "--gpus", "8", "--all"]
        ).stdout
    )


def test_tp_stays_inside_a_node_which_may_be_a_rack(plan):
    result = plan("llama-3.1-70b", "dgx-h100", 16)
    assert result.recommended.tp == 8
    assert any("Keep TP inside a node" in note for note in result.notes)
    assert {each.nodes for each in plan("llama-3.1-70b", "gb200-nvl72", 64).layouts} == {1}
    # Three nodes of eight hold only six groups of three.
    assert by_shape(plan("gpt-2", "dgx-h100", 24))[3, 1, 8].nodes == 2


def test_tp_across_nodes_is_advised_only_when_it_wins_clearly(plan):
    results = [plan("llama-3.1-8b", "dgx-spark", 2, nic_rate=1.3**n * 1e7) for n in range(30)]
    leading = [each for each in results if each.layouts[0].tp == 2]
    assert {each.too_close_to_call for each in leading} == {True, False}
    for each in leading:
        assert each.recommended.tp == (1 if each.too_close_to_call else 2)


def test_overlapping_ranges_name_the_deciding_measurement(plan):
    result = plan("llama-3.1-70b", "l4", 8, weight_bits=8, goal="throughput")
    assert "too close to call" in result.advice
    assert all(each.startswith("all_reduce_perf -b 16K") for each in result.deciding_commands)
    assert result.deciding_commands
    assert not plan("llama-3.1-70b", "dgx-h100", 8).too_close_to_call


def test_a_log_changes_the_layouts_that_it_measured(plan, tmp_path):
    rows = []
    for size in (2**exponent for exponent in range(10, 28)):
        rate = size / (1000 + size / 1e3) / 1e3
        half = f"{1000 + size / 1e3:.1f} {rate:.2f} {rate:.2f} 0"
        rows.append(f"{size} {size // 4} float sum -1 {half} {half}\n")
    ranks = [f"#  Rank {n} Group 0 Pid 9 on host device {n} [0x0{n}] NVIDIA L4\n" for n in (0, 1)]
    log = tmp_path / "slow.log"
    log.write_text("".join(["# Collective test starting: all_reduce_perf\n", *ranks, *rows]))
    layout = by_shape(plan("llama-3.1-8b", "l4", 2, measured=log))[2, 1, 1]
    assert layout.decode_parts.collectives_s == approx(64 * 1008.2e-6, rel=0.01)
    assert "unused" in plan("llama-3.1-8b", "l4", 1, measured=log).notes[0]


def test_an_odd_count_is_told_when_fewer_do_better(plan):
    assert any("only 4 of the GPUs" in note for note in plan("llama-3.1-70b", "dgx-h100", 6).notes)


def test_without_a_compute_figure_decode_is_still_ranked(catalog):
    part = replace(catalog.accelerators["gb10"], dense_16bit_ops_per_s=None)
    records = replace(catalog, accelerators={**catalog.accelerators, "gb10": part})
    options = {"model": "llama-3.1-8b", "system": "dgx-spark", "gpus": 2, "records": records}
    for goal in ("latency", "throughput"):
        result = plan_on(**options, goal=goal, batch=1)
        best = result.layouts[0]
        assert (best.tp, best.prefill_s, best.tokens_per_s) == (2, None, None)
        assert "--tflops" in result.notes[-1]
    with pytest.raises(InputError, match="--tflops"):
        plan_on(**options, goal="prefill")
    assert plan_on(**options, tflops=100).layouts[0].prefill_s > 0


def test_other_makers_get_a_warning_on_the_flags_and_no_benchmark(plan):
    result = plan("llama-3.2-1b", "tpu-v5e-pod", 16)
    assert result.too_close_to_call
    assert result.deciding_commands == ()
    assert any("CUDA and ROCm builds" in note for note in result.notes)
    assert not any("ROCm" in note for note in plan("llama-3.2-1b", "mi300x", 8).notes)


def test_one_accelerator_needs_no_wiring(plan):
    assert plan("llama-3.1-8b", "gh200", 1).recommended.communication_share == 0
    with pytest.raises(InputError, match="how gh200 is wired"):
        plan("llama-3.1-8b", "gh200", 2)


def test_tflops_may_carry_its_unit_but_not_its_exponent(plan):
    bare, named = (plan("llama-3.1-8b", "l40s", 1, tflops=each) for each in (733, "733 TFLOPS"))
    assert bare == named
    with pytest.raises(InputError, match="--tflops"):
        plan("llama-3.1-8b", "l40s", 1, tflops="733e12")


def test_flags(plan):
    copies = plan("llama-3.1-8b", "l40s-pcie", 8, goal="throughput", kv_bits=8, prompt=4000).launch
    assert copies.vllm.endswith("-size 1 --data-parallel-size 8 --kv-cache-dtype fp8")
    assert copies.sglang.endswith("--tp-size 1 --dp-size 8 --kv-cache-dtype fp8_e4m3")
    large = plan("llama-3.1-405b", "dgx-h100", 16, goal="prefill", nics=1).launch
    assert "--tensor-parallel-size 8 --pipeline-parallel-size 2 --nnodes 2" in large.vllm
    assert "--tp-size 8 --pp-size 2 --nnodes 2" in large.sglang
    experts = plan("mixtral-8x7b", "dgx-h100", 6).launch
    assert experts.copies == 3 and "--data-parallel-size" not in experts.vllm


@settings(max_examples=40)
@given(
    st.sampled_from(MODELS), st.sampled_from(SYSTEMS), st.integers(1, 48), LOADS, st.floats(1, 8)
)
def test_a_faster_link_never_slows_a_layout(plan, model, system, gpus, load, factor):
    slow = plan(model, system, gpus, **load, nics=4, nic_rate=5e9, pcie="3x8")
    fast = plan(model, system, gpus, **load, nics=4, nic_rate=5e9 * factor, pcie="4x16")
    for shape, before in by_shape(slow).items():
        if before.fits:
            after = by_shape(fast)[shape]
            assert after.decode_step_s <= before.decode_step_s * (1 + 1e-9)
            assert after.prefill_s <= before.prefill_s * (1 + 1e-9)
            assert after.tokens_per_s >= before.tokens_per_s * (1 - 1e-9)


@settings(max_examples=60)
@given(st.sampled_from(MODELS), st.sampled_from(SYSTEMS), st.integers(1, 48), LOADS)
def test_no_time_is_under_its_floor(plan, catalog, model, system, gpus, load):
    result = plan(model, system, gpus, **load, nics=4, nic_rate=25e9)
    geometry = catalog.model(model).geometry
    part = catalog.accelerators[catalog.system(system).accelerator]
    flops = 2 * (geometry.step_parameters_read(1) - geometry.embedding_parameters)
    peak = part.peak_ops_per_s(result.math_bits)
    read_s = flops / 2 * load["weight_bits"] / 8 / part.memory_bandwidth_bytes_per_s
    for each in result.layouts:
        if not each.fits:
            continue
        ranks = each.tp * each.ep
        assert read_s / ranks <= each.decode_step_low_s <= each.decode_step_s
        assert each.decode_step_s <= each.decode_step_high_s
        assert each.prefill_low_s >= load["prompt"] * flops / ranks / each.pp / peak
        tokens = load["prompt"] + load["output"] - 1
        assert each.tokens_high_per_s <= gpus * peak / flops * load["output"] / tokens
        assert each.weight_bytes + each.kv_bytes <= part.memory_bytes
        assert (each.communication_share == 0) == (ranks * each.pp == 1)
        assert each.communication_share < 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--gpus 0", "--gpus"),
        ("--gpus -4", "--gpus"),
        ("--gpus 2.5", "whole number"),
        ("--gpus 16", "joins at most 8"),
        ("--gpus 2 --batch 0", "--batch"),
        ("--gpus 2 --prompt -1", "--prompt"),
        ("--gpus 2 --output 0", "--output"),
        ("--gpus 2 --weight-bits 64", "--weight-bits"),
        ("--gpus 2 --kv-bits 4", "8 or 16"),
        ("--gpus 2 --math-bits 6", "4, 8 or 16"),
        ("--gpus 2 --speed 20ms", "tokens a second"),
        ("--gpus 2 --speed 0", "--speed"),
        ("--gpus 1 --library gloo", "--library"),
        ("--gpus 2 --memory-fraction 90", "--memory-fraction"),
    ],
)
def test_bad_input_gets_one_message(options, message):
    result = run("plan", "--model", "gpt-2", "--system", "l4", *options.split())
    assert result.exit_code == 2
    assert message in result.stderr


def test_the_command_in_each_format():
    options = ["plan", "--model", "llama-3.1-70b", "--system", "dgx-h100", "--gpus", 64]
    best = run_json(*options)["layouts"][0]
    assert (best["tp"], best["pp"], best["replicas"], best["fits"]) == (8, 1, 8, True)
    text = run(*options).stdout
    assert text.startswith("Use TP 8 × 8 replicas") and "24 more layouts" in text
    assert "TP 1 × PP 64" in run(*options, "--all").stdout
    assert "```sh\nvllm serve" in run(*options, "--format", "markdown").stdout


def test_a_much_sooner_first_token_is_noted_unless_it_is_the_goal(plan):
    def noted(goal):
        return any(
            "--goal prefill" in n
            for n in plan("llama-3.1-70b", "l40s", 8, goal=goal, prompt=8000).notes
        )

    assert (noted("latency"), noted("prefill")) == (True, False)
