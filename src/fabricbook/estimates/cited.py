"""The figures that an estimate rests on, each with its source."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from fabricbook_core import display
from fabricbook_core.catalog import Catalog
from fabricbook_core.facts import rate_figure
from fabricbook_core.records import Figure, Model, Record, Status
from fabricbook_core.wiring.group import Group
from fabricbook_core.wiring.machine import Machine

_COMPUTE_TYPES = {16: ("bf16", "fp16"), 8: ("fp8", "int8"), 4: ("fp4",)}


@dataclass(frozen=True, kw_only=True)
class CitedFigure:
    """A figure as it is shown. One that the user gave has no record, source or support."""

    figure: str
    value: str
    record: str | None = None
    source: str | None = None
    url: str | None = None
    support: Status | None = None


def memory(machine: Machine, with_bandwidth: bool = True) -> Iterator[CitedFigure]:
    part = machine.accelerator
    if part.memory_bytes:
        yield _stated(
            "Memory", display.size(part.memory_bytes), part, part.used_figure("memory capacity")
        )
    if with_bandwidth:
        rate = display.rate(machine.memory_bytes_per_s)
        yield _stated("Memory bandwidth", rate, part, part.used_figure("memory bandwidth"))


def compute(machine: Machine, ops_per_s: float | None) -> Iterator[CitedFigure]:
    part = machine.accelerator
    if not ops_per_s:
        return
    value = display.compute(ops_per_s)
    for bits, kinds in _COMPUTE_TYPES.items():
        if ops_per_s == part.peak_ops_per_s(bits):
            figure = part.used_figure(*(f"{kind} compute" for kind in kinds))
            yield _stated("Dense compute", value, part, figure)
            return
    yield CitedFigure(figure="Dense compute", value=value)


def links(catalog: Catalog, machine: Machine, per_node: int, nodes: int) -> Iterator[CitedFigure]:
    """The rate inside a node, and that of its adapters."""
    part, system = machine.accelerator, machine.system
    group = Group(machine, per_node * nodes, nodes)
    if per_node > 1:
        inside = group.inside
        link = part.host_link if inside.wiring == "pcie" else machine.scale_up
        value = display.rate(inside.per_direction_bytes_per_s)
        owner, figure = rate_figure(part, link, catalog) if link else (part, None)
        if inside.wiring == "pcie" and system.pcie:
            owner = catalog.fabric(f"pcie-{system.pcie[0]}")
            figure = owner.used_figure("rate")
        yield _stated(f"Link among {per_node}", value, owner, figure)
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


def _stated(name: str, value: str, record: Record, figure: Figure | None) -> CitedFigure:
    cited = _cite(name, value, record, figure.source if figure else None)
    return replace(cited, support=figure.support) if figure else cited


def _cite(figure: str, value: str, record: Record, key: str | None) -> CitedFigure:
    source = record.source(key)
    title, url = (source.title, source.url) if source else (None, None)
    return CitedFigure(figure=figure, value=value, record=record.id, source=title, url=url)
