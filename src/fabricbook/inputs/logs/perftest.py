"""The text that perftest prints: `ib_write_bw`, `ib_read_lat` and their kin."""

import re
from dataclasses import dataclass, field, replace

from fabricbook.inputs.logs.parsed import ParsedRow, ParsedRun
from fabricbook.inputs.logs.row_budget import RowBudget

# perftest's MB has always been 2^20 bytes.
_UNIT_BYTES = {"Gb": 1e9 / 8, "MB": 2.0**20, "MiB": 2.0**20}
_BANNER = re.compile(
    r"(Send|RDMA_Write|RDMA_Read|Atomic)[\w ]{0,40}?[ _](BW|Latency)[\w ]{0,20}?[ _]Test"
)
_BINARY = re.compile(r"\bib_((?:write|read|send|atomic)_(?:bw|lat))\b")
_COLUMN = re.compile(r"#\w+|BW \w+\[\w+/sec\]|MsgRate[ \w]*\[|t_\w+|[\d.]+% percentile|tps")
_ROW = re.compile(r"(?<![^\s:|\]])\d{1,12}(?:\s++\d{1,15}(?:\.\d{1,9})?){3,12}\s*$", re.ASCII)
# `--report_both` follows the sum with a table for each direction.
_ONE_SIDE = re.compile(r"(Local|Remote) results")
_ADAPTER = re.compile(r"Dual-port.*Device\s*:\s*(\S{1,60})")
_GPU = re.compile(r"device name = \[([^\]]{1,100})\]")
_ON_GPU = re.compile(r"-use_(?:cuda|rocm)|initializing CUDA|Use ROCm memory\s*:\s*ON|Using ROCm")
_GPU_FAILURE = re.compile(
    r"Couldn't allocate MR|failed to create mr|Failed to create MR|Couldn't init GPU context"
    r"|cuMemAlloc error|Unsupported memory type|DMA-BUF is not supported|Couldn't initialize ROCm"
)
_FAILURE = re.compile(
    r"Completion with error.{0,20}|Failed to complete run_iter\w*|Couldn't connect to"
    r"|Unable to Connect the HCA's|Failed to modify QP.{0,30}|Unable to init the socket connection"
)
_MARKS = re.compile(
    r"Test|#bytes|ib_|Dual-port|CUDA|ROCm|device name|ould|ailed|Un|error|DMA-BUF| results"
)


@dataclass
class _Draft:
    test: str | None = None
    bidirectional: bool = False
    adapter: str | None = None
    gpu: str | None = None
    on_gpu: bool = False
    failure: str | None = None
    started: bool = False
    notes: tuple[str, ...] = ()
    columns: list[str] = field(default_factory=list)
    rows: list[ParsedRow] = field(default_factory=list)


class PerftestText:
    """Feed it every line, then call `finish`."""

    def __init__(self, budget: RowBudget) -> None:
        self._budget = budget
        self._runs: list[ParsedRun] = []
        self._draft = _Draft()

    def feed(self, line: str) -> None:
        if _MARKS.search(line):
            self._read_marked(line)
        elif len(line) < 400 and (found := _ROW.search(line)):
            cells = _without_label(found[0].split(), self._draft.columns)
            if row := _row(self._draft.columns, cells, self._draft.bidirectional):
                self._budget.spend()
                self._draft.rows.append(row)

    def finish(self) -> list[ParsedRun]:
        self._close()
        return self._runs

    def _read_marked(self, line: str) -> None:
        if found := _BANNER.search(line):
            draft = self._before_rows()
            draft.test, draft.started = test_named(found[0]), True
            draft.bidirectional = "Bidirectional" in found[0]
        elif "#bytes" in line and "#iterations" in line:
            previous = self._draft
            draft = self._before_rows()
            if draft is not previous:  # a second table under one banner
                draft.test, draft.bidirectional = previous.test, previous.bidirectional
            draft.columns, draft.started = _COLUMN.findall(line, line.index("#bytes")), True
        elif (found := _ONE_SIDE.search(line)) and self._draft.rows:
            both = self._draft
            self._close()
            note = f"This is the {found[1].lower()} side's direction alone (--report_both)."
            self._draft = replace(both, bidirectional=False, rows=[], notes=(note,))
        elif found := _BINARY.search(line):
            draft = self._before_rows()
            draft.test = found[1]
            draft.bidirectional |= bool(re.search(r"\s(-b|--bidirectional)(\s|$)", line))
        elif found := _ADAPTER.search(line):
            self._draft.adapter = found[1]
        elif found := _GPU.search(line):
            self._before_rows().gpu = found[1]
        elif found := _FAILURE.search(line) or _GPU_FAILURE.search(line):
            self._draft.failure = self._draft.failure or found[0].strip()
        if _ON_GPU.search(line):
            self._before_rows().on_gpu = True

    def _before_rows(self) -> _Draft:
        """The draft that an opening line belongs to."""
        if self._draft.rows or self._draft.failure:
            self._close()
        return self._draft

    def _close(self) -> None:
        draft, self._draft = self._draft, _Draft()
        on_gpu = draft.on_gpu or draft.gpu is not None
        if not (draft.started or draft.rows or (draft.failure and (draft.test or draft.gpu))):
            return
        signs = {"gpu-memory"} if on_gpu else set()
        if on_gpu and not draft.rows and _GPU_FAILURE.match(draft.failure or ""):
            signs.add("gpu-memory-failed")
        run = ParsedRun(
            tool="perftest",
            collective=draft.test,
            rows=tuple(draft.rows),
            device_name=draft.gpu,
            adapter=draft.adapter,
            bidirectional=draft.bidirectional,
            failure=draft.failure,
            finished=draft.failure is None,
            signs=frozenset(signs),
            notes=draft.notes,
        )
        last = self._runs[-1] if self._runs else None
        if last and _is_other_side(last, run):
            self._runs[-1] = replace(last, rows=last.rows + run.rows)
        else:
            self._runs.append(run)


def test_named(banner: str) -> str | None:
    """`write_bw` for `RDMA_Write BW Test`."""
    found = _BANNER.search(banner)
    if found is None:
        return None
    return found[1].removeprefix("RDMA_").lower() + ("_bw" if found[2] == "BW" else "_lat")


def bandwidth_row(size: float, bytes_per_s: float, bidirectional: bool) -> ParsedRow:
    """`-b` prints the two directions added together. The time is one message's."""
    one_way = bytes_per_s / 2 if bidirectional else bytes_per_s
    time = size / one_way if one_way else 0.0
    return ParsedRow(int(size), time, per_direction_bytes_per_s=one_way)


def unit_shown(size: float, average: float, million_messages: float) -> float | None:
    """Bytes a second in one unit of `average`, found from the message rate beside it."""
    for unit in _UNIT_BYTES.values():
        slack = 0.006 * unit + size + 0.02 * average * unit
        if average > 0 and abs(average * unit - size * million_messages * 1e6) <= slack:
            return unit
    return None


def _without_label(words: list[str], columns: list[str]) -> list[float]:
    """A timestamp or a line number before a row looks like one more whole-number cell."""
    counts = sum(name.startswith("#") for name in columns) or 2
    whole = next((i for i, word in enumerate(words) if "." in word), counts)
    return [float(word) for word in words[max(0, whole - counts) :]]


def _row_without_heading(cells: list[float], bidirectional: bool) -> ParsedRow | None:
    """A row whose numbers agree with each other as only perftest's would."""
    if len(cells) == 5 and cells[0] >= 1 and cells[4] % 1:
        unit = unit_shown(cells[0], cells[3], cells[4])
        return bandwidth_row(cells[0], cells[3] * unit, bidirectional) if unit else None
    if len(cells) == 9 and cells[0] >= 1 and any(cell % 1 for cell in cells):
        size, _, least, most, typical, mean, _, p99, p999 = cells
        if 0 < least <= typical <= p99 <= p999 <= most and least <= mean <= most:
            return ParsedRow(int(size), typical / 1e6)
    return None


def _row(columns: list[str], cells: list[float], bidirectional: bool) -> ParsedRow | None:
    if not columns:
        return _row_without_heading(cells, bidirectional)
    if len(cells) - len(columns) not in (0, 1):
        return None
    named = dict(zip(columns, cells, strict=False))
    for name, unit in _UNIT_BYTES.items():
        if (average := named.get(f"BW average[{name}/sec]")) is not None:
            return bandwidth_row(cells[0], average * unit, bidirectional)
    time = named.get("t_typical", named.get("t_avg"))
    return None if time is None else ParsedRow(int(cells[0]), time / 1e6)


def _is_other_side(first: ParsedRun, second: ParsedRun) -> bool:
    """The server repeats the client's last row."""
    if first.collective != second.collective or second.failure or second.notes or not first.rows:
        return False
    return second.rows == first.rows[-1:] or second.rows == first.rows
