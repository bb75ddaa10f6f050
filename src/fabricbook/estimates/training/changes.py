"""Other layouts near a job's: the nearest whose state fits, and the one that exposes the least."""

from collections.abc import Iterator
from dataclasses import replace

from fabricbook.estimates.serving.shapes import divisors
from fabricbook.estimates.training.expected import FlowTimer
from fabricbook.estimates.training.job import Job
from fabricbook.estimates.training.results import Change
from fabricbook.estimates.training.traffic import cost_s, traffic_of

# A change that adds state must leave this much of the memory for activations.
_ACTIVATIONS_SHARE = 0.4
# A smaller saving is within the error of the times.
_WORTH_SAVING = 0.1


def nearest_fit(
    timer: FlowTimer, job: Job, memory_bytes: float, compute_s: float | None
) -> Change | None:
    """The least further sharding that leaves room for activations, or failing that the most."""
    shards = [job.shard, *(each for each in divisors(job.ranks) if each > (job.shard or job.ranks))]
    stages = range(max(1, job.zero), 4)
    others = [replace(job, zero=z, shard=shard) for z in stages for shard in shards]
    fitting = [each for each in others if each.state_bytes <= memory_bytes]
    roomy = [each for each in fitting if _leaves_room(each, memory_bytes)]
    return _change(timer, job, (roomy or fitting[-1:])[0], compute_s) if fitting else None


def best_change(
    timer: FlowTimer, job: Job, memory_bytes: float | None, compute_s: float | None
) -> Change | None:
    def is_usable(other: Job) -> bool:
        if other == job or other.problem() or other.model.attention_heads % other.tp:
            return False
        is_smaller = other.state_bytes <= job.state_bytes
        return is_smaller or (memory_bytes is not None and _leaves_room(other, memory_bytes))

    now = _change(timer, job, job, compute_s).time_s
    changes = (_change(timer, job, each, compute_s) for each in _nearby(job) if is_usable(each))
    best = min(changes, key=lambda change: change.time_s, default=None)
    return best if best and best.time_s < (1 - _WORTH_SAVING) * now else None


def _leaves_room(job: Job, memory_bytes: float) -> bool:
    return job.state_bytes <= (1 - _ACTIVATIONS_SHARE) * memory_bytes


def _nearby(job: Job) -> Iterator[Job]:
    """More stages and fewer micro-batches in a pipeline are left out: their cost is the bubble."""
    yield replace(job, bucket_bytes=None)
    if job.gradient_type == "fp32":
        yield replace(job, gradient_type="bf16")
    if job.zero:
        yield from (
            replace(job, shard=each) for each in divisors(job.ranks)[1:] if each != job.shard_ranks
        )
        yield from (replace(job, zero=stage) for stage in range(1, job.zero))
    for name in ("tp", "pp", "ep", *["accumulation"] * (job.pp == 1)):
        if getattr(job, name) % 2 == 0:
            yield replace(job, **{name: getattr(job, name) // 2})
    yield replace(job, tp=2 * job.tp)


def _change(timer: FlowTimer, job: Job, other: Job, compute_s: float | None) -> Change:
    names = ("zero", "shard", "tp", "pp", "ep", "accumulation", "gradient_type")
    changed = {name for name in names if getattr(other, name) != getattr(job, name)}
    if job.is_shard_implied and changed & {"zero", "tp", "pp"}:
        changed.add("shard")
    options = [f"--{n.replace('_', '-')} {getattr(other, n)}" for n in names if n in changed]
    return Change(
        options=" ".join(options) or "no --bucket",
        time_s=sum(map(cost_s, traffic_of(timer, other, compute_s))),
        state_bytes=other.state_bytes,
    )
