"""The JSON report of nccl-tests.

It holds the whole environment, secrets included. Members are picked out by name, so `env` is
never decoded, no message quotes the file, and a report cut short still reads.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from fabricbook.inputs.logs.formats.nccl_tests import NCCL, with_vendor
from fabricbook.inputs.logs.identify import binary_collective, release
from fabricbook.inputs.logs.log_format import ReportFormat, Scan
from fabricbook.inputs.logs.nccl_rows import shares
from fabricbook.inputs.logs.parsed import Cells, Device, ParsedRun
from fabricbook.inputs.logs.reports import DECODER, MOST_RANKS, amount, reported_row, whole_text
from fabricbook.inputs.logs.row_budget import RowBudget

_MARK = re.compile(r'"(?:nccl_version|out_of_place|in_place)"\s*:|"start_time"[^{}]{0,80}"args"')


def _read(blocks: Iterator[str], scan: Scan) -> list[ParsedRun]:
    parts = re.split(r'\{\s*"version"\s*:(?=\s*\d+\s*,\s*"start_time")', whole_text(blocks))
    return [_run(part, scan.budget) for part in parts[1:] or parts]


def _member(text: str, key: str) -> Any:
    if found := re.search(rf'(?<!\\)"{key}"\s*:\s*', text):
        with suppress(ValueError, RecursionError):
            return DECODER.raw_decode(text, found.end())[0]
    return None


def _items(text: str, key: str) -> Iterator[Any]:
    """The whole items of a list, up to where the file ends."""
    gap = re.compile(r"[\s,]*")
    found = re.search(rf'(?<!\\)"{key}"\s*:\s*\[\s*', text)
    while found:
        try:
            item, end = DECODER.raw_decode(text, found.end())
        except (ValueError, RecursionError):
            return
        yield item
        found = gap.match(text, end)


def _run(text: str, budget: RowBudget) -> ParsedRun:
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
        if row := reported_row(result["size"], time, first["alg_bw"], first["bus_bw"]):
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
    # A crash closes every open bracket, but only a run that ended writes this.
    unfinished = None if bounds or _member(text, "end_time") else "its report stops before its end"
    one_size = config.get("minimum_bytes") == config.get("maximum_bytes") and rows
    run = ParsedRun(
        tool=NCCL,
        rows=tuple(rows),
        unreadable_rows=unreadable,
        collective=binary_collective(str(next(_items(text, "args"), ""))),
        library_version=release(int(amount(version, 1e6))) if version else None,
        validation_failed=wrong,
        failure="the report lists errors" if failed else unfinished,
        finished=bounds is not None,
        cuda_graph=bool(int(config.get("graph", 0))),
        gpus_a_thread=int(config.get("ngpus", 1)),
        cpu_time=cpu_time,
        cells=cells,
        redop_heading=True,
        root_heading=True,
        only_size_bytes=rows[0].size_bytes if one_size else None,
    )
    return with_vendor(run, _devices(config))


def _devices(config: Any) -> list[Device]:
    """The report lists each process once, by its first device."""
    each = int(config.get("nthreads", 1)) * int(config.get("ngpus", 1))
    entries = config.get("devices") or []
    amount(each * len(entries), MOST_RANKS)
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


JSON = ReportFormat(
    _read, lambda head: _MARK.search(head) or ('"env"' in head and '"args"' in head)
)
