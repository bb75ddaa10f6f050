"""One row for each dimension of a layout: its bytes, its link, its time and what stays exposed."""

from collections import defaultdict
from typing import get_args

from fabricbook.estimates.training.expected import Expected, FlowTimer
from fabricbook.estimates.training.flows import Cover, Dimension, Flow, all_flows
from fabricbook.estimates.training.job import Job
from fabricbook.estimates.training.nominal import BACKWARD_SHARE
from fabricbook.estimates.training.results import Traffic
from fabricbook.estimates.training.ring import group_of
from fabricbook_core.wiring.group import Group


def traffic_of(timer: FlowTimer, job: Job, compute_s: float | None) -> tuple[Traffic, ...]:
    flows = all_flows(job)
    by_dimension = ([f for f in flows if f.dimension == each] for each in get_args(Dimension))
    return tuple(_row(timer, job, of, compute_s) for of in by_dimension if of)


def cost_s(row: Traffic) -> float:
    """What a row adds to a step. With no compute time, nothing is taken as hidden."""
    return row.time_s if row.exposed_s is None else row.exposed_s


def _row(timer: FlowTimer, job: Job, flows: list[Flow], compute_s: float | None) -> Traffic:
    timed = {index: timer.flow(job, flow) for index, flow in enumerate(flows)}
    groups = [group_of(timer.machine, job, flow) for flow in flows]
    total, slowest = Expected.total(timed.values()), max(timed, key=lambda i: timed[i].time_s)
    widest = max(groups, key=lambda group: group.nodes)
    covered: defaultdict[Cover | None, list[Expected]] = defaultdict(list)
    for index, flow in enumerate(flows):
        covered[flow.cover].append(timed[index])

    def exposed(end: str) -> float | None:
        if compute_s is None:
            return None
        return sum(
            max(0.0, getattr(Expected.total(of), end) - _share(cover, job) * compute_s)
            for cover, of in covered.items()
        )

    exposed_s = exposed("time_s")
    return Traffic(
        dimension=flows[0].dimension,
        ranks=flows[0].ranks,
        bytes_per_rank=sum(flow.sent_bytes for flow in flows),
        crosses_nodes=widest.nodes > 1,
        link=_link(widest),
        per_direction_bytes_per_s=widest.rate.per_direction_bytes_per_s,
        collectives=tuple(dict.fromkeys(flow.collective for flow in flows)),
        message_bytes=flows[slowest].message_bytes,
        **vars(total),
        can_overlap=any(covered),
        hidden=None if exposed_s is None else exposed_s == 0,
        exposed_s=exposed_s,
        exposed_low_s=exposed("low_s"),
        exposed_high_s=exposed("high_s"),
    )


def _share(cover: Cover | None, job: Job) -> float:
    """Of a step's compute time."""
    forward = 1 - BACKWARD_SHARE
    shares: dict[Cover | None, float] = {
        "forward": forward,
        "backward": BACKWARD_SHARE,
        "first forward": forward / job.accumulation,
        "last backward": BACKWARD_SHARE / job.accumulation,
        "both passes": 1.0,
        None: 0.0,
    }
    return shares[cover]


def _link(group: Group) -> str:
    machine = group.machine
    if group.nodes > 1:
        return machine.adapters.fabric or "network"
    return machine.fabric.id if machine.fabric and group.rate.wiring != "pcie" else "pcie"
