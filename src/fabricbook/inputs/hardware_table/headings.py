"""What a heading such as `Memory BW (GB/s)` or `bf16_tflops` says of its column."""

import re
from dataclasses import dataclass

from fabricbook.inputs.hardware_table.metrics import DENSE_16BIT, Metric, find_metric

_LONGEST_HEADING = 120
_UNIT = re.compile(
    r"(?i)(?<![a-z])(?:(?P<flops>[gtp])flop(?:s|/s)?|(?P<data>[mgt](?:i?b(?:/s|ps)?|t/s)))(?![a-z])"
)
_DOUBLED = {
    "compute": r"with sparsity|sparse",
    "data-rate": r"bi-?dir(?:ectional)?|both (?:ways|directions)",
}
# Words that say only what Fabricbook takes the quantity to mean already.
_PLAIN = re.compile(
    r"(?i)\b(?:peak|max|tensor(?: cores?)?|dense|(?:without|no) sparsity|(?:per )?gpu|per device|in"
    r"|uni-?dir(?:ectional)?|one.way|per direction|hbm\de?|gddr\dx?)\b"
)
_SIXTEEN_BITS = re.compile(r"(?i)[\W_]*(?:(?:(?:b?f|fp|float)?16|half(?: precision)?)[\W_]*)+")
_REMARK = re.compile(r"(?i)(?<=[a-z\d])\s*(?:[(\[]|\s(?=hbm|gddr|bi-?dir|sparse|with|dense))")


@dataclass(frozen=True)
class Heading:
    metric: Metric
    unit: str
    is_doubled: bool


def read_heading(text: str) -> Heading | None:
    if len(text) > _LONGEST_HEADING:
        return None
    words, unit = _UNIT.sub(" ", text.replace("_", " "), count=1), unit_in(text)
    words = _PLAIN.sub(" ", words)
    bare = re.sub("|".join(_DOUBLED.values()), " ", words, flags=re.I)
    is_compute = _SIXTEEN_BITS.fullmatch(bare) and (unit or re.search("[a-zA-Z]", bare))
    metric = DENSE_16BIT if is_compute else find_metric(re.sub(r"\W+", " ", bare))
    if metric is None:
        return None
    is_doubled, rest = _without_basis(words, metric)
    # Memory has no second direction, so such a heading means something else.
    return Heading(metric, unit, is_doubled) if rest == bare else None


def unit_in(text: str) -> str:
    if not (found := _UNIT.search(text)):
        return ""
    return f"{found['flops'].upper()}FLOPS" if found["flops"] else found["data"]


def without_remark(cell: str, metric: Metric) -> tuple[str, bool]:
    """`1979 TFLOPS (BF16, sparse)` is a value that is doubled. A remark not understood stays."""
    if len(cell) > _LONGEST_HEADING or not (start := _REMARK.search(cell)):
        return cell, False
    is_doubled, rest = _without_basis(_PLAIN.sub(" ", cell[start.start() :]), metric)
    if not re.search(r"\w", rest) or (metric is DENSE_16BIT and _SIXTEEN_BITS.fullmatch(rest)):
        return cell[: start.start()], is_doubled
    return cell, False


def _without_basis(words: str, metric: Metric) -> tuple[bool, str]:
    if not (metric.per_direction or metric is DENSE_16BIT):
        return False, words
    rest, count = re.subn(_DOUBLED[metric.dimensions[0]], " ", words, flags=re.I)
    return count > 0, rest
