"""The time of one all-reduce."""

from dataclasses import dataclass
from math import ceil

from fabricbook.api.machines import resolve_machine
from fabricbook.api.options import Amount, parse_size, whole
from fabricbook.estimates.benchmark import benchmark_command
from fabricbook.estimates.collectives.choosing import Chooser, Group, is_alike
from fabricbook.estimates.collectives.curves import Curve, record_ids
from fabricbook.estimates.collectives.prediction import Alone, Evidence, Predictor
from fabricbook.inputs.catalog import Records, load_catalog
from fabricbook.locations import StrPath
from fabricbook_core.catalog import Catalog, name_key
from fabricbook_core.collectives import LIBRARIES, bus_factor, library_key, ring_time
from fabricbook_core.errors import InputError
from fabricbook_core.wiring.limits import floor_s_per_byte
from fabricbook_core.wiring.machine import Machine
from fabricbook_core.wiring.rates import Wiring, group_rate

_SPELLINGS = {"tensorrtllm": "trtllm", "tensorrt": "trtllm"}
_USUAL_SWEEP = (8 * 2**10, 512 * 2**20)


@dataclass(frozen=True, kw_only=True)
class AllReduce:
    """One all-reduce. `ring_s` is a ring at nominal rates; no algorithm beats `floor_s`."""

    system: str
    ranks: int
    nodes: int
    size_bytes: float
    library: str
    time_s: float
    low_s: float
    high_s: float
    evidence: Evidence
    basis: str
    ring_s: float
    floor_s: float
    busbw_bytes_per_s: float
    wiring: Wiring | None
    per_direction_bytes_per_s: float | None
    rate_reason: str | None
    from_log: bool
    benchmark_command: str | None


def allreduce(
    system: StrPath,
    ranks: Amount,
    size: Amount,
    *,
    library: str = "nccl",
    per_node: int | None = None,
    spec_only: bool = False,
    measured: StrPath | None = None,
    pcie: str | None = None,
    nics: int | None = None,
    nic_rate: Amount | None = None,
    records: Records = None,
) -> AllReduce:
    """Interpolated from a measured curve where there is one, else latency plus bandwidth.

    `spec_only` ignores the system's own measurements; `measured` is an nccl-tests log to use.
    """
    catalog = load_catalog(records)
    ranks, size_bytes = whole(ranks, "--ranks"), parse_size(catalog, size, "--size")
    machine = resolve_machine(catalog, system, pcie, nics, nic_rate, alone=ranks == 1)
    if measured is not None and ranks > 1 and not spec_only:
        if per_node is None:
            per_node = _logged_per_node(catalog, machine, ranks, measured)
        require_log_serves(catalog, machine, ranks, per_node, measured)
    estimate = predictor(
        catalog,
        machine,
        ranks,
        library=library,
        per_node=per_node,
        spec_only=spec_only,
        measured=measured,
    ).at(size_bytes)
    group = group_rate(machine, ranks, per_node) if ranks > 1 else None
    sent_bytes = bus_factor("all_reduce", ranks) * size_bytes
    nodes = group.nodes if group else 1
    sweep = min(size_bytes, _USUAL_SWEEP[0]), max(size_bytes, _USUAL_SWEEP[1])
    command = benchmark_command(machine, ranks, ceil(ranks / nodes), *sweep)
    return AllReduce(
        system=machine.system.id,
        ranks=ranks,
        nodes=nodes,
        size_bytes=size_bytes,
        library=parse_library(library),
        **vars(estimate),
        ring_s=ring_time(size_bytes, ranks, group.per_direction_bytes_per_s) if group else 0.0,
        floor_s=floor_s_per_byte(machine, ranks, nodes) * size_bytes,
        busbw_bytes_per_s=sent_bytes / estimate.time_s if group else 0.0,
        wiring=group.wiring if group else None,
        per_direction_bytes_per_s=group.per_direction_bytes_per_s if group else None,
        rate_reason=group.reason if group else None,
        from_log=measured is not None,
        benchmark_command=command if measured is None else None,
    )


def predictor(
    catalog: Catalog,
    machine: Machine,
    ranks: int,
    *,
    library: str = "nccl",
    per_node: int | None = None,
    spec_only: bool = False,
    measured: StrPath | None = None,
) -> Predictor:
    """The all-reduce of one group, whose `at(size_bytes)` is cheap to call.

    A log of another group is scaled to this one if their wiring is alike, and otherwise unused.
    """
    key = library_key(parse_library(library))
    if spec_only and measured is not None:
        raise InputError("--spec-only ignores measurements and --measured gives one; choose one")
    if ranks == 1:
        return Alone()
    nodes = group_rate(machine, ranks, per_node).nodes
    own = _logged(catalog, machine, ranks, measured) if measured is not None else ()
    ignores_own = spec_only and not machine.system._is_own_file
    without = record_ids(catalog, machine.system.id) if ignores_own else frozenset()
    return Chooser(catalog, own, without).predictor(Group(machine, ranks, nodes, key))


def parse_library(library: str) -> str:
    key = name_key(library)
    key = _SPELLINGS.get(key, key)
    if key not in LIBRARIES:
        raise InputError(f"--library: '{library}' is not known; choose from {', '.join(LIBRARIES)}")
    return key


def log_serves(
    catalog: Catalog, machine: Machine, ranks: int, per_node: int | None, log: StrPath
) -> bool:
    """Whether the log was run on this group's kind of wiring."""
    group = Group(machine, ranks, group_rate(machine, ranks, per_node).nodes, "nccl")
    return any(is_alike(curve, group) for curve in _logged(catalog, machine, ranks, log))


def require_log_serves(
    catalog: Catalog, machine: Machine, ranks: int, per_node: int | None, log: StrPath
) -> None:
    if not log_serves(catalog, machine, ranks, per_node, log):
        first = _logged(catalog, machine, ranks, log)[0]
        nodes = group_rate(machine, ranks, per_node).nodes
        raise InputError(
            f"{log} measured {first.ranks} ranks on {first.nodes} node{'s' * (first.nodes > 1)}, "
            f"whose wiring is not that of {ranks} ranks on {nodes}; "
            "measure this group, or leave --measured out"
        )


def _logged(catalog: Catalog, machine: Machine, ranks: int, log: StrPath) -> list[Curve]:
    from fabricbook.estimates.collectives.own_runs import logged_curves

    return logged_curves(catalog, machine, ranks, log)


def _logged_per_node(catalog: Catalog, machine: Machine, ranks: int, log: StrPath) -> int | None:
    """The log's own placement of this many ranks, if it has one."""
    curves = _logged(catalog, machine, ranks, log)
    return next((ceil(ranks / curve.nodes) for curve in curves if curve.ranks == ranks), None)
