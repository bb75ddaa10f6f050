"""A training job: its model, how it is laid out, and the state that each accelerator keeps."""

from dataclasses import dataclass
from math import gcd
from typing import NamedTuple

from fabricbook_core.records import Model

GRADIENT_BYTES = {"bf16": 2, "fp16": 2, "fp32": 4, "fp8": 1}
WEIGHT_BYTES = 2
# Adam in mixed precision: a 32-bit copy of each weight, and two 32-bit moments.
OPTIMISER_BYTES = 12
# A multiply and an add for each weight: once forward, twice backward.
FLOPS_PER_PARAMETER = 6
# A usual dense model is this many times as wide as it is deep, with 12 d² weights a layer.
_USUAL_ASPECT = 128


@dataclass(frozen=True, kw_only=True)
class Architecture:
    """What traffic needs of a model. `routed` counts the parameters of its routed experts."""

    parameters: float
    active_parameters: float
    layers: int
    blocks: int
    hidden_size: int
    routed: float = 0
    experts: int = 0
    expert_layers: int = 0
    # The values that one token sends to all its experts.
    dispatch_width: int = 0
    # 0 where it is unknown, since every degree divides that.
    attention_heads: int = 0

    @staticmethod
    def of(model: Model) -> "Architecture":
        shape, experts = model.geometry, model.geometry.experts
        return Architecture(
            parameters=shape.total_parameters,
            active_parameters=shape.active_parameters,
            layers=shape.layers,
            blocks=shape.blocks,
            hidden_size=shape.hidden_size,
            routed=shape.matrices_by_part()["expert"],
            experts=experts.count if experts else 0,
            expert_layers=shape.expert_layers,
            attention_heads=shape.attention_heads,
            dispatch_width=experts.per_token * (experts.latent_size or shape.hidden_size)
            if experts
            else 0,
        )

    @staticmethod
    def usual(parameters: float) -> "Architecture":
        layers = max(1, round((parameters / 12 / _USUAL_ASPECT**2) ** (1 / 3)))
        return Architecture(
            parameters=parameters,
            active_parameters=parameters,
            layers=layers,
            blocks=2 * layers,
            hidden_size=_USUAL_ASPECT * layers,
        )


class Part(NamedTuple):
    """A rank's parameters that the same ranks hold: `copies` groups, each sharded `shard` ways.

    The ranks that hold them are `stride` accelerators apart.
    """

    parameters: float
    layers: float
    shard: int
    copies: int
    stride: int


@dataclass(frozen=True, kw_only=True)
class Job:
    """Accelerators are numbered with TP innermost, then experts and shards, and stages outermost.

    Without `shard`, ZeRO shards over all data-parallel ranks. `tokens` are a step's, over all of
    them. With `reduces_whole`, ZeRO 1 and 2 all-reduce the gradients that they could scatter.
    """

    model: Architecture
    nodes: int
    per_node: int
    tp: int = 1
    pp: int = 1
    ep: int = 1
    zero: int = 0
    shard: int | None = None
    gradient_type: str = "bf16"
    accumulation: int = 1
    bucket_bytes: float | None = None
    tokens: float = 0
    reduces_whole: bool = False
    # `hsdp` chose the shard, and would choose another for another layout.
    is_shard_implied: bool = False

    @property
    def gpus(self) -> int:
        return self.nodes * self.per_node

    @property
    def ranks(self) -> int:
        """The data-parallel ranks, each of which takes its own tokens."""
        return self.gpus // (self.tp * self.pp)

    @property
    def shard_ranks(self) -> int:
        return (self.shard or self.ranks) if self.zero else 1

    @property
    def parts(self) -> list[Part]:
        """Under expert parallelism, fewer ranks hold each expert than hold the rest."""
        model, ways, shard = self.model, self.tp * self.pp, self.shard_ranks
        apart = model.routed if self.ep > 1 else 0
        rest = (model.parameters - apart) / ways
        parts = [Part(rest, model.layers / self.pp, shard, self.ranks // shard, self.tp)]
        if apart:
            shard //= gcd(shard, self.ep)
            layers, copies = model.expert_layers / self.pp, self.ranks // self.ep // shard
            parts.append(Part(apart / ways / self.ep, layers, shard, copies, self.tp * self.ep))
        return parts

    @property
    def gradient_bytes(self) -> float:
        """One rank's gradients, before they are sharded."""
        return sum(part.parameters for part in self.parts) * GRADIENT_BYTES[self.gradient_type]

    @property
    def state_bytes(self) -> float:
        """Weights, gradients and optimiser state on one accelerator. Each stage shards one more."""
        sizes = (
            OPTIMISER_BYTES,
            GRADIENT_BYTES[self.gradient_type],
            WEIGHT_BYTES,
        )
        sharded, whole = sum(sizes[: self.zero]), sum(sizes[self.zero :])
        return sum(part.parameters * (whole + sharded / part.shard) for part in self.parts)

    def problem(self) -> str | None:
        """Which degree does not divide what, if any."""
        model, ranks = self.model, f"{self.ranks:,} data-parallel ranks"
        if self.tp * self.pp > 1:
            ranks += f" ({self.gpus:,} GPUs over TP {self.tp} × PP {self.pp})"
        if self.per_node % self.tp:
            return f"--tp {self.tp} does not divide the {self.per_node} GPUs of a node"
        if self.gpus % (self.tp * self.pp):
            both = f"--tp {self.tp} × " * (self.tp > 1)
            return f"{both}--pp {self.pp} does not divide the {self.gpus:,} GPUs"
        if self.pp > model.layers:
            return f"--pp {self.pp} is more stages than the model's {model.layers} layers"
        if self.ep > 1 and not model.experts:
            return "--ep needs a mixture of experts, given with --model"
        if model.experts % self.ep:
            return f"--ep {self.ep} does not divide the model's {model.experts} experts"
        if self.ranks % self.ep:
            return f"--ep {self.ep} does not divide the {ranks}"
        if self.ranks % self.shard_ranks:
            return f"--shard {self.shard} does not divide the {ranks}"
        return None
