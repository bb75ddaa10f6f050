"""How many bits a model's weights take, scales included, and the names of the usual formats."""

from collections.abc import Iterator
from dataclasses import dataclass

from fabricbook_core.geometry import Geometry

UNQUANTISED_BITS = 16
PART_NAMES = {
    "attention": "attention",
    "dense": "dense feed-forward layers",
    "shared_expert": "shared experts",
    "expert": "routed experts",
}


@dataclass(frozen=True, kw_only=True)
class Precision:
    """`bits` a weight in the layers' matrices, but for the parts that give their own mean.

    `block_size` weights of a row share a scale. `table_bits` is for the embeddings and output head.
    """

    format: str
    bits: float
    block_size: int | None = None
    attention_bits: float | None = None
    dense_bits: float | None = None
    shared_expert_bits: float | None = None
    expert_bits: float | None = None
    table_bits: float = UNQUANTISED_BITS
    note: str | None = None

    def mean_bits(self, model: Geometry, *parts: str) -> float:
        """The mean over these keys of `PART_NAMES`, each by its number of weights."""
        sizes = model.matrices_by_part()
        weights = sum(sizes[part] for part in parts)
        more = sum(sizes[part] * (self._of(part) - self.bits) for part in parts)
        return self.bits + more / weights if more else self.bits

    @property
    def is_bare(self) -> bool:
        """Whether it is only a number of bits, with no format."""
        return self.format == plain_bits(self.bits).format

    def __str__(self) -> str:
        if self == plain_bits(self.bits) or self.bits == UNQUANTISED_BITS:
            return self.format
        blocks = f" with a scale for each block of {self.block_size}" if self.block_size else ""
        but = ", ".join(self._exceptions())
        return f"{self.format}, {self.bits:g} bits a weight{blocks}" + f" ({but})" * bool(but)

    def _of(self, part: str) -> float:
        return getattr(self, f"{part}_bits") or self.bits

    def _exceptions(self) -> Iterator[str]:
        for part, name in PART_NAMES.items():
            if self._of(part) != self.bits:
                yield f"{name} at {self._of(part):g}"


UNQUANTISED = Precision(format="16-bit", bits=UNQUANTISED_BITS)


def plain_bits(bits: float) -> Precision:
    return Precision(format=f"{bits:g}-bit", bits=bits)


def scaled(
    name: str, bits: float, block_size: int | None = None, scale_bits: float = 0
) -> Precision:
    """`scale_bits` is all that one block stores beside its weights, a zero point included."""
    stored = round(bits + scale_bits / block_size, 2) if block_size else bits
    return Precision(format=name, bits=stored, block_size=block_size)


# The mean over every tensor of Llama 3.1 8B, from llama.cpp's tools/quantize/README.md.
_GGUF_BITS = {
    "iq1_s": 2.0, "iq1_m": 2.15, "iq2_xxs": 2.38, "iq2_xs": 2.59, "iq2_s": 2.74, "iq2_m": 2.93,
    "iq3_xxs": 3.25, "iq3_xs": 3.5, "iq3_s": 3.66, "iq3_m": 3.76, "iq4_xs": 4.46, "iq4_nl": 4.68,
    "q2_k_s": 2.97, "q2_k": 3.16, "q3_k_s": 3.64, "q3_k_m": 4.0, "q3_k_l": 4.3, "q4_k_s": 4.67,
    "q4_k_m": 4.89, "q5_k_s": 5.57, "q5_k_m": 5.7, "q6_k": 6.56, "q8_0": 8.5,
}  # fmt: skip
_NAMED = (
    scaled("fp32", 32),
    scaled("bf16", 16),
    scaled("fp16", 16),
    scaled("fp8", 8),
    scaled("int8", 8),
    scaled("mxfp8", 8, 32, 8),
    scaled("mxfp4", 4, 32, 8),
    scaled("nvfp4", 4, 16, 8),
    scaled("int4", 4, 128, 16),
    scaled("awq", 4, 128, 16 + 4),
    scaled("gptq", 4, 128, 16 + 4),
    scaled("nf4", 4, 64, 32),
    *(Precision(format=name, bits=bits, table_bits=bits) for name, bits in _GGUF_BITS.items()),
)
FORMATS = {each.format: each for each in _NAMED}
_SYNONYMS = {
    "bfloat16": "bf16",
    "float16": "fp16",
    "f16": "fp16",
    "half": "fp16",
    "float32": "fp32",
    "fp4": "nvfp4",
    "w4a16": "int4",
    "w8a16": "int8",
    "w8a8": "int8",
    "bnb": "nf4",
    "bitsandbytes": "nf4",
}


def named_format(name: str) -> Precision | None:
    """A format by the name that people give it, with its usual block size."""
    key = name.strip().lower().replace("-", "_")
    return FORMATS.get(_SYNONYMS.get(key, key))


def served_as(name: str | None, own: Precision | None) -> Precision:
    """The weights in a named format. A model's own precision knows more about that format."""
    named = named_format(name) if name else None
    if named is None or (own and own.format == named.format):
        return own or UNQUANTISED
    return named
