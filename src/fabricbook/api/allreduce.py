"""`allreduce`: the time of one all-reduce."""

from math import ceil

from fabricbook.api.machines import own_log, resolve_machine
from fabricbook.api.options import Amount, parse_library, parse_size, whole
from fabricbook.estimates.collectives.estimating import AllReduce, time_allreduce
from fabricbook.inputs.catalog import Records, load_catalog
from fabricbook.locations import StrPath
from fabricbook_core.errors import InputError
from fabricbook_core.wiring.group import Group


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
    if spec_only and measured is not None:
        raise InputError("--spec-only ignores measurements and --measured gives one; choose one")
    catalog = load_catalog(records)
    ranks, size_bytes = whole(ranks, "--ranks"), parse_size(catalog, size, "--size")
    machine = resolve_machine(catalog, system, pcie, nics, nic_rate, alone=ranks == 1)
    log = own_log(measured)
    if log and ranks > 1 and per_node is None:
        logged = (curve.group for curve in log.curves(machine, ranks))
        per_node = next((ceil(ranks / each.nodes) for each in logged if each.ranks == ranks), None)
    group = Group.packed(machine, ranks, per_node if ranks > 1 else None, parse_library(library))
    return time_allreduce(catalog, group, size_bytes, log, spec_only)
