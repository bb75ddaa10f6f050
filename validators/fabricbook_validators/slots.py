"""Where each kind of record keeps its figures and its references.

These walks accept any shape, so that they also serve a record that fails its schema.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from fabricbook_core.errors import InputError
from fabricbook_core.quantities import Dimension, Quantity, parse_quantity
from fabricbook_validators.nodes import Node
from fabricbook_validators.units import unit_table

Measure = Literal["rate", "capacity", "bandwidth", "bus_width", "data_rate", "compute"]

_MEMORY: dict[Measure, str] = {
    "capacity": "memory capacity",
    "bandwidth": "memory bandwidth",
    "bus_width": "memory bus width",
    "data_rate": "memory data rate",
}
_DIMENSIONS: dict[Measure, tuple[Dimension, ...]] = {
    "rate": ("data-rate",),
    "capacity": ("size",),
    "bandwidth": ("data-rate",),
    "bus_width": ("size",),
    "data_rate": ("data-rate", "transfer-rate"),
    "compute": ("compute",),
}
_LANE_DIMENSIONS: tuple[Dimension, ...] = ("data-rate", "transfer-rate", "symbol-rate")


@dataclass(frozen=True, eq=False)
class Slot:
    """A figure's mapping. Figures with one `owner` and `label` state the same thing."""

    node: Node
    owner: Node
    measure: Measure
    label: str
    quantity: Quantity | None
    unreadable: str | None

    @property
    def dimensions(self) -> tuple[Dimension, ...]:
        if self.measure == "rate" and self.node.get("scope") == "lane":
            return _LANE_DIMENSIONS
        return _DIMENSIONS[self.measure]


def figure_slots(root: Node) -> list[Slot]:
    """Every figure that has a unit, parsed."""
    slots = []
    for node, owner, measure, label in _places(root):
        if isinstance(text := node.get("value"), str):
            try:
                quantity = parse_quantity(text, unit_table())
                slots.append(Slot(node, owner, measure, label, quantity, None))
            except InputError as error:
                slots.append(Slot(node, owner, measure, label, None, str(error)))
    return slots


def _places(root: Node) -> Iterator[tuple[Node, Node, Measure, str]]:
    memory = root.child("memory")
    for measure, label in _MEMORY.items():
        for node in memory.children(measure):
            yield node, memory, measure, label
    for node in root.children("compute"):
        yield node, root, "compute", f"{node.get('type')} compute"
    owners = [(root, "rate"), (root.child("adapters"), "adapter rate")]
    owners += [(link, f"{link.get('fabric')} rate") for link in root.children("links")]
    for owner, label in owners:
        for node in owner.children("rates"):
            yield node, owner, "rate", label


def references(root: Node) -> Iterator[tuple[Node, str, str]]:
    """Each mention of other records: its mapping, its key and the kind that it names."""
    keys = {"fabric": "fabric", "switches": "fabric", "accelerator": "accelerator"}
    keys |= {"system": "system", "like": "system", "default_systems": "system", "model": "model"}
    for node in (root, root.child("adapters"), *root.children("links"), *root.children("shown_on")):
        for key, kind in keys.items():
            if names_in(node.get(key)):
                yield node, key, kind


def names_in(value: object) -> list[str]:
    """One name, or a list of them."""
    return [
        each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)
    ]
