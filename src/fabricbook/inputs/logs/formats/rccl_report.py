"""The CSV and JSON reports of rccl-tests."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from fabricbook.inputs.logs.formats.nccl_tests import RCCL
from fabricbook.inputs.logs.identify import collective_named
from fabricbook.inputs.logs.log_format import ReportFormat
from fabricbook.inputs.logs.parsed import ParsedRow, ParsedRun
from fabricbook.inputs.logs.reports import DECODER, MOST_RANKS, amount, reported_row, whole_text
from fabricbook.inputs.logs.row_budget import RowBudget
from fabricbook.inputs.logs.stream import whole_lines
from fabricbook_core.collectives import COLLECTIVES, bus_factor

_HEADING = re.compile(r"^(?=.*inplace)(?=.*busbw)(?=.*gpus)[^{:\n]*$", re.IGNORECASE | re.MULTILINE)


def _json_records(text: str) -> Iterator[dict[str, Any]]:
    """One release writes an array and another one object a line. Neither nests."""
    for found in re.finditer(r"\{[^{}]*\}", text):
        plain = re.sub(r":\s*-?(nan|inf)\b", ':"nan"', found[0])
        with suppress(RecursionError):
            yield {key.lower(): value for key, value in DECODER.decode(plain).items()}


def _csv_records(pieces: Iterable[str]) -> Iterator[dict[str, Any]]:
    names: list[str] = []
    delimiter = ","
    for line in (line for piece in pieces for line in piece.split("\n")):
        is_heading = _HEADING.search(line[:400])
        if is_heading:
            delimiter = max(",;\t|", key=line.count)
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if is_heading:
            names = [cell.lower().lstrip("#") for cell in cells]
        elif names and len(cells) >= len(names):
            columns = list(names)
            if len(cells) > len(names) and "nodes" not in names and "ranks" in names:
                columns.insert(names.index("ranks"), "nodes")  # one release's heading omits it
            if delimiter == ";":
                cells = [cell.replace(",", ".") for cell in cells]
            yield dict(zip(columns, cells, strict=False))


def _runs(records: Iterable[dict[str, Any]], budget: RowBudget) -> list[ParsedRun]:
    tables: dict[tuple[str, int, int], tuple[list[ParsedRow], list[ParsedRow]]] = {}
    wrong, unsure = set(), set()
    unreadable: Counter[object] = Counter()
    for record in records:
        # `ranks` counts processes.
        processes = int(amount(record.get("ranks", 1), MOST_RANKS))
        each = int(amount(record.get("gpus") or record["gpusperrank"], MOST_RANKS))
        per_node = int(amount(record.get("rankspernode", 1)))
        nodes = int(amount(record.get("nodes") or processes // per_node))
        name = str(record.get("name") or record["collective"])
        key = (collective_named(name) or name, processes * each, nodes)
        halves = tables.setdefault(key, ([], []))
        # The tool writes its communicator's processes as `ranksPerNode`, and so one node.
        if nodes == 1 and processes > 1:
            unsure.add(key)
        if row := reported_row(record["size"], record["time"], record["algbw"], record["busbw"]):
            budget.spend()
            halves[int(amount(record["inplace"], 1))].append(row)
        else:
            unreadable[key] += 1
        if str(record.get("wrong", "N/A")) not in ("N/A", "") and float(record["wrong"]) > 0:
            wrong.add(key)
    return [
        _as_split(
            ParsedRun(
                tool=RCCL,
                rows=tuple(out_of_place or in_place),
                collective=collective_named(key[0]),
                possible_collectives=COLLECTIVES,  # an unknown name leaves nothing to infer by
                ranks=key[1] or None,
                nodes=key[2] or None,
                inferred=("nodes",) if key in unsure else (),
                unreadable_rows=unreadable[key],
                validation_failed=key in wrong,
                finished=True,
            )
        )
        for key, (out_of_place, in_place) in tables.items()
    ]


def _as_split(run: ParsedRun) -> ParsedRun:
    """Under NCCL_TESTS_SPLIT, what the tool writes as nodes are its groups. The rates show it."""
    groups = run.nodes or 1
    if groups == 1 or not (run.ranks and run.collective and run.rows) or run.ranks % groups:
        return run
    best = max(run.rows, key=lambda row: row.algbw_bytes_per_s or 0)
    ratio = (best.busbw_bytes_per_s or 0) / (best.algbw_bytes_per_s or 1)
    one, whole = (
        abs(bus_factor(run.collective, n) - ratio) for n in (run.ranks // groups, run.ranks)
    )
    return (
        replace(run, ranks=run.ranks // groups, nodes=None, groups=groups) if one < whole else run
    )


CSV = ReportFormat(
    lambda blocks, scan: _runs(_csv_records(whole_lines(blocks, scan.warnings)), scan.budget),
    lambda head: _HEADING.search(head[:4000]),
)
JSON = ReportFormat(
    lambda blocks, scan: _runs(_json_records(whole_text(blocks)), scan.budget),
    re.compile(r'"busBw"\s*:').search,
)
