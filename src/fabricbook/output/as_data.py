"""Results as JSON and CSV."""

import csv
import io
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from fabricbook.output.blocks import one_line
from fabricbook_core.plain import to_plain

_FORMULA_STARTS = ("=", "+", "-", "@")


def to_json(result: object, *, sort_keys: bool = False) -> str:
    return json.dumps(to_plain(result), indent=2, sort_keys=sort_keys, allow_nan=False) + "\n"


def to_csv(columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> str:
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([_cell(row[column]) for column in columns] for row in rows)
    return output.getvalue()


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        # A leading apostrophe stops a spreadsheet from running the text as a formula.
        text = one_line(value)
        return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
    return value
