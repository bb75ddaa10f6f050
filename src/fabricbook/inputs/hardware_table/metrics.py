"""The quantities that a table may name, and their spellings."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from fabricbook_core import display
from fabricbook_core.catalog import name_key
from fabricbook_core.quantities import Dimension


@dataclass(frozen=True)
class Metric:
    """A quantity, the kind of record that has it, and the kinds of unit that it takes."""

    name: str
    kind: str
    dimensions: tuple[Dimension, ...]
    show: Callable[[float], str]
    spellings: tuple[str, ...]
    per_direction: bool = False


MEMORY = Metric("memory", "accelerator", ("size",), display.size, ("memory", "vram", "hbm", "mem"))
MEMORY_BANDWIDTH = Metric(
    "memory-bandwidth",
    "accelerator",
    ("data-rate",),
    display.rate,
    ("memorybandwidth", "membandwidth", "hbmbandwidth", "vrambandwidth"),
)
SCALE_UP = Metric(
    "scale-up",
    "accelerator",
    ("data-rate",),
    display.rate,
    ("scaleup",),
    per_direction=True,
)
DENSE_16BIT = Metric(
    "dense-16bit",
    "accelerator",
    ("compute",),
    display.compute,
    (
        "dense16bit",
        "16bitdense",
        "bf16",
        "fp16",
        "densebf16",
        "densefp16",
        "bf16dense",
        "fp16dense",
    ),
)
_WIRE: tuple[Dimension, ...] = ("data-rate", "transfer-rate")
LINK = Metric("link", "fabric", _WIRE, display.rate, ("link",), per_direction=True)
LANE = Metric("lane", "fabric", _WIRE, display.rate, ("lane",), per_direction=True)

METRICS = (MEMORY, MEMORY_BANDWIDTH, SCALE_UP, DENSE_16BIT, LINK, LANE)

# Words that may follow a spelling without changing what it means, by its first kind of unit.
_ENDINGS = {
    "size": ("", "size", "capacity"),
    "data-rate": ("", "bandwidth", "rate", "speed"),
    "compute": ("", "compute", "flops"),
}
_BY_SPELLING = {
    spelling + ending: metric
    for metric in METRICS
    for spelling in metric.spellings
    for ending in _ENDINGS[metric.dimensions[0]]
}


def find_metric(text: str) -> Metric | None:
    """The quantity that `Memory Bandwidth`, `mem_bw` or `link rate` names."""
    return _BY_SPELLING.get(re.sub("bw$", "bandwidth", name_key(text)))
