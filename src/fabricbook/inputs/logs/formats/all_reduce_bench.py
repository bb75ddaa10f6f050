"""The table that `all_reduce_bench.py` of the ml-engineering book prints."""

import re
from dataclasses import replace

from fabricbook.inputs.logs.log_format import PrintedFormat, Scan
from fabricbook.inputs.logs.parsed import ParsedRow, ParsedRun, Tool


def _rerun(run: ParsedRun, *variables: str) -> str:
    nodes = run.nodes or 1
    launch = f"--nnodes {nodes} --rdzv_endpoint HEAD:6000 --rdzv_backend c10d " * (nodes > 1)
    ranks = f"--nproc_per_node {max(1, (run.ranks or 8) // nodes)}"
    return " ".join([*variables, f"torchrun {launch}{ranks} all_reduce_bench.py"])


TOOL = Tool(name="all_reduce_bench", kind="collective", library="nccl", rerun=_rerun)

_HEADING = re.compile(r"\| +payload +\| +busbw +\| +algbw +\|")
_RATE = r"\s*(\d{1,9}\.\d{1,9})GBps\s*\|"
_ROW = re.compile(rf"\|\s*(\d{{1,9}})([KMG]?)(i?)B\s*\|{_RATE}{_RATE}")
_RANKS = re.compile(r"bandwidth of all_reduce over (\d{1,7}) ranks")
_DEVICE = re.compile(r"hardware: .{0,40}name='([^']{1,100})'")
_VERSION = re.compile(r"software: .*nccl=\((\d+), (\d+), (\d+)\)")


class _Reader:
    def __init__(self, scan: Scan) -> None:
        self._budget = scan.budget
        self._next = ParsedRun(tool=TOOL, collective="all_reduce", finished=True)
        self._tables: list[tuple[ParsedRun, list[ParsedRow]]] = []

    def feed(self, line: str) -> None:
        if found := _DEVICE.search(line):
            self._next = replace(self._next, device_name=found[1])
        elif found := _VERSION.search(line):
            self._next = replace(self._next, library_version=".".join(found.groups()))
        elif found := _RANKS.search(line):
            self._next = replace(self._next, ranks=int(found[1]) or None)
        elif _HEADING.search(line):
            self._tables.append((self._next, []))
        elif self._tables and (found := _ROW.search(line)) and float(found[5]):
            self._budget.spend()
            size = int(found[1]) * 1024 ** " KMG".index(found[2] or " ")
            # The script divided its rates by 2^30 for as long as it wrote its sizes as KB.
            busbw, algbw = (
                float(rate) * (1e9 if found[3] else 2**30) for rate in found.group(4, 5)
            )
            self._tables[-1][1].append(ParsedRow(size, size / algbw, algbw, busbw))

    def finish(self) -> list[ParsedRun]:
        note = "The script prints no times, so they are size over algbw."
        return [replace(run, rows=tuple(rows), notes=(note,)) for run, rows in self._tables if rows]


TEXT = PrintedFormat("all_reduce_bench.py", _Reader, _HEADING.search, is_rare=True)
