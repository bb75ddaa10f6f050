"""The points of a measurement, each a size with a time or a bandwidth, and of a serving run."""

from dataclasses import replace
from functools import lru_cache

from fabricbook_core.collectives import bus_factor
from fabricbook_core.errors import InputError
from fabricbook_core.plain import from_plain
from fabricbook_core.quantities import Dimension, parse_quantity
from fabricbook_core.records import Point, ServingPoint
from fabricbook_validators.citations import lines_of
from fabricbook_validators.nodes import Node
from fabricbook_validators.units import unit_table

TIMINGS = ("time", "busbw", "algbw")

_DIMENSIONS: dict[str, Dimension] = {
    "size": "size",
    "time": "time",
    "time_per_token": "time",
    "busbw": "data-rate",
    "algbw": "data-rate",
}


def timing_key(point: Node) -> str:
    """Which of `TIMINGS` the point states."""
    stated = [key for key in TIMINGS if key in point]
    if len(stated) != 1:
        raise InputError("a point needs exactly one of `time`, `busbw` and `algbw`")
    return stated[0]


def point_amount(point: Node, key: str) -> float:
    """Bytes, seconds or bytes a second, or an `InputError` that says what is wrong."""
    return _amount(point[key], _DIMENSIONS[key])


@lru_cache(maxsize=4096)
def _amount(text: str, dimension: Dimension) -> float:
    quantity = parse_quantity(text, unit_table())
    if quantity.unit.dimension != dimension:
        raise InputError(f"{text} is not a {dimension.replace('-', ' ')}")
    if quantity.unit.counts_bits and dimension == "size":
        raise InputError(f"{text} counts bits, and a buffer is stated in bytes")
    return float(f"{quantity.amount:.15g}")


def read_point(point: Node, root: Node) -> Point:
    key = timing_key(point)
    size, amount = point_amount(point, "size"), point_amount(point, key)
    if key == "time":
        return Point(size, amount)
    factor = bus_factor(root["collective"], root["ranks"]) if key == "busbw" else 1
    return Point(size, float(f"{factor * size / amount:.6g}"))


def read_points(root: Node) -> list[Point] | None:
    """In the file's order, or None if one cannot be read."""
    try:
        return [read_point(point, root) for point in root.children("points")]
    except InputError:
        return None


def read_serving_point(node: Node, root: Node) -> ServingPoint:
    point = from_plain(
        ServingPoint,
        node,
        time_per_token_s=point_amount(node, "time_per_token"),
        source=node.get("source", root.get("source")),
        lines=lines_of(node),
    )
    if each := node.get("tokens_per_s_per_gpu"):
        return replace(point, tokens_per_s=each * point.gpus)
    return point
