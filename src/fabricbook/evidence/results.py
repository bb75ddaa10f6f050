"""Looking for a serving result: each of its numbers, under the label that benchmarks give it."""

import re
from collections.abc import Iterator
from decimal import Decimal

from fabricbook.evidence.curves import has_number
from fabricbook.evidence.documents import Document
from fabricbook.evidence.places import Passage, cited_lines
from fabricbook.evidence.sighting import Sighting
from fabricbook_core.errors import InputError
from fabricbook_validators.citations import Citation
from fabricbook_validators.nodes import Node
from fabricbook_validators.points import point_amount

# A key of JSON or YAML, a line of a report, or a flag, and the number after it.
_LABELLED = re.compile(
    r"([A-Za-z][\w ()/.-]{0,60}?)[\"']?(?:\s*[:=]\s*|\s+)(\d{1,18}(?:\.\d+)?)(?![\w.])"
)
_LABELS = {
    "concurrency": r"(?:^|[ _-])conc(?:urrency)?$",
    "time_per_token": r"^(?!.*(?:median|std|p\d\d)).*tpot",
    "tokens_per_s": r"^output.(?:token.)?throughput",
    "tokens_per_s_per_gpu": r"^output.*per.gpu",
}
# A source need not state these beside its results, but must agree where it does.
_DEGREES = {
    "tp": r"^(?:tp(?:.size)?|tensor.parallel.size)$",
    "pp": r"^(?:pp.size|pipeline.parallel.size)$",
}


def look_for_result(citation: Citation, document: Document) -> Sighting:
    point, shown = citation.node, []
    try:
        point_amount(point, "time_per_token")
    except InputError as error:
        return Sighting("not-found", reason=str(error))
    labelled = list(_labelled_numbers(citation, document))
    for key, pattern in (_DEGREES | _LABELS).items():
        there = [(label, n) for label, n in labelled if re.search(pattern, label.lower())]
        if (key in _LABELS and key not in point) or (key in _DEGREES and not there):
            continue
        agreeing = [each for each in there if _agrees(point, key, *each)]
        if not agreeing:
            reason = f"the place does not give `{key}` as {point.get(key, 1)}"
            return Sighting("not-found", _as_passages(there), reason)
        shown.append(agreeing[0])
    return Sighting("found", _as_passages(shown))


def _as_passages(labelled: list[tuple[str, str]]) -> list[Passage]:
    return [Passage(f"{label}: {number}") for label, number in labelled]


def _labelled_numbers(citation: Citation, document: Document) -> Iterator[tuple[str, str]]:
    assert citation.lines is not None
    for line in cited_lines(document, citation.lines):
        cells = [f"{cell.heading}: {cell.text}" for cell in document.cells_by_line.get(line, ())]
        for text in cells or [document.lines[line - 1]]:
            yield from _LABELLED.findall(text)


def _agrees(point: Node, key: str, label: str, number: str) -> bool:
    if key == "time_per_token":
        # A label with no unit is in seconds, as the benchmarks' own JSON is.
        is_in_ms = re.search(r"(?<![a-z])ms\b", label.lower())
        stated = Decimal(repr(point_amount(point, key))).scaleb(3 if is_in_ms else 0)
        return has_number([number], stated)
    # Engines call the ranks of an expert-parallel group its TP size.
    degrees = {point.get(key, 1), point.get("ep", 1)} - {1} if key == "tp" else set()
    return any(has_number([number], Decimal(str(n))) for n in degrees or [point.get(key, 1)])
