"""A system joined to its accelerator and fabrics: all that an estimate needs to know of a node."""

from dataclasses import dataclass, replace

from fabricbook_core.catalog import Catalog
from fabricbook_core.errors import InputError
from fabricbook_core.records import (
    Accelerator,
    Adapters,
    Fabric,
    Link,
    Measurement,
    Record,
    ServingRun,
    System,
)


@dataclass(frozen=True)
class Machine:
    """One node. `fabric` is its scale-up fabric or switch; rates are for one direction."""

    system: System
    accelerator: Accelerator
    fabric: Fabric | None
    scale_up: Link | None
    host_name: str
    host_bytes_per_s: float | None

    @property
    def memory_bytes(self) -> float:
        return require(self.accelerator, "memory-capacity", self.accelerator.memory_bytes)

    @property
    def memory_bytes_per_s(self) -> float:
        part = self.accelerator
        return require(part, "memory-bandwidth", part.memory_bandwidth_bytes_per_s)

    @property
    def dense_ops_per_s(self) -> float:
        return require(self.accelerator, "compute", self.accelerator.dense_16bit_ops_per_s)

    @property
    def runs_cuda_or_rocm(self) -> bool:
        """Whether nccl-tests and the usual builds of the serving engines run on it."""
        return (self.accelerator.vendor or "").casefold() in ("nvidia", "amd")

    @property
    def adapters(self) -> Adapters:
        system = self.system
        if system.adapters is None or not system.adapters.per_direction_bytes_per_s:
            reason = system.why_absent("adapters") or "Its record gives none."
            raise InputError(
                f"{system.id} joins at most {system.count} accelerators without network adapters. "
                f"{reason} Give --nics and --nic-rate."
            )
        return system.adapters

    @property
    def adapter_bytes_per_s(self) -> float:
        return require(self.system, "adapters", self.adapters.per_direction_bytes_per_s)


def require(record: Record, figure: str, value: float | None) -> float:
    """The value, or an error that says which figure is missing and why."""
    if value is None:
        reason = record.why_absent(figure) or "the record does not give it"
        raise InputError(f"{record.id} has no {figure.replace('-', ' ')} figure: {reason}")
    return value


def assemble(catalog: Catalog, system: System, part: Accelerator | None = None) -> Machine:
    """`part` is needed only for an accelerator that has no record."""
    part = part or catalog.accelerators[system.accelerator]
    link, fabric = None, None
    if system.topology not in ("pcie", "single"):
        fabric = catalog.fabrics.get(system.fabric or "")
        names = (fabric.id, fabric.switches) if fabric else ()
        link = next((each for each in part.links if each.fabric in names), part.scale_up)
        fabric = fabric or (catalog.fabrics[link.fabric] if link else None)
    return Machine(system, part, fabric, link, *_host(catalog, part, system.pcie))


def measured_machine(catalog: Catalog, record: Measurement) -> Machine:
    """The record's system, with whatever the record says was different."""
    system = catalog.systems[record.system]
    if record.alters_system:
        system = replace(
            system,
            accelerator=record.accelerator or system.accelerator,
            pcie=record.pcie or system.pcie,
            adapters=record.adapters or system.adapters,
        )
    return assemble(catalog, system)


def serving_machine(catalog: Catalog, run: ServingRun) -> Machine:
    system = catalog.systems[run.system]
    return assemble(catalog, replace(system, accelerator=run.accelerator or system.accelerator))


def _host(catalog: Catalog, part: Accelerator, slot: str | None) -> tuple[str, float | None]:
    """The card's host link, slowed to the slot's generation and width."""
    link = part.host_link
    own = catalog.fabrics[link.fabric] if link else None
    if slot is None:
        if link is None or own is None or link.device_rate is None:
            return "the host link", None
        return _slot_name(own, link.lanes), link.device_rate.low
    generation, _, width = slot.partition("x")
    fabric, lanes = catalog.fabric(f"pcie-{generation}"), int(width)
    lane = require(fabric, "lane-rate", fabric.lane_rate.low if fabric.lane_rate else None)
    if link and own and own.role == "host" and own.lane_rate:
        lanes = min(lanes, link.lanes or own.lanes_per_link or lanes)
        if own.lane_rate.low < lane:
            fabric, lane = own, own.lane_rate.low
    return _slot_name(fabric, lanes), lane * lanes


def _slot_name(fabric: Fabric, lanes: int | None) -> str:
    usual_width = f" x{fabric.lanes_per_link}"
    return f"{fabric.name.removesuffix(usual_width)} x{lanes}" if lanes else fabric.name
