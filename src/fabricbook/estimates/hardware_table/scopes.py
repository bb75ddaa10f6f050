"""The other scopes that a figure may have been taken at, from the counts in the records."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import mode

from fabricbook.inputs.hardware_table.metrics import (
    LINK,
    MEMORY,
    MEMORY_BANDWIDTH,
    SCALE_UP,
    Metric,
)
from fabricbook_core.catalog import Catalog
from fabricbook_core.records import Accelerator, Fabric, Record


@dataclass(frozen=True)
class Rescaling:
    """The figure at this scope is `factor` times the right one. Some scopes are only a guess."""

    factor: float
    words: str
    is_recorded: bool = True


def rescalings(record: Record, metric: Metric, catalog: Catalog) -> list[Rescaling]:
    if isinstance(record, Fabric):
        scopes = _of_fabric(record, metric, catalog)
    else:
        assert isinstance(record, Accelerator)
        scopes = _of_accelerator(record, metric, catalog)
    return [scope for scope in scopes if scope.factor != 1]


def _of_accelerator(part: Accelerator, metric: Metric, catalog: Catalog) -> Iterator[Rescaling]:
    yield Rescaling(1 / part.dies, f"the figure for one of its {part.dies} dies")
    yield Rescaling(part.dies, f"multiplied by its {part.dies} dies, which it already covers")
    if metric is SCALE_UP and (link := part.scale_up) and link.count:
        yield Rescaling(1 / link.count, f"the rate of one of its {link.count} links")
        yield Rescaling(
            link.count, f"multiplied by its {link.count} links, which it already covers"
        )
        if lanes := link.lanes or catalog.fabrics[link.fabric].lanes_per_link:
            yield Rescaling(1 / (link.count * lanes), "the rate of one lane")
    for count, node, is_recorded in _nodes(part, catalog):
        yield Rescaling(count, f"the total for {count} devices, as in {node}", is_recorded)
        yield Rescaling(1 / count, f"one device's figure shared among {count}, as in {node}", False)
    if metric in (MEMORY, MEMORY_BANDWIDTH) and part.dies == 1:
        yield Rescaling(2, "the total for a pair of devices", False)
        yield Rescaling(1 / 2, "the figure for half of the device", False)


def _nodes(part: Accelerator, catalog: Catalog) -> Iterator[tuple[int, str, bool]]:
    """The sizes of its systems, and the commonest size, since not every system has a record."""
    for system in catalog.systems.values():
        if system.accelerator == part.id:
            yield system.count, system.id, not system.generic
            if system.per_host:
                yield system.per_host, f"one host of {system.id}", True
    if catalog.systems:
        yield mode(system.count for system in catalog.systems.values()), "a typical node", False


def _of_fabric(fabric: Fabric, metric: Metric, catalog: Catalog) -> Iterator[Rescaling]:
    lanes = fabric.lanes_per_link
    if metric is LINK:
        per_link = 1.0
        if lanes:
            yield Rescaling(1 / lanes, f"the rate of one of its {lanes} lanes")
            yield Rescaling(
                lanes, f"multiplied by its {lanes} lanes, which it already covers", False
            )
    elif lanes:
        per_link = lanes
        yield Rescaling(lanes, f"the rate of a whole link of {lanes} lanes")
    else:
        return
    for part in catalog.accelerators.values():
        for link in part.links:
            if link.fabric in (fabric.id, fabric.switches) and link.count and link.count > 1:
                words = f"the total for {link.count} links, as on {part.id}"
                yield Rescaling(per_link * link.count, words)
    if fabric.device_rate and fabric.link_rate:
        links = fabric.device_rate.high / fabric.link_rate.high
        yield Rescaling(per_link * links, "the total for a whole device")
    for system in catalog.systems.values():
        if (adapters := system.adapters) and adapters.fabric == fabric.id and adapters.count > 1:
            words = f"the total for {adapters.count} adapters, as in {system.id}"
            yield Rescaling(per_link * adapters.count, words, False)
