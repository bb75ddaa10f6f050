"""Working out the collective and the ranks of a run whose log does not state them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from math import ceil, floor

from fabricbook.inputs.logs.parsed import Device, ParsedRun
from fabricbook_core.collectives import COLLECTIVES, bus_factor

_MOST_RANKS_A_NODE = 1024
_BY_LETTERS = {name.replace("_", ""): name for name in COLLECTIVES}
_NAMES = "|".join(name.replace("_", "[_-]?") for name in sorted(COLLECTIVES, key=len, reverse=True))


def collective_named(text: str) -> str | None:
    """`all_reduce` for `AllReduce`, `all-reduce` or `all_reduce_perf`."""
    return _BY_LETTERS.get(re.sub(r"[\s_-]|perf.*", "", text.lower()))


def binary_collective(text: str, suffix: str = "_perf") -> str | None:
    """The one collective that the text names with this suffix."""
    names = re.findall(rf"(?<![a-z])({_NAMES}){suffix}", text.lower())
    found = {collective_named(name) for name in names}
    return found.pop() if len(found) == 1 else None


def release(code: int) -> str:
    """`2.27.3` for 22703. Until 2.8 the minor version had one digit."""
    major, rest = divmod(code, 10_000 if code >= 10_000 else 1000)
    return f"{major}.{rest // 100}.{rest % 100}"


def with_devices(run: ParsedRun, devices: Sequence[Device]) -> ParsedRun:
    """Only the first process prints, so the table belongs to its group."""
    if not devices:
        return run
    first = min(devices, key=lambda device: device.rank)
    group = tuple(device for device in devices if device.group == first.group)
    names = sorted({device.name for device in group if device.name})
    # A list that a process cut short ends in a piece of a name.
    mixed = len(names) > 1 and not all(first.name.startswith(n.rstrip(".")) for n in names)
    return replace(
        run,
        devices=group,
        groups=len({device.group for device in devices}),
        ranks_on_host=sum(device.host == first.host for device in devices),
        ranks=len(group),
        nodes=len({device.host for device in group}),
        device_name=first.name or None,
        notes=run.notes + (f"The devices differ: {', '.join(names)}.",) * mixed,
    )


def identify(run: ParsedRun, file_name: str = "") -> ParsedRun:
    """Fill in what the cells and the ratio of busbw to algbw reveal."""
    possible = [run.collective] if run.collective else [*run.possible_collectives] or _by_cells(run)
    for hint in (run.mentioned, binary_collective(file_name, suffix="(?![a-z])")):
        if hint in possible:
            possible = [hint]
    if len(possible) == 1 and run.collective is None:
        run = replace(run, collective=possible[0], inferred=(*run.inferred, "collective"))
    run = replace(run, possible_collectives=tuple(possible) if run.rows else ())
    found = {ranks_shown(run, name) for name in run.possible_collectives}
    shown = found.pop() if len(found) == 1 else None
    listed = max((device.rank + 1 for device in run.devices), default=0)
    if run.groups == 1 and listed > len(run.devices):
        shown = max(shown or 0, listed)
    if shown is None and _ratio_needs_more_ranks(run):
        return replace(run, ranks=None, nodes=None)
    if shown is None or shown <= (run.ranks or 0):
        return run
    # There is no device list, or someone shortened it.
    nodes = _nodes_shown(run.devices, shown) if run.devices else run.nodes
    inferred = ("ranks", "nodes") if run.devices and nodes else ("ranks",)
    return replace(run, ranks=shown, nodes=nodes, inferred=(*run.inferred, *inferred))


def ranks_shown(run: ParsedRun, collective: str) -> int | None:
    """The one number of ranks that fits the rows, if the collective's rows depend on it."""
    if collective == "all_reduce":
        low, high = _ratio_range(run)
        if not 0 <= low <= high < 2:
            return None
        least, most = ceil(2 / (2 - low)), floor(2 / (2 - high))
        return least if least == most else None
    if collective in ("broadcast", "reduce", "sendrecv", "alltoallv"):
        return None
    return run.cells.shares


def _ratio_needs_more_ranks(run: ParsedRun) -> bool:
    """With hundreds of ranks, rounding hides how many, but not that the list is too short."""
    if run.collective != "all_reduce" or not run.devices:
        return False
    low, high = _ratio_range(run)
    return high > 1.9 and bus_factor("all_reduce", len(run.devices)) + 0.01 < low < 2


def _nodes_shown(devices: Sequence[Device], ranks: int) -> int | None:
    """The one way to deal the ranks out in equal blocks that fits the devices still listed."""
    hosts = len({device.host for device in devices})

    def fits(per_node: int) -> bool:
        places = {(device.rank // per_node, device.host) for device in devices}
        return len(places) == len({block for block, _ in places}) == hosts

    sizes = range(1, min(ranks, _MOST_RANKS_A_NODE) + 1)
    fitting = [size for size in sizes if ranks % size == 0 and fits(size)]
    # Blocks of one look the same as ranks dealt out to fewer nodes in turn.
    return ranks // fitting[0] if len(fitting) == 1 and fitting[0] > 1 else None


def _by_cells(run: ParsedRun) -> list[str]:
    if not run.rows:
        return list(COLLECTIVES)
    cells = run.cells
    reduces = cells.redop not in (None, "none")
    low, high = _ratio_range(run)
    equal_rates = low <= 1 <= high
    divided = cells.shares > 1 if cells.shares else high < 1 and run.ranks != 1
    if cells.rooted:
        return ["reduce"] if reduces else ["gather", "scatter"] if divided else ["broadcast"]
    if run.ranks == 1 and low <= 0 and not equal_rates:
        return ["all_reduce", "reduce_scatter"] if reduces else ["all_gather", "alltoall"]
    if divided:
        return _divided(run, reduces, equal_rates)
    if not reduces or (cells.in_place_unchecked and equal_rates):
        return ["sendrecv"]
    # From 2022 sendrecv prints an operation too, and at two ranks the factors are the same.
    if equal_rates and run.root_heading and not cells.checked:
        return ["all_reduce", "sendrecv"] if run.ranks in (None, 2) else ["sendrecv"]
    return ["all_reduce"]


def _divided(run: ParsedRun, reduces: bool, equal_rates: bool) -> list[str]:
    cells = run.cells
    if cells.in_place_unchecked:
        return ["alltoall"]
    if reduces:
        return ["reduce_scatter"]
    if cells.redop is None and run.root_heading and equal_rates:
        return ["hypercube"]
    if cells.redop is None and run.redop_heading and not run.root_heading:
        return ["alltoall"]
    if cells.checked or (cells.redop is None and run.devices):
        return ["all_gather"]
    return ["all_gather", "alltoall"]


def _ratio_range(run: ParsedRun) -> tuple[float, float]:
    """Bounds on busbw over algbw from the fastest rows, given how the two are rounded."""
    rates = ((row.algbw_bytes_per_s or 0, row.busbw_bytes_per_s or 0) for row in run.rows)
    low, high = 0.0, bus_factor("all_reduce", 10**9)
    for algbw, busbw in sorted(rates, reverse=True)[:8]:
        if algbw > rounding(algbw):
            least = (busbw - rounding(busbw)) / (algbw + rounding(algbw))
            most = (busbw + rounding(busbw)) / (algbw - rounding(algbw))
            if least <= high and most >= low:  # one damaged row should not hide the rest
                low, high = max(low, least), min(high, most)
    return low, high


def rounding(bytes_per_s: float) -> float:
    """Half the last digit of a printed rate, which has six characters to fit in."""
    if bytes_per_s >= 1e15:
        return bytes_per_s / 2
    return 0.00501e9 if bytes_per_s < 1e12 else 0.0501e9 if bytes_per_s < 1e13 else 0.501e9
