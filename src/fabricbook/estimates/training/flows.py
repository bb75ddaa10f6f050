"""The collectives of one optimiser step: among which ranks, how large, and behind what compute."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from fabricbook.estimates.formulas import activation_bytes
from fabricbook.estimates.training.job import GRADIENT_BYTES, WEIGHT_BYTES, Job, Part
from fabricbook_core.collectives import bus_factor

Dimension = Literal["dp", "shard", "tp", "pp", "ep"]
# The compute that a flow can run behind: a pass of every micro-batch, or of a single one.
Cover = Literal["forward", "backward", "first forward", "last backward", "both passes"]
DATA_DIMENSIONS: tuple[Dimension, ...] = ("shard", "dp")


@dataclass(frozen=True)
class Flow:
    """Calls of one collective whose buffers add up to `size_bytes` a step.

    Its `ranks` are `stride` accelerators apart. Without a `cover`, compute waits for it.
    """

    dimension: Dimension
    collective: str
    ranks: int
    stride: int
    size_bytes: float
    message_bytes: float
    cover: Cover | None

    @property
    def sent_bytes(self) -> float:
        return bus_factor(self.collective, self.ranks) * self.size_bytes

    @property
    def volume_bytes(self) -> float:
        """The all-reduce that sends as much. A scatter or a gather sends half of one."""
        return self.size_bytes / (1 if self.collective == "all_reduce" else 2)


def data_flows(job: Job) -> list[Flow]:
    """Gradients and sharded weights. A group of one is kept, and sends nothing."""
    return [flow for part in job.parts for flow in _data_flows(job, part)]


def all_flows(job: Job) -> list[Flow]:
    flows = (*data_flows(job), *_activation_flows(job))
    return [flow for flow in flows if flow.ranks > 1]


def _data_flows(job: Job, part: Part) -> Iterator[Flow]:
    gradients = part.parameters * GRADIENT_BYTES[job.gradient_type]
    weights, each_time = part.parameters * WEIGHT_BYTES, job.accumulation

    def message(size_bytes: float) -> float:
        # FSDP and ZeRO-3 work a layer at a time.
        usual = size_bytes / max(1, part.layers) if job.zero == 3 else size_bytes
        return min(size_bytes, job.bucket_bytes or usual)

    def sharded(collective: str, size_bytes: float, count: int, cover: Cover) -> Flow:
        total = size_bytes * count
        return Flow("shard", collective, part.shard, part.stride, total, message(size_bytes), cover)

    reduction = "all_reduce" if job.reduces_whole else "reduce_scatter"
    if job.zero == 1:
        yield sharded(reduction, gradients, 1, "last backward")
    elif job.zero:
        yield sharded(reduction, gradients, each_time, "backward")
    if job.zero == 3:
        yield sharded("all_gather", weights, each_time, "forward")
        yield sharded("all_gather", weights, each_time, "backward")
    elif job.zero:
        yield sharded("all_gather", weights, 1, "first forward")
    if part.copies > 1 or not job.zero:
        own, stride = gradients / part.shard, part.stride * part.shard
        yield Flow("dp", "all_reduce", part.copies, stride, own, message(own), "last backward")


def _activation_flows(job: Job) -> Iterator[Flow]:
    """Each is sent forward and again backward. Uneven stages count for their mean."""
    model, tokens = job.model, job.tokens / job.ranks / job.accumulation
    passes = 2 * job.accumulation
    one = activation_bytes(tokens, model.hidden_size)
    yield Flow("tp", "all_reduce", job.tp, 1, passes * model.blocks / job.pp * one, one, None)
    # With one micro-batch, a stage has nothing to compute while it sends.
    cover: Cover | None = "both passes" if job.accumulation > 1 else None
    yield Flow("pp", "sendrecv", job.pp, job.gpus // job.pp, passes * one, one, cover)
    routed = activation_bytes(tokens, model.dispatch_width)
    exchanges = passes * 2 * model.expert_layers / job.pp
    yield Flow("ep", "alltoall", job.ep, job.tp, exchanges * routed, routed, None)
