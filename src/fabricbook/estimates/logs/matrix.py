"""What a topology matrix says about how a node is wired."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from fabricbook.inputs.logs.parsed import PathMatrix
from fabricbook_core.records import Accelerator, System


def wired_as_shown(
    system: System, part: Accelerator, matrix: PathMatrix, gpus: Sequence[int]
) -> System:
    """The system with the links that the matrix shows among these GPUs."""
    links = _links(matrix, gpus)
    counts = set(links.values())
    system = replace(system, count=len(matrix.to_gpus), per_host=None)
    if not any(counts):
        return replace(system, topology="pcie", fabric=None)
    if is_switched(matrix, part):
        return replace(system, topology="switch")
    direct = replace(system, fabric=None)
    if part.scale_up and part.scale_up.link_rate is None:
        # Only the part's total is on record, so it is spread over the links that the group has.
        direct = replace(direct, count=len(gpus))
    if len(counts) == 1:
        return replace(direct, topology="mesh", links_per_peer=counts.pop())
    wiring = tuple((first, second, count) for (first, second), count in links.items() if count)
    return replace(direct, topology="hybrid-mesh", wiring=wiring)


def is_switched(matrix: PathMatrix, part: Accelerator) -> bool:
    """Behind a switch every pair shows all of a GPU's links, more than direct wiring could."""
    size = len(matrix.to_gpus)
    counts = set(_links(matrix, range(size)).values())
    owned = part.scale_up.count if part.scale_up else None
    return len(counts) == 1 and owned is not None and counts.pop() * (size - 1) > owned


def fewest_links(matrix: PathMatrix, gpus: Sequence[int]) -> int:
    return min(_links(matrix, gpus).values(), default=0)


def crosses_sockets(matrix: PathMatrix, gpus: Sequence[int]) -> bool:
    return any(matrix.to_gpus[a][b] in ("SYS", "SOC") for a, b in combinations(gpus, 2))


def near_adapters(matrix: PathMatrix) -> int:
    """The adapters that share a PCIe switch with a GPU."""
    columns = zip(*matrix.to_adapters, strict=False)
    return sum(any(path in ("PIX", "PXB") for path in column) for column in columns)


def describe(matrix: PathMatrix) -> str:
    gpus = range(len(matrix.to_gpus))
    counts = sorted(set(_links(matrix, gpus).values()))
    shown = " or ".join(str(count) for count in counts if count)
    if matrix.fabric is None:
        links = "only their PCIe paths shown"
    elif not shown:
        links = f"no {matrix.fabric}"
    elif matrix.fabric == "xGMI":
        links = f"xGMI between {'every pair' if counts[0] else 'some pairs'}"
    elif counts[0]:
        links = f"{shown} NVLink links between every pair"
    else:
        links = f"{shown} NVLink links between some pairs and none between others"
    sockets = "; some traffic crosses CPU sockets" if crosses_sockets(matrix, gpus) else ""
    adapters = len(matrix.to_adapters[0])
    near = f"{near_adapters(matrix)} on a GPU's own PCIe switch"
    ports = f" Network ports: {adapters}, with {near}." if adapters else ""
    return f"{len(gpus)} GPU{'s' * (len(gpus) > 1)} with {links}{sockets}.{ports}"


def _links(matrix: PathMatrix, gpus: Sequence[int]) -> dict[tuple[int, int], int]:
    pairs = combinations(enumerate(gpus), 2)
    paths = {(i, j): matrix.to_gpus[a][b] for (i, a), (j, b) in pairs}
    return {
        pair: int(path[2:]) if path.startswith("NV") else int(path == "XGMI")
        for pair, path in paths.items()
    }
