"""The text that nccl-tests and rccl-tests print, a line at a time."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from enum import IntEnum

from fabricbook.inputs.logs.debug_lines import ALGORITHMS, DebugLines
from fabricbook.inputs.logs.formats import perftest
from fabricbook.inputs.logs.identify import binary_collective, release, with_devices
from fabricbook.inputs.logs.log_format import PrintedFormat, Scan
from fabricbook.inputs.logs.nccl_rows import (
    ColumnRoles,
    OpenRow,
    read_heading,
    start_row,
    timed_row,
)
from fabricbook.inputs.logs.parsed import Cells, Device, ParsedRow, ParsedRun, Tool
from fabricbook.inputs.logs.sweeps import join_sweeps
from fabricbook_core.errors import InputError

_DEVICE = re.compile(
    r"Rank\s+(\d{1,9})(?:\s+Group\s+(-?\d{1,10}))?(?:\s+Pid\s+(\d+))?\s+on(?:\s+(\S+))?"
    r"\s+device\s+(\d{1,9})\s+\[[^\]]{0,40}\]\s*(.{0,100})"
)
# Another column, or a debug line.
_AFTER_DEVICE_NAME = re.compile(r"\s{2,}|\S+:\d+:\d+ \[")
_PARAMETERS = re.compile(r"nThreads?:?\s+\d.{0,60}?minBytes:?\s+(\d{1,19})\s+maxBytes:?\s+(\d+)")
_REDUCED = re.compile(r"Reducing maxBytes to (\d{1,19})")
_VERSION_LINE = re.compile(r"([nr]ccl-tests):? [Vv]ersion")
_LIBRARY = re.compile(r"([nr])ccl-library=(\d{4,6})|([NR])CCL version\s*:?\s*(\d+\.\d+\.\d+)")
_BOUNDS = re.compile(r"Out of bounds values\s*:\s*(\d+)")
# With its number, since a script that greps for the footer holds the words too.
_FOOTER = re.compile(r"Avg bus bandwidth\s*:\s*(?:\d|-?nan|inf)")
_FAILURE = re.compile(r"Test (?:(?:NCCL|CUDA|HIP) failure|timeout).{0,200}")
_FAILED_HOST = re.compile(r"([\w.-]{1,253}): $")
_DEBUG = re.compile("NCCL (?:INFO|WARN|TRACE) ")
_MARKS = re.compile(
    "Rank |nThread|ccl-tests|Collective test|Using devices|busbw|Out of bounds|Avg bus|Test "
    "|CCL |_perf|Reducing"
)


def _rerun(run: ParsedRun, *variables: str) -> str:
    """A full sweep of the same collective on the same ranks."""
    sweep = f"./build/{run.collective or 'all_reduce'}_perf -b 8 -e 8G -f 2"
    ranks = max(2, run.ranks or 0, (run.ranks or 1) * run.communicators)
    if (run.nodes or 1) == 1 and run.communicators == 1:
        return " ".join([*variables, sweep, f"-g {ranks}"])
    exports = "".join(f" -x {variable}" for variable in variables)
    return f"mpirun -np {ranks} -N {max(1, ranks // (run.nodes or 1))}{exports} {sweep} -g 1"


NCCL = Tool(
    name="nccl-tests",
    kind="collective",
    library="nccl",
    rerun=_rerun,
    matrix_command="nvidia-smi topo -m",
    network_command=perftest.SWEEP,
)
RCCL = replace(
    NCCL,
    name="rccl-tests",
    library="rccl",
    matrix_command="rocm-smi --showtopo",
    network_command=perftest.ROCM_SWEEP,
)


def device_in(line: str) -> Device | None:
    found = _DEVICE.search(line)
    return _device(found) if found else None


def _device(found: re.Match[str]) -> Device:
    name = _AFTER_DEVICE_NAME.split(found[6])[0].strip()
    return Device(int(found[1]), int(found[2] or 0), found[4] or "", int(found[5]), name)


def with_vendor(run: ParsedRun, devices: list[Device]) -> ParsedRun:
    """The run with its devices, whose maker tells the two tools apart."""
    run = with_devices(run, devices)
    return replace(run, tool=RCCL) if re.match("AMD|Radeon", run.device_name or "") else run


class _Stage(IntEnum):
    """The order in which a run prints. A step back starts the next run."""

    NOTHING = 0
    NAME = 1
    PARAMETERS = 2
    DEVICES = 3
    HEADING = 4
    ROWS = 5
    ENDED = 6


@dataclass
class _OpenRun:
    run: ParsedRun = field(default_factory=lambda: ParsedRun(tool=NCCL))
    stage: _Stage = _Stage.NOTHING
    devices: dict[int, Device] = field(default_factory=dict)
    first_ranks: set[tuple[str, str]] = field(default_factory=set)
    heading: ColumnRoles | None = None
    rows: list[ParsedRow] = field(default_factory=list)
    unreadable_rows: int = 0
    # The last row that moved data, whose cells tell collectives apart.
    telling_row: OpenRow | None = None
    wrong: bool = False
    footers: int = 0
    debug: DebugLines = field(default_factory=DebugLines)
    # Its heading is some other tool's.
    is_foreign: bool = False
    # The lengths of the lines that start a row and do not finish it.
    cut_widths: Counter[int] = field(default_factory=Counter)


class _Reader:
    def __init__(self, scan: Scan) -> None:
        self._budget, self._repeats = scan.budget, scan.repeats
        self._runs: list[ParsedRun] = []
        self._open = _OpenRun()
        self._row: OpenRow | None = None
        self._mentioned: str | None = None

    def feed(self, line: str) -> bool:
        is_row = self._read_row(line)
        if _MARKS.search(line):
            self._read_marked(line)
        if is_row:  # the next size may use an algorithm that differs only by its number
            self._repeats.forget()
        return is_row or "NCCL " in line

    def finish(self) -> list[ParsedRun]:
        self._close_run()
        # A launch that printed only its parameters is noise beside one that got further.
        runs = [run for run in self._runs if run.rows or run.devices or run.failure]
        return join_sweeps(runs or self._runs[:1])

    def _read_row(self, line: str) -> bool:
        if row := start_row(line, self._open.heading):
            self._close_row()
            if self._open.footers >= max(1, len(self._open.first_ranks)):
                self._close_run()
                row = start_row(line, None)
            self._row = row
            if row and row.timing() is None and row.values and "NCCL " not in line:
                self._open.cut_widths[len(line)] += 1
        elif not (self._row and self._row.resume(line)):
            return False
        if self._row and self._row.is_full:
            self._close_row()
        return True

    def _read_marked(self, line: str) -> None:
        if found := _VERSION_LINE.search(line):
            # The 2024 rccl-tests prints its version after the parameters.
            self._enter(_Stage.PARAMETERS if ":" in found[0] else _Stage.NAME)
            self._set(tool=RCCL if found[1] == RCCL.name else NCCL)
        if found := _LIBRARY.search(line):
            self._set(library_version=found[4] or release(int(found[2])))
            if (found[1] or found[3]) in "rR":
                self._set(tool=RCCL)
        if "Collective test starting" in line:
            self._enter(_Stage.NAME)
            self._set(collective=binary_collective(line))
        elif "Collective test concluded" in line:
            self._set(collective=self._open.run.collective or binary_collective(line))
        elif found := _PARAMETERS.search(line):
            self._enter(_Stage.PARAMETERS)
            only = int(found[1]) if found[1] == found[2] else None
            self._set(last_size_bytes=int(found[2][:19]))
            self._set(only_size_bytes=only, cuda_graph=bool(re.search(r"graph: [1-9]", line)))
            if gpus := re.search(r"nGpus:?\s+(\d{1,6})", line):
                self._set(gpus_a_thread=int(gpus[1]))
        elif found := _REDUCED.search(line):
            self._set(last_size_bytes=int(found[1]))
        elif found := _DEVICE.search(line):
            self._add_device(found)
        elif heading := read_heading(line):
            self._absorb_concurrent_run()
            self._enter(_Stage.HEADING)
            self._open.heading = heading
        elif "algbw" in line and "busbw" in line:
            self._open.is_foreign = True
        elif found := _BOUNDS.search(line):
            self._open.wrong |= found[1].strip("0") != ""
        elif _FOOTER.search(line):
            self._enter(_Stage.ENDED)
            self._open.footers += 1
        elif found := _FAILURE.search(line):
            if self._open.footers:  # another rank of the next run, ahead of its header
                self._close_run()
            self._set(failure=self._open.run.failure or found[0].strip())
            if host := _FAILED_HOST.search(line, 0, found.start()):
                self._set(failed_hosts=tuple(sorted({*self._open.run.failed_hosts, host[1]})))
            self._mentioned = self._mentioned or binary_collective(found[0], suffix=r"\.cu")
        elif _DEBUG.search(line):
            if self._open.debug.read(line):
                self._repeats.mark()
        elif "_perf" in line and self._open.stage in (_Stage.NOTHING, _Stage.ENDED):
            self._mentioned = binary_collective(line) or self._mentioned

    def _set(self, **fields: object) -> None:
        self._open.run = replace(self._open.run, **fields)  # type: ignore[arg-type]

    def _enter(self, stage: _Stage) -> None:
        self._close_row()
        current = self._open
        lone_ranks = len(current.first_ranks) > 1 or (current.devices.keys() == {0})
        still_starting = lone_ranks and not current.footers and not current.rows
        after_failure = current.run.failure and stage <= _Stage.PARAMETERS
        if after_failure or (stage < current.stage and not still_starting):
            self._close_run()
        if self._open.stage == _Stage.NOTHING:
            self._set(mentioned=self._mentioned)
            self._mentioned = None
        self._open.stage = max(stage, self._open.stage)

    def _absorb_concurrent_run(self) -> None:
        """A second heading with no rows between belongs to the process that printed before."""
        if self._open.stage != _Stage.HEADING or self._row or not self._runs:
            return
        other = self._runs[-1]
        if other.devices and not (other.rows or other.failure):
            self._open.first_ranks.add((other.devices[0].host, f"run {len(self._runs)}"))
            self._runs.pop()

    def _add_device(self, found: re.Match[str]) -> None:
        self._enter(_Stage.DEVICES)
        device = _device(found)
        self._open.devices.setdefault(device.rank, device)
        if device.rank == 0:
            self._open.first_ranks.add((device.host, found[3] or ""))

    def _close_row(self) -> None:
        row, self._row = self._row, None
        if row is None or (timing := row.timing()) is None:
            return
        self._budget.spend(f" {row.data_type} ")
        current = self._open
        if current.stage == _Stage.NOTHING:
            self._enter(_Stage.ROWS)
        current.stage = max(current.stage, _Stage.ROWS)
        current.wrong |= row.has_wrong_values()
        if result := timed_row(row.size, *timing):
            current.rows.append(result)
        else:
            current.unreadable_rows += 1
        if row.size or current.telling_row is None:
            current.telling_row = row
        if "algo" in row.columns:
            current.debug.signs |= {name.lower() for name in row.cells("algo")} & ALGORITHMS.keys()

    def _close_run(self) -> None:
        self._close_row()
        current, self._open = self._open, _OpenRun()
        self._repeats.forget()
        heading = current.heading
        if current.stage == _Stage.NOTHING and not current.run.failure:
            return
        if not (current.rows or current.unreadable_rows or current.run.failure):
            width, rows_cut = next(iter(current.cut_widths.most_common(1)), (0, 0))
            if rows_cut > 1:
                raise InputError(
                    f"its lines were wrapped or cut at {width} characters; save the output to a "
                    "file in place of copying it from the terminal"
                )
            if current.is_foreign:
                return
        slow_clock = heading.in_milliseconds if heading else _in_milliseconds(current.rows)
        rows = (
            [replace(r, time_s=r.time_s * 1e3) for r in current.rows]
            if slow_clock
            else current.rows
        )
        run = replace(
            current.run,
            rows=tuple(rows),
            unreadable_rows=current.unreadable_rows,
            cells=current.telling_row.telling_cells() if current.telling_row else Cells(),
            validation_failed=current.wrong,
            finished=current.footers > 0,
            mentioned=current.run.mentioned or (self._mentioned if current.run.failure else None),
            cpu_time=bool(heading and heading.cpu_time),
            time_resolution_s=1e-6 if slow_clock else 1e-8,
            redop_heading=bool(heading and heading.has_redop),
            root_heading=bool(heading and "root" in heading.columns),
            signs=frozenset(current.debug.signs),
            settings=tuple(sorted(current.debug.settings.items())),
        )
        run = with_vendor(run, list(current.devices.values()))
        if len(current.first_ranks) > 1:
            hosts = {host for host, _ in current.first_ranks}
            run = replace(run, communicators=len(current.first_ranks), nodes=len(hosts))
        self._runs.append(run)


def _in_milliseconds(rows: list[ParsedRow]) -> bool:
    """Whether size over time is about a thousand times algbw, as in the 2017 layout."""
    best = max(rows, key=lambda row: row.algbw_bytes_per_s or 0, default=None)
    if best is None or not best.algbw_bytes_per_s or not best.time_s:
        return False
    return 400 < best.size_bytes / best.time_s / best.algbw_bytes_per_s < 2500


_TABLE = re.compile(r"time +algbw +busbw +\S+ +\w*time")
TEXT = PrintedFormat("nccl-tests, rccl-tests", _Reader, _TABLE.search)
