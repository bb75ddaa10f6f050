"""The time of a layout: its kernels, collectives and hand-overs, and what an engine adds."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from fabricbook.estimates.serving.chip import Chip, Kernel
from fabricbook.estimates.serving.constants import Constants
from fabricbook.estimates.serving.network import Network, Seconds
from fabricbook.estimates.serving.shapes import Shape
from fabricbook.estimates.serving.workload import Workload

_NO_TIME = Seconds()


class Terms(NamedTuple):
    """What a pass spends its time on, from the first stage to the last."""

    matrices_s: float
    attention_s: float
    head_s: float
    overhead_s: float
    collectives_s: float
    transfers_s: float


@dataclass(frozen=True)
class Pass:
    """One group of requests through every stage of a replica, at the peak rates.

    `end` picks the middle, the low or the high end of the network's times.
    """

    layers: int
    expert_layers: int
    requests: int
    matrices: Kernel
    attention: Kernel
    head: Kernel
    collectives: Seconds
    stages: int = 1
    transfers: Seconds = _NO_TIME
    slowest_transfer: Seconds = _NO_TIME

    def terms(self, real: Constants, end: int = 0) -> Terms:
        overhead_s = real.layer_s * self.layers + real.expert_layer_s * self.expert_layers
        return Terms(
            _kernel_s(self.matrices, real),
            _kernel_s(self.attention, real),
            _kernel_s(self.head, real),
            overhead_s + real.request_s * self.requests,
            self.collectives[end],
            self.transfers[end],
        )

    def times(self, real: Constants, end: int = 0) -> tuple[float, float]:
        """First stage to last, and how often the slowest stage can take the next group."""
        terms = self.terms(real, end)
        through = sum(terms)
        if self.stages == 1:
            return through, through
        layer = (through - terms.head_s - terms.transfers_s) / self.layers
        longest = ceil(self.layers / self.stages) * layer
        last = self.layers // self.stages * layer + terms.head_s
        return through, max(longest, last) + self.slowest_transfer[end]

    def added_s(self, real: Constants, end: int) -> float:
        """What these tokens add to a step that reads the weights anyway."""
        compute_s = self.matrices.compute_s + self.attention.compute_s
        return compute_s / real.compute_share + self.collectives[end]


def _kernel_s(kernel: Kernel, real: Constants) -> float:
    return max(kernel.read_s / real.memory_share, kernel.compute_s / real.compute_share)


class Times(NamedTuple):
    """`token_s` is the mean time a token. In `round_s`, every running request is served once."""

    step_s: float
    first_token_s: float
    token_s: float
    round_s: float


@dataclass(frozen=True)
class Demand:
    """What a replica's `requests` ask of the hardware, whatever the engine makes of it.

    A prompt passes in `chunks`. `side_by_side` prompts are served in the time of one `prompts`
    pass.
    """

    requests: int
    output: int
    decode: Pass
    chunk: Pass
    chunks: int
    prompts: Pass
    side_by_side: int

    def times(self, real: Constants, end: int = 0) -> Times:
        through, interval = self.decode.times(real, end)
        stages = self.decode.stages
        step = max(through, ceil(self.requests / ceil(self.requests / stages)) * interval)
        through, interval = self.chunk.times(real, end)
        first = through + (self.chunks - 1) * interval
        others = (self.requests - 1) * self.prompts.added_s(real, end) / self.side_by_side
        token = step + real.interference * others / self.output
        return Times(step, first, token, first + others + (self.output - 1) * step)


def waited_s(token_s: float, batch: int, running: int) -> float:
    """The time a token, with a request's wait for room in the cache spread over its tokens."""
    return token_s * batch / running


def demand_of(load: Workload, shape: Shape, requests: int, chip: Chip, network: Network) -> Demand:
    def one_pass(group: int, tokens_each: float, is_decode: bool = False) -> Pass:
        own = ceil(group / shape.ep)
        attention = load.decode_attention(shape, own)
        if not is_decode:
            attention = load.prefill_attention(shape, own * tokens_each / load.prompt)
        transfers, slowest = network.transfers(shape, load.activation_bytes(own * tokens_each))
        return Pass(
            layers=load.model.layers,
            expert_layers=load.model.expert_layers,
            requests=own,
            matrices=chip.matrices(load.matrices(shape, group * tokens_each, own * tokens_each)),
            attention=chip.wide(attention),
            head=chip.wide(load.output_head(shape, own)),
            collectives=_collectives(load, shape, own * tokens_each, network),
            stages=shape.pp,
            transfers=transfers,
            slowest_transfer=slowest,
        )

    # In a pipeline, one chunk of a prompt follows another through the stages.
    chunks = ceil(load.prompt / chip.chunk_tokens) if shape.pp > 1 else 1
    together = min(shape.ep, requests)
    prompts = one_pass(together, load.prompt)
    return Demand(
        requests=requests,
        output=load.output,
        # A pipeline keeps one micro-batch in each stage, if it has the requests.
        decode=one_pass(ceil(requests / shape.pp), 1, is_decode=True),
        chunk=prompts if chunks == together == 1 else one_pass(1, load.prompt / chunks),
        chunks=chunks,
        prompts=prompts,
        side_by_side=together * min(shape.pp, requests),
    )


def _collectives(load: Workload, shape: Shape, tokens: float, network: Network) -> Seconds:
    """An all-reduce a block; or, between experts, a dispatch and a combine."""
    if shape.ep > 1:
        both = network.to_experts_and_back(shape, load.expert_bytes(tokens))
        return both.times(load.model.expert_layers)
    return network.all_reduce(shape, load.activation_bytes(tokens)).times(load.model.blocks)
