"""What passes, what is a mismatch, and what cannot be judged."""

import csv
from dataclasses import replace

import pytest

from fabricbook_core.records import Span
from tools.corpus import CORPUS

CASES = CORPUS.parent / "cases" / "mistakes.csv"


@pytest.mark.parametrize(
    "cells",
    [
        ("pcie-5", "link", "64 GB/s"),
        ("pcie-5", "lane", "32 GT/s"),
        ("pcie-6", "link", "128 GB/s"),
        ("infiniband-ndr", "link", "400 Gbps"),
        ("h100-sxm", "memory", "80 GiB"),
        ("h100-sxm", "memory", "81559 MiB"),
        ("h100-sxm", "memory", "85.9 GB"),
        ("h100-sxm", "memory", "80gb"),
        ("tpu-v4", "memory", "32 GB"),
        ("h100-sxm", "dense-16bit", "1 PFLOPS"),
        ("h100-sxm", "scale-up", "419 GiB/s"),
        ("a100-pcie-80gb", "memory-bandwidth", "2 TB/s"),
    ],
    ids=" ".join,
)
def test_ordinary_rounding_and_units_pass(row, cells):
    assert row(*cells).status == "ok"


@pytest.mark.parametrize(
    ("cells", "likely"),
    [
        (("h200-sxm", "scale-up", "450 GiB/s"), ("binary-prefix",)),
        (("pcie-6", "link", "121 GiB/s"), ("binary-prefix",)),
        (("h200-sxm", "memory-bandwidth", "4.8 TiB/s"), ("binary-prefix",)),
        (("mi250x", "memory", "64 GB"), ("wrong-scope", "other-variant")),
        (("mi300x", "scale-up", "64 GB/s"), ("wrong-scope",)),
        (("a100-pcie-80gb", "memory-bandwidth", "2039 GB/s"), ("other-variant",)),
        (("nvlink-4", "link", "900 GB/s"), ("wrong-scope", "bidirectional-as-one-way")),
        (("h800-sxm", "scale-up", "900 GB/s"), ("other-variant", "bidirectional-as-one-way")),
        (("h100-sxm", "memory-bandwidth", "2.7 TB/s"), ()),
        (("t4", "memory", "20 GB"), ()),
    ],
)
def test_a_mismatch_names_its_mistakes_best_first(row, cells, likely):
    found = row(*cells)
    assert (found.status, found.likely) == ("mismatch", likely)


def test_one_digit_does_not_excuse_a_large_gap(row):
    assert row("h100-sxm", "memory-bandwidth", "3 TB/s").status == "mismatch"


def test_a_mismatch_cites_the_source_of_the_figure_in_use(row, catalog):
    part = catalog.accelerators["h100-sxm"]
    [used] = [f for f in part.figures if f.used and f.quantity == "memory bandwidth"]
    found = row("h100-sxm", "memory-bandwidth", "1 TB/s")
    assert found.right_amounts == (part.memory_bandwidth.low,)
    assert found.source_urls == (part.source(used.source).url,)


def test_each_reading_passes_and_nothing_between(checked, catalog):
    """Two claims, each of unstated direction, make four readings."""
    fabric = catalog.fabrics["nvlink-4"]
    claim = replace(fabric.figures[0], used=True, bandwidth_basis="unstated", scope="link")
    claims = (replace(claim, value="100 GB/s"), replace(claim, value="140 GB/s"))
    fabric = replace(fabric, figures=claims, link_rate=Span(50e9, 140e9))
    rates = (50, 60, 70, 85, 100, 120, 140)
    rows = checked(
        "".join(f"nvlink-4,link,{rate} GB/s\n" for rate in rates),
        replace(catalog, fabrics={**catalog.fabrics, fabric.id: fabric}),
    )
    assert [row.status == "ok" for row in rows] == [True, False] * 3 + [True]
    assert rows[1].right == "50 GB/s or 70 GB/s or 100 GB/s or 140 GB/s per direction"


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        (("h100-sxn", "memory", "80 GB"), "candidates: h100-sxm"),
        (("h100-sxm", "price", "80 GB"), "choose from memory, memory-bandwidth"),
        (("h100-sxm", "link", "25 GB/s"), "is for fabrics"),
        (("rtx-4090", "scale-up", "32 GB/s"), "no scale-up link for rtx-4090"),
        (("roce", "link", "50 GB/s"), "no link figure for roce. "),
        (("h100-sxm", "scale-up", "450 gb/s"), "ambiguous"),
        (("h100-sxm", "scale-up", "450"), "no unit"),
        (("h100-sxm", "scale-up", "450 GB"), "does not measure scale-up"),
        (("h100-sxm", "scale-up", "-450 GB/s"), "above zero"),
        (("h100-sxm", "scale-up", "1e999 GB/s"), "out of range"),
        (("h100-sxm", "scale-up", ""), "no value"),
    ],
)
def test_what_cannot_be_compared_says_why(row, cells, reason):
    found = row(*cells)
    assert found.status == "unknown" and reason in found.reason


@pytest.mark.skipif(
    not CASES.is_file(), reason="other people's mistakes are not beside FABRICBOOK_CORPUS"
)
def test_mistakes_seen_in_public_tables(row):
    cases = list(csv.DictReader(CASES.read_text(encoding="utf-8").splitlines()))
    assert cases
    for case in cases:
        wrong = row(case["device"], case["quantity"], case["value"])
        assert wrong.status == "mismatch", case
        assert not case["mistake"] or case["mistake"] in wrong.likely, case
        assert row(case["device"], case["quantity"], case["right"]).status == "ok", case
