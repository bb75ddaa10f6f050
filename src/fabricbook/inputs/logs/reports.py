"""The JSON and CSV reports of nccl-tests, rccl-tests and perftest.

An nccl-tests report holds the whole environment, secrets included. Members are picked out by
name, so `env` is never decoded, no message quotes the file, and a report cut short still reads.
"""

import csv
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any

from fabricbook.inputs.logs.identify import (
    binary_collective,
    collective_named,
    release,
    with_devices,
)
from fabricbook.inputs.logs.nccl_rows import shares, timed_row
from fabricbook.inputs.logs.parsed import Cells, Device, ParsedRow, ParsedRun
from fabricbook.inputs.logs.perftest import bandwidth_row, test_named, unit_shown
from fabricbook.inputs.logs.row_budget import RowBudget
from fabricbook.inputs.logs.stream import whole_lines
from fabricbook_core.collectives import COLLECTIVES
from fabricbook_core.errors import InputError

_LARGEST_JSON = 500_000_000
_MOST_RANKS = 10_000_000
_NCCL = re.compile(r'"(?:nccl_version|out_of_place|in_place)"\s*:|"start_time"[^{}]{0,80}"args"')
_PERFTEST = re.compile(r'\btest_info"?\s*:')
_RCCL_JSON = re.compile(r'"busBw"\s*:')
_RCCL_CSV = re.compile(
    r"^(?=.*inplace)(?=.*busbw)(?=.*gpus)[^{:\n]*$", re.IGNORECASE | re.MULTILINE
)
_TABLE = re.compile(r"time +algbw +busbw +\S+ +\w*time|#bytes")
_DECODER = json.JSONDecoder(strict=False)


def is_report(head: str) -> bool:
    if _RCCL_CSV.search(head[:4000]):
        return True
    is_json = '"' in head and any(p.search(head) for p in (_NCCL, _PERFTEST, _RCCL_JSON))
    is_json = is_json or ('"env"' in head and '"args"' in head) or "test_info: {" in head
    return is_json and not _TABLE.search(head)


def read_report(blocks: Iterator[str], warnings: list[str]) -> list[ParsedRun]:
    head, budget = next(blocks), RowBudget()
    blocks = chain([head], blocks)
    try:
        if _RCCL_CSV.search(head[:4000]):
            lines = (line for text in whole_lines(blocks, warnings) for line in text.split("\n"))
            return _rccl(_csv_records(lines), budget)
        text = _whole(blocks)
        if _RCCL_JSON.search(head):
            return _rccl(_json_records(text), budget)
        if _PERFTEST.search(head):
            parts = _PERFTEST.split(text)[1:]
            return [_perftest(part) for part in (parts if len(parts) > 1 else [text])]
        parts = re.split(r'\{\s*"version"\s*:(?=\s*\d+\s*,\s*"start_time")', text)
        return [_nccl(part, budget) for part in parts[1:] or parts]
    except InputError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, csv.Error):
        pass  # raised below, so that no exception keeps a piece of the file
    raise InputError(
        f"it looks like a benchmark's report, but after {budget.spent} good results "
        "a field is missing or is not a number"
    )


def _whole(blocks: Iterable[str]) -> str:
    kept, length = [], 0
    for block in blocks:
        length += len(block)
        if length > _LARGEST_JSON:
            raise InputError("it is over the limit of 500 MB for a JSON report")
        kept.append(block)
    return "".join(kept)


def _member(text: str, key: str) -> Any:
    if found := re.search(rf'(?<!\\)"{key}"\s*:\s*', text):
        with suppress(ValueError, RecursionError):
            return _DECODER.raw_decode(text, found.end())[0]
    return None


def _items(text: str, key: str) -> Iterator[Any]:
    """The whole items of a list, up to where the file ends."""
    gap = re.compile(r"[\s,]*")
    found = re.search(rf'(?<!\\)"{key}"\s*:\s*\[\s*', text)
    while found:
        try:
            item, end = _DECODER.raw_decode(text, found.end())
        except (ValueError, RecursionError):
            return
        yield item
        found = gap.match(text, end)


def _amount(value: Any, most: float = 1e18) -> float:
    number = float(value)
    if not 0 <= number <= most:
        raise ValueError
    return number


def _row(size: Any, time: Any, algbw: Any, busbw: Any) -> ParsedRow | None:
    if any(str(value).lstrip("-") in ("nan", "inf") for value in (time, algbw, busbw)):
        return None
    return timed_row(int(_amount(size)), _amount(time), _amount(algbw), _amount(busbw))


def _nccl(text: str, budget: RowBudget) -> ParsedRun:
    config, version = _member(text, "config") or {}, _member(text, "nccl_version")
    bounds = _member(text, "out_of_bounds")
    wrong = bool(bounds) and float(bounds["count"]) > 0
    rows, unreadable, cells, cpu_time = [], 0, Cells(), False
    for result in _items(text, "results"):
        halves = [half for key in ("out_of_place", "in_place") if (half := result.get(key))]
        if not halves:
            continue
        first, checks = halves[0], [half.get("nwrong") for half in halves]
        cpu_time, wrong = "cpu_time" in first, wrong or any(float(n or 0) > 0 for n in checks)
        time = first["cpu_time" if cpu_time else "time"]
        if row := _row(result["size"], time, first["alg_bw"], first["bus_bw"]):
            budget.spend()
            rows.append(row)
            cells = Cells(
                redop=str(result.get("redop", "")).strip() or None,
                rooted=int(result.get("root", -1)) >= 0,
                shares=shares(row.size_bytes, int(result.get("count", 0)), result.get("type", "")),
                checked=len(checks) > 1 and checks[0] is not None,
                in_place_unchecked=checks[0] is not None and checks[1:] == [None],
            )
        else:
            unreadable += 1
    failed = any(str(error).strip() for error in _items(text, "errors")) and bounds is None
    one_size = config.get("minimum_bytes") == config.get("maximum_bytes") and rows
    run = ParsedRun(
        tool="nccl-tests",
        rows=tuple(rows),
        unreadable_rows=unreadable,
        collective=binary_collective(str(next(_items(text, "args"), ""))),
        library_version=release(int(_amount(version, 1e6))) if version else None,
        validation_failed=wrong,
        failure="the report lists errors" if failed else None,
        finished=bounds is not None,
        cuda_graph=bool(int(config.get("graph", 0))),
        cpu_time=cpu_time,
        cells=cells,
        redop_heading=True,
        root_heading=True,
        only_size_bytes=rows[0].size_bytes if one_size else None,
    )
    return with_devices(run, _devices(config))


def _devices(config: Any) -> list[Device]:
    """The report lists each process once, by its first device."""
    each = int(config.get("nthreads", 1)) * int(config.get("ngpus", 1))
    entries = config.get("devices") or []
    _amount(each * len(entries), _MOST_RANKS)
    return [
        Device(
            process * each + offset,
            int(entry.get("group", 0)),
            str(entry["hostname"]),
            int(entry.get("device", 0)) + offset,
            str(entry.get("device_info", "")).strip()[:100],
        )
        for process, entry in enumerate(entries)
        for offset in range(each)
    ]


def _json_records(text: str) -> Iterator[dict[str, Any]]:
    """One release writes an array and another one object a line. Neither nests."""
    for found in re.finditer(r"\{[^{}]*\}", text):
        plain = re.sub(r":\s*-?(nan|inf)\b", ':"nan"', found[0])
        with suppress(RecursionError):
            yield {key.lower(): value for key, value in _DECODER.decode(plain).items()}


def _csv_records(lines: Iterable[str]) -> Iterator[dict[str, Any]]:
    names: list[str] = []
    delimiter = ","
    for line in lines:
        is_heading = _RCCL_CSV.search(line[:400])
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


def _rccl(records: Iterable[dict[str, Any]], budget: RowBudget) -> list[ParsedRun]:
    tables: dict[tuple[str, int, int], tuple[list[ParsedRow], list[ParsedRow]]] = {}
    wrong, unsure = set(), set()
    unreadable: Counter[object] = Counter()
    for record in records:
        # `ranks` counts processes.
        processes = int(_amount(record.get("ranks", 1), _MOST_RANKS))
        each = int(_amount(record.get("gpus") or record["gpusperrank"], _MOST_RANKS))
        per_node = int(_amount(record.get("rankspernode", 1)))
        nodes = int(_amount(record.get("nodes") or processes // per_node))
        name = str(record.get("name") or record["collective"])
        key = (collective_named(name) or name, processes * each, nodes)
        halves = tables.setdefault(key, ([], []))
        # The tool writes its communicator's processes as `ranksPerNode`, and so one node.
        if nodes == 1 and processes > 1:
            unsure.add(key)
        if row := _row(record["size"], record["time"], record["algbw"], record["busbw"]):
            budget.spend()
            halves[int(_amount(record["inplace"], 1))].append(row)
        else:
            unreadable[key] += 1
        if str(record.get("wrong", "N/A")) not in ("N/A", "") and float(record["wrong"]) > 0:
            wrong.add(key)
    return [
        ParsedRun(
            tool="rccl-tests",
            rows=tuple(out_of_place or in_place),
            collective=collective_named(key[0]),
            possible_collectives=COLLECTIVES,  # a name that is not known leaves nothing to infer by
            ranks=key[1] or None,
            nodes=key[2] or None,
            inferred=("nodes",) if key in unsure else (),
            unreadable_rows=unreadable[key],
            validation_failed=key in wrong,
            finished=True,
        )
        for key, (out_of_place, in_place) in tables.items()
    ]


def _perftest(text: str) -> ParsedRun:
    """Before 2024 the keys had no quotes, so this is not read as JSON."""
    fields = dict(re.findall(r'\b(\w{1,40})"?\s*:\s*"?([^\s,"{}]{1,100})', text))
    both = "Bidirectional" in fields.get("test", "")
    run = ParsedRun(
        tool="perftest",
        collective=test_named(fields.get("test", "")),
        adapter=fields.get("Device"),
        bidirectional=both,
        finished=True,
        signs=frozenset({"gpu-memory"} if _on_gpu(fields) else ()),
    )
    if "MsgSize" not in fields:
        return run
    size = _amount(fields["MsgSize"])
    if "BW_average" not in fields:
        time = _amount(fields.get("t_typical") or fields["t_avg"])
        return replace(run, rows=(ParsedRow(int(size), time / 1e6),))
    average, messages = _amount(fields["BW_average"]), _amount(fields["MsgRate"])
    unit = unit_shown(size, average, messages)
    rate = average * unit if unit else size * messages * 1e6
    note = "The report records no unit, so it was worked out from the message rate."
    return replace(run, rows=(bandwidth_row(size, rate, both),), notes=(note,))


def _on_gpu(fields: dict[str, str]) -> bool:
    return "cuda_device" in fields or fields.get("Use_ROCm_memory") == "ON"
