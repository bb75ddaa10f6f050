"""Builds the typed record of a draft that has passed its rules."""

from collections.abc import Callable
from typing import Any

from fabricbook_core.catalog import Catalog
from fabricbook_core.errors import InputError
from fabricbook_core.plain import from_plain, to_plain
from fabricbook_core.precision import Precision, named_format
from fabricbook_core.records import (
    Absence,
    Accelerator,
    Adapters,
    Dispute,
    Fabric,
    Figure,
    Link,
    Measurement,
    Model,
    PassMark,
    Place,
    Record,
    ServingRun,
    Source,
    Span,
    System,
)
from fabricbook_validators.agreement import Comparison, span_of
from fabricbook_validators.citations import lines_of
from fabricbook_validators.drafts import Draft, Shelf, once_per_audit
from fabricbook_validators.entries import Entry
from fabricbook_validators.grouping import narrowed_link_rate
from fabricbook_validators.nodes import Node
from fabricbook_validators.points import read_points, read_serving_point
from fabricbook_validators.slots import references
from fabricbook_validators.support import independent_witnesses, support


@once_per_audit
def normalise(draft: Draft, shelf: Shelf) -> Record | None:
    """The typed record, or None if one that it depends on has not passed."""
    return _BUILDERS[draft.kind](draft, shelf.passed)


def _common(draft: Draft, *extra: Figure) -> dict[str, Any]:
    root, dispute = draft.root, None
    if "dispute" in root:
        names = root["dispute"].children("names")
        figures = tuple(_plain_figure(name, "name") for name in names)
        dispute = Dispute(summary=root["dispute"]["summary"], names=figures)
    groups = (*draft.groups, *draft.asides)
    return {
        "id": draft.id,
        "dispute": dispute,
        "figures": (*(_figure(draft, g, entry) for g in groups for entry in g.entries), *extra),
        "_places": tuple(
            Place(each.field, each.lines, each.is_checkable) for each in draft.citations
        ),
        "absent": tuple(Absence(figure=k, reason=v) for k, v in root.child("absent").items()),
        "sources": tuple(from_plain(Source, v, key=k) for k, v in root.child("sources").items()),
    }


def _plain_figure(node: Node, quantity: str) -> Figure:
    return from_plain(Figure, node, quantity=quantity, lines=lines_of(node))


def _figure(draft: Draft, group: Comparison, entry: Entry) -> Figure:
    assert entry.node is not None and entry.quantity is not None
    witnesses = independent_witnesses(draft.root, group, entry)
    alike = [
        each
        for each in draft.groups
        if (id(each.owner), each.label) == (id(group.owner), group.label)
    ]
    sides = _taken(draft, alike)
    is_used = entry is group.used() and group in sides
    return from_plain(
        Figure,
        entry.node,
        quantity=group.label,
        value=_canonical(entry),
        lines=lines_of(entry.node),
        conversion=entry.conversion() if group.measure not in ("bus_width", "data_rate") else (),
        used=is_used,
        decisive=is_used and group is _deciding(sides),
        witnesses=tuple(dict.fromkeys(map(_cited, witnesses))),
        support=support(draft.root, group, entry),
    )


def _taken(draft: Draft, groups: list[Comparison]) -> list[Comparison]:
    """Every side of a dispute, unless the record says which one is used."""
    favoured = draft.root.child("dispute").get("used")
    return [group for group in groups if favoured and group.claim == favoured] or groups


def _deciding(sides: list[Comparison]) -> Comparison:
    """The side that gives the one number: the highest memory bandwidth, and else the lowest."""
    for level in ("link", "device", "lane") if len(sides) > 1 else ():
        spans = {side: span for side in sides if (span := span_of([side], level))}
        if spans and sides[0].measure == "bandwidth":
            return max(spans, key=lambda side: spans[side].high)
        if spans:
            return min(spans, key=lambda side: spans[side].low)
    return sides[0]


def _canonical(entry: Entry) -> str:
    return entry.quantity.canonical if entry.quantity else entry.text


def _cited(entry: Entry) -> str:
    source = entry.node.get("source") if entry.node else None
    return f"{_canonical(entry)} ({source})" if source else _canonical(entry)


def _fabric(draft: Draft, _passed: Catalog) -> Fabric:
    groups = _taken(draft, draft.groups_of("rate"))
    link_rate = span_of(groups, "link")
    widths = {entry.lanes_per_link for g in groups for entry in g.entries if entry.scope == "lane"}
    lanes = widths.pop() if len(widths) == 1 else None
    return from_plain(
        Fabric,
        draft.root,
        **_common(draft),
        lane_rate=link_rate.times(1 / lanes) if link_rate and lanes else span_of(groups, "lane"),
        link_rate=link_rate,
        device_rate=span_of(groups, "device"),
        lanes_per_link=lanes,
        in_switch_reduction="in_switch_reduction" in draft.root,
    )


def _link(node: Node, groups: list[Comparison], fabric: Fabric) -> Link:
    role = node.get("role", fabric.role)
    count = node.get("count", 1 if role == "host" else None)
    link_rate = narrowed_link_rate(fabric, node.get("lanes"))
    stated_link, stated = span_of(groups, "link"), span_of(groups, "device")
    # The fabric's arithmetic is exact, unless it is a range or this part is excused from it.
    is_exact = link_rate is not None and link_rate.low == link_rate.high
    if groups and (not is_exact or any(group.conflicts for group in groups)):
        link_rate = stated_link or link_rate
    device_rate = link_rate.times(count) if link_rate and count else stated or fabric.device_rate
    return from_plain(
        Link,
        node,
        role=role,
        count=count,
        link_rate=link_rate,
        device_rate=device_rate,
        lines=lines_of(node),
    )


def _accelerator(draft: Draft, passed: Catalog) -> Accelerator | None:
    nodes, memory = draft.root.children("links"), draft.root.child("memory")
    if any(node["fabric"] not in passed.fabrics for node in nodes):
        return None

    def dense(*types: str) -> float | None:
        labels = [f"{each} compute" for each in types]
        spans = (
            span_of(_taken(draft, [g for g in draft.groups if g.label == x]), "device")
            for x in labels
        )
        return next((span.low for span in spans if span), None)

    return from_plain(
        Accelerator,
        draft.root,
        **_common(draft),
        memory_type=memory.get("type"),
        memory_on_chip=memory.get("on_chip", False),
        memory_bytes=_low(span_of(_taken(draft, draft.groups_of("capacity")), "device")),
        memory_bandwidth=span_of(_taken(draft, draft.groups_of("bandwidth")), "device"),
        dense_16bit_ops_per_s=dense("bf16", "fp16"),
        dense_8bit_ops_per_s=dense("fp8", "int8"),
        dense_4bit_ops_per_s=dense("fp4"),
        links=tuple(
            _link(
                node, _taken(draft, draft.groups_of("rate", node)), passed.fabrics[node["fabric"]]
            )
            for node in nodes
        ),
    )


def _model(draft: Draft, _passed: Catalog) -> Model:
    root = draft.root
    figures = (
        _plain_figure(node, key.replace("_", " "))
        for key in ("published_total", "precision", "context_length")
        for node in root.children(key)
    )
    return from_plain(
        Model,
        root,
        **_common(draft, *figures),
        geometry_source=root["geometry"].get("source"),
        precision=_precision(root["precision"]) if "precision" in root else None,
        context_length=int(root["context_length"]["value"]) if "context_length" in root else None,
    )


def _precision(node: Node) -> Precision:
    usual = named_format(node["value"]) or Precision(format=node["value"], bits=node["bits"])
    return from_plain(Precision, {**to_plain(usual), **node})


def _system(draft: Draft, passed: Catalog) -> System | None:
    if not _references_passed(draft, passed):
        return None
    root, adapters = draft.root, _adapters(draft, passed)
    return from_plain(
        System,
        root,
        **_common(draft),
        adapters=adapters,
        wiring_source=root.get("source"),
        pass_marks=tuple(map(_pass_mark, root.children("pass_marks"))),
    )


def _pass_mark(node: Node) -> PassMark:
    """The schema allows only one unit for each of its amounts."""
    sizes = [int(word) * 2**30 for word in node["sizes"].split() if word.isdecimal()]
    return from_plain(
        PassMark,
        node,
        busbw_bytes_per_s=float(node["value"].split()[0]) * 1e9,
        smallest_bytes=min(sizes),
        largest_bytes=max(sizes),
        lines=lines_of(node),
    )


def _measurement(draft: Draft, passed: Catalog) -> Measurement | None:
    """Rules that need the machine ask early, so a point or a reference may be at fault."""
    points = read_points(draft.root)
    if points is None or not _references_passed(draft, passed):
        return None
    return from_plain(
        Measurement,
        draft.root,
        **_common(draft),
        points=tuple(sorted(points)),
        adapters=_adapters(draft, passed),
        points_source=draft.root.get("source"),
    )


def _serving_run(draft: Draft, passed: Catalog) -> ServingRun | None:
    """As `_measurement`."""
    root = draft.root
    try:
        points = tuple(read_serving_point(node, root) for node in root.children("points"))
    except InputError:
        return None
    if not _references_passed(draft, passed):
        return None
    return from_plain(ServingRun, root, **_common(draft), points=points)


def _references_passed(draft: Draft, passed: Catalog) -> bool:
    return all(
        node[key] in getattr(passed, f"{kind}s") for node, key, kind in references(draft.root)
    )


def _adapters(draft: Draft, passed: Catalog) -> Adapters | None:
    if not (node := draft.root.get("adapters")):
        return None
    fabric = passed.fabrics.get(node.get("fabric", ""))
    rate = span_of(_taken(draft, draft.groups_of("rate")), "link") or (
        fabric.link_rate if fabric else None
    )
    return from_plain(Adapters, node, per_direction_bytes_per_s=_low(rate))


def _low(span: Span | None) -> float | None:
    return span.low if span else None


_BUILDERS: dict[str, Callable[[Draft, Catalog], Record | None]] = {
    "fabric": _fabric,
    "accelerator": _accelerator,
    "model": _model,
    "system": _system,
    "measurement": _measurement,
    "run": _serving_run,
}
