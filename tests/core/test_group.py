"""The audit, the log reader and the estimates get one answer from the wires."""

import io
from dataclasses import replace

import pytest

import fabricbook
from fabricbook.api.machines import resolve_machine
from fabricbook_core.collectives import COLLECTIVES, bus_factor
from fabricbook_core.wiring.group import Group
from log_samples import nccl_log
from support import edit

RECORD = """\
name: All-to-all
system: dgx-h100
collective: alltoall
ranks: 32
nodes: 4
library: nccl
method: benchmark
reference: true
credit: A test
source: log
points: [{{size: 1 GB, time: {time_us:.0f} us}}]
sources:
  log: {{title: A log, url: "https://example.com/log", kind: primary, accessed: 2026-12-25}}
"""


@pytest.mark.parametrize(("busbw", "passes"), [(400, False), (68, False), (64, True)])
def test_the_audit_holds_all_to_all_to_a_ranks_share_of_the_adapters(records, busbw, passes):
    time_us = 31 / 32 / busbw * 1e6
    (records / "measurements/all-to-all.yaml").write_text(RECORD.format(time_us=time_us))
    rules = [finding.rule for finding in fabricbook.audit(records).errors]
    assert rules == ([] if passes else ["physical-limit"])


def test_the_log_reader_has_the_same_ceiling(catalog):
    group = Group(resolve_machine(catalog, "dgx-h100"), 32, 4, "alltoall")
    assert group.ceiling.bytes_per_s == pytest.approx(50e9 * 31 / 24)
    log = io.StringIO(nccl_log("alltoall", 32, 60, nodes=4))
    [run] = fabricbook.read(log, system="dgx-h100", records=catalog).runs
    assert run.expected.ceiling_bytes_per_s == group.ceiling.bytes_per_s


@pytest.mark.parametrize("collective", COLLECTIVES)
def test_no_ceiling_beats_the_floor(catalog, collective):
    for name, system in catalog.systems.items():
        machine = resolve_machine(catalog, name, nics=system.count, nic_rate="200Gb/s")
        for ranks in (2, system.count, 2 * system.count, 5 * system.count):
            group = replace(Group.packed(machine, max(ranks, 2)), collective=collective)
            usual = bus_factor(collective, group.ranks) / group.ceiling.bytes_per_s
            assert group.floor_s_per_byte <= usual * (1 + 1e-9), (name, ranks)


def test_a_new_system_moves_no_other_answer(records):
    def answers():
        catalog = fabricbook.load_catalog(records)
        return (
            fabricbook.plan(model="llama-3.1-70b", system="l40s", gpus=8, records=catalog),
            fabricbook.allreduce("l40s", 8, "8MiB", records=catalog),
            fabricbook.table(tp=8, records=catalog),
        )

    before = answers()
    host = "{name: A box, generic: true, accelerator: l40s, count: 4, topology: pcie}"
    (records / "systems/a-box.yaml").write_text(host)
    assert answers() == before


@pytest.mark.parametrize(
    ("listed", "rule"),
    [("dgx-h100", "wiring"), ("l40s-pcei", "reference"), ("l4-pcie", "wiring")],
)
def test_a_default_system_must_suit_the_part(records, listed, rule):
    edit(records / "accelerators/l40s.yaml", "[l40s-pcie]", f"[{listed}]")
    assert [finding.rule for finding in fabricbook.audit(records).findings] == [rule]
