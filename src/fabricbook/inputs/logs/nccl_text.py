"""The text that nccl-tests and rccl-tests print, a line at a time."""

import re
from dataclasses import dataclass, field, replace
from enum import IntEnum

from fabricbook.inputs.logs.debug_lines import ALGORITHMS, DebugLines, Repeats
from fabricbook.inputs.logs.identify import binary_collective, release, with_devices
from fabricbook.inputs.logs.nccl_rows import Heading, OpenRow, read_heading, start_row, timed_row
from fabricbook.inputs.logs.parsed import Cells, Device, ParsedRow, ParsedRun
from fabricbook.inputs.logs.row_budget import RowBudget

_DEVICE = re.compile(
    r"Rank\s+(\d{1,9})(?:\s+Group\s+(-?\d{1,10}))?(?:\s+Pid\s+(\d+))?\s+on(?:\s+(\S+))?"
    r"\s+device\s+(\d{1,9})\s+\[[^\]]{0,40}\]\s*(.{0,100})"
)
# Another column, or a debug line.
_AFTER_DEVICE_NAME = re.compile(r"\s{2,}|\S+:\d+:\d+ \[")
_PARAMETERS = re.compile(r"nThreads?:?\s+\d.{0,60}?minBytes:?\s+(\d{1,19})\s+maxBytes:?\s+(\d+)")
_VERSION_LINE = re.compile(r"([nr]ccl-tests):? [Vv]ersion")
_LIBRARY = re.compile(r"([nr])ccl-library=(\d{4,6})|([NR])CCL version\s*:?\s*(\d+\.\d+\.\d+)")
_BOUNDS = re.compile(r"Out of bounds values\s*:\s*(\d+)")
# With its number, since a script that greps for the footer holds the words too.
_FOOTER = re.compile(r"Avg bus bandwidth\s*:\s*(?:\d|-?nan|inf)")
_FAILURE = re.compile(r"Test (?:(?:NCCL|CUDA|HIP) failure|timeout).{0,200}")
_DEBUG = re.compile("NCCL (?:INFO|WARN|TRACE) ")
_MARKS = re.compile(
    "Rank |nThread|ccl-tests|Collective test|Using devices|busbw|Out of bounds|Avg bus|Test "
    "|CCL |_perf"
)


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
class _Draft:
    run: ParsedRun = field(default_factory=lambda: ParsedRun(tool="nccl-tests"))
    stage: _Stage = _Stage.NOTHING
    devices: dict[int, Device] = field(default_factory=dict)
    first_ranks: set[tuple[str, str]] = field(default_factory=set)
    heading: Heading | None = None
    rows: list[ParsedRow] = field(default_factory=list)
    unreadable_rows: int = 0
    # The last row that moved data, whose cells tell collectives apart.
    telling_row: OpenRow | None = None
    wrong: bool = False
    footers: int = 0
    debug: DebugLines = field(default_factory=DebugLines)


class NcclText:
    """Feed it every line, then call `finish`."""

    def __init__(self, budget: RowBudget, repeats: Repeats) -> None:
        self._budget = budget
        self._repeats = repeats
        self._runs: list[ParsedRun] = []
        self._draft = _Draft()
        self._row: OpenRow | None = None
        self._mentioned: str | None = None

    def feed(self, line: str) -> bool:
        """Whether the line held a row, or a piece of one."""
        is_row = self._read_row(line)
        if _MARKS.search(line):
            self._read_marked(line)
        if is_row:  # the next size may use an algorithm that differs only by its number
            self._repeats.forget()
        return is_row

    def finish(self) -> list[ParsedRun]:
        self._close_run()
        return self._runs

    def _read_row(self, line: str) -> bool:
        if row := start_row(line, self._draft.heading):
            self._close_row()
            if self._draft.footers >= max(1, len(self._draft.first_ranks)):
                self._close_run()
                row = start_row(line, None)
            self._row = row
        elif not (self._row and self._row.resume(line)):
            return False
        if self._row and self._row.is_full:
            self._close_row()
        return True

    def _read_marked(self, line: str) -> None:
        if found := _VERSION_LINE.search(line):
            # The 2024 rccl-tests prints its version after the parameters.
            self._enter(_Stage.PARAMETERS if ":" in found[0] else _Stage.NAME)
            self._set(tool=found[1])
        if found := _LIBRARY.search(line):
            self._set(library_version=found[4] or release(int(found[2])))
            if (found[1] or found[3]) in "rR":
                self._set(tool="rccl-tests")
        if "Collective test starting" in line:
            self._enter(_Stage.NAME)
            self._set(collective=binary_collective(line))
        elif "Collective test concluded" in line:
            self._set(collective=self._draft.run.collective or binary_collective(line))
        elif found := _PARAMETERS.search(line):
            self._enter(_Stage.PARAMETERS)
            only = int(found[1]) if found[1] == found[2] else None
            self._set(only_size_bytes=only, cuda_graph=bool(re.search(r"graph: [1-9]", line)))
        elif found := _DEVICE.search(line):
            self._add_device(found)
        elif heading := read_heading(line):
            self._absorb_concurrent_run()
            self._enter(_Stage.HEADING)
            self._draft.heading = heading
        elif found := _BOUNDS.search(line):
            self._draft.wrong |= found[1].strip("0") != ""
        elif _FOOTER.search(line):
            self._enter(_Stage.ENDED)
            self._draft.footers += 1
        elif found := _FAILURE.search(line):
            if self._draft.footers:  # another rank of the next run, ahead of its header
                self._close_run()
            self._set(failure=self._draft.run.failure or found[0].strip())
            self._mentioned = self._mentioned or binary_collective(found[0], suffix=r"\.cu")
        elif _DEBUG.search(line):
            if self._draft.debug.read(line):
                self._repeats.mark()
        elif "_perf" in line and self._draft.stage in (_Stage.NOTHING, _Stage.ENDED):
            self._mentioned = binary_collective(line) or self._mentioned

    def _set(self, **fields: object) -> None:
        self._draft.run = replace(self._draft.run, **fields)  # type: ignore[arg-type]

    def _enter(self, stage: _Stage) -> None:
        self._close_row()
        draft = self._draft
        lone_ranks = len(draft.first_ranks) > 1 or (draft.devices.keys() == {0})
        still_starting = lone_ranks and not draft.footers and not draft.rows
        after_failure = draft.run.failure and stage <= _Stage.PARAMETERS
        if after_failure or (stage < draft.stage and not still_starting):
            self._close_run()
        if self._draft.stage == _Stage.NOTHING:
            self._set(mentioned=self._mentioned)
            self._mentioned = None
        self._draft.stage = max(stage, self._draft.stage)

    def _absorb_concurrent_run(self) -> None:
        """A second heading with no rows between belongs to the process that printed before."""
        if self._draft.stage != _Stage.HEADING or self._row or not self._runs:
            return
        other = self._runs[-1]
        if other.devices and not (other.rows or other.failure):
            self._draft.first_ranks.add((other.devices[0].host, f"run {len(self._runs)}"))
            self._runs.pop()

    def _add_device(self, found: re.Match[str]) -> None:
        self._enter(_Stage.DEVICES)
        rank, host = int(found[1]), found[4] or ""
        name = _AFTER_DEVICE_NAME.split(found[6])[0].strip()
        device = Device(rank, int(found[2] or 0), host, int(found[5]), name)
        self._draft.devices.setdefault(rank, device)
        if rank == 0:
            self._draft.first_ranks.add((host, found[3] or ""))

    def _close_row(self) -> None:
        row, self._row = self._row, None
        if row is None or (timing := row.timing()) is None:
            return
        self._budget.spend(f"  {row.data_type}  ")
        draft = self._draft
        if draft.stage == _Stage.NOTHING:
            self._enter(_Stage.ROWS)
        draft.stage = max(draft.stage, _Stage.ROWS)
        draft.wrong |= row.has_wrong_values()
        if result := timed_row(row.size, *timing):
            draft.rows.append(result)
        else:
            draft.unreadable_rows += 1
        if row.size or draft.telling_row is None:
            draft.telling_row = row
        if "algo" in row.columns:
            draft.debug.signs |= {name.lower() for name in row.cells("algo")} & ALGORITHMS.keys()

    def _close_run(self) -> None:
        self._close_row()
        draft, self._draft = self._draft, _Draft()
        self._repeats.forget()
        heading = draft.heading
        if draft.stage == _Stage.NOTHING and not draft.run.failure:
            return
        slow_clock = heading.in_milliseconds if heading else _in_milliseconds(draft.rows)
        rows = [replace(r, time_s=r.time_s * 1e3) for r in draft.rows] if slow_clock else draft.rows
        run = replace(
            draft.run,
            rows=tuple(rows),
            unreadable_rows=draft.unreadable_rows,
            cells=draft.telling_row.telling_cells() if draft.telling_row else Cells(),
            validation_failed=draft.wrong,
            finished=draft.footers > 0,
            mentioned=draft.run.mentioned or (self._mentioned if draft.run.failure else None),
            cpu_time=bool(heading and heading.cpu_time),
            time_resolution_s=1e-6 if slow_clock else 1e-8,
            redop_heading=bool(heading and heading.has_redop),
            root_heading=bool(heading and "root" in heading.columns),
            signs=frozenset(draft.debug.signs),
            settings=tuple(sorted(draft.debug.settings.items())),
        )
        run = with_devices(run, list(draft.devices.values()))
        if len(draft.first_ranks) > 1:
            hosts = {host for host, _ in draft.first_ranks}
            run = replace(run, communicators=len(draft.first_ranks), nodes=len(hosts))
        self._runs.append(run)


def _in_milliseconds(rows: list[ParsedRow]) -> bool:
    """Whether size over time is about a thousand times algbw, as in the 2017 layout."""
    best = max(rows, key=lambda row: row.algbw_bytes_per_s or 0, default=None)
    if best is None or not best.algbw_bytes_per_s or not best.time_s:
        return False
    return 400 < best.size_bytes / best.time_s / best.algbw_bytes_per_s < 2500
