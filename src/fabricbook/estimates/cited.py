"""The figures that an estimate rests on, each with its source."""

from collections.abc import Iterator
from dataclasses import dataclass

from fabricbook_core import display
from fabricbook_core.catalog import Catalog
from fabricbook_core.records import Model, Record
from fabricbook_core.wiring.group import Group
from fabricbook_core.wiring.machine import Machine


@dataclass(frozen=True, kw_only=True)
class CitedFigure:
    """A figure as it is shown. One that the user gave has no record or source."""

    figure: str
    value: str
    record: str | None = None
    source: str | None = None
    url: str | None = None


def memory(machine: Machine, with_bandwidth: bool = True) -> Iterator[CitedFigure]:
    part = machine.accelerator
    if part.memory_bytes:
        key = _source_of(part, "memory capacity")
        yield _cite("Memory", display.size(part.memory_bytes), part, key)
    if with_bandwidth:
        key = _source_of(part, "memory bandwidth")
        yield _cite("Memory bandwidth", display.rate(machine.memory_bytes_per_s), part, key)


def compute(machine: Machine, ops_per_s: float | None) -> Iterator[CitedFigure]:
    part = machine.accelerator
    if ops_per_s and ops_per_s == part.dense_16bit_ops_per_s:
        key = _source_of(part, "bf16 compute") or _source_of(part, "fp16 compute")
        yield _cite("Dense compute", display.compute(ops_per_s), part, key)
    elif ops_per_s:
        yield CitedFigure(figure="Dense compute", value=display.compute(ops_per_s))


def links(catalog: Catalog, machine: Machine, per_node: int, nodes: int) -> Iterator[CitedFigure]:
    """The rate inside a node, and that of its adapters."""
    part, system = machine.accelerator, machine.system
    group = Group(machine, per_node * nodes, nodes)
    if per_node > 1:
        inside = group.inside
        link = part.host_link if inside.wiring == "pcie" else machine.scale_up
        value = display.rate(inside.per_direction_bytes_per_s)
        yield _cite(f"Link among {per_node}", value, part, link.source if link else None)
    if nodes > 1 and system.adapters:
        value = display.rate(group.network.per_direction_bytes_per_s)
        recorded = catalog.systems.get(system.id, system).adapters
        if system.adapters.source and system.adapters == recorded:
            yield _cite("Network of a node", value, system, system.adapters.source)
        else:
            yield CitedFigure(figure="Network of a node", value=value)


def model(record: Model) -> CitedFigure:
    return _cite(
        "Parameters", display.count(record.total_parameters), record, record.geometry_source
    )


def _source_of(record: Record, quantity: str) -> str | None:
    return next((f.source for f in record.figures if f.used and f.quantity == quantity), None)


def _cite(figure: str, value: str, record: Record, key: str | None) -> CitedFigure:
    source = record.source(key)
    title, url = (source.title, source.url) if source else (None, None)
    return CitedFigure(figure=figure, value=value, record=record.id, source=title, url=url)
