"""Mistakes planted in real measurement records, and the record that a log becomes."""

import re
import shutil

import pytest

import fabricbook
from fabricbook.contribute.measurement_template import quoted
from fabricbook_core.records import Point
from made_up_logs import write_log
from support import RECORDS, edit


@pytest.fixture
def records(tmp_path):
    return shutil.copytree(
        RECORDS, tmp_path / "records", ignore=shutil.ignore_patterns("models", "runs")
    )


def errors(folder):
    return [(finding.rule, finding.line) for finding in fabricbook.audit(folder).errors]


@pytest.mark.parametrize(
    ("name", "old", "new", "rule"),
    [
        ("dgx-h100-8-nccl", "2.1111 ms", "1.1 ms", "physical-limit"),
        ("dgx-h100-80-nccl", "size: 16 GiB", "size: 24 GiB", "physical-limit"),
        ("dgx-a100-8-nccl", "size: 512 MiB", "size: 1 GiB", "physical-limit"),
        ("dgx-h100-8-nccl", "2.1111 ms", "2.1111 us", "time-unit"),
        ("dgx-h100-8-nccl", "0.01596 ms", "0.01596 us", "time-unit"),
        ("dgx-h100-8-nccl", "0.01596 ms", "15.96 ms", "time-unit"),
        ("dgx-h100-8-nccl", "ranks: 8", "ranks: 16", "ranks"),
        ("dgx-h100-10x1-nccl", "nodes: 10", "nodes: 11", "ranks"),
        ("dgx-h100-8-nccl", "size: 2 MiB", "size: 1024 KiB", "points"),
        ("dgx-h100-8-nccl", "size: 2 MiB", "size: 2 Mib", "points"),
        ("aws-p5-256-nccl", "size: 8 GiB, algbw: ", "size: 8 GiB, algbw: 2", "physical-limit"),
        ("aws-p5-256-nccl", "size: 8 GiB, algbw", "size: 8 GiB, time: 1 s, algbw", "points"),
        ("aws-p5-256-nccl", "size: 8 GiB, algbw", "size: 8 GiB, time", "points"),
        ("dgx-h100-16-dispatch-deepep", "183.03 us", "83.03 us", "physical-limit"),
        ("dgx-h100-8-nccl", "system: dgx-h100", "system: dgx-h101", "reference"),
        ("dgx-h100-8-nccl", "source: curve", "source: other", "missing-source"),
        ("aws-p4de-16-nccl", "credit:", "reference: true\ncredit:", "reference-curve"),
    ],
)
def test_one_mistake_gives_one_finding_at_its_line(records, name, old, new, rule):
    line = edit(records / "measurements" / f"{name}.yaml", old, new)
    assert errors(records) == [(rule, line)]


@pytest.mark.parametrize(("old", "new"), [(" ms", " us"), (" ms", " s")])
def test_a_whole_curve_in_the_wrong_unit_gives_one_finding(records, old, new):
    path = records / "measurements" / "l40s-pcie-8-nccl.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert [rule for rule, _ in errors(records)] == ["time-unit"]


def test_a_switch_that_reduces_and_a_two_node_tree_may_beat_the_ring(records, catalog):
    edit(records / "measurements" / "dgx-h100-8-nccl.yaml", "2.1111 ms", "1.3 ms")
    last = catalog.measurements["aws-p4de-16-nccl"].points[-1]
    assert 2 * 15 / 16 * last.size_bytes / last.time_s > 4 * 12.5e9
    assert errors(records) == []


def test_a_ninth_point_is_refused(records):
    path = records / "measurements" / "dgx-h100-8-nccl.yaml"
    edit(path, "points:\n", "points:\n  - {size: 1 KiB, time: 16 us}\n")
    assert [rule for rule, _ in errors(records)] == ["schema"]


def test_only_a_fast_run_on_a_stated_machine_is_a_witness(catalog):
    def witnesses(fabric):
        return " ".join(w for f in catalog.fabrics[fabric].figures if f.used for w in f.witnesses)

    assert "hgx-h200-2" in witnesses("nvlink-4")
    assert "rtx-4090" not in witnesses("pcie-4")
    assert "dgx-h100-10x1" not in witnesses("infiniband-ndr")


@pytest.mark.parametrize("log", [{"ranks": 4}, {"ranks": 6}, {"ranks": 16, "nodes": 2}])
def test_a_log_becomes_a_record_that_passes_and_names_no_host(records, tmp_path, log):
    path = write_log(tmp_path / "private.log", **log)
    fabricbook.new("measurement", "my-run", from_file=path, records=records)
    text = (records / "measurements" / "my-run.yaml").read_text("utf-8").partition("\n")[2]
    assert not re.search("secret|private|4242", text)
    record = fabricbook.show("my-run", records=records)
    assert (record.system, record.ranks, len(record.points)) == ("dgx-h100", log["ranks"], 8)
    assert record.nodes == log.get("nodes", 1)
    assert record.reference == (log["ranks"] != 4)


def test_a_log_that_contradicts_the_options_is_refused(records, tmp_path):
    log = write_log(tmp_path / "run.log")
    with pytest.raises(fabricbook.InputError, match="ran on 4 ranks, not 8"):
        fabricbook.new("measurement", "my-run", from_file=log, ranks=8, records=records)


def test_a_sweep_of_large_sizes_keeps_eight_points_and_both_ends():
    points = [Point(2**power, power) for power in range(25, 35)]
    kept = quoted(points)
    assert (len(kept), kept[0], kept[-1]) == (8, points[0], points[-1])
