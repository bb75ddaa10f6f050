"""The machine that a run is held against: the one given, or what the log's devices suggest."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from fabricbook.estimates.logs.matrix import (
    crosses_sockets,
    fewest_links,
    near_adapters,
    wired_as_shown,
)
from fabricbook.inputs.logs.experience import Experience
from fabricbook.inputs.logs.parsed import ParsedRun, PathMatrix
from fabricbook_core.catalog import Catalog, matching_records, name_key, once_per_catalog
from fabricbook_core.records import Accelerator, System
from fabricbook_core.wiring.group import Group
from fabricbook_core.wiring.machine import Machine, assemble
from fabricbook_core.wiring.systems import Overrides, default_system, generic_host

if TYPE_CHECKING:
    from fabricbook.estimates.collectives.prediction import Predictor

# A shorter name that starts another is a different part, as L40 is to L40S.
_SHORTEST_CUT_NAME = 24
_UNKNOWN = Accelerator(id="unknown", name="an unknown accelerator")


@dataclass(frozen=True)
class Given:
    """What the user said, and the data to judge by. `machine` is set when they named a system."""

    catalog: Catalog
    experience: Mapping[str, Experience]
    machine: Machine | None
    overrides: Overrides
    matrix: PathMatrix | None = None
    # How a command line names the log being judged.
    argument: str = "-"
    predictors: dict[Group, "Predictor"] = field(default_factory=dict)

    @property
    def adapter_rate(self) -> float | None:
        adapters = self.machine.system.adapters if self.machine else None
        return self.overrides.nic_bytes_per_s or (
            adapters.per_direction_bytes_per_s if adapters else None
        )


@dataclass(frozen=True, kw_only=True)
class Hardware:
    """`unknown` says why the wiring inside a node is not known; `doubt`, why it may be wrong."""

    machine: Machine
    named: bool = False
    shown: bool = False
    unknown: str | None = None
    doubt: str | None = None
    crosses_sockets: bool = False
    missing_links: str | None = None
    notes: tuple[str, ...] = ()

    @property
    def title(self) -> str | None:
        """Else the part, not the record whose wiring stood in for it: a log names no product."""
        if self.named or self.shown:
            return self.machine.system.name
        return None if self.machine.accelerator is _UNKNOWN else self.machine.accelerator.name


def ranks_per_node(run: ParsedRun) -> int:
    """On the emptiest node, which sets the pace."""
    if run.devices and len(run.devices) == run.ranks:
        return min(Counter(device.host for device in run.devices).values())
    return max(1, (run.ranks or 1) // (run.nodes or 1))


def _busy_on_a_node(run: ParsedRun) -> int:
    return max(ranks_per_node(run), run.ranks_on_host or 1)


def hardware_for(run: ParsedRun, given: Given) -> Hardware:
    part = recognise(given.catalog, run.device_name or "")
    hardware = _named(given.machine, part) if given.machine else _from_device(run, part, given)
    return _as_shown(_by_die(hardware, run, given.catalog), run, given)


def _named(machine: Machine, part: Accelerator | None) -> Hardware:
    notes = []
    if part and part.id != machine.accelerator.id:
        system, own = machine.system.name, machine.accelerator.name
        notes.append(f"The log's device is {part.name}, but {system} has {own}.")
    return Hardware(machine=machine, named=True, notes=tuple(notes))


def recognise(catalog: Catalog, name: str) -> Accelerator | None:
    """The part that a driver calls this. A long name may have been cut short."""
    known = _recognised(catalog)
    if name not in known:
        known[name] = _recognise(catalog, name)
    return known[name]


@once_per_catalog
def _recognised(_catalog: Catalog) -> dict[str, Accelerator | None]:
    return {}


def _recognise(catalog: Catalog, name: str) -> Accelerator | None:
    parts = list(catalog.accelerators.values())
    found = matching_records(name, parts)
    if not found and (name.endswith("...") or len(name) >= _SHORTEST_CUT_NAME):
        start = name_key(name.rstrip("."))
        found = [p for p in parts if any(name_key(n).startswith(start) for n in p.device_names)]
    return found[0] if name and len(found) == 1 else None


def with_bridge(hardware: Hardware, catalog: Catalog) -> Hardware | None:
    """A pair of cards that beats PCIe must have the bridge that most hosts lack."""
    machine = hardware.machine
    is_guess = not (hardware.named or hardware.shown) and machine.system.topology == "pcie"
    if not is_guess or machine.accelerator.scale_up is None:
        return None
    name = f"{machine.accelerator.name}, bridged"
    system = replace(machine.system, topology="bridged-pairs", name=name)
    note = "The rate is beyond PCIe, so the pair is taken to have a bridge."
    return Hardware(machine=assemble(catalog, system), notes=(*hardware.notes, note))


def _from_device(run: ParsedRun, part: Accelerator | None, given: Given) -> Hardware:
    on_node = _busy_on_a_node(run)
    stated = given.overrides
    if stated.nics is None and stated.nic_bytes_per_s:
        near = near_adapters(given.matrix) if given.matrix else 0
        stated = replace(stated, nics=near or (1 if on_node == 1 else None))
    count = max(on_node, stated.nics or 1)
    if not (stated.nics and stated.nic_bytes_per_s):
        stated = Overrides(stated.pcie)

    def machine_of(system: System) -> Machine:
        return assemble(given.catalog, stated.applied_to(system), part or _UNKNOWN)

    if part is None:
        what = f"'{run.device_name}' is not in the catalog" if run.device_name else None
        why = f"{what or 'The log names no device'}: pass --system, or --pcie for a PCIe host."
        machine = machine_of(generic_host(_UNKNOWN, count))
        return Hardware(machine=machine, unknown=None if stated.pcie else why)
    matrix = f"the output of `{run.tool.matrix_command}`, or " if run.tool.matrix_command else ""
    ask = f"pass {matrix}--system, or --pcie for a PCIe host"
    if (usual := default_system(given.catalog, part, bool(stated.pcie))) is None:
        why = f"No system on record says how {part.name} is wired: {ask}."
        return Hardware(machine=machine_of(generic_host(part, count)), unknown=why)
    # A device's name says nothing about the adapters of the cluster that it is in.
    system = replace(usual, adapters=None)
    if system.topology == "pcie":
        system = replace(system, count=max(system.count, on_node))
    doubt = None
    if system.per_host and (run.nodes or 1) > 1:
        doubt = (
            f"These hosts may not share one NVLink domain; if they do, pass --system {usual.id}."
        )
    elif system.topology == "switch" and usual.id not in given.catalog.systems:
        doubt = f"{part.name} may have no switch: {ask}."
    return Hardware(machine=machine_of(system), doubt=doubt)


def _by_die(hardware: Hardware, run: ParsedRun, catalog: Catalog) -> Hardware:
    """A run may have a rank on each die, and a system says only how whole devices are joined."""
    part, system = hardware.machine.accelerator, hardware.machine.system
    if not system.count < _busy_on_a_node(run) <= system.count * part.dies:
        return hardware
    host = replace(
        generic_host(part, system.count * part.dies), name=system.name, adapters=system.adapters
    )
    why = f"Each die of {part.name} is a rank, and no record says how the dies are wired."
    return replace(hardware, machine=assemble(catalog, host), unknown=why)


def _as_shown(hardware: Hardware, run: ParsedRun, given: Given) -> Hardware:
    matrix, machine = given.matrix, hardware.machine
    part, system = machine.accelerator, machine.system
    if matrix is None or run.nodes is None or (system.per_host and run.nodes > 1):
        return hardware
    size = len(matrix.to_gpus)
    count = size if run.paths else ranks_per_node(run)
    if count > size:
        note = f"The topology matrix has {size} GPUs, fewer than the run, so it is not used."
        return replace(hardware, notes=(*hardware.notes, note))
    gpus = sorted({d.index for d in run.devices if d.host == run.devices[0].host})
    if len(gpus) != count or gpus[-1] >= size:
        gpus = list(range(count))
    hardware = replace(hardware, crosses_sockets=crosses_sockets(matrix, gpus))
    if count < 2 or part is _UNKNOWN or matrix.fabric is None:
        return hardware
    wired = wired_as_shown(system, part, matrix, gpus)
    if wired.topology == "pcie" and system.topology in ("switch", "mesh") and not hardware.doubt:
        # Links that come with the part are missing, which is a fault and no excuse.
        return replace(
            hardware, missing_links=f"The matrix shows no {matrix.fabric} between these GPUs."
        )
    if matrix.fabric == "xGMI" and wired.topology != "pcie":
        return hardware  # it does not say how many links join a pair
    links, owned = fewest_links(matrix, gpus), part.scale_up and part.scale_up.count
    short = wired.topology == "switch" and owned and links < owned
    return replace(
        hardware,
        machine=assemble(given.catalog, replace(wired, name=f"{part.name}, wired as shown")),
        shown=True,
        unknown=None,
        doubt=None,
        missing_links=f"The matrix shows {links} of each GPU's {owned} links." if short else None,
    )
