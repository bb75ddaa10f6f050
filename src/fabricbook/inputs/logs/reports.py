"""Checked pieces of a JSON or CSV report. A bad one raises an error that holds none of its text."""

import json
from collections.abc import Iterable
from typing import Any

from fabricbook.inputs.logs.nccl_rows import timed_row
from fabricbook.inputs.logs.parsed import ParsedRow
from fabricbook_core.errors import InputError

MOST_RANKS = 10_000_000
DECODER = json.JSONDecoder(strict=False)

_LARGEST_JSON = 500_000_000


def whole_text(blocks: Iterable[str]) -> str:
    kept, length = [], 0
    for block in blocks:
        length += len(block)
        if length > _LARGEST_JSON:
            raise InputError("it is over the limit of 500 MB for a JSON report")
        kept.append(block)
    return "".join(kept)


def amount(value: Any, most: float = 1e18) -> float:
    number = float(value)
    if not 0 <= number <= most:
        raise ValueError
    return number


def reported_row(size: Any, time: Any, algbw: Any, busbw: Any) -> ParsedRow | None:
    if any(str(value).lstrip("-") in ("nan", "inf") for value in (time, algbw, busbw)):
        return None
    return timed_row(int(amount(size)), amount(time), amount(algbw), amount(busbw))
