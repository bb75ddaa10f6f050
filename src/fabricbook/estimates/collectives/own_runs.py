"""A user's benchmark log as curves."""

import os
from math import ceil
from pathlib import Path
from statistics import median

from fabricbook.estimates.collectives.curves import Curve
from fabricbook.inputs.logs import ParsedRun, parse_log
from fabricbook.locations import StrPath
from fabricbook_core import display
from fabricbook_core.catalog import Catalog
from fabricbook_core.collectives import bus_factor
from fabricbook_core.errors import InputError
from fabricbook_core.records import Point
from fabricbook_core.wiring.limits import ROUNDING_ALLOWANCE
from fabricbook_core.wiring.machine import Machine


def logged_curves(catalog: Catalog, machine: Machine, ranks: int, log: StrPath) -> list[Curve]:
    """One curve for each group in the log. `ranks` stands in where the log does not say."""
    name = "standard input" if log == "-" else Path(log).name
    groups: dict[tuple[int, int], list[ParsedRun]] = {}
    for run in allreduce_runs(catalog, log):
        count = run.ranks or ranks
        groups.setdefault((count, nodes_of(run, machine, count)), []).append(run)
    curves = [
        Curve(machine, count, nodes, "nccl", points_of(runs), f"your nccl-tests run in {name}")
        for (count, nodes), runs in groups.items()
    ]
    for curve in curves:
        _check_fits(curve, name)
    return curves


def _sound_runs(log: StrPath) -> list[ParsedRun]:
    """The sound all-reduce runs in a log, or an error that says why there is none."""
    runs = [
        run
        for run in parse_log(os.fspath(log))
        if run.tool != "perftest" and run.collective in ("all_reduce", None)
        if run.collective or "all_reduce" in run.possible_collectives or not run.rows
    ]
    faults = [_fault(run) for run in runs]
    if sound := [run for run, fault in zip(runs, faults, strict=True) if fault is None]:
        return sound
    why = f"its all-reduce {faults[0]}" if faults else "it holds no run of all_reduce_perf"
    raise InputError(f"{log} cannot be used: {why}")


def points_of(runs: list[ParsedRun]) -> tuple[Point, ...]:
    """The median time at each size, over repeats and data types."""
    times: dict[int, list[float]] = {}
    for run in runs:
        for row in run.rows:
            if row.size_bytes > 0 and row.time_s > 0:
                times.setdefault(row.size_bytes, []).append(row.time_s)
    return tuple(Point(size, median(times[size])) for size in sorted(times))


def nodes_of(run: ParsedRun, machine: Machine, ranks: int) -> int:
    """A log counts hosts, and a rack such as NVL72 is one node of many hosts."""
    system = machine.system
    fewest = ceil(ranks / system.count)
    return fewest if system.per_host or not run.nodes else run.nodes


def allreduce_runs(catalog: Catalog, log: StrPath) -> list[ParsedRun]:
    """The last log is kept: a plan asks for many groups, and a pipe can be read only once."""
    path = Path(os.path.expanduser(log))
    stat = path.stat() if os.path.isfile(path) else None
    key = (path.absolute(), stat and (stat.st_mtime_ns, stat.st_size))
    if catalog._memo.get("log", (None,))[0] != key:
        catalog._memo["log"] = key, _sound_runs(log)
    runs: list[ParsedRun] = catalog._memo["log"][1]
    return runs


def _fault(run: ParsedRun) -> str | None:
    if run.validation_failed:
        return "gave wrong results"
    if run.failure:
        return "failed before it finished"
    if not points_of([run]):
        return "has no timed row"
    if run.ranks == 1 or run.communicators > 1:
        return "ran on a single rank, so nothing was exchanged"
    return None


def _check_fits(curve: Curve, name: str) -> None:
    system = curve.machine.system
    if curve.ranks > curve.nodes * system.count:
        raise InputError(
            f"{name} has {curve.ranks} ranks on {curve.nodes} node{'s' * (curve.nodes > 1)}, "
            f"but {system.id} has {system.count} a node; check --system"
        )
    # A network whose switches reduce sends the buffer once, and only its owner knows.
    allowance = ROUNDING_ALLOWANCE * max(1, bus_factor("all_reduce", curve.nodes))
    if curve.floor_share > allowance:
        raise InputError(
            f"{name} is {display.number(curve.floor_share, 2)} times as fast as the links of "
            f"{system.id} allow; check --system, --pcie, --nics and --nic-rate"
        )
