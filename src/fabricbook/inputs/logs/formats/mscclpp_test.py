"""What mscclpp-test prints: a device list like nccl-tests', and rows with no type."""

import re
from dataclasses import dataclass, field, replace

from fabricbook.inputs.logs.formats.nccl_tests import device_in
from fabricbook.inputs.logs.identify import binary_collective, with_devices
from fabricbook.inputs.logs.log_format import PrintedFormat, Scan
from fabricbook.inputs.logs.nccl_rows import timed_row
from fabricbook.inputs.logs.parsed import Device, ParsedRow, ParsedRun, Tool


def _rerun(run: ParsedRun, *_: str) -> str:
    binary = (run.collective or "all_reduce").replace("_", "")
    return f"mpirun -np {run.ranks or 8} {binary}_test_perf -b 1K -e 4G -f 2"


TOOL = Tool(
    name="mscclpp-test",
    kind="collective",
    rerun=_rerun,
    own_causes=("The test's kernel may not suit this size or machine: try another with -k.",),
    why_never_slow="The test runs one chosen kernel, and some are not built to fill the links.",
)

_START = re.compile(r"# minBytes \d.*kernel num:")
_HEADING = re.compile(r"# +size +count +time +algbw +busbw +#wrong")
_NUMBER = r"\s+(\d{1,15}(?:\.\d{1,9})?)"
_ROW = re.compile(rf"(?<![^\s:\]])(\d{{1,15}})\s+\d{{1,15}}{_NUMBER * 3}(?:\s+(\d{{1,19}}))?\s*$")
_BOUNDS = re.compile(r"Out of bounds values : (\d{1,19})")


@dataclass
class _OpenRun:
    mentioned: str | None
    devices: list[Device] = field(default_factory=list)
    rows: list[ParsedRow] = field(default_factory=list)
    wrong: bool = False
    finished: bool = False


class _Reader:
    def __init__(self, scan: Scan) -> None:
        self._budget, self._runs = scan.budget, [_OpenRun(None)]
        self._mentioned: str | None = None

    def feed(self, line: str) -> None:
        self._mentioned = binary_collective(line, "_test_perf") or self._mentioned
        if _START.search(line) or (_HEADING.search(line) and self._runs[-1].rows):
            self._runs.append(_OpenRun(self._mentioned))
        run = self._runs[-1]
        if device := device_in(line):
            run.devices.append(device)
        elif found := _BOUNDS.search(line):
            run.wrong, run.finished = run.wrong or int(found[1]) > 0, True
        elif found := _ROW.search(line):
            self._budget.spend()
            run.wrong |= int(found[5] or 0) > 0
            if row := timed_row(int(found[1]), *map(float, found.group(2, 3, 4))):
                run.rows.append(row)

    def finish(self) -> list[ParsedRun]:
        return [_parsed(run) for run in self._runs if run.rows or run.devices]


def _parsed(run: _OpenRun) -> ParsedRun:
    """Of its four tests, only the all-reduce has a busbw above its algbw."""
    last = run.rows[-1] if run.rows else ParsedRow(0, 0)
    busbw, algbw = last.busbw_bytes_per_s or 0, last.algbw_bytes_per_s or 0
    possible = ("all_reduce", "sendrecv") if busbw == algbw else ("all_gather", "alltoall")
    parsed = ParsedRun(
        tool=TOOL,
        rows=tuple(run.rows),
        possible_collectives=("all_reduce",) if busbw > algbw else possible,
        mentioned=run.mentioned,
        validation_failed=run.wrong,
        finished=run.finished,
    )
    return replace(with_devices(parsed, run.devices), cuda_graph=True)


TEXT = PrintedFormat(
    TOOL.name, _Reader, lambda head: _START.search(head) or _HEADING.search(head), is_rare=True
)
