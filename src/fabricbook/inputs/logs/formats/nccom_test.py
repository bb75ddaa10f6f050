"""What nccom-test prints for AWS Trainium and Inferentia."""

import re
from contextlib import suppress
from dataclasses import replace

from fabricbook.inputs.logs.identify import collective_named
from fabricbook.inputs.logs.log_format import PrintedFormat, Scan
from fabricbook.inputs.logs.parsed import ParsedRow, ParsedRun, Tool
from fabricbook.inputs.logs.reports import amount

TOOL = Tool(
    name="nccom-test",
    kind="collective",
    rerun=lambda run, *_: (
        f"nccom-test -r {run.ranks or 'RANKS'} --minbytes 1kb --maxbytes 1gb --stepfactor 4 "
        f"{run.collective or 'all_reduce'}"
    ),
    why_unjudged="Its ranks are NeuronCores, and no record says how cores are wired. Judge it "
    "with --min-busbw or --baseline, or beside other hosts' runs.",
)

_HEADING = re.compile(r"size\(B\) +count\(elems\) .*algbw\(GB/s\) +busbw\(GB/s\)")
_COMMAND = re.compile(r"nccom-test .*?(?:-r|--nworkers)[ =](\d{1,7})")
_SHORT_NAMES = {"allr": "all_reduce", "allg": "all_gather", "redsct": "reduce_scatter"}
_TIMES = ("time(us)", "time:avg(us)", "time:p50(us)")
# Its GB is 2^30 bytes.
_GIGABYTE = 2**30


class _Reader:
    def __init__(self, scan: Scan) -> None:
        self._budget = scan.budget
        self._next = ParsedRun(tool=TOOL, time_resolution_s=1e-6, finished=True)
        self._columns: list[str] = []
        self._tables: list[tuple[ParsedRun, list[ParsedRow]]] = []

    def feed(self, line: str) -> None:
        if found := _COMMAND.search(line):
            names = (_SHORT_NAMES.get(word) or collective_named(word) for word in line.split())
            name = next(filter(None, names), None)
            self._next = replace(self._next, ranks=int(found[1]) or None, collective=name)
        elif found := _HEADING.search(line):
            self._columns = found[0].split()
            self._tables.append((self._next, []))
        elif self._tables:
            cells = dict(zip(reversed(self._columns), reversed(line.split()), strict=False))
            with suppress(KeyError, ValueError, StopIteration):
                time_us = amount(cells[next(name for name in _TIMES if name in cells)])
                rates = (amount(cells[f"{name}(GB/s)"]) * _GIGABYTE for name in ("algbw", "busbw"))
                row = ParsedRow(int(amount(cells["size(B)"])), time_us / 1e6, *rates)
                self._tables[-1][1].append(row)
                self._budget.spend()

    def finish(self) -> list[ParsedRun]:
        note = "nccom-test's GB is 2^30 bytes, so its rates are 7% higher here than as printed."
        return [replace(run, rows=tuple(rows), notes=(note,)) for run, rows in self._tables if rows]


TEXT = PrintedFormat(TOOL.name, _Reader, _HEADING.search, is_rare=True)
