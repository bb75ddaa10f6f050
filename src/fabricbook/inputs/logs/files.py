"""A benchmark log of any known format, as runs."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from fabricbook.inputs.logs.formats import FORMATS, nccl_tests
from fabricbook.inputs.logs.identify import identify
from fabricbook.inputs.logs.interleaved import Streams
from fabricbook.inputs.logs.log_format import PrintedFormat, ReportFormat, Scan
from fabricbook.inputs.logs.parsed import ParsedFile, ParsedRun, PathMatrix
from fabricbook.inputs.logs.row_budget import RowBudget
from fabricbook.inputs.logs.stream import read_blocks, whole_lines
from fabricbook.inputs.origin import Origin, argument_of, name_of
from fabricbook_core.errors import InputError

# mpirun tags each write, so a tag may also land inside a row.
_MPIRUN_TAG = re.compile(
    r"(?:[A-Z]\w\w [A-Z]\w\w [ \d]\d [\d:]{8} \d{4})?(?:\[[^\[\]]{1,80}\]){0,2}<std(?:out|err)>:"
)
# So does MPICH's and Intel's mpiexec, with the rank alone.
_MPIEXEC_TAG = re.compile(r"\s*(\[\d{1,7}\] )")
# A container's JSON log wraps each line in a string.
_JSON_LINE_END = '\\n"'
# No line of these tools is longer, so the rest of one need not be searched.
_USEFUL_CHARACTERS = 2000
PRINTED = [each for each in FORMATS if isinstance(each, PrintedFormat)]


def parse_log(origin: Origin) -> list[ParsedRun]:
    """The runs in a log, in order."""
    parsed = parse_file(origin)
    if not parsed.runs:
        raise InputError(f"{parsed.name}: it holds a topology matrix, but no benchmark run")
    return list(parsed.runs)


def parse_file(origin: Origin) -> ParsedFile:
    """The runs and the topology matrices in a file."""
    name, argument, scan = name_of(origin), argument_of(origin), Scan(RowBudget(origin))
    try:
        found = _read(read_blocks(origin), scan)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    runs = tuple(
        _completed(each, Path(argument).name) for each in found if isinstance(each, ParsedRun)
    )
    matrices = tuple(each for each in found if isinstance(each, PathMatrix))
    return ParsedFile(name, argument, runs, matrices, tuple(scan.warnings))


def _read(blocks: Iterator[str], scan: Scan) -> Sequence[ParsedRun | PathMatrix]:
    if not (head := next(blocks)):
        raise InputError("it is empty")
    blocks = chain([head], blocks)
    known = next((each for each in FORMATS if each.recognises(head)), None)
    if isinstance(known, ReportFormat):
        found: Sequence[ParsedRun | PathMatrix] = _read_report(known, blocks, scan)
    else:
        found = _read_printed(blocks, scan, _formats_for(head))
    if found:
        return found
    warnings = "".join(f" ({warning})" for warning in scan.warnings)
    raise InputError(
        "it is not output of nccl-tests, rccl-tests, perftest or another tool that "
        f"`fabricbook read --help` lists{warnings}"
    )


def _formats_for(head: str) -> list[PrintedFormat]:
    """Some tools copy the header of nccl-tests, which must not be taken for a run with no rows."""
    recognised = [each for each in PRINTED if each.recognises(head)]
    if any(each.is_rare for each in recognised):
        return [x for x in PRINTED if x in recognised or not (x.is_rare or x is nccl_tests.TEXT)]
    return [each for each in PRINTED if not each.is_rare]


def _read_report(report: ReportFormat, blocks: Iterator[str], scan: Scan) -> list[ParsedRun]:
    try:
        return report.read(blocks, scan)
    except InputError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, csv.Error):
        pass  # raised below, so that no exception keeps a piece of the file
    raise InputError(
        f"it looks like a benchmark's report, but after {scan.budget.spent} good results "
        "a field is missing or is not a number"
    )


def _read_printed(
    blocks: Iterator[str], scan: Scan, formats: list[PrintedFormat]
) -> Sequence[ParsedRun | PathMatrix]:
    streams = Streams(lambda: [each.reader(scan) for each in formats], scan)
    pieces = whole_lines(blocks, scan.warnings)
    for whole in chain.from_iterable(map(scan.repeats.new_lines, pieces)):
        line = whole[:_USEFUL_CHARACTERS].partition(_JSON_LINE_END)[0].replace("\t", " ")
        if "<std" in line:
            line = _MPIRUN_TAG.sub(" ", line)
        elif tag := _MPIEXEC_TAG.match(line):
            line = line.replace(tag[1], " ")
        if line:
            streams.feed(line)
    return streams.finish()


def _completed(run: ParsedRun, file_name: str) -> ParsedRun:
    if run.tool.kind == "collective" and not run.tool.completed:
        run = identify(run, file_name)
    if not run.cpu_time:
        return run
    # `-C 1` prints the time to launch; only the rates come from the real duration.
    rows = tuple(
        replace(row, time_s=row.size_bytes / row.algbw_bytes_per_s)
        if row.algbw_bytes_per_s
        else row
        for row in run.rows
    )
    note = "The log prints CPU time (-C 1), so times are size over algbw where that is not zero."
    return replace(run, rows=rows, notes=(*run.notes, note))
