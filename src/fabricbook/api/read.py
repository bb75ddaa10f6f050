"""`read`: benchmark logs in, verdicts out."""

from dataclasses import replace
from math import ceil
from typing import Any

from fabricbook.api.machines import parse_overrides, resolve_machine
from fabricbook.api.options import Amount, whole
from fabricbook.estimates.logs.compare import cross_checks, mark_outliers
from fabricbook.estimates.logs.hardware import Given
from fabricbook.estimates.logs.judge import judge
from fabricbook.estimates.logs.matrix import describe
from fabricbook.estimates.logs.results import Reading
from fabricbook.inputs.catalog import Records, load_catalog
from fabricbook.inputs.logs import parse_file
from fabricbook.inputs.logs.experience import read_experience
from fabricbook.inputs.logs.identify import collective_named, ranks_shown
from fabricbook.inputs.logs.parsed import ParsedRun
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
    records: Records = None,
) -> Reading:
    """Judge nccl-tests, rccl-tests and perftest logs.

    Each is a path, `-` for standard input, or an open stream such as `io.StringIO(text)`. A
    file may also hold `nvidia-smi topo -m` output, which then gives the wiring. `ranks`,
    `nodes` and `collective` fill in what a log does not state.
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
    logs = [parse_file(file) for file in files]
    warnings = [f"{log.name}: {warning}" for log in logs for warning in log.warnings]
    matrices = list(dict.fromkeys(matrix for log in logs for matrix in log.matrices))
    if len(matrices) > 1:
        warnings.append("the topology matrices differ; a log uses its own, or else the first")
    parsed, runs = [], []
    for log in logs:
        matrix = next(iter([*log.matrices, *matrices]), None)
        own = replace(given, matrix=matrix, argument=log.argument)
        for run in log.runs:
            parsed.append(_completed(run, stated, given) if run.tool.kind == "collective" else run)
            runs.append(judge(parsed[-1], log.name, own))
    given = replace(given, matrix=next(iter(matrices), None))
    return Reading(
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


def _completed(run: ParsedRun, stated: dict[str, Any], given: Given) -> ParsedRun:
    """What a log states wins over an option, and an option over an inference."""
    for field, value in stated.items():
        own = getattr(run, field)
        if value is not None and (own is None or field in run.inferred):
            inferred = tuple(name for name in run.inferred if name != field)
            run = replace(run, inferred=inferred, **{field: value})
        elif value not in (None, own):
            note = f"The log states {field} {own}, so --{field} {value} is not used."
            run = replace(run, notes=(*run.notes, note))
    if run.ranks is None and run.collective and (shown := ranks_shown(run, run.collective)):
        run = replace(run, ranks=shown, inferred=(*run.inferred, "ranks"))
    if run.ranks and run.nodes and run.nodes > run.ranks and run.communicators == 1:
        raise InputError(f"{run.nodes} nodes are more than the run's {run.ranks} ranks")
    if run.ranks and given.machine:
        system = given.machine.system
        fewest = ceil(run.ranks / (system.per_host or system.count))
        if run.nodes is None or ("nodes" in run.inferred and run.nodes < fewest):
            note = (
                "The nodes are taken to be as few as hold the ranks; pass --nodes if they were not."
            )
            inferred = tuple(dict.fromkeys((*run.inferred, "nodes")))
            run = replace(run, nodes=fewest, inferred=inferred, notes=(*run.notes, note))
    return run
