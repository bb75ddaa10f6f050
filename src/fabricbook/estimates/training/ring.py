"""Where a flow's ranks sit, and the rings of a job's gradients and weights at nominal rates."""

from dataclasses import dataclass
from math import ceil, inf

from fabricbook.estimates.training import nominal
from fabricbook.estimates.training.flows import Flow, data_flows
from fabricbook.estimates.training.job import Job
from fabricbook_core.wiring.group import Group
from fabricbook_core.wiring.machine import Machine


def group_of(machine: Machine, job: Job, flow: Flow) -> Group:
    """The worst placed of the flow's groups. All of them run at once, and share the links."""
    span = flow.ranks * flow.stride
    is_inside = job.nodes == 1 or flow.ranks == 1 or job.per_node % span == 0
    ranks = 2 if flow.collective == "sendrecv" else flow.ranks
    nodes = 1 if is_inside else min(ranks, max(2, ceil(span / job.per_node)))
    # Neighbours inside a node have their links to themselves.
    busy = 0 if is_inside and flow.stride == 1 else job.per_node
    return Group(machine, ranks, nodes, flow.collective, busy=busy)


@dataclass(frozen=True)
class Ring:
    """The all-reduce that sends as much as a flow. A rate that it never uses is infinite."""

    volume_bytes: float
    per_node: int
    nodes: int
    scale_up: float
    network: float

    @staticmethod
    def of(group: Group, volume_bytes: float) -> "Ring":
        scale_up = group.inside.per_direction_bytes_per_s if group.per_node > 1 else inf
        network = group.network.per_direction_bytes_per_s if group.nodes > 1 else inf
        return Ring(volume_bytes, group.per_node, group.nodes, scale_up, network)

    def flat_s(self, share_of_network: float = 1) -> float:
        return nominal.flat_ring(*self._arguments(share_of_network))

    def hierarchical(self, share_of_network: float = 1) -> nominal.Phases:
        return nominal.hierarchical(*self._arguments(share_of_network))

    def _arguments(self, share: float) -> tuple[float, int, int, float, float]:
        return self.volume_bytes, self.per_node, self.nodes, self.scale_up, self.network * share


class Rings:
    """All of a job's rings, one after another. Hybrid sharding and experts make several."""

    def __init__(self, machine: Machine, job: Job) -> None:
        groups = [(group_of(machine, job, flow), flow.volume_bytes) for flow in data_flows(job)]
        self._rings = [Ring.of(*each) for each in groups]
        self.volume_bytes = sum(ring.volume_bytes for ring in self._rings)
        self.scale_up = min(ring.scale_up for ring in self._rings)
        self.network = min(ring.network for ring in self._rings)
        self.adapters = max(group.adapters if group.nodes > 1 else 1 for group, _ in groups)

    @property
    def crosses_nodes(self) -> bool:
        return self.network < inf

    def flat_s(self, share_of_network: float = 1) -> float:
        return sum(ring.flat_s(share_of_network) for ring in self._rings)

    def hierarchical(self, share_of_network: float = 1) -> nominal.Phases:
        phases = (vars(ring.hierarchical(share_of_network)).values() for ring in self._rings)
        return nominal.Phases(*map(sum, zip(*phases, strict=True)))
