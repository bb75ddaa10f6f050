"""The part of a machine that paces an all-reduce, as the fitted formula sees it."""

from dataclasses import dataclass
from math import log2

from fabricbook.estimates.formulas import latency_steps
from fabricbook_core.collectives import bus_factor
from fabricbook_core.wiring.group import Group

NETWORK = "network"
SHARED_NETWORK = "shared-network"


@dataclass(frozen=True)
class Leg:
    """`kind` is a wiring, or `SHARED_NETWORK` where there are fewer adapters than accelerators.

    `levels` counts start-ups, `steps` the hops inside a node; the wire is at nominal rates.
    """

    kind: str
    levels: float
    steps: float
    wire_s_per_byte: float
    reduces_in_switch: bool = False


def ring_leg(kind: str, ranks: int, bytes_per_s: float) -> Leg:
    """Ranks that no machine wires, which all send at one rate. On a network, each is a node."""
    wire = bus_factor("all_reduce", ranks) / bytes_per_s
    if kind == NETWORK:
        return Leg(kind, log2(ranks), 0, wire)
    return Leg(kind, 1, latency_steps(ranks), wire)


def leg_of(group: Group) -> Leg:
    machine, steps, wire = group.machine, latency_steps(group.per_node), group.wire_s_per_byte
    if group.nodes == 1:
        return Leg(group.rate.wiring, 1, steps, wire, group.reduces_in_switch)
    kind = SHARED_NETWORK if machine.adapters.count < machine.system.count else NETWORK
    return Leg(kind, log2(group.nodes), steps, wire)
