"""A benchmark log as a measurement record. Only numbers and known names are carried over."""

import re
from collections.abc import Sequence
from datetime import date
from math import log as logarithm
from pathlib import Path

from fabricbook.api.machines import resolve_machine
from fabricbook.api.options import whole
from fabricbook.estimates.collectives.own_runs import allreduce_runs, logged_curves, nodes_of
from fabricbook.inputs.logs import ParsedRun
from fabricbook_core.catalog import Catalog, matching_records
from fabricbook_core.collectives import library_key
from fabricbook_core.errors import InputError
from fabricbook_core.records import Point
from fabricbook_core.wiring.machine import Machine
from fabricbook_validators.rules.source_address import NO_ADDRESS
from fabricbook_validators.writer import to_yaml

# Closest together where curves bend.
_USUAL_SIZES = (2**13, 2**17, 2**20, 2**21, 2**23, 2**25, 2**27, 2**29)
_VERSION = re.compile(r"[0-9]{1,4}(\.[0-9]{1,4}){1,2}")


def measurement_text(
    log: Path,
    record_id: str,
    catalog: Catalog,
    *,
    system: str | None = None,
    ranks: int | None = None,
) -> str:
    """The YAML of a record that passes the audit, with comments on what to edit."""
    runs = allreduce_runs(catalog, log)
    counts = sorted({run.ranks for run in runs if run.ranks})
    if ranks is None and len(counts) != 1:
        found = f"holds runs on {counts} ranks" if counts else "does not say how many ranks ran"
        raise InputError(f"{log} {found}; give --ranks")
    ranks = counts[0] if ranks is None else whole(ranks, "--ranks", 2)
    run = next((run for run in runs if run.ranks in (ranks, None)), None)
    if run is None:
        raise InputError(f"{log} ran on {' and '.join(map(str, counts))} ranks, not {ranks}")
    machine = _machine(catalog, run, system, log)
    if nodes_of(run, machine, ranks) > 1 and machine.system.adapters is None:
        raise InputError(
            f"{log} ran on several nodes, and {machine.system.id} has no adapters; "
            f"give --system a record that has them (`fabricbook new system ID` starts one)"
        )
    curve = next(c for c in logged_curves(catalog, machine, ranks, log) if c.ranks == ranks)
    library = "rccl" if run.tool.startswith("rccl") else "nccl"
    version = _VERSION.match(run.library_version or "")
    head = {
        "name": record_id,
        "system": machine.system.id,
        "collective": "all_reduce",
        "ranks": ranks,
        "nodes": curve.nodes,
        "library": library,
        **({"version": version[0]} if version else {}),
        "method": "cuda-graph" if run.cuda_graph else "benchmark",
        **({} if system else {"assumed": "The system is inferred from the device's name."}),
    }
    source = {
        "title": "all_reduce_perf log",
        "url": NO_ADDRESS,
        "kind": "primary",
        "accessed": date.today(),
    }
    return "".join(
        (
            "# Check `system`. If your machine differs from it, add `pcie` or `adapters`.\n",
            "# Then delete `assumed`.\n" * (system is None),
            to_yaml(head),
            _standing(catalog, machine, ranks, curve.nodes),
            "# Say who measured it.\n",
            "credit: the contributor of this record\nsource: log\npoints:\n",
            *(
                f"  - {{size: {_size(p)}, time: {p.time_s * 1e6:.8g} us}}\n"
                for p in quoted(curve.points)
            ),
            "# Before you propose the record, publish the log and give its address.\n",
            to_yaml({"sources": {"log": source}}),
        )
    )


def quoted(points: Sequence[Point]) -> list[Point]:
    """At most eight: those nearest the usual sizes, then the largest, then the widest gaps."""
    if len(points) <= len(_USUAL_SIZES):
        return list(points)

    def distance(point: Point, size: float) -> float:
        return abs(logarithm(point.size_bytes / size))

    chosen = {min(points, key=lambda point: distance(point, size)) for size in _USUAL_SIZES}
    while len(chosen) < len(_USUAL_SIZES):
        furthest = max(points, key=lambda p: min(distance(p, c.size_bytes) for c in chosen))
        chosen.add(furthest if points[-1] in chosen else points[-1])
    return sorted(chosen)


def _machine(catalog: Catalog, run: ParsedRun, system: str | None, log: Path) -> Machine:
    if system is None:
        parts = matching_records(run.device_name or "", catalog.accelerators.values())
        if len(parts) != 1:
            raise InputError(f"{log} does not name one known accelerator; give --system")
        system = parts[0].id
    machine = resolve_machine(catalog, system)
    if catalog.systems.get(machine.system.id) != machine.system:
        raise InputError(
            f"a measurement names a system record, and there is none for {system}; "
            f"give --system, or add one with `fabricbook new system ID`"
        )
    return machine


def _standing(catalog: Catalog, machine: Machine, ranks: int, nodes: int) -> str:
    rivals = [
        each
        for each in catalog.measurements.values()
        if (each.system, each.ranks, each.nodes) == (machine.system.id, ranks, nodes)
        and (each.collective, library_key(each.library)) == ("all_reduce", "nccl")
    ]
    if reference := next((each for each in rivals if each.reference), None):
        return (
            f"# {reference.id} answers for this group. Move its `reference` here to replace it.\n"
        )
    return "reference: true\n"


def _size(point: Point) -> str:
    size = int(point.size_bytes)
    units = ((2**30, "GiB"), (2**20, "MiB"), (2**10, "KiB"), (1, "B"))
    return next(f"{size // factor} {unit}" for factor, unit in units if size % factor == 0)
