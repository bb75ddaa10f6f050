"""Every figure of a record with the source and the place that it cites."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from fabricbook_core import display
from fabricbook_core.addresses import is_pinned
from fabricbook_core.quantities import Quantity
from fabricbook_validators.nodes import Node
from fabricbook_validators.slots import Slot

Kind = Literal["quantity", "parameters", "name", "count", "geometry", "points", "result", "mark"]


@dataclass(frozen=True, eq=False)
class Citation:
    """`field` is the figure's path in the record. A geometry or a curve is one figure."""

    field: str
    kind: Kind
    value: str
    node: Node
    url: str | None
    quantity: Quantity | None = None

    @property
    def lines(self) -> str | None:
        return lines_of(self.node)

    @property
    def labels(self) -> list[str]:
        return [self.node[key] for key in ("part", "wording") if key in self.node]

    @property
    def has_place(self) -> bool:
        """A pinned file has lines that never move. A web page has only its words."""
        return bool(self.url and (self.lines or (self.labels and not is_pinned(self.url))))

    @property
    def is_checkable(self) -> bool:
        return self.has_place and "derived" not in self.node


def lines_of(node: Node) -> str | None:
    return str(node["lines"]) if "lines" in node else None


def cited_figures(root: Node, slots: list[Slot]) -> list[Citation]:
    """The figures of a record that fits its schema, in the order of the file."""
    if "engine" in root:
        return list(_results(root))
    quantities = {id(slot.node): slot.quantity for slot in slots}
    citations = []
    for field, node in _mappings(root, ""):
        if stated := _stated(field, node, id(node) in quantities):
            url = root.child("sources").child(node.get("source", "")).get("url")
            citations.append(Citation(*stated, node, url, quantities.get(id(node))))
    return citations


def _results(root: Node) -> Iterator[Citation]:
    """Each point of a serving run has a place of its own."""
    for index, node in enumerate(root.children("points")):
        url = root.child("sources").child(node.get("source", root.get("source", ""))).get("url")
        layout = display.layout(*(node.get(key, 1) for key in ("tp", "pp", "replicas", "ep")))
        value = f"{node['time_per_token']} a token at {layout}, concurrency {node['concurrency']}"
        yield Citation(f"points[{index}]", "result", value, node, url)


def _mappings(node: Node, path: str) -> Iterator[tuple[str, Node]]:
    yield path, node
    for key, value in node.items():
        if key not in ("sources", "points") and path != "geometry":
            for index, child in enumerate(node.children(key)):
                step = key if child is value else f"{key}[{index}]"
                yield from _mappings(child, f"{path}.{step}".lstrip("."))


def _stated(field: str, node: Node, has_unit: bool) -> tuple[str, Kind, str] | None:
    if has_unit:
        return field, "quantity", node["value"]
    if field.startswith("pass_marks"):
        return field, "mark", node["value"]
    if "value" in node:
        is_number = field in ("published_total", "context_length")
        return field, "parameters" if is_number else "name", str(node["value"])
    if "source" not in node:
        return None
    if "points" in node:
        return "points", "points", f"{len(node['points'])} points on {node['ranks']} ranks"
    if field == "geometry":
        return field, "geometry", f"{node['layers']} layers of width {node['hidden_size']}"
    if field == "adapters" or field.startswith("links") or "count" in node:
        counted = node.get("like") or node.get("accelerator") or node.get("fabric", "adapters")
        value = f"{node['count']} × {counted}" if "count" in node else counted
        return field or "count", "count", value + f" x{node.get('lanes')}" * ("lanes" in node)
    return None
