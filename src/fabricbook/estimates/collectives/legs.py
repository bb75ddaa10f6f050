"""The part of a machine that paces an all-reduce, as the fitted formula sees it."""

from dataclasses import dataclass
from math import log2

from fabricbook.estimates.formulas import latency_steps
from fabricbook_core.collectives import bus_factor
from fabricbook_core.wiring.machine import Machine
from fabricbook_core.wiring.rates import group_rate, network_rate

NETWORK = "network"
SHARED_NETWORK = "shared-network"


@dataclass(frozen=True)
class Leg:
    """`levels` counts start-ups, `steps` the hops inside a node; the wire is at nominal rates."""

    wiring: str
    levels: float
    steps: float
    wire_s_per_byte: float
    reduces_in_switch: bool = False


def ring_leg(wiring: str, ranks: int, bytes_per_s: float, reduces_in_switch: bool = False) -> Leg:
    """A group whose every rank sends at one rate. On a network, each rank is a node."""
    wire = bus_factor("all_reduce", ranks) / bytes_per_s
    if wiring == NETWORK:
        return Leg(wiring, log2(ranks), 0, wire)
    return Leg(wiring, 1, latency_steps(ranks), wire, reduces_in_switch)


def leg_of(machine: Machine, ranks: int, nodes: int) -> Leg:
    if nodes == 1:
        group = group_rate(machine, ranks)
        rate = group.per_direction_bytes_per_s
        return ring_leg(group.wiring, ranks, rate, machine.reduces_in_switch)
    per_node = ranks // nodes
    network = network_rate(machine, per_node).per_direction_bytes_per_s
    inside = group_rate(machine, per_node).per_direction_bytes_per_s if per_node > 1 else network
    wire = bus_factor("all_reduce", ranks) / min(network, inside)
    if nodes == 2:
        # A tree of two nodes sends the buffer across once, about half of what a ring sends.
        wire = max(1 / network, bus_factor("all_reduce", per_node) / inside)
    adapters = machine.system.adapters
    is_shared = adapters is not None and adapters.count < machine.system.count
    return Leg(SHARED_NETWORK if is_shared else NETWORK, log2(nodes), latency_steps(per_node), wire)
