"""A benchmark log of any known format, as runs."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

from fabricbook.inputs.logs.debug_lines import Repeats
from fabricbook.inputs.logs.identify import identify
from fabricbook.inputs.logs.nccl_text import NcclText
from fabricbook.inputs.logs.parsed import ParsedFile, ParsedRun, Topology
from fabricbook.inputs.logs.perftest import PerftestText
from fabricbook.inputs.logs.reports import is_report, read_report
from fabricbook.inputs.logs.row_budget import RowBudget
from fabricbook.inputs.logs.stream import (
    STANDARD_INPUT,
    STANDARD_INPUT_NAME,
    read_blocks,
    whole_lines,
)
from fabricbook.inputs.logs.sweeps import join_sweeps
from fabricbook.inputs.logs.topology import TopologyText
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


def parse_log(source: str | Path) -> list[ParsedRun]:
    """The runs in a log, in order. `-` is standard input."""
    parsed = parse_file(source)
    if not parsed.runs:
        raise InputError(f"{parsed.name}: it holds a topology matrix, but no benchmark run")
    return list(parsed.runs)


def parse_file(source: str | Path) -> ParsedFile:
    """The runs and the topology matrices in a file."""
    path = os.path.expanduser(source)
    name = STANDARD_INPUT_NAME if path == STANDARD_INPUT else os.fspath(source)
    warnings: list[str] = []
    topologies: list[Topology] = []
    try:
        blocks = read_blocks(path)
        head = next(blocks)
        if not head:
            raise InputError("it is empty")
        if is_report(head):
            runs = read_report(chain([head], blocks), warnings)
        else:
            pieces = whole_lines(chain([head], blocks), warnings)
            runs, topologies = _read_text(pieces, RowBudget(path))
        if not runs and not topologies:
            raise InputError(
                "it is not output of nccl-tests, rccl-tests, perftest or `nvidia-smi topo -m`"
                + "".join(f" ({warning})" for warning in warnings)
            )
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    runs = [run if run.tool == "perftest" else _completed(run, Path(path).name) for run in runs]
    return ParsedFile(name, tuple(runs), tuple(topologies), tuple(warnings))


def _read_text(pieces: Iterator[str], budget: RowBudget) -> tuple[list[ParsedRun], list[Topology]]:
    repeats = Repeats()
    nccl, perftest, topology = NcclText(budget, repeats), PerftestText(budget), TopologyText()
    for whole in chain.from_iterable(map(repeats.new_lines, pieces)):
        line = whole[:_USEFUL_CHARACTERS].partition(_JSON_LINE_END)[0].replace("\t", " ")
        if "<std" in line:
            line = _MPIRUN_TAG.sub(" ", line)
        elif tag := _MPIEXEC_TAG.match(line):
            line = line.replace(tag[1], " ")
        if line and not nccl.feed(line) and "NCCL " not in line:
            perftest.feed(line)
            topology.feed(line)
    runs = nccl.finish()
    # A launch that printed only its parameters is noise beside one that got further.
    runs = [run for run in runs if run.rows or run.devices or run.failure] or runs[:1]
    return join_sweeps(runs) + perftest.finish(), topology.finish()


def _completed(run: ParsedRun, file_name: str) -> ParsedRun:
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
