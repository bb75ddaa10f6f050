"""A run's group, and what its ceiling says about the run."""

from dataclasses import dataclass, replace

from fabricbook.estimates.logs.hardware import Given, Hardware, ranks_per_node
from fabricbook.inputs.logs.parsed import ParsedRun
from fabricbook_core import display
from fabricbook_core.collectives import ONE_PEER, PAIRWISE, bus_factor
from fabricbook_core.errors import InputError
from fabricbook_core.wiring.group import Ceiling, Group
from fabricbook_core.wiring.machine import Machine
from fabricbook_core.wiring.rates import GroupRate

_CASES = {"switch": "switch", "pcie": "pcie", "network": "network"}


class UnknownError(InputError):
    """Something that a verdict depends on is unknown. `options` would supply it."""

    def __init__(self, reason: str, options: str) -> None:
        super().__init__(reason)
        self.options = options


@dataclass(frozen=True, kw_only=True)
class Yardstick(Ceiling):
    """A ceiling, and the `case` of field experience that says how near a healthy run comes.

    `adapters` is how many adapters' worth it is; `doubt`, why it may not apply.
    """

    case: str
    high_bytes_per_s: float | None = None
    adapters: float | None = None
    doubt: str | None = None
    group: Group | None = None

    @staticmethod
    def of(ceiling: Ceiling, case: str | None = None) -> "Yardstick":
        return Yardstick(**vars(ceiling), case=case or _CASES.get(ceiling.wiring, "direct-links"))


def yardstick_for(run: ParsedRun, collective: str, hardware: Hardware, given: Given) -> Yardstick:
    """Raises an `InputError` that says what to pass, if something needed is unknown."""
    system, ranks = hardware.machine.system, run.ranks or 0
    per_node = ranks_per_node(run)
    if system.per_host and ranks > system.count:
        per_node = system.count
    if per_node > system.count:
        raise UnknownError(
            f"The run has {per_node} ranks a node, but {system.name} has {system.count}: "
            "pass --system, or the output of `nvidia-smi topo -m`.",
            "--system NAME",
        )
    if per_node == ranks or (system.per_host and ranks <= system.count):
        if hardware.unknown:
            raise UnknownError(hardware.unknown, "--system NAME")
        group = Group(hardware.machine, ranks, 1, collective)
        return replace(_doubting(_inside(run, group, given), hardware.doubt), group=group)
    busy = min(run.ranks_on_host or 0, system.count) if run.groups > 1 else 0
    nodes = max(2, ranks // per_node)
    group = Group(hardware.machine, ranks, nodes, collective, placed=per_node, busy=busy)
    return replace(_across(run, group, hardware, given), group=group)


def _doubting(yardstick: Yardstick, doubt: str | None) -> Yardstick:
    return replace(yardstick, doubt=yardstick.doubt or doubt)


def _inside(run: ParsedRun, group: Group, given: Given) -> Yardstick:
    inside, collective = Yardstick.of(group.inside_ceiling), group.collective
    if inside.wiring in ("hybrid-mesh", "torus") and collective in (*PAIRWISE, "sendrecv"):
        doubt = f"Not every pair has a direct link, and {collective} does not run on rings."
        return replace(inside, doubt=doubt)
    if collective != "all_reduce" or not group.reduces_in_switch:
        return inside
    if not may_use(run, "nvls"):
        return inside if group.nodes > 1 else replace(inside, most_bytes_per_s=inside.bytes_per_s)
    case = "in-switch-reduction"
    reaches = given.experience[case].reaches
    step = f"With NVLS the switch adds the data, so busbw can reach {reaches:g} times that."
    high = reaches * inside.bytes_per_s
    return replace(inside, case=case, high_bytes_per_s=high, steps=(*inside.steps, step))


def may_use(run: ParsedRun, algorithm: str) -> bool:
    """False where the log shows that the run kept to other algorithms."""
    forced = dict(run.settings).get("NCCL_ALGO", "").lower()
    if algorithm in run.signs:
        return True
    if algorithm == "nvls" and dict(run.settings).get("NCCL_NVLS_ENABLE") == "0":
        return False
    return forced != "ring" and "ring" not in run.signs and f"no-{algorithm}" not in run.signs


def _across(run: ParsedRun, group: Group, hardware: Hardware, given: Given) -> Yardstick:
    adapters, collective = group.machine.system.adapters, group.collective
    if adapters is None or not adapters.per_direction_bytes_per_s:
        raise UnknownError(
            f"The run spans {run.nodes} nodes, and a log does not say what joins them: "
            "pass --nics and --nic-rate, or --system.",
            "--nics COUNT --nic-rate RATE",
        )
    case = "network-alltoall" if collective in PAIRWISE else None
    network = Yardstick.of(
        group.network_ceiling, "network-sendrecv" if collective in ONE_PEER else case
    )
    network = replace(network, adapters=network.bytes_per_s / adapters.per_direction_bytes_per_s)
    if group.per_node == 1:
        return network
    if hardware.unknown:
        doubt = f"The links inside a node may be what limits it. {hardware.unknown}"
        return _doubting(network, doubt)
    inside = _inside(run, group, given)
    if (lower := group.ceiling).wiring != "network":
        steps = (*inside.steps, lower.steps[-1])
        inside = replace(inside, steps=steps, most_bytes_per_s=lower.most_bytes_per_s)
        return _doubting(inside, hardware.doubt)
    if collective == "all_reduce" and group.ranks == 2 * group.per_node and may_use(run, "tree"):
        factor = bus_factor(collective, group.ranks)
        high = min(factor * network.bytes_per_s, inside.high_bytes_per_s or inside.bytes_per_s)
        step = (
            f"On two nodes a tree sends the buffer across once, so busbw can reach {factor:.4g} "
            f"times that, within what a node allows: {display.rate(high)}."
        )
        steps = (*network.steps, step)
        network = replace(network, case="two-node-tree", high_bytes_per_s=high, steps=steps)
    return _doubting(network, hardware.doubt or inside.doubt)


def all_links_ceiling(machine: Machine) -> Yardstick | None:
    """The most that any wiring could give, for a part whose wiring is not known."""
    rate = machine.accelerator.scale_up_per_direction_bytes_per_s
    if not rate:
        return None
    reason = "all of the part's scale-up links, the most that any wiring could give"
    return Yardstick.of(Ceiling.at(GroupRate(rate, "mesh", reason), rate))


def adapter_ceiling(bytes_per_s: float) -> Yardstick:
    one = GroupRate(bytes_per_s, "network", "one adapter")
    return Yardstick.of(Ceiling.at(one, bytes_per_s), "link-test")
