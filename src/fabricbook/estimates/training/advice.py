"""What a job's traffic means for it, and what to do about it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil, log

from fabricbook.estimates.training.expected import FlowTimer
from fabricbook.estimates.training.flows import DATA_DIMENSIONS, Dimension, data_flows
from fabricbook.estimates.training.job import Job
from fabricbook.estimates.training.nominal import BACKWARD_SHARE
from fabricbook.estimates.training.results import Assumption, Change, Traffic
from fabricbook.estimates.training.ring import Rings, group_of
from fabricbook.estimates.training.traffic import cost_s
from fabricbook_core import display

# PyTorch's DistributedDataParallel uses buckets of this size unless told otherwise.
SMALL_BUCKET_BYTES = 25 * 2**20
TITLES: dict[Dimension, str] = {
    "dp": "gradient reduction",
    "shard": "sharding",
    "tp": "tensor parallelism",
    "pp": "the pipeline",
    "ep": "expert parallelism",
}


def binding(traffic: Sequence[Traffic]) -> Traffic | None:
    """The row that adds most to a step, if any adds to it."""
    row = max(traffic, key=cost_s, default=None)
    return row if row and cost_s(row) else None


def sentence(
    job: Job, traffic: Sequence[Traffic], compute_s: float | None, change: Change | None
) -> str:
    if not traffic:
        return "There is one copy of the model on one accelerator, so nothing is sent."
    local = " On one node the network plays no part." * (job.nodes == 1)
    row = binding(traffic)
    if row is None:
        return _all_hidden(traffic, compute_s or 0) + local
    where = f"{TITLES[row.dimension]} {'across nodes' if row.crosses_nodes else 'inside a node'}"
    if compute_s is None:
        time = display.span(row.low_s, row.high_s, display.duration)
        lead = (
            f"The largest traffic is {where}: expect {time} a step. Give --compute or --tokens to "
            "learn how much of it is hidden."
        )
    else:
        lead = (
            f"Traffic adds {display.duration(sum(map(cost_s, traffic)))} to "
            f"{display.duration(compute_s)} of compute. What binds is {where}, with "
            f"{display.duration(cost_s(row))} exposed."
        ) + " At the fast end of its range it hides, so measure it." * (row.exposed_low_s == 0)
    return lead + _helps(change, row, compute_s) + local


def _all_hidden(traffic: Sequence[Traffic], compute_s: float) -> str:
    row = max(traffic, key=lambda each: (each.exposed_high_s or 0, each.time_s))
    time = display.span(row.low_s, row.high_s, display.duration)
    lead = (
        f"All traffic can hide behind the {display.duration(compute_s)} of compute. The tightest "
        f"is {TITLES[row.dimension]}, at {time} a step."
    )
    return lead + " The slow end of that would not hide, so measure it." * bool(row.exposed_high_s)


def _helps(change: Change | None, row: Traffic, compute_s: float | None) -> str:
    if change is None:
        if compute_s is None:
            return ""
        more = (
            "a faster network or more tokens a step" if row.crosses_nodes else "more tokens a step"
        )
        cure = f"it takes {more}" if row.can_overlap else "it takes overlap in the framework"
        return f" No nearby layout does much better; {cure}."
    if compute_s is None:
        leaves = f"all traffic for the same tokens then takes {display.duration(change.time_s)}"
    else:
        leaves = (
            f"{display.duration(change.time_s) if change.time_s else 'nothing'} is then exposed"
        )
    return (
        f" The change that helps most is {change.options}: {leaves}, with "
        f"{display.size(change.state_bytes)} of state a GPU."
    )


def misfit(job: Job, memory_bytes: float, nearest: Change | None) -> str:
    if nearest:
        state = display.size(nearest.state_bytes)
        cure = f"With {nearest.options} it is {state}, which leaves the rest for activations."
    else:
        gpus = ceil(replace(job, zero=0, tp=1, pp=1, ep=1).state_bytes / memory_bytes)
        nodes = display.counted(ceil(gpus / job.per_node), "node")
        cure = f"Even --zero 3 needs at least {gpus:,} GPUs, which is {nodes}."
    return (
        f"The training state does not fit: {display.size(job.state_bytes)} a GPU before "
        f"activations, against {display.size(memory_bytes)} of memory. {cure}"
    )


def remedies(job: Job, rings: Rings) -> Iterator[str]:
    """For gradients that outlast the backward pass, the cheapest first."""
    if rings.adapters > 1:
        yield (
            f"Check that all {rings.adapters} adapters carry traffic, or use a hierarchical "
            f"collective: through one adapter the ring takes "
            f"{display.duration(rings.flat_s(1 / rings.adapters))}."
        )
    elif rings.crosses_nodes:
        yield "Add adapters, or use a hierarchical collective: one adapter carries the whole ring."
    yield "Reduce gradients in large buckets as the backward pass yields them, so the two overlap."
    if rings.crosses_nodes and job.per_node > job.tp and not job.shard:
        yield (
            "Move parallelism inside the node: with TP or sharding kept there, the network "
            "carries only one gradient reduction a step."
        )
    if job.gradient_type == "fp32":
        yield "Reduce gradients in 16 bits."
    if job.zero >= 2:
        yield "Use larger micro-batches: from ZeRO-2, accumulating more of them adds traffic."
    else:
        yield "Accumulate more micro-batches a step, which makes reductions rarer."


def assumptions(timer: FlowTimer, job: Job, rings: Rings) -> tuple[Assumption, ...]:
    """Each thing that may be otherwise for the gradients, the largest effect first."""
    now = timer.reduction(job)
    if not now.time_s:
        return ()
    times = {"The slow end of the range": now.high_s}
    if rings.crosses_nodes:
        times["Half the network"] = now.middle_s * rings.flat_s(1 / 2) / rings.flat_s()
    if rings.adapters > 1:
        one = rings.flat_s(1 / rings.adapters)
        times["Only one adapter in use"] = now.middle_s * one / rings.flat_s()
    other = "bf16" if job.gradient_type == "fp32" else "fp32"
    jobs = {f"Gradients in {other}": replace(job, gradient_type=other)}
    if data_flows(job)[0].message_bytes > SMALL_BUCKET_BYTES:
        small = replace(job, bucket_bytes=SMALL_BUCKET_BYTES)
        jobs[f"Buckets of {display.message_size(SMALL_BUCKET_BYTES)}"] = small
    elif (job.bucket_bytes or job.gradient_bytes) < job.gradient_bytes:
        jobs["One large bucket"] = replace(job, bucket_bytes=job.gradient_bytes)
    if job.zero in (1, 2):
        jobs["DeepSpeed's default, which all-reduces gradients"] = replace(job, reduces_whole=True)
    times |= {change: timer.reduction(each).middle_s for change, each in jobs.items()}
    found = (Assumption(change=k, time_s=t, factor=t / now.middle_s) for k, t in times.items())
    return tuple(sorted(found, key=lambda each: -round(abs(log(each.factor)), 6)))


def slowest_adapter(timer: FlowTimer, job: Job, rings: Rings, backward_s: float) -> float | None:
    """The least adapter rate that hides the reduction, at the same achieved share of nominal."""
    if not rings.crosses_nodes:
        return None
    crossing = (f for f in data_flows(job) if group_of(timer.machine, job, f).nodes > 1)
    needed = (
        sum(
            timer.flow(job, flow).middle_s
            * group_of(timer.machine, job, flow).rate.per_direction_bytes_per_s
            for flow in crossing
        )
        / backward_s
    )
    if needed > rings.scale_up:
        return None
    return needed / rings.network * timer.machine.adapter_bytes_per_s


def warnings(job: Job, traffic: Sequence[Traffic], compute_s: float | None) -> Iterator[str]:
    if (heads := job.model.attention_heads) % job.tp:
        yield f"TP {job.tp} does not divide the {heads} attention heads, which frameworks require."
    if job.accumulation < job.pp:
        idle = (job.pp - 1) / (job.accumulation + job.pp - 1)
        yield (
            f"With --accumulation {job.accumulation}, {job.pp} stages stand idle for {idle:.0%} of "
            "a step, which is not counted here. Give the micro-batches of a step."
        )
    is_exposed = any(row.exposed_s for row in traffic if row.dimension in DATA_DIMENSIONS)
    if compute_s and is_exposed and job.accumulation > 1 and job.zero < 2:
        last = display.duration(BACKWARD_SHARE * compute_s / job.accumulation)
        yield f"Only the last micro-batch's backward pass ({last}) can overlap the reduction."
