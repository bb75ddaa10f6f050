"""A model under a load: the bytes that it keeps and reads, and the arithmetic that it does."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil, inf

from fabricbook.estimates import formulas
from fabricbook.estimates.serving.shapes import Shape
from fabricbook_core.geometry import Geometry
from fabricbook_core.precision import Precision

DEFAULT_PROMPT = 1024
DEFAULT_OUTPUT = 256
DEFAULT_MEMORY_FRACTION = 0.9

# A plan asks the same few questions of its geometry for many layouts.
_parameters_read = lru_cache(maxsize=256)(Geometry.step_parameters_read)
_kv_bytes = lru_cache(maxsize=256)(Geometry.kv_bytes)
_kv_bytes_read = lru_cache(maxsize=256)(Geometry.kv_bytes_read)
_attention_flops = lru_cache(maxsize=256)(Geometry.attention_flops)


@dataclass(frozen=True)
class Footprint:
    """What the fullest accelerator of a layout holds."""

    weight_bytes: float
    kv_bytes: float

    @property
    def total_bytes(self) -> float:
        return self.weight_bytes + self.kv_bytes


@dataclass(frozen=True)
class Work:
    """Bytes read and arithmetic done by one kind of kernel, on one rank of every stage."""

    read_bytes: float
    flops: float


@dataclass(frozen=True)
class Workload:
    """`batch` concurrent requests, each of `prompt` tokens in and `output` tokens out.

    With `is_checkpoint_known`, the precision's blocks are those of the model's own checkpoint.
    """

    model: Geometry
    batch: int
    prompt: int
    output: int
    precision: Precision
    kv_bits: int
    is_checkpoint_known: bool = False

    def expert_bytes(self, tokens: float) -> float:
        """What one rank's tokens send to their experts, and get back, in 16 bits."""
        experts = self.model.experts
        assert experts is not None
        width = experts.latent_size or self.model.hidden_size
        return formulas.activation_bytes(tokens, width) * experts.per_token

    def activation_bytes(self, tokens: float) -> float:
        return formulas.activation_bytes(tokens, self.model.hidden_size)

    def footprint(self, shape: Shape, requests: int) -> Footprint:
        """With so many requests on a replica, each at its full length."""
        each = ceil(requests / shape.ep)
        held = (Footprint(x.weight_bytes, each * x.kv_bytes) for x in self._footprints(shape))
        return max(held, key=lambda stage: stage.total_bytes)

    def capacity(self, shape: Shape, usable_bytes: float) -> int:
        """The requests that a replica's cache holds."""
        rooms = ((usable_bytes - x.weight_bytes) // x.kv_bytes for x in self._footprints(shape))
        return max(0, int(min(rooms))) * shape.ep

    def _footprints(self, shape: Shape) -> list[Footprint]:
        """Each kind of stage, with one request on a rank."""
        unrouted = (self._body_parameters - self._routed_parameters) * self._unrouted_bits
        body = (unrouted + self._routed_parameters * self._routed_bits / shape.ep) / 8 / shape.tp
        table = self.model.embedding_parameters * self.precision.table_bits / 8 / shape.tp
        sequence = self._cache(_kv_bytes, self.prompt + self.output, shape)
        return [
            Footprint(share * body + tables * table, share * sequence)
            for share, tables in self._stages(shape.pp)
        ]

    def matrices(self, shape: Shape, tokens: float, own_tokens: float) -> Work:
        """The layers' weights, for `tokens` in the pass, of which `own_tokens` attend here."""
        routed = _parameters_read(self.model, tokens) - _parameters_read(self.model, 0)
        routed_flops = 2 * self._routed_parameters_a_token * tokens / shape.ep
        if shape.ep > 1 and self.model.experts:
            # The busiest rank reads whole experts.
            expert = self._routed_parameters / self.model.experts.count
            routed = ceil(round(routed / expert / shape.ep, 9)) * expert
        read = (self._unrouted_parameters * self._unrouted_bits + routed * self._routed_bits) / 8
        flops = 2 * self._unrouted_parameters * own_tokens + routed_flops
        return Work(read / shape.tp, flops / shape.tp)

    def output_head(self, shape: Shape, requests: int) -> Work:
        weights = self.model.embedding_parameters / shape.tp
        return Work(weights * self.precision.table_bits / 8, 2 * weights * requests)

    def decode_attention(self, shape: Shape, requests: int) -> Work:
        """One token for each request, halfway through its output."""
        context = self.prompt + self.output // 2
        read = self._cache(_kv_bytes_read, context, shape)
        flops = _attention_flops(self.model, 1, context) / shape.tp
        return Work(requests * read, requests * flops)

    def prefill_attention(self, shape: Shape, requests: float) -> Work:
        written = self._cache(_kv_bytes, self.prompt, shape)
        flops = _attention_flops(self.model, self.prompt) / shape.tp
        return Work(requests * written, requests * flops)

    def _stages(self, pp: int) -> list[tuple[float, int]]:
        """Each kind of stage: its share of the layers, and the embedding tables that it holds."""
        if pp == 1:
            return [(1.0, self._tables)]
        layers = self.model.layers
        # As in vLLM, spare layers go to the middle stages, then the first, and never the last.
        even, spare = divmod(layers, pp)
        return [((even + (spare == pp - 1)) / layers, 1), ((even + (spare > 0)) / layers, 0)]

    def _cache(self, count: Callable[..., int], tokens: int, shape: Shape) -> float:
        """`kv_bits` narrows what grows with the tokens, and not a recurrent state."""
        state = _kv_bytes(self.model, 0, shape.tp)
        return state + (count(self.model, tokens, shape.tp) - state) * self.kv_bits / 16

    @cached_property
    def _unrouted_bits(self) -> float:
        return self.precision.mean_bits(self.model, "attention", "dense", "shared_expert")

    @cached_property
    def _routed_bits(self) -> float:
        return self.precision.mean_bits(self.model, "expert")

    @property
    def _tables(self) -> int:
        return 1 if self.model.tied_embeddings else 2

    @cached_property
    def _body_parameters(self) -> int:
        return self.model.total_parameters - self._tables * self.model.embedding_parameters

    @cached_property
    def _unrouted_parameters(self) -> float:
        """The layers' matrices that every step reads."""
        return _parameters_read(self.model, 0) - self.model.embedding_parameters

    @cached_property
    def _routed_parameters(self) -> float:
        return _parameters_read(self.model, inf) - _parameters_read(self.model, 0)

    @cached_property
    def _routed_parameters_a_token(self) -> float:
        return _parameters_read(self.model, 1) - _parameters_read(self.model, 0)
