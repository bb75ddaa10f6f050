"""The machine that a run is held against: the one given, or what the log's devices suggest."""

from collections import Counter
from dataclasses import dataclass, replace

from fabricbook.api.machines import resolve_machine
from fabricbook.api.options import Amount
from fabricbook.estimates.logs import shown_wiring
from fabricbook.inputs.logs.parsed import ParsedRun, Topology
from fabricbook_core.catalog import Catalog, matching_records, name_key
from fabricbook_core.errors import InputError
from fabricbook_core.records import Accelerator, System
from fabricbook_core.wiring.machine import Machine, assemble

# A shorter name that starts another is a different part, as L40 is to L40S.
_SHORTEST_CUT_NAME = 24
_UNKNOWN = Accelerator(id="unknown", name="an unknown accelerator")


@dataclass(frozen=True)
class Given:
    """What the user said. `machine` is set when they named a system."""

    catalog: Catalog
    machine: Machine | None = None
    pcie: str | None = None
    nics: int | None = None
    nic_rate: Amount | None = None
    topology: Topology | None = None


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


def ranks_per_node(run: ParsedRun) -> int:
    """On the emptiest node, which sets the pace."""
    if run.devices and len(run.devices) == run.ranks:
        return min(Counter(device.host for device in run.devices).values())
    return max(1, (run.ranks or 1) // (run.nodes or 1))


def hardware_for(run: ParsedRun, given: Given) -> Hardware:
    part = recognise(given.catalog, run.device_name or "")
    if given.machine is None:
        return _as_shown(_from_device(run, part, given), run, given)
    notes = []
    if part and part.id != given.machine.accelerator.id:
        system, own = given.machine.system.name, given.machine.accelerator.name
        notes.append(f"The log's device is {part.name}, but {system} has {own}.")
    named = Hardware(machine=given.machine, named=True, notes=tuple(notes))
    return _as_shown(named, run, given)


def recognise(catalog: Catalog, name: str) -> Accelerator | None:
    """The part that a driver calls this. A long name may have been cut short."""
    parts = list(catalog.accelerators.values())
    found = matching_records(name, parts)
    if not found and (name.endswith("...") or len(name) >= _SHORTEST_CUT_NAME):
        start = name_key(name.rstrip("."))
        found = [p for p in parts if any(name_key(n).startswith(start) for n in p.device_names)]
    return found[0] if name and len(found) == 1 else None


def unnamed_machine(given: Given, system: System | None = None, count: int = 1) -> Machine:
    """The options applied to a system that has no record, or whose adapters do not count."""
    catalog = given.catalog
    system = system or _host_of(_UNKNOWN, count)
    parts = {**catalog.accelerators, _UNKNOWN.id: _UNKNOWN}
    catalog = replace(catalog, systems={system.id: system}, accelerators=parts)
    both = given.nics is not None and given.nic_rate is not None
    nics, rate = (given.nics, given.nic_rate) if both else (None, None)
    return resolve_machine(catalog, system.id, given.pcie, nics, rate)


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


def _host_of(part: Accelerator, count: int) -> System:
    return System(id=part.id, name=part.name, accelerator=part.id, count=count, topology="pcie")


def _from_device(run: ParsedRun, part: Accelerator | None, given: Given) -> Hardware:
    on_node = max(ranks_per_node(run), run.ranks_on_host or 1)
    if given.nics is None and given.nic_rate is not None:
        near = shown_wiring.near_adapters(given.topology) if given.topology else 0
        given = replace(given, nics=near or (1 if on_node == 1 else None))
    count = max(on_node, given.nics or 1)
    if part is None:
        what = f"'{run.device_name}' is not in the catalog" if run.device_name else None
        why = f"{what or 'The log names no device'}: pass --system, or --pcie for a PCIe host."
        machine = unnamed_machine(given, count=count)
        return Hardware(machine=machine, unknown=None if given.pcie else why)
    matrix = "" if run.tool == "rccl-tests" else "the output of `nvidia-smi topo -m`, or "
    ask = f"pass {matrix}--system, or --pcie for a PCIe host"
    try:
        usual = resolve_machine(given.catalog, part.id, given.pcie).system
    except InputError:
        why = f"No system on record says how {part.name} is wired: {ask}."
        return Hardware(machine=unnamed_machine(given, _host_of(part, count)), unknown=why)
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
    return Hardware(machine=unnamed_machine(given, system), doubt=doubt)


def _as_shown(hardware: Hardware, run: ParsedRun, given: Given) -> Hardware:
    topology, machine = given.topology, hardware.machine
    part, system = machine.accelerator, machine.system
    if topology is None or run.nodes is None or (system.per_host and run.nodes > 1):
        return hardware
    size, count = len(topology.to_gpus), ranks_per_node(run)
    if count > size:
        note = f"The topology matrix has {size} GPUs, fewer than the run, so it is not used."
        return replace(hardware, notes=(*hardware.notes, note))
    gpus = sorted({d.index for d in run.devices if d.host == run.devices[0].host})
    if len(gpus) != count or gpus[-1] >= size:
        gpus = list(range(count))
    if count < 2 or part is _UNKNOWN:
        return replace(hardware, crosses_sockets=shown_wiring.crosses_sockets(topology, gpus))
    wired = shown_wiring.wired_as_shown(system, part, topology, gpus)
    links, owned = shown_wiring.fewest_links(topology, gpus), part.scale_up and part.scale_up.count
    short = wired.topology == "switch" and owned and links < owned
    return replace(
        hardware,
        machine=assemble(given.catalog, replace(wired, name=f"{part.name}, wired as shown")),
        shown=True,
        unknown=None,
        doubt=None,
        crosses_sockets=shown_wiring.crosses_sockets(topology, gpus),
        missing_links=f"The matrix shows {links} of each GPU's {owned} links." if short else None,
    )
