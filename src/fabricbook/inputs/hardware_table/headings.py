"""What a heading such as `Memory BW (GB/s)` or `bf16_tflops` says of its column."""

import re
from dataclasses import dataclass

from fabricbook.inputs.hardware_table.metrics import DENSE_16BIT, Metric, find_metric

_LONGEST_HEADING = 120
_UNIT = re.compile(
    r"(?i)(?<![a-z])(?:(?P<flops>[gtp])(?:iga|era|eta)? ?flop(?:s|/s)?"
    r"|(?P<data>[mgt](?:i?b(?:/s|ps)?|t/s))(?:(?<=/s)ec)?)(?![a-z])"
)
_DOUBLED = {
    "compute": r"(?:with|w/) sparsity|sparse",
    "data-rate": r"bi-?dir(?:ectional)?|both (?:ways|directions)",
}
# Words that say only what Fabricbook takes the quantity to mean already.
_PLAIN = re.compile(
    r"(?i)\b(?:peak|max|tensor(?: cores?)?|(?:per )?gpu|per device|in|hbm\de?|gddr\dx?)\b"
)
_UNDOUBLED = re.compile(
    r"(?i)\b(?:dense|(?:without|w/o|no) sparsity|non-?sparse|uni-?dir\w*|one.way|per direction)\b"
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
    words, is_undoubled = _without_plain(words)
    bare = re.sub("|".join(_DOUBLED.values()), " ", words, flags=re.I)
    is_compute = _SIXTEEN_BITS.fullmatch(bare) and (unit or re.search("[a-zA-Z]", bare))
    metric = DENSE_16BIT if is_compute else find_metric(re.sub(r"\W+", " ", bare))
    if metric is None:
        return None
    is_doubled, rest = _without_basis(words, metric)
    # Memory has no second direction, and `dense/sparse` holds two figures or either.
    is_clear = rest == bare and not (is_doubled and is_undoubled)
    return Heading(metric, unit, is_doubled) if is_clear else None


def unit_in(text: str) -> str:
    if not (found := _UNIT.search(text)):
        return ""
    return f"{found['flops'].upper()}FLOPS" if found["flops"] else found["data"]


def without_remark(cell: str, heading: Heading) -> tuple[str, bool]:
    """`1979 TFLOPS (BF16, sparse)` is a value that is doubled. A remark not understood stays.

    What a cell says of its basis outranks its heading.
    """
    if len(cell) > _LONGEST_HEADING or not (start := _REMARK.search(cell)):
        return cell, heading.is_doubled
    words, is_undoubled = _without_plain(cell[start.start() :])
    is_doubled, rest = _without_basis(words, heading.metric)
    is_type = heading.metric is DENSE_16BIT and _SIXTEEN_BITS.fullmatch(rest)
    if (re.search(r"\w", rest) and not is_type) or (is_doubled and is_undoubled):
        return cell, heading.is_doubled
    return cell[: start.start()], is_doubled or (heading.is_doubled and not is_undoubled)


def _without_plain(words: str) -> tuple[str, bool]:
    """Also whether they say that the figure is dense, or for one direction."""
    rest, count = _UNDOUBLED.subn(" ", words)
    return _PLAIN.sub(" ", rest), count > 0


def _without_basis(words: str, metric: Metric) -> tuple[bool, str]:
    if not (metric.per_direction or metric is DENSE_16BIT):
        return False, words
    rest, count = re.subn(_DOUBLED[metric.dimensions[0]], " ", words, flags=re.I)
    return count > 0, rest
