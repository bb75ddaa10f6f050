"""A part's memory is faster than its scale-up links, and those are faster than its PCIe slot.

A maker adds a scale-up fabric because the slot is too slow. A fabric has most likely had `Gb`
written for `GB` in every witness if it is slower than the slot, or is written in bits and has
under a twenty-fifth of the memory's bandwidth. One with nearly half of it has had the reverse.
A part whose links are not counted gets no more than its fabric's fullest device.
Likewise, a node's network gives an accelerator at most four times what its slot carries.

## Given

```yaml title="fabrics/slot.yaml"
role: host
rates:
  - {value: 63 GB/s, bandwidth_basis: per-direction, scope: link, source: guide}
```

```yaml title="accelerators/x2.yaml"
links:
  - {fabric: example, count: 8, source: guide}
  - {fabric: slot, count: 1, source: guide}
```

## Bad

```yaml title="fabrics/example.yaml"
rates:
  - {value: 400 Gb/s, bandwidth_basis: bidirectional, scope: device, links: 8, source: post}
  - {value: 25 Gb/s, bandwidth_basis: per-direction, scope: link, source: guide}
```

## Good

```yaml title="fabrics/example.yaml"
rates:
  - {value: 400 GB/s, bandwidth_basis: bidirectional, scope: device, links: 8, source: post}
  - {value: 25 GB/s, bandwidth_basis: per-direction, scope: link, source: guide}
```
"""

from collections.abc import Iterator
from itertools import islice

from fabricbook_core import display
from fabricbook_core.catalog import Catalog, once_per_catalog
from fabricbook_core.records import Accelerator, Fabric, Link, System
from fabricbook_validators.drafts import Draft, Shelf
from fabricbook_validators.entries import Entry
from fabricbook_validators.findings import Problem
from fabricbook_validators.nodes import Node
from fabricbook_validators.peers import doubt, used_entries, used_entry

NAME = "link-order"

_CAUSES = "bits mixed up with bytes, a rate halved twice, or a wrong count of links"
# Real machines do put a newer adapter beside an older card.
_MOST_NETWORK = 4
_LEAST_OF_MEMORY, _MOST_OF_MEMORY = 0.04, 0.45


def check(draft: Draft, shelf: Shelf) -> Iterator[Problem]:
    if isinstance(draft.record, Fabric):
        yield from islice(_fabric(draft, draft.record, shelf.passed), 1)
    elif isinstance(draft.record, Accelerator):
        yield from _own_rates(draft, draft.record, shelf.passed)
    elif isinstance(draft.record, System):
        yield from _network(draft, draft.record, shelf.passed)


def _fabric(draft: Draft, fabric: Fabric, catalog: Catalog) -> Iterator[Problem]:
    """The rate is the fabric's, so one finding there serves for every part that has it."""
    for entry, node in used_entries(draft, "rate"):
        for part, link in _links_by_fabric(catalog).get(fabric.id, ()):
            if not part.used_figure(f"{fabric.id} rate"):
                is_sure = fabric.role == "scale-up" and entry.scope != "lane"
                yield from _disorder(entry, node, part, link, catalog, is_sure)


@once_per_catalog
def _links_by_fabric(catalog: Catalog) -> dict[str, list[tuple[Accelerator, Link]]]:
    found: dict[str, list[tuple[Accelerator, Link]]] = {}
    for part in catalog.accelerators.values():
        for link in part.links:
            found.setdefault(link.fabric, []).append((part, link))
    return found


def _own_rates(draft: Draft, part: Accelerator, catalog: Catalog) -> Iterator[Problem]:
    for link in part.links:
        for entry, node in used_entries(draft, f"{link.fabric} rate"):
            yield from _disorder(entry, node, part, link, catalog, is_sure=False)
            fabric, own = catalog.fabrics[link.fabric], min(entry.levels.get("device", (0,)))
            if (
                not link.count
                and fabric.device_rate
                and own > 1.05 * fabric.device_rate.high * part.dies
            ):
                most = display.rate(fabric.device_rate.high)
                message = f"{display.rate(own)} each way is more than {fabric.id}'s full {most}"
                yield doubt(node, message, "a figure that adds both directions", fabric)


def _slot_rate(part: Accelerator) -> float | None:
    link = part.host_link
    return link.device_rate.low if link and link.role == "host" and link.device_rate else None


def _disorder(
    entry: Entry, node: Node, part: Accelerator, link: Link, catalog: Catalog, is_sure: bool
) -> Iterator[Problem]:
    reaches = entry.levels.get("link", ()) if link.count and not link.lanes else ()
    rates = [each * (link.count or 1) for each in reaches] or entry.levels.get("device", ())
    if not rates or link.role == "host":
        return
    slot = _slot_rate(part)
    memory = None if part.memory_on_chip else part.memory_bandwidth_bytes_per_s
    is_in_bits = entry.quantity is not None and entry.quantity.unit.counts_bits
    gives = f"{link.fabric} gives {part.id} {display.rate(max(rates))} each way"
    others = (part, *(catalog.fabrics[each.fabric] for each in part.links if each.role == "host"))
    if link.role == "scale-up" and slot and max(rates) < slot:
        message = f"{gives}, which is slower than its PCIe slot's {display.rate(slot)}"
        yield doubt(node, message, _CAUSES, *others, is_sure=is_sure and is_in_bits)
    elif memory and link.role in ("scale-up", "cpu-gpu"):
        is_slow = is_in_bits and max(rates) < _LEAST_OF_MEMORY * memory
        if is_slow or min(rates) > _MOST_OF_MEMORY * memory:
            yield doubt(
                node, f"{gives}, against its memory's {display.rate(memory)}", _CAUSES, part
            )


def _network(draft: Draft, system: System, catalog: Catalog) -> Iterator[Problem]:
    part, adapters = catalog.accelerators[system.accelerator], system.adapters
    if not (adapters and adapters.per_direction_bytes_per_s and (slot := _slot_rate(part))):
        return
    each = adapters.count * adapters.per_direction_bytes_per_s / system.count
    stated = used_entry(draft, "adapter rate")
    if each > _MOST_NETWORK * slot:
        message = (
            f"the network gives each {part.id} {display.rate(each)} each way, "
            f"against its PCIe slot's {display.rate(slot)}"
        )
        node = stated[1] if stated else draft.root["adapters"]
        network = [catalog.fabrics[adapters.fabric]] if adapters.fabric else []
        yield doubt(node, message, "bits read as bytes, or a wrong count", *network, part)
