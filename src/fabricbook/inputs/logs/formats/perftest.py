"""What perftest prints, and its JSON report: `ib_write_bw`, `ib_read_lat` and their kin."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from fabricbook.inputs.logs.log_format import PrintedFormat, ReportFormat, Scan
from fabricbook.inputs.logs.parsed import ParsedRow, ParsedRun, Tool
from fabricbook.inputs.logs.reports import amount, whole_text

SWEEP = "ib_write_bw --use_cuda=0 --use_cuda_dmabuf -d mlx5_0 -a -F --report_gbits -q 1"
ROCM_SWEEP = "ib_write_bw --use_rocm=0 -d ADAPTER -a -F --report_gbits -q 1"
PERFTEST = Tool(
    name="perftest",
    kind="link",
    smallest_plateau_bytes=64 << 10,
    rerun=lambda run: SWEEP,
    gpu_memory_flag="--use_cuda or --use_rocm",
    own_causes=("One queue pair does not fill this adapter: try -q 4.",),
)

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
_REPORT = re.compile(r'\btest_info"?\s*:')
_MARKS = re.compile(
    r"Test|#bytes|ib_|Dual-port|CUDA|ROCm|device name|ould|ailed|Un|error|DMA-BUF| results"
)


@dataclass
class _OpenTest:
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


class _Reader:
    def __init__(self, scan: Scan) -> None:
        self._budget = scan.budget
        self._runs: list[ParsedRun] = []
        self._open = _OpenTest()

    def feed(self, line: str) -> None:
        if _MARKS.search(line):
            self._read_marked(line)
        elif len(line) < 400 and (found := _ROW.search(line)):
            cells = _without_label(found[0].split(), self._open.columns)
            if row := _row(self._open.columns, cells, self._open.bidirectional):
                self._budget.spend()
                self._open.rows.append(row)

    def finish(self) -> list[ParsedRun]:
        self._close()
        return [_described(run) for run in self._runs]

    def _read_marked(self, line: str) -> None:
        if found := _BANNER.search(line):
            current = self._before_rows()
            current.test, current.started = _test_named(found[0]), True
            current.bidirectional = "Bidirectional" in found[0]
        elif "#bytes" in line and "#iterations" in line:
            previous = self._open
            current = self._before_rows()
            if current is not previous:  # a second table under one banner
                current.test, current.bidirectional = previous.test, previous.bidirectional
            current.columns, current.started = _COLUMN.findall(line, line.index("#bytes")), True
        elif (found := _ONE_SIDE.search(line)) and self._open.rows:
            both = self._open
            self._close()
            note = f"This is the {found[1].lower()} side's direction alone (--report_both)."
            self._open = replace(both, bidirectional=False, rows=[], notes=(note,))
        elif found := _BINARY.search(line):
            current = self._before_rows()
            current.test = found[1]
            current.bidirectional |= bool(re.search(r"\s(-b|--bidirectional)(\s|$)", line))
        elif found := _ADAPTER.search(line):
            self._open.adapter = found[1]
        elif found := _GPU.search(line):
            self._before_rows().gpu = found[1]
        elif found := _FAILURE.search(line) or _GPU_FAILURE.search(line):
            self._open.failure = self._open.failure or found[0].strip()
        if _ON_GPU.search(line):
            self._before_rows().on_gpu = True

    def _before_rows(self) -> _OpenTest:
        """The test that an opening line belongs to."""
        if self._open.rows or self._open.failure:
            self._close()
        return self._open

    def _close(self) -> None:
        current, self._open = self._open, _OpenTest()
        on_gpu = current.on_gpu or current.gpu is not None
        if not (
            current.started or current.rows or (current.failure and (current.test or current.gpu))
        ):
            return
        signs = {"gpu-memory"} if on_gpu else set()
        if on_gpu and not current.rows and _GPU_FAILURE.match(current.failure or ""):
            signs.add("gpu-memory-failed")
        run = ParsedRun(
            tool=PERFTEST,
            collective=current.test,
            rows=tuple(current.rows),
            device_name=current.gpu,
            adapter=current.adapter,
            bidirectional=current.bidirectional,
            failure=current.failure,
            finished=current.failure is None,
            signs=frozenset(signs),
            notes=current.notes,
        )
        last = self._runs[-1] if self._runs else None
        if last and _is_other_side(last, run):
            self._runs[-1] = replace(last, rows=last.rows + run.rows)
        else:
            self._runs.append(run)


def _test_named(banner: str) -> str | None:
    """`write_bw` for `RDMA_Write BW Test`."""
    found = _BANNER.search(banner)
    if found is None:
        return None
    return found[1].removeprefix("RDMA_").lower() + ("_bw" if found[2] == "BW" else "_lat")


def _bandwidth_row(size: float, bytes_per_s: float, bidirectional: bool) -> ParsedRow:
    """`-b` prints the two directions added together. The time is one message's."""
    one_way = bytes_per_s / 2 if bidirectional else bytes_per_s
    time = size / one_way if one_way else 0.0
    return ParsedRow(int(size), time, per_direction_bytes_per_s=one_way)


def _unit_shown(size: float, average: float, million_messages: float) -> float | None:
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
        unit = _unit_shown(cells[0], cells[3], cells[4])
        return _bandwidth_row(cells[0], cells[3] * unit, bidirectional) if unit else None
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
            return _bandwidth_row(cells[0], average * unit, bidirectional)
    time = named.get("t_typical", named.get("t_avg"))
    return None if time is None else ParsedRow(int(cells[0]), time / 1e6)


def _is_other_side(first: ParsedRun, second: ParsedRun) -> bool:
    """The server repeats the client's last row."""
    if first.collective != second.collective or second.failure or second.notes or not first.rows:
        return False
    return second.rows == first.rows[-1:] or second.rows == first.rows


def _described(run: ParsedRun) -> ParsedRun:
    is_whole = (run.collective or "").startswith(("read", "atomic"))
    span = "a whole round trip" if is_whole else "half a round trip"
    note = "The log adds both directions together (-b), so its rates are halved here."
    notes = run.notes + (note,) * run.bidirectional
    return replace(run, timed_span=run.collective and span, notes=notes)


def _read_report(blocks: Iterator[str], scan: Scan) -> list[ParsedRun]:
    text = whole_text(blocks)
    parts = _REPORT.split(text)[1:]
    return [_described(_reported(part)) for part in (parts if len(parts) > 1 else [text])]


def _reported(text: str) -> ParsedRun:
    """Before 2024 the keys had no quotes, so this is not read as JSON."""
    fields = dict(re.findall(r'\b(\w{1,40})"?\s*:\s*"?([^\s,"{}]{1,100})', text))
    both = "Bidirectional" in fields.get("test", "")
    on_gpu = "cuda_device" in fields or fields.get("Use_ROCm_memory") == "ON"
    run = ParsedRun(
        tool=PERFTEST,
        collective=_test_named(fields.get("test", "")),
        adapter=fields.get("Device"),
        bidirectional=both,
        finished=True,
        signs=frozenset({"gpu-memory"} if on_gpu else ()),
    )
    if "MsgSize" not in fields:
        return run
    size = amount(fields["MsgSize"])
    if "BW_average" not in fields:
        time = amount(fields.get("t_typical") or fields["t_avg"])
        return replace(run, rows=(ParsedRow(int(size), time / 1e6),))
    average, messages = amount(fields["BW_average"]), amount(fields["MsgRate"])
    unit = _unit_shown(size, average, messages)
    rate = average * unit if unit else size * messages * 1e6
    note = "The report records no unit, so it was worked out from the message rate."
    return replace(run, rows=(_bandwidth_row(size, rate, both),), notes=(note,))


TEXT = PrintedFormat("perftest", _Reader, lambda head: "#bytes" in head)
JSON = ReportFormat(
    _read_report, lambda head: "test_info: {" in head or ('"' in head and _REPORT.search(head))
)
