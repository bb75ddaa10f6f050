"""The OSU micro-benchmarks: `osu_bw`, `osu_bibw` and the blocking collectives."""

import re
from dataclasses import replace

from fabricbook.inputs.logs.log_format import PrintedFormat, Scan
from fabricbook.inputs.logs.parsed import ParsedRow, ParsedRun, Tool
from fabricbook_core.collectives import bus_factor

_COLLECTIVES = {
    "Allreduce": "all_reduce",
    "Allgather": "all_gather",
    "Reduce_scatter": "reduce_scatter",
    "All-to-All Personalized Exchange": "alltoall",
    "Broadcast": "broadcast",
    "Reduce": "reduce",
}
# These give the bytes that go to one rank, where nccl-tests gives the whole buffer.
_SIZED_BY_RANK = ("all_gather", "alltoall")
_TITLE = re.compile(
    r"OSU (MPI|NCCL|RCCL|XCCL)(-\w+)? (?:(Bi-Directional )?Bandwidth"
    rf"|({'|'.join(_COLLECTIVES)}) Latency) Test"
)
_ROW = re.compile(r"(?<![^\s:\]])(\d{1,15})\s+(\d{1,15}\.\d{1,9})(?=\s|$)")
_MPI_CAUSE = "MPI may stage GPU buffers through the host: use a GPU-aware build, and check UCX_TLS."


def _with_rates(run: ParsedRun) -> ParsedRun:
    """Once the ranks are known, the sizes and rates that nccl-tests would print."""
    if not (run.ranks and run.collective):
        return run
    factor, rows = bus_factor(run.collective, run.ranks), []
    for row in run.rows:
        size = row.size_bytes * (run.ranks if run.collective in _SIZED_BY_RANK else 1)
        rows.append(ParsedRow(size, row.time_s, size / row.time_s, factor * size / row.time_s))
    return replace(run, rows=tuple(rows))


def _rerun(run: ParsedRun, *_: str) -> str:
    name = (run.collective or "").replace("all_", "all").replace("broadcast", "bcast")
    return f"mpirun -np {run.ranks or 'RANKS'} osu_{name} -d cuda -m 8:1073741824 -M 8589934592"


LINK = Tool(
    name="osu-bandwidth",
    kind="link",
    rerun=lambda run: "mpirun -np 2 -N 1 osu_bw -m 8:67108864 D D",
    gpu_memory_flag="D D",
    own_causes=(_MPI_CAUSE,),
)
COLLECTIVE = Tool(
    name="osu-collective",
    kind="collective",
    rerun=_rerun,
    own_causes=(_MPI_CAUSE,),
    completed=_with_rates,
)


class _Reader:
    def __init__(self, scan: Scan) -> None:
        self._budget, self._warnings = scan.budget, scan.warnings
        self._tables: list[tuple[ParsedRun, list[ParsedRow]]] = []
        self._is_open = False

    def feed(self, line: str) -> None:
        if "# OSU " in line:
            title = _TITLE.search(line)
            self._is_open = title is not None
            if title:
                self._tables.append((_started(title), []))
            elif (skipped := "skipped an OSU test that it does not judge") not in self._warnings:
                self._warnings.append(skipped)
        elif self._is_open and (found := _ROW.search(line)) and float(found[2]):
            self._budget.spend()
            run, rows = self._tables[-1]
            size, value = int(found[1]), float(found[2])
            # Its MB is 10^6 bytes, and `osu_bibw` adds both directions.
            rate = value * 1e6 / (2 if run.bidirectional else 1)
            link = ParsedRow(size, size / rate, per_direction_bytes_per_s=rate)
            rows.append(link if run.tool is LINK else ParsedRow(size, value / 1e6))
            if line.rstrip().endswith("Fail"):
                self._tables[-1] = replace(run, validation_failed=True), rows
        elif self._is_open and "Buffer on HOST" in line:
            run, rows = self._tables[-1]
            self._tables[-1] = replace(run, signs=frozenset()), rows

    def finish(self) -> list[ParsedRun]:
        return [replace(run, rows=tuple(rows)) for run, rows in self._tables]


def _started(title: re.Match[str]) -> ParsedRun:
    is_on_gpu = bool(title[2]) or title[1] != "MPI"
    run = ParsedRun(tool=LINK, finished=True, signs=frozenset({"gpu-memory"} if is_on_gpu else ()))
    if name := _COLLECTIVES.get(title[4]):
        on_host = "Its buffers were in host memory, so it says nothing of the accelerators' links."
        return replace(
            run, tool=COLLECTIVE, collective=name, unjudged=None if is_on_gpu else on_host
        )
    note = "The test does not say where its two ranks ran. They are taken to be on different nodes."
    name = "osu_bibw" if title[3] else "osu_bw"
    return replace(run, collective=name, ranks=2, bidirectional=bool(title[3]), notes=(note,))


TEXT = PrintedFormat("the OSU benchmarks", _Reader, re.compile("# OSU ").search, is_rare=True)
