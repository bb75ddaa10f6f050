"""The mistakes that `mutate` plants: in one figure, or alike in every witness of one."""

from collections.abc import Iterator
from dataclasses import dataclass

from fabricbook_core.catalog import Catalog
from fabricbook_core.quantities import Quantity, parse_quantity
from fabricbook_core.records import Accelerator, Fabric, Figure
from fabricbook_validators import phrases
from fabricbook_validators.agreement import Comparison
from fabricbook_validators.drafts import Draft
from fabricbook_validators.entries import Entry
from fabricbook_validators.nodes import Node
from fabricbook_validators.points import timing_key
from fabricbook_validators.readings import bits_for_bytes
from fabricbook_validators.rules.generations import series_of
from fabricbook_validators.units import unit_table

# New values for keys of the record's mappings, by their place in `Draft.nodes`. None removes one.
Edit = dict[int, dict[str, object]]

LINK_RATES = "link rates"
_SCOPES = ("lane", "link", "device", "node")
_SUBJECTS = {"capacity": "memory size", "bandwidth": "memory bandwidth", "compute": "compute"}
_FLIPPED = {"dense": "sparse", "sparse": "dense"}


@dataclass(frozen=True)
class Mistake:
    """It is caught only if each of its `ways` is. `has_handle`: something else bears on it."""

    subject: str
    name: str
    place: str
    ways: tuple[Edit, ...]
    has_handle: bool
    is_alike: bool = False


class Planter:
    """The mistakes that can be made in one record that has passed the audit."""

    def __init__(self, draft: Draft, catalog: Catalog) -> None:
        self._draft, self._catalog = draft, catalog
        self._index = {id(node): index for index, node in enumerate(draft.nodes)}

    def mistakes(self) -> Iterator[Mistake]:
        figures = iter(self._draft.record.figures if self._draft.record else ())
        for group in self._draft.groups:
            for entry in group.entries:
                yield from self._single(entry, next(figures))
            yield from self._alike(group)
        yield from self._counts()
        yield from self._points()

    def rewritings(self) -> Iterator[tuple[str, Edit]]:
        """Right changes, which must raise nothing: each rate in other units."""
        units = {"GB/s": 1e9, "TB/s": 1e12, "Gb/s": 1e9 / 8}
        for slot in self._draft.slots:
            if slot.measure in ("rate", "bandwidth") and slot.quantity:
                for symbol, size in (
                    units.items() if slot.quantity.unit.dimension == "data-rate" else ()
                ):
                    value = f"{slot.quantity.amount / size:.12g} {symbol}"
                    yield self._place(slot.node), self._edit(slot.node, value=value)

    def _place(self, node: Node) -> str:
        return f"{self._draft.path}:{node.position.line}"

    def _edit(self, node: Node, **values: object) -> Edit:
        return {self._index[id(node)]: values}

    def _single(self, entry: Entry, figure: Figure) -> Iterator[Mistake]:
        node, quantity = entry.node, entry.quantity
        rate = "adapters" if self._draft.kind == "system" else LINK_RATES
        subject = rate if entry.measure == "rate" else _SUBJECTS.get(entry.measure)
        if node is None or quantity is None or subject is None:
            return
        ways: dict[str, list[dict[str, object]]] = {
            "doubled": [{"value": scaled(quantity, 2)}],
            "halved": [{"value": scaled(quantity, 0.5)}],
        }
        if entry.measure == "compute":
            ways["sparsity flipped"] = [{"sparsity": _FLIPPED[node["sparsity"]]}]
        else:
            ways["bits for bytes"] = [{"value": _in_other_unit(quantity)}]
        if entry.measure == "rate":
            bases = sorted({"per-direction", "bidirectional"} - {entry.basis})
            ways["basis flipped"] = [{"bandwidth_basis": basis} for basis in bases]
            ways["scope changed"] = [{"scope": each} for each in _SCOPES if each != entry.scope]
            ways["source dropped"] = [{"source": None}]
        for name, each in ways.items():
            edits = tuple(self._edit(node, **values) for values in each)
            yield Mistake(subject, name, self._place(node), edits, bool(figure.witnesses))

    def _counts(self) -> Iterator[Mistake]:
        root = self._draft.root
        for subject, key in (("link counts", "links"), ("adapters", "adapters")):
            for node in root.children(key):
                if (count := node.get("count", 1)) > 1 and "source" in node:
                    for name, wrong in (("count doubled", 2 * count), ("count halved", count // 2)):
                        edit = self._edit(node, count=wrong)
                        yield Mistake(subject, name, self._place(node), (edit,), "rates" in node)

    def _points(self) -> Iterator[Mistake]:
        points = self._draft.root.children("points")
        if not points or self._draft.kind != "measurement":
            return
        for name, key, factors in (
            ("times in the wrong unit", timing_key(points[0]), (1e3, 1e-3)),
            ("sizes doubled", "size", (2,)),
            ("sizes halved", "size", (0.5,)),
        ):
            ways: tuple[Edit, ...] = tuple(
                {
                    self._index[id(point)]: {
                        key: scaled(parse_quantity(point[key], unit_table()), by)
                    }
                    for point in points
                    if key in point
                }
                for by in factors
            )
            yield Mistake("measurements", name, self._place(points[0]), ways, False)

    def _alike(self, group: Comparison) -> Iterator[Mistake]:
        """Every figure of the list is wrong by one factor, so that they still agree."""
        used = group.used()
        if used is None or used.node is None or used.quantity is None:
            return
        is_bits = used.dimension != "data-rate" or used.quantity.unit.counts_bits
        by_measure: dict[str, dict[str, tuple[float, ...]]] = {
            "rate": {"direction": (2, 0.5), "bits": (8,) if is_bits else (1 / 8,)},
            "bandwidth": {"bits": (1 / 8,)},
            "compute": {"sparsity": (2,)},
        }
        for name, each in by_measure.get(group.measure, {}).items():
            for factor in each if name != "direction" or used.basis != "unstated" else ():
                edit = {self._index[id(e.node)]: _slipped(e, factor) for e in group.entries}
                place = f"{self._place(used.node)} (× {factor:g})"
                yield Mistake(name, name, place, (edit,), self._has_handle(group, name), True)

    def _has_handle(self, group: Comparison, name: str) -> bool:
        """Whether any words, figure or record outside the list bears on such a mistake in it."""
        record, catalog = self._draft.record, self._catalog
        words = " ".join(entry.node.get("wording", "") for entry in group.entries if entry.node)
        if isinstance(record, Accelerator) and group.measure == "bandwidth":
            return bool(group.outside or (record.memory_bytes and not record.memory_on_chip))
        if isinstance(record, Accelerator) and group.measure == "compute":
            kin = [a for a in catalog.accelerators.values() if a.vendor == record.vendor]
            has_types = len(self._draft.groups_of("compute")) > 1
            has_siblings = sum(each.generation == record.generation for each in kin) > 1
            return bool(phrases.sparsities(words) or has_siblings or (has_types and len(kin) > 1))
        if group.outside or (name == "direction" and phrases.directions(words)):
            return True
        if not isinstance(record, Fabric):
            return name == "bits"  # it belongs to a part, which has a slot or a memory
        parts = [a for a in catalog.accelerators.values() for x in a.links if x.fabric == record.id]
        is_restated = any(each.switches == record.id for each in catalog.fabrics.values()) or any(
            part.used_figure(f"{record.id} rate") for part in parts
        )
        is_measured = any("measured" in each for f in record.figures for each in f.witnesses)
        is_in_series = len(series_of(record, catalog)) > 1
        return is_restated or is_measured or is_in_series or (name == "bits" and bool(parts))


def scaled(quantity: Quantity, factor: float) -> str:
    return f"{float(quantity.number) * factor:.12g} {quantity.unit.symbol}"


def _in_other_unit(quantity: Quantity) -> str:
    if quantity.unit.dimension in ("data-rate", "size"):
        return bits_for_bytes(quantity).canonical
    return f"{quantity.digits} {quantity.unit.symbol[0]}B/s"


def _slipped(entry: Entry, factor: float) -> dict[str, object]:
    """The wrong label that gives this factor, where there is one, and otherwise a wrong number."""
    assert entry.quantity is not None
    labels: dict[tuple[str | None, float], dict[str, object]] = {
        ("bidirectional", 2): {"bandwidth_basis": "per-direction"},
        ("per-direction", 0.5): {"bandwidth_basis": "bidirectional"},
        ("sparse", 2): {"sparsity": "dense"},
    }
    if entry.dimension == "data-rate" and factor == (
        8 if entry.quantity.unit.counts_bits else 1 / 8
    ):
        return {"value": _in_other_unit(entry.quantity)}
    return labels.get(
        (entry.basis or entry.sparsity, factor), {"value": scaled(entry.quantity, factor)}
    )
