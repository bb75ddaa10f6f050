"""Which fabrics meet which accelerators in the table, and at what rate."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from fabricbook_core.catalog import Catalog
from fabricbook_core.records import Accelerator, Fabric, Pairing, Role, Span

Scope = Literal["device", "link", "lane"]


@dataclass(frozen=True)
class Pair:
    """A fabric on a part. `rates` is empty when no rate is known for it."""

    fabric: Fabric
    accelerator: Accelerator
    role: Role
    rates: dict[Scope, Span]
    hypothetical: bool = False


def dies_apart(part: Accelerator, role: Role, scope: Scope) -> int:
    """What a row divides the part's memory and compute by: a scale-up link serves one die."""
    return part.dies if role == "scale-up" and scope != "device" else 1


def catalog_pairs(catalog: Catalog) -> Iterator[Pair]:
    """Each part with its own links, and each fabric with the parts that it is shown on."""
    shipped = set()
    for part in catalog.accelerators.values():
        for link in part.links:
            shipped.add((link.fabric, part.id))
            rates = _rates(link.device_rate, link.link_rate)
            yield Pair(catalog.fabrics[link.fabric], part, link.role, rates)
    for fabric in catalog.fabrics.values():
        for pairing in fabric.shown_on:
            if (fabric.id, pairing.accelerator) not in shipped:
                shipped.add((fabric.id, pairing.accelerator))
                yield _shown(fabric, catalog.accelerators[pairing.accelerator], pairing)
    for system in catalog.systems.values():
        for name in (system.fabric, system.adapters and system.adapters.fabric):
            if name and (name, system.accelerator) not in shipped:
                shipped.add((name, system.accelerator))
                part = catalog.accelerators[system.accelerator]
                yield _shown(catalog.fabrics[name], part, Pairing(accelerator=part.id))


def what_if(fabric: Fabric, part: Accelerator) -> Pair:
    """A pair that does not ship."""
    lane_row = any(pairing.lane_row for pairing in fabric.shown_on)
    return _shown(fabric, part, Pairing(accelerator=part.id, hypothetical=True, lane_row=lane_row))


def _shown(fabric: Fabric, part: Accelerator, pairing: Pairing) -> Pair:
    switched = next((link for link in part.links if link.fabric == fabric.switches), None)
    if switched:
        rates = _rates(switched.device_rate, None)
    elif fabric.role == "host":
        rates = _rates(fabric.link_rate, None)
    elif fabric.link_rate and (fabric.role != "scale-up" or fabric.switches):
        rates = _rates(None, fabric.link_rate)
    else:
        rates = _rates(fabric.device_rate, fabric.link_rate)
    if pairing.lane_row and fabric.lane_rate:
        rates["lane"] = fabric.lane_rate
    return Pair(fabric, part, fabric.role, rates, pairing.hypothetical)


def _rates(device: Span | None, link: Span | None) -> dict[Scope, Span]:
    """A device with a single link gets one row, not two that are equal."""
    rates: dict[Scope, Span] = {"device": device} if device else {}
    if link and link != device:
        rates["link"] = link
    return rates
