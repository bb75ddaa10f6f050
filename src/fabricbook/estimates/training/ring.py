"""A job's ring on a machine, at nominal rates."""

from dataclasses import dataclass
from math import inf

from fabricbook.estimates.training import nominal
from fabricbook.estimates.training.job import Job
from fabricbook_core.wiring.group import Group
from fabricbook_core.wiring.machine import Machine


@dataclass(frozen=True)
class Ring:
    """The rates of one ring. TP runs `tp` rings at once, which share the node's adapters."""

    job: Job
    scale_up: float
    network: float
    adapters: int

    def flat_s(self, share_of_network: float = 1) -> float:
        return nominal.flat_ring(*self._arguments(share_of_network))

    def hierarchical(self, share_of_network: float = 1) -> nominal.Phases:
        return nominal.hierarchical(*self._arguments(share_of_network))

    @property
    def rate(self) -> float:
        return min(self.scale_up, self.network)

    def _arguments(self, share: float) -> tuple[float, int, int, float, float]:
        job = self.job
        return job.volume_bytes, job.ranks_per_node, job.nodes, self.scale_up, self.network * share


def ring_of(machine: Machine, job: Job) -> Ring:
    """A rate that the ring never uses is infinite."""
    group = Group(machine, job.ranks, job.nodes, busy=job.per_node)
    scale_up = group.inside.per_direction_bytes_per_s if group.per_node > 1 else inf
    if job.nodes == 1:
        return Ring(job, scale_up, inf, 1)
    return Ring(job, scale_up, group.network.per_direction_bytes_per_s, group.adapters)
