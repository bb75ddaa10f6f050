"""Each kind of mistake, planted on every figure that it can be made on, is named."""

import random
from typing import get_args

import pytest

from fabricbook.estimates.hardware_table.mistakes import Mistake

GIGA_UNITS = {"memory": "GB", "dense-16bit": "GFLOPS"}
ONE_WAY = ("scale-up", "link", "lane")
SPANS = {
    "accelerator": {
        "memory": lambda part: part.memory_bytes,
        "memory-bandwidth": lambda part: part.memory_bandwidth,
        "scale-up": lambda part: part.scale_up and part.scale_up.device_rate,
        "dense-16bit": lambda part: part.dense_16bit_ops_per_s,
    },
    "fabric": {"link": lambda fabric: fabric.link_rate, "lane": lambda fabric: fabric.lane_rate},
}


def ends(record, quantity):
    span = SPANS[record.kind][quantity](record)
    return [] if not span else sorted({span.low, span.high}) if hasattr(span, "low") else [span]


def figures(catalog):
    for kind, quantities in SPANS.items():
        for record in catalog.records(kind):
            for quantity in quantities:
                yield from ((record, quantity, right) for right in ends(record, quantity))


def scope_factors(record, quantity, catalog):
    if record.kind == "fabric":
        lanes = record.lanes_per_link or 1
        if quantity == "lane":
            return [lanes]
        links = [link for part in catalog.accelerators.values() for link in part.links]
        return [1 / lanes, *(link.count or 1 for link in links if link.fabric == record.id)]
    counts = [s.count for s in catalog.systems.values() if s.accelerator == record.id]
    links = (record.scale_up.count or 1) if quantity == "scale-up" else 1
    return [1 / record.dies, 1 / links, *counts, *(1 / count for count in counts)]


def plant(mistake, record, quantity, right, catalog):
    """The wrong amounts that this mistake gives."""
    if mistake == "other-variant":
        family = [
            other
            for other in catalog.accelerators.values()
            if record.kind == "accelerator"
            and (other.vendor, other.generation) == (record.vendor, record.generation)
        ]
        return [amount for other in family for amount in ends(other, quantity)]
    is_compute = quantity == "dense-16bit"
    in_transfers = record.kind == "fabric" and any("GT/s" in f.value for f in record.figures)
    factors = {
        "bidirectional-as-one-way": [2] * (quantity in ONE_WAY),
        "halved-twice": [1 / 2] * (quantity in ONE_WAY or is_compute),
        "bits-as-bytes": [8] * (not is_compute),
        "bytes-as-bits": [1 / 8] * (not is_compute),
        "transfers-as-bytes": [8] * in_transfers,
        "binary-prefix": [1.024**3, 1.024**4, 1.024**-3] * (quantity not in GIGA_UNITS),
        "wrong-scope": scope_factors(record, quantity, catalog),
        "sparse-as-dense": [2] * is_compute,
    }
    return [right * factor for factor in factors[mistake]]


def table(rows):
    """The rows, each rounded to a seeded number of digits."""
    digits = random.Random(0)
    return "".join(
        f"{record.id},{quantity},{amount / 1e9:.{digits.randint(3, 6)}g} "
        f"{GIGA_UNITS.get(quantity, 'GB/s')}\n"
        for record, quantity, amount in rows
    )


def test_every_figure_passes_and_has_a_source(checked, catalog):
    rows = checked(table(figures(catalog)))
    assert len(rows) > len(catalog.accelerators)
    assert [row for row in rows if row.status != "ok" or not row.source_urls] == []


@pytest.mark.parametrize("mistake", get_args(Mistake))
def test_a_planted_mistake_is_named(checked, catalog, mistake):
    rows = checked(
        table(
            (record, quantity, wrong)
            for record, quantity, right in figures(catalog)
            for wrong in plant(mistake, record, quantity, right, catalog)
        )
    )
    # A plant may land on a right value: a variant with the same figure, or the other reading.
    wrong = [
        row
        for row in rows
        if all(abs(row.amount / right - 1) > 0.05 for right in row.right_amounts)
        or row.status != "ok"
    ]
    assert wrong
    missed = [row for row in wrong if mistake not in row.likely or len(row.likely) > 3]
    assert [(row.device, row.quantity, row.value, row.likely) for row in missed] == []
