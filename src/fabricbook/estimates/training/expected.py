"""The time to expect of a job's flat ring in practice."""

from dataclasses import dataclass

from fabricbook.estimates.collectives.estimating import predictor, require_log_serves
from fabricbook.estimates.training.job import Job
from fabricbook.estimates.training.ring import ring_of
from fabricbook.locations import StrPath
from fabricbook_core.catalog import Catalog
from fabricbook_core.wiring.machine import Machine
from fabricbook_core.wiring.rates import group_rate

_BENCHMARK_SIZES = [2**exponent for exponent in range(13, 35)]


@dataclass(frozen=True)
class Expected:
    """`basis` reads on after "from"."""

    low_s: float
    high_s: float
    evidence: str
    basis: str

    @property
    def middle_s(self) -> float:
        return (self.low_s + self.high_s) / 2


class Expectation:
    """For jobs that have the same ring, whatever they send around it."""

    def __init__(
        self, catalog: Catalog, machine: Machine, job: Job, measured: StrPath | None
    ) -> None:
        self._machine = machine
        if measured is not None and job.ranks > 1:
            require_log_serves(catalog, machine, job.ranks, job.ranks_per_node, measured)
        self._group = predictor(
            catalog, machine, job.ranks, per_node=job.ranks_per_node, measured=measured
        )
        self._is_measured = any(self._group.at(s).evidence == "measured" for s in _BENCHMARK_SIZES)
        self.is_from_own_run = measured is not None and self._is_measured
        # The prediction is for one ring alone, but the rings of a TP job share their links.
        self._sharing = 1.0
        if job.tp > 1 and job.ranks > 1 and not self.is_from_own_run:
            alone = group_rate(machine, job.ranks, job.ranks_per_node).per_direction_bytes_per_s
            self._sharing = alone / ring_of(machine, job).rate

    def __call__(self, job: Job) -> Expected:
        one = self._group.at(job.message_bytes)
        messages = self._sharing * job.volume_bytes / job.message_bytes
        # Trees and in-switch reduction can beat a ring, but only in an all-reduce.
        may_beat_ring = job.zero == 0 and (self._is_measured or job.nodes == 1)
        floor = 0.0 if may_beat_ring else ring_of(self._machine, job).flat_s()
        low, high = (max(floor, messages * end) for end in (one.low_s, one.high_s))
        return Expected(low, high, one.evidence, one.basis)
