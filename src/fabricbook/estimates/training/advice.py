"""What a reduction time means for the job, and what to do about it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import log

from fabricbook.estimates.training.expected import Reduction
from fabricbook.estimates.training.job import Job
from fabricbook.estimates.training.nominal import BACKWARD_SHARE, is_bound
from fabricbook.estimates.training.results import Assumption
from fabricbook.estimates.training.ring import Ring
from fabricbook_core import display

# PyTorch's DistributedDataParallel uses buckets of this size unless told otherwise.
SMALL_BUCKET_BYTES = 25 * 2**20


def sentence(job: Job, expected: Reduction, compute_s: float | None) -> str:
    if job.ranks == 1:
        return "There is one copy of the model, so no gradients are reduced."
    time = display.span(expected.low_s, expected.high_s, display.duration)
    local = " On one node the network plays no part." if job.nodes == 1 else ""
    if compute_s is None:
        least = display.duration(expected.middle_s / BACKWARD_SHARE)
        return (
            f"Expect {time} of gradient reduction a step, which hides behind the backward pass "
            f"if a step computes for {least} or more.{local}"
        )
    backward = BACKWARD_SHARE * compute_s
    verdict = "is" if is_bound(expected.low_s, expected.high_s, compute_s) else "is not"
    is_close = expected.low_s <= backward <= expected.high_s
    return (
        f"The step {verdict} communication-bound: expect {time} of gradient reduction against a "
        f"backward pass of {display.duration(backward)}."
        f"{' That is inside the range, so measure it.' * is_close}{local}"
    )


def remedies(ring: Ring) -> Iterator[str]:
    """For a step that is bound, the cheapest first."""
    job = ring.job
    if ring.adapters > 1:
        yield (
            f"Check that all {ring.adapters} adapters carry traffic, or use a hierarchical "
            f"collective: through one adapter the ring takes "
            f"{display.duration(ring.flat_s(1 / ring.adapters))}."
        )
    elif job.nodes > 1:
        yield "Add adapters, or use a hierarchical collective: one adapter carries the whole ring."
    yield "Reduce gradients in large buckets as the backward pass yields them, so the two overlap."
    if job.nodes > 1 and job.per_node > 1:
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


def assumptions(ring: Ring, expect: Callable[[Job], Reduction]) -> tuple[Assumption, ...]:
    """Each thing that may be otherwise, from the largest effect to the smallest."""
    job, now = ring.job, expect(ring.job)
    if job.ranks == 1:
        return ()
    times = {"The slow end of the range": now.high_s}
    if job.nodes > 1:
        times["Half the network"] = now.middle_s * ring.flat_s(1 / 2) / ring.flat_s()
    if ring.adapters > 1:
        one = ring.flat_s(1 / ring.adapters)
        times["Only one adapter in use"] = now.middle_s * one / ring.flat_s()
    if job.message_bytes > SMALL_BUCKET_BYTES:
        small = replace(job, bucket_bytes=SMALL_BUCKET_BYTES)
        times[f"Buckets of {display.message_size(SMALL_BUCKET_BYTES)}"] = expect(small).middle_s
    elif job.message_bytes < job.gradient_bytes:
        times["One large bucket"] = expect(replace(job, bucket_bytes=None)).middle_s
    other = "bf16" if job.gradient_type == "fp32" else "fp32"
    times[f"Gradients in {other}"] = expect(replace(job, gradient_type=other)).middle_s
    found = (Assumption(change=k, time_s=t, factor=t / now.middle_s) for k, t in times.items())
    return tuple(sorted(found, key=lambda each: -round(abs(log(each.factor)), 6)))


def slowest_adapter(ring: Ring, expected: Reduction, backward_s: float) -> float | None:
    """The least adapter rate that hides the reduction, at the same achieved share of nominal."""
    needed = ring.rate * expected.middle_s / backward_s
    if ring.job.nodes == 1 or needed > ring.scale_up:
        return None
    return needed * ring.job.tp / ring.adapters


def warnings(
    job: Job, expected: Reduction, memory_bytes: float | None, compute_s: float | None
) -> Iterator[str]:
    if memory_bytes is not None and job.state_bytes > memory_bytes:
        yield (
            f"The training state does not fit: {display.size(job.state_bytes)} a GPU before "
            f"activations, against {display.size(memory_bytes)} of memory. "
            f"{_what_fits(job, memory_bytes)}"
        )
    if compute_s is not None and job.accumulation > 1 and job.zero < 2:
        last = BACKWARD_SHARE * compute_s / job.accumulation
        if expected.middle_s > last:
            yield (
                f"Only the last micro-batch's backward pass ({display.duration(last)}) can overlap "
                f"the reduction, so about {display.duration(expected.middle_s - last)} a step "
                "stays exposed."
            )


def _what_fits(job: Job, memory_bytes: float) -> str:
    for stage in range(job.zero + 1, 4):
        if (state := replace(job, zero=stage).state_bytes) <= memory_bytes:
            return f"With --zero {stage} it is {display.size(state)}."
    gpus = replace(job, zero=0, tp=1).state_bytes / memory_bytes
    return f"Even --zero 3 needs at least {-(-gpus // 1):,.0f} GPUs."
