"""The machine that a user means: a system, an accelerator with options, or their own file."""

import os
import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from fabricbook.api.options import Amount, parse_rate, whole
from fabricbook.inputs.catalog import Records, load_catalog
from fabricbook.locations import StrPath
from fabricbook_core.catalog import Catalog, find_record, matching_records, once_per_catalog
from fabricbook_core.errors import InputError
from fabricbook_core.records import Accelerator, Adapters, System
from fabricbook_core.wiring import rates as rates
from fabricbook_core.wiring.machine import Machine, assemble
from fabricbook_core.wiring.rates import GroupRate

# A host of PCIe cards has no record to say how many; a system file can say otherwise.
_CARDS_IN_A_HOST = 8
_SLOT = re.compile(r"(?:pcie)?(?:gen)?([1-9])(?:\.0)?[x×](1|2|4|8|16)")


def group_rate(
    system: StrPath,
    ranks: int,
    *,
    pcie: str | None = None,
    nics: int | None = None,
    nic_rate: Amount | None = None,
    records: Records = None,
) -> GroupRate:
    """The per-direction rate that a group of `ranks` accelerators can use, and why."""
    machine = resolve_machine(load_catalog(records), system, pcie, nics, nic_rate)
    return rates.group_rate(machine, whole(ranks, "--ranks", 2))


def resolve_machine(
    catalog: Catalog,
    name: StrPath,
    pcie: str | None = None,
    nics: int | None = None,
    nic_rate: Amount | None = None,
    *,
    alone: bool = False,
) -> Machine:
    """What `--system`, `--pcie`, `--nics` and `--nic-rate` describe together.

    An accelerator that works `alone` needs no record of how several are wired.
    """
    system = _find_system(catalog, str(name), on_pcie=pcie is not None, alone=alone)
    if pcie is not None:
        slot = _SLOT.fullmatch(re.sub(r"[\s_-]", "", pcie.lower()))
        if slot is None:
            raise InputError(f"--pcie: write the generation and width like 4x8, not '{pcie}'")
        if f"pcie-{slot[1]}" not in catalog.fabrics:
            raise InputError(f"--pcie: the records have no PCIe generation {slot[1]}")
        system = replace(system, pcie=f"{slot[1]}x{slot[2]}")
    if nics is not None or nic_rate is not None:
        system = replace(system, adapters=_adapters(catalog, system, nics, nic_rate))
    return assemble(catalog, system)


def usual_system(catalog: Catalog, part: Accelerator) -> System | None:
    """A system that wires the part's scale-up links: its own, or a close sibling's."""
    wired = _wired_systems(catalog)
    if own := wired.get(part.id):
        return min(own, key=lambda system: (system.generic, system.vendor != part.vendor))
    link = part.scale_up
    if link and (alike := wired.get((link.fabric, link.count))):
        name = f"{part.name}, wired like {alike[0].name}"
        return replace(
            alike[0], id=part.id, name=name, accelerator=part.id, generic=True, adapters=None
        )
    return None


@once_per_catalog
def _wired_systems(catalog: Catalog) -> dict[object, list[System]]:
    """Those that are no PCIe host, by accelerator; directly wired ones also by their links."""
    index: defaultdict[object, list[System]] = defaultdict(list)
    for _, system in sorted(catalog.systems.items()):
        if system.topology != "pcie":
            index[system.accelerator].append(system)
        # A switch or a bridge is the system maker's choice; direct wiring comes with the part.
        link = catalog.accelerators[system.accelerator].scale_up
        if link and system.topology in ("mesh", "hybrid-mesh", "torus"):
            index[link.fabric, link.count].append(system)
    return index


def _find_system(catalog: Catalog, name: str, on_pcie: bool, alone: bool) -> System:
    if matching_records(name, catalog.systems.values()):
        return catalog.system(name)
    is_part = bool(matching_records(name, catalog.accelerators.values()))
    if not is_part and (name.lower().endswith((".yaml", ".yml")) or "/" in name):
        from fabricbook.inputs.auditing import audited_system

        return audited_system(Path(os.path.expanduser(name)), catalog)
    among = [*catalog.systems.values(), *catalog.accelerators.values()]
    part = catalog.accelerators[find_record(name, among, "system or accelerator").id]
    usual = None if on_pcie else usual_system(catalog, part)
    # A bridge is an extra that most hosts lack, so a bare card means plain PCIe.
    if usual and usual.topology != "bridged-pairs":
        return usual
    if part.scale_up and not (usual or on_pcie or alone):
        raise InputError(
            f"no system says how {part.id} is wired; give a system file "
            f"(`fabricbook new system ID` starts one), or --pcie for a PCIe host"
        )
    hosts = (
        s for s in catalog.systems.values() if (s.accelerator, s.topology) == (part.id, "pcie")
    )
    return next(hosts, None) or System(
        id=part.id,
        name=f"{part.name} PCIe host",
        generic=True,
        accelerator=part.id,
        count=_CARDS_IN_A_HOST,
        topology="pcie",
    )


def _adapters(catalog: Catalog, system: System, nics: int | None, rate: Amount | None) -> Adapters:
    known = system.adapters
    count = _node_adapters(system, nics) if nics is not None else known and known.count
    if not count:
        raise InputError(f"{system.id} has no adapters on record; give --nics with --nic-rate")
    if rate is not None:
        speed = parse_rate(catalog, rate, "--nic-rate")
        return Adapters(count=count, per_direction_bytes_per_s=speed)
    if known is None:
        raise InputError(f"{system.id} has no adapters on record; give --nic-rate with --nics")
    return replace(known, count=count)


def _node_adapters(system: System, nics: int) -> int:
    """Every host of a rack needs an adapter, so fewer adapters than hosts are those of one host."""
    count = whole(nics, "--nics", most=4096)
    hosts = system.count // (system.per_host or system.count)
    return count * hosts if count < hosts else count
