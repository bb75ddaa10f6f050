from dataclasses import replace

import pytest
from hypothesis import example as case
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from fabricbook import InputError, train
from fabricbook.estimates.collectives.estimating import predictor
from fabricbook_core.wiring.group import Group
from fabricbook_core.wiring.machine import assemble
from support import CORPUS, needs_corpus, run, run_json

EXAMPLE = {"parameters": "70B", "system": "dgx-h100", "nodes": 32}
LOG_80 = CORPUS / "logs" / "nccl_h100_10node_80gpu_five_collectives.log"


@pytest.fixture(scope="module")
def example(catalog):
    return lambda **changes: train(**EXAMPLE | changes, records=catalog)


@pytest.fixture(scope="module")
def left_out(catalog):
    """The records without the one of 80 GPUs."""
    kept = {key: each for key, each in catalog.measurements.items() if each.ranks != 80}
    assert len(kept) < len(catalog.measurements)
    return replace(catalog, measurements=kept)


def width(result):
    return result.expected_high_s / result.expected_low_s


def write_log(path, ranks, hosts, busbw):
    lines = ["# Collective test starting: all_reduce_perf", "# Using devices"]
    for rank in range(ranks):
        host, device = divmod(rank, ranks // hosts)
        lines.append(
            f"#  Rank {rank} Group 0 Pid {100 + rank} on node{host} device {device} "
            f"[0x{device}0] NVIDIA H100 80GB HBM3"
        )
    lines.append("#  size count type redop root time algbw busbw #wrong time algbw busbw #wrong")
    for size in (2**exponent for exponent in range(24, 33)):
        time_s = 2 * (ranks - 1) / ranks * size / busbw
        half = f"{time_s * 1e6:.1f} {size / time_s / 1e9:.2f} {busbw / 1e9:.2f} 0"
        lines.append(f"  {size} {size // 4} float sum -1 {half} {half}")
    path.write_text("\n".join([*lines, "# Out of bounds values : 0 OK", ""]))
    return path


def test_nominal_times_of_70b_on_32_nodes(example):
    result = example()
    assert result.gradient_bytes == 140e9
    assert result.flat_ring_s == approx(0.697, abs=5e-4)
    assert result.single_nic_ring_s == approx(5.58, abs=5e-3)
    assert result.hierarchical_s == approx(1.22, abs=5e-3)
    assert result.hierarchical_pipelined_s == approx(0.678, abs=5e-4)
    assert result.hierarchical_phases.reduce_scatter_s == approx(0.272, abs=5e-4)
    assert result.half_network_flat_ring_s == approx(1.39, abs=5e-3)
    assert result.half_network_hierarchical_s == approx(1.90, abs=5e-3)
    assert result.communication_bound is None


def test_one_node_needs_no_network(example):
    result = example(parameters=7e9, nodes=1)
    assert result.flat_ring_s == result.hierarchical_s == approx(0.054, abs=5e-4)
    assert "network plays no part" in example(parameters=7e9, nodes=1, zero=1).advice
    assert example(system="l4", nodes=1).flat_ring_s > 0


def test_one_copy_reduces_nothing(example):
    for result in (example(system="dgx-spark", nodes=1, compute=1), example(nodes=1, tp=8)):
        assert result.flat_ring_s == result.expected_high_s == 0
        assert not result.communication_bound
        assert result.benchmark_command is None


def test_a_fast_network_leaves_the_ring_to_the_scale_up_links(example):
    assert example(nic_rate="1600 Gb/s").flat_ring_s == approx(2 * 255 / 256 * 140 / 450)


def test_a_step_is_bound_when_the_middle_outlasts_two_thirds_of_the_compute(example):
    middle = (example().expected_low_s + example().expected_high_s) / 2
    assert example(compute=1.51 * middle).communication_bound is False
    bound = example(compute=1.49 * middle)
    assert bound.communication_bound is True
    assert bound.remedies == () and "does not fit" in bound.advice
    fitting = example(zero=3, compute="100ms")
    assert [each.split()[0] for each in fitting.remedies[:3]] == ["Check", "Reduce", "Move"]
    assert example(compute="2s", nics=1).communication_bound is True


def test_the_slowest_adapter_is_where_the_verdict_turns(example):
    slowest = example(compute=4).slowest_nic_per_direction_bytes_per_s
    assert example(compute=4, nic_rate=1.15 * slowest).communication_bound is False
    assert example(compute=4, nic_rate=0.85 * slowest).communication_bound is True
    assert example(compute=0.1).slowest_nic_per_direction_bytes_per_s is None


def test_compute_from_tokens_counts_active_parameters(example, catalog):
    dense = example(tokens="4M", utilisation="50%")
    assert dense.compute_s == approx(6 * 70e9 * 4e6 / (256 * 989e12 * 0.5))
    model = catalog.model("mixtral-8x7b")
    sparse = example(parameters=None, model=model.id, tokens=4e6, utilisation=0.5)
    assert sparse.compute_s == approx(dense.compute_s * model.active_parameters / 70e9)
    assert sparse.gradient_bytes == 2 * model.total_parameters


@pytest.mark.parametrize(
    ("changes", "factor"),
    [
        ({"zero": 1}, 1),
        ({"zero": 2}, 1),
        ({"zero": 3}, 1.5),
        ({"zero": "FSDP"}, 1.5),
        ({"accumulation": 4}, 1),
        ({"zero": 1, "accumulation": 4}, 1),
        ({"zero": 2, "accumulation": 4}, 2.5),
        ({"zero": 3, "accumulation": 4}, 6),
        ({"gradient_type": "float32"}, 2),
        ({"gradient_type": "fp32", "zero": 1}, 1.5),
    ],
)
def test_volume(example, changes, factor):
    assert example(**changes).flat_ring_s == approx(factor * example().flat_ring_s)


def test_tp_rings_share_the_adapters(example):
    result = example(tp=8)
    assert (result.ranks, result.gradient_bytes) == (32, 17.5e9)
    assert result.flat_ring_s == approx(2 * 31 / 32 * 17.5 / 50)
    assert "NCCL_TESTS_SPLIT='MOD 8'" in result.benchmark_command
    shared = example(tp=8, nics=2)
    assert shared.flat_ring_s == approx(4 * result.flat_ring_s)
    assert shared.expected_high_s > shared.expected_low_s >= shared.flat_ring_s


def test_tp_on_a_bridge_leaves_the_ring_to_pcie(example):
    result = example(system="rtx-3090-bridged", nodes=1, tp=2)
    assert result.scale_up_per_direction_bytes_per_s == approx(31.5e9, rel=0.01)


def test_state_that_does_not_fit_is_named_with_the_stage_that_would(example):
    assert (example().fits, example().state_bytes) == (False, 16 * 70e9)
    assert "--zero 3" in example().warnings[0]
    assert example(zero=3).fits and not example(zero=3).warnings
    assert example(zero=1).state_bytes == approx(70e9 * (4 + 12 / 256))
    assert "at least 14 GPUs" in example(nodes=1).warnings[0]


def test_accumulation_leaves_only_the_last_backward_pass_to_overlap(example):
    result = example(parameters="1B", compute=0.1, accumulation=32)
    assert result.communication_bound is False
    assert "last micro-batch" in result.warnings[0]


def test_assumptions_are_ranked(example):
    factors = {each.change: each.factor for each in example().assumptions}
    assert list(factors.values()) == approx(sorted(factors.values(), reverse=True))
    assert factors["Only one adapter in use"] == approx(8)
    assert factors["Half the network"] == approx(2)


@needs_corpus
def test_the_range_holds_the_80_gpu_log_without_its_record(left_out):
    rows = [line.split() for line in LOG_80.read_text().splitlines() if " sum " in line][:10]
    times = {int(row[0]): float(row[5]) / 1e6 for row in rows if int(row[0]) >= 2**30}
    assert len(times) == 5
    for size, time_s in times.items():
        result = train(parameters=size / 2, system="dgx-h100", nodes=10, records=left_out)
        assert result.expected_low_s <= time_s <= result.expected_high_s


def test_small_buckets_widen_the_range(left_out):
    job = {"parameters": "7B", "system": "dgx-h100", "nodes": 10, "records": left_out}
    assert width(train(**job, bucket="25MiB")) > width(train(**job))


def test_sharding_is_timed_as_its_own_collectives(catalog):
    job = train(parameters=2**29, system="dgx-h100", nodes=10, zero=1, records=catalog)
    machine = assemble(catalog, catalog.systems["dgx-h100"])
    scatter, gather = (
        predictor(catalog, Group(machine, 80, 10, kind)).at(2**30)
        for kind in ("reduce_scatter", "all_gather")
    )
    assert job.expected_high_s == approx(scatter.high_s + gather.high_s)
    assert "all-gather" in job.basis


def test_a_log_replaces_the_range(example, tmp_path):
    log = write_log(tmp_path / "run.log", ranks=32, hosts=4, busbw=100e9)
    before, after = example(nodes=4), example(nodes=4, measured=log)
    assert before.benchmark_command.startswith("mpirun -np 32 -N 8 all_reduce_perf")
    assert after.expected_low_s <= 4 * after.flat_ring_s <= after.expected_high_s
    assert width(after) < width(before)
    assert after.benchmark_command is None


def test_only_a_measurement_of_the_same_group_beats_the_ring(example, tmp_path):
    log = write_log(tmp_path / "tree.log", ranks=16, hosts=2, busbw=480e9)
    two = example(nodes=2, measured=log)
    assert two.expected_low_s < two.flat_ring_s
    for other in (example(measured=log), example(nodes=2, zero=3, measured=log)):
        assert other.expected_low_s >= other.flat_ring_s


def test_a_log_of_a_bridged_pair_is_refused_for_the_whole_host(catalog, tmp_path):
    log = write_log(tmp_path / "pair.log", ranks=2, hosts=1, busbw=200e9)
    with pytest.raises(InputError, match="wiring is not that of 8 ranks"):
        train(parameters="7B", system="a100-pcie-bridged", nodes=1, measured=log, records=catalog)


def test_no_benchmark_is_named_where_nccl_tests_does_not_run(catalog):
    job = {"parameters": "7B", "nodes": 2, "records": catalog}
    assert train(**job, system="gaudi3-platform").benchmark_command is None
    assert "all_reduce_perf" in train(**job, system="mi300x-platform").benchmark_command


def test_a_log_of_one_node_is_refused_for_several(example, tmp_path):
    with pytest.raises(InputError, match="measured 8 ranks on 1 node"):
        example(measured=write_log(tmp_path / "one.log", ranks=8, hosts=1, busbw=400e9))


@settings(max_examples=40)
@given(
    system=st.sampled_from(["dgx-h100", "dgx-1-v100", "mi300x-platform", "dgx-spark", "trn2"]),
    nodes=st.integers(3, 2000),
    rate=st.floats(1e8, 2e11),
    zero=st.integers(0, 3),
)
@case(system="trn2", nodes=396, rate=20e9, zero=3)
def test_a_faster_network_never_slows_a_step(example, system, nodes, rate, zero):
    slow, fast = (
        example(system=system, nodes=nodes, nic_rate=r, zero=zero) for r in (rate, 2 * rate)
    )
    for key in ("flat_ring_s", "single_nic_ring_s", "hierarchical_s", "expected_high_s"):
        assert getattr(fast, key) <= getattr(slow, key) * (1 + 1e-9)
    assert slow.flat_ring_s <= slow.expected_low_s <= slow.expected_high_s


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--system dgx-h100 --nodes 2", "--model or --parameters"),
        ("--parameters 7B --model gpt-2 --system dgx-h100 --nodes 2", "--model or --parameters"),
        ("--parameters 0 --system dgx-h100 --nodes 2", "above zero"),
        ("--parameters 70 --system dgx-h100 --nodes 2", "70B"),
        ("--parameters 7B --system dgx-h100 --nodes -1", "--nodes"),
        ("--parameters 7B --system dgx-h100 --nodes 1.5", "whole number"),
        ("--parameters 7B --system dgx-h100 --nodes 2 --compute 0s", "--compute"),
        ("--parameters 7B --system dgx-h100 --nodes 2 --compute 1 --tokens 1M", "not both"),
        ("--parameters 7B --system dgx-h100 --nodes 2 --utilisation 40", "40%"),
        ("--parameters 7B --system dgx-h100 --nodes 2 --tp 3", "does not divide"),
        ("--parameters 7B --system dgx-h100 --nodes 2 --zero 4", "--zero"),
        ("--parameters 7B --system dgx-h100 --nodes 2 --per-node 9", "--per-node"),
        ("--parameters 7B --system dgx-h100 --nodes 2 --gradient-type int3", "bf16"),
        ("--parameters 7B --system l4 --nodes 2", "--nics and --nic-rate"),
    ],
)
def test_bad_input_gets_one_message(options, message):
    result = run("train", *options.split())
    assert result.exit_code == 2
    assert message in result.stderr


def test_the_command_in_each_format():
    options = ["train", "--parameters", "70e9", "--system", "DGX H100", "--nodes", 32]
    data = run_json(*options, "--compute", "20s")
    assert data["communication_bound"] is False
    assert data["flat_ring_s"] <= data["expected_low_s"] < data["expected_high_s"]
    text = run(*options, "--compute", "500ms").stdout
    assert text.startswith("The training state does not fit")
    assert all(part in text for part in ("697 ms", "5.58 s", "1.22 s", "does not fit", "mpirun"))
    assert "](https://" in run(*options, "--format", "markdown").stdout


def test_a_racks_adapters_are_counted_by_the_host_or_in_all():
    rack = {"parameters": "70B", "system": "gb200-nvl72", "nodes": 2}
    assert [train(**rack, nics=count).adapters for count in (2, 36)] == [36, 36]
