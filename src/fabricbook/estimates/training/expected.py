"""The time to expect of a job's flows in practice."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from fabricbook.estimates.collectives.estimating import predictor
from fabricbook.estimates.collectives.prediction import Predictor
from fabricbook.estimates.training.flows import Flow, data_flows
from fabricbook.estimates.training.job import Job
from fabricbook.estimates.training.ring import Ring, group_of
from fabricbook_core.catalog import Catalog
from fabricbook_core.wiring.group import Group
from fabricbook_core.wiring.machine import Machine

if TYPE_CHECKING:
    from fabricbook.estimates.collectives.own_runs import OwnLog


@dataclass(frozen=True)
class Expected:
    """`time_s` is the likeliest time. `basis` reads on after "from"."""

    time_s: float
    low_s: float
    high_s: float
    evidence: str
    basis: str

    @property
    def middle_s(self) -> float:
        return (self.low_s + self.high_s) / 2

    @staticmethod
    def total(parts: Iterable["Expected"]) -> "Expected":
        """It rests on the weakest evidence of the parts that take any time."""
        parts = list(parts)
        weakest = min(parts, key=lambda each: (not each.time_s, each.evidence == "measured"))
        ends = (sum(getattr(x, end) for x in parts) for end in ("time_s", "low_s", "high_s"))
        time_s, low_s, high_s = ends
        return Expected(time_s, low_s, high_s, weakest.evidence, weakest.basis)


class FlowTimer:
    """Times the flows of any job on one machine."""

    def __init__(self, catalog: Catalog, machine: Machine, log: "OwnLog | None") -> None:
        self._catalog, self.machine, self._log = catalog, machine, log
        self._predictors: dict[tuple[int, int, str], Predictor] = {}

    def reduction(self, job: Job) -> Expected:
        """The gradients and the sharded weights together."""
        return Expected.total(self.flow(job, flow) for flow in data_flows(job))

    def flow(self, job: Job, flow: Flow) -> Expected:
        shared = group_of(self.machine, job, flow)
        alone = replace(shared, busy=0)
        one = self._predictor(alone).at(flow.message_bytes)
        scale, floor = flow.size_bytes / flow.message_bytes, 0.0
        # The prediction is for one group alone, unless the user measured them all at once.
        if alone.ranks > 1 and not self.is_from_own_run(alone):
            scale *= alone.rate.per_direction_bytes_per_s / shared.rate.per_direction_bytes_per_s
        if flow.dimension in ("dp", "shard") and not self._may_beat_ring(alone):
            floor = Ring.of(shared, flow.volume_bytes).flat_s()
        time_s, low_s, high_s = (max(floor, scale * x) for x in (one.time_s, one.low_s, one.high_s))
        return Expected(time_s, low_s, high_s, one.evidence, one.basis)

    def is_from_own_run(self, group: Group) -> bool:
        reducing = replace(group, collective="all_reduce", busy=0)
        return self._log is not None and self._predictor(reducing).is_measured

    def _may_beat_ring(self, group: Group) -> bool:
        """Trees and in-switch reduction can, but only in an all-reduce."""
        is_shown = group.nodes == 1 or self._predictor(group).is_measured
        return group.collective == "all_reduce" and is_shown

    def _predictor(self, group: Group) -> Predictor:
        key = group.ranks, group.nodes, group.collective
        if key not in self._predictors:
            self._predictors[key] = predictor(self._catalog, group, self._log)
        return self._predictors[key]
