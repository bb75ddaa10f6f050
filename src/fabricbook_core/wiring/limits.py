"""The least time that the wires allow a collective, whatever the algorithm."""

from dataclasses import replace
from math import ceil

from fabricbook_core.catalog import Catalog
from fabricbook_core.collectives import bus_factor
from fabricbook_core.records import Measurement
from fabricbook_core.wiring.machine import Machine, assemble
from fabricbook_core.wiring.rates import group_rate, network_rate

# Stated rates are rounded, so a real run may pass its floor by this much.
ROUNDING_ALLOWANCE = 1.03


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


def floor_s_per_byte(
    machine: Machine, ranks: int, nodes: int = 1, collective: str = "all_reduce"
) -> float:
    """The larger of the floors inside a node and between nodes."""
    inside = node_floor(machine, ranks // nodes, collective)
    return max(inside, network_floor(machine, ranks, nodes, collective))


def node_floor(machine: Machine, ranks: int, collective: str) -> float:
    if ranks < 2:
        return 0.0
    group = group_rate(machine, ranks)
    rate, factor = group.per_direction_bytes_per_s, bus_factor(collective, ranks)
    if group.wiring == "switch" and machine.reduces_in_switch:
        # The switch adds, so a rank sends its buffer once rather than nearly twice.
        return min(factor, 1) / rate
    if group.wiring == "pcie" and machine.system.topology == "bridged-pairs":
        # A pair can act as one rank with two host links.
        return bus_factor(collective, ceil(ranks / 2)) / (2 * rate)
    return factor / rate


def network_floor(machine: Machine, ranks: int, nodes: int, collective: str) -> float:
    """A tree reduces inside each node first, so the network sees nodes, not ranks."""
    if nodes < 2:
        return 0.0
    rate = network_rate(machine, ceil(ranks / nodes)).per_direction_bytes_per_s
    return bus_factor(collective, nodes) / rate
