"""`read`: benchmark logs in, verdicts out."""

from dataclasses import replace
from typing import Any

from fabricbook.api.machines import parse_overrides, resolve_machine
from fabricbook.api.options import Amount, parse_rate, whole
from fabricbook.estimates.logs.acceptance import accept
from fabricbook.estimates.logs.compare import cross_checks, mark_outliers
from fabricbook.estimates.logs.completing import completed
from fabricbook.estimates.logs.gates import held_to_baseline, held_to_minimum
from fabricbook.estimates.logs.hardware import Given
from fabricbook.estimates.logs.judge import judge
from fabricbook.estimates.logs.matrix import describe
from fabricbook.estimates.logs.results import Reading
from fabricbook.inputs.catalog import Records, load_catalog
from fabricbook.inputs.logs.baseline import read_baseline
from fabricbook.inputs.logs.experience import read_experience
from fabricbook.inputs.logs.folders import collect
from fabricbook.inputs.logs.identify import collective_named
from fabricbook.inputs.origin import Origin
from fabricbook.locations import StrPath
from fabricbook_core.collectives import COLLECTIVES
from fabricbook_core.errors import InputError


def read(
    *files: Origin,
    system: StrPath | None = None,
    pcie: str | None = None,
    nics: int | None = None,
    nic_rate: Amount | None = None,
    ranks: int | None = None,
    nodes: int | None = None,
    collective: str | None = None,
    min_busbw: Amount | None = None,
    baseline: Origin | None = None,
    records: Records = None,
) -> Reading:
    """Judge benchmark logs, and name the hosts that make them slow.

    Each is a file, a folder, `-` for standard input, or an open stream such as `io.StringIO(text)`.
    A file may also hold a topology matrix, which then gives the wiring. `ranks`, `nodes` and
    `collective` fill in what a log does not state. A run is also slow if it is under `min_busbw`,
    or a tenth under its like in `baseline`, the JSON of an earlier reading.
    """
    if not files:
        raise InputError("give at least one log, or - for standard input")
    # Every option is checked before a long log is read, and whether or not it is needed.
    catalog = load_catalog(records)
    machine = None if system is None else resolve_machine(catalog, system, pcie, nics, nic_rate)
    given = Given(
        catalog, read_experience(), machine, parse_overrides(catalog, pcie, nics, nic_rate)
    )
    stated = _stated(ranks, nodes, collective)
    least = None if min_busbw is None else parse_rate(catalog, min_busbw, "--min-busbw")
    earlier = None if baseline is None else read_baseline(baseline)
    found = collect(files)
    logs = found.logs
    warnings = [f"{log.name}: {warning}" for log in logs for warning in log.warnings]
    warnings += [f"skipped {reason}" for reason in found.skipped]
    matrices = list(dict.fromkeys(matrix for log in logs for matrix in log.matrices))
    if len(matrices) > 1:
        warnings.append("the topology matrices differ; a log uses its own, or else the first")
    parsed, runs = [], []
    for log in logs:
        matrix = next(iter([*log.matrices, *matrices]), None)
        own = replace(given, matrix=matrix, argument=log.argument)
        for run in log.runs:
            parsed.append(completed(run, stated, given))
            runs.append(judge(parsed[-1], log.name, own))
    given = replace(given, matrix=next(iter(matrices), None))
    if least:
        runs = held_to_minimum(runs, least)
    if earlier:
        runs, more = held_to_baseline(runs, earlier)
        warnings += more
    return Reading(
        **vars(accept(parsed, runs)),
        unread=tuple(found.unread),
        runs=tuple(mark_outliers(parsed, runs)),
        cross_checks=tuple(cross_checks(parsed, runs, given)),
        wiring=tuple(map(describe, matrices)),
        warnings=tuple(warnings),
    )


def _stated(ranks: int | None, nodes: int | None, collective: str | None) -> dict[str, Any]:
    name = None if collective is None else collective_named(collective)
    if collective is not None and name is None:
        raise InputError(f"--collective: '{collective}' is not one of {', '.join(COLLECTIVES)}")
    ranks = None if ranks is None else whole(ranks, "--ranks")
    nodes = None if nodes is None else whole(nodes, "--nodes", most=ranks or 10**9)
    return {"collective": name, "ranks": ranks, "nodes": nodes}
