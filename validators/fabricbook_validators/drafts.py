"""A record file on its way through the audit, and the shelf of all of them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property, wraps
from pathlib import Path
from typing import Any, TypeVar

from fabricbook_core import text
from fabricbook_core.catalog import KINDS, Catalog, name_key
from fabricbook_core.errors import InputError
from fabricbook_core.plain import to_plain
from fabricbook_core.records import Measurement, Record
from fabricbook_validators.agreement import Comparison, Conflict
from fabricbook_validators.boards import inherit
from fabricbook_validators.citations import Citation, cited_figures
from fabricbook_validators.loader import LARGEST_RECORD_BYTES, Document, LoadError, load
from fabricbook_validators.nodes import Node, as_nodes
from fabricbook_validators.schemas import apply_types, schema, schema_errors
from fabricbook_validators.slots import Measure, Slot, figure_slots, references
from fabricbook_validators.units import unit_table

RECORD_SUFFIXES = (".yaml", ".yml")

_T = TypeVar("_T")


@dataclass(eq=False)
class Draft:
    """One file. The audit adds `groups` once it fits its schema, and `record` once it passes."""

    kind: str
    path: Path
    document: Document = field(default_factory=Document)
    load_error: LoadError | None = None
    fits_schema: bool = False
    groups: list[Comparison] = field(default_factory=list)
    # Figures that hold only under a `condition`. They are shown, and used for nothing.
    asides: list[Comparison] = field(default_factory=list)
    record: Record | None = None
    # The keys of `root` that came from the board that a system is like.
    inherited: list[str] = field(default_factory=list)

    @cached_property
    def id(self) -> str:
        return self.path.stem

    @property
    def root(self) -> Node:
        return self.document.root

    @property
    def written(self) -> Node:
        """The root as its file has it, without what a board lent."""
        root = copy(self.root)
        for key in self.inherited:
            del root[key]
        return root

    @cached_property
    def nodes(self) -> list[Node]:
        """Every mapping outside `sources`, whose keys are the contributor's own."""
        sources = {id(node) for node in self.root.child("sources").walk()}
        return [node for node in self.root.walk() if id(node) not in sources]

    @cached_property
    def schema_errors(self) -> list[Any]:
        return list(schema_errors(self.kind, self.root))

    @cached_property
    def slots(self) -> list[Slot]:
        return figure_slots(self.root)

    @cached_property
    def citations(self) -> list[Citation]:
        """Not what a board lent, since this record's source need not state it."""
        cited = cited_figures(self.root, self.slots)
        return [each for each in cited if each.field not in self.inherited]

    @property
    def conflicts(self) -> Iterator[Conflict]:
        return (conflict for group in self.groups for conflict in group.conflicts)

    def groups_of(self, measure: Measure, owner: Node | None = None) -> list[Comparison]:
        return [
            group
            for group in self.groups
            if group.measure == measure and (owner is None or group.owner is owner)
        ]

    def names(self) -> Iterator[tuple[str, str]]:
        """The names that it answers to besides its id, each with the key that holds it."""
        aliases = self.root.get("aliases")
        listed = [("aliases", alias) for alias in aliases] if isinstance(aliases, list) else []
        for key, name in (("name", self.root.get("name")), *listed):
            if isinstance(name, str):
                yield key, name


def parse_draft(kind: str, path: Path, content: str) -> Draft:
    try:
        document = load(content)
    except LoadError as error:
        return Draft(kind, path, load_error=error)
    apply_types(document.root, schema(kind))
    return Draft(kind, path, document)


def read_draft(kind: str, path: Path) -> Draft:
    try:
        content = text.decode(text.read_bytes(path, LARGEST_RECORD_BYTES))
    except InputError as error:
        hint = "A record is a YAML text file of at most 1 MB."
        return Draft(kind, path, load_error=LoadError(f"the file is unusable: {error}", hint))
    return parse_draft(kind, path, content)


def _stand_in(record: Record) -> Draft:
    """A draft for a record that has already passed, so that others can refer to it."""
    document = Document(as_nodes(to_plain(record)))
    return Draft(record.kind, Path(f"{record.id}.yaml"), document, fits_schema=True)


class Shelf:
    """Every draft, and in `passed` the typed records of those that have passed so far.

    The fabrics and accelerators of a `base` catalog count as passed.
    """

    def __init__(self, drafts: Iterable[Draft], base: Catalog | None = None) -> None:
        taken = [*base.records("fabric"), *base.records("accelerator")] if base else []
        drafts = [*drafts, *map(_stand_in, taken)]
        # A switch comes after the link that it switches, and an instance after its board.
        self.drafts = sorted(
            drafts, key=lambda d: (KINDS.index(d.kind), "switches" in d.root or "like" in d.root)
        )
        self._passed: dict[str, dict[str, Any]] = {kind: {} for kind in KINDS}
        by_kind = {f"{kind}s": records for kind, records in self._passed.items()}
        self.passed = Catalog(units=unit_table(), **by_kind)
        # The sound runs that each fabric paced, once all have passed.
        self.runs: dict[str, list[Measurement]] = defaultdict(list)
        self.worked_out: dict[tuple[object, Draft], Any] = {}
        self._by_vendor: dict[str, list[Draft]] = defaultdict(list)
        self._named: dict[tuple[str, str], list[Draft]] = defaultdict(list)
        for draft in self.drafts:
            draft.record = None  # a draft may be audited again, among others
            self._named[draft.kind, name_key(draft.id)].append(draft)
            if draft.kind == "accelerator":
                self._by_vendor[str(draft.root.get("vendor"))].append(draft)
        for draft in self.drafts:
            for _, name in draft.names():
                if draft not in (holders := self._named[draft.kind, name_key(name)]):
                    holders.append(draft)
        self._follow_renames()
        self._follow_boards()
        for record in taken:
            self._passed[record.kind][record.id] = record

    def named(self, kind: str, name: str) -> list[Draft]:
        """The drafts that answer to a name, any that has it as its id first."""
        return self._named.get((kind, name_key(name)), [])

    def of_vendor(self, vendor: str | None) -> list[Draft]:
        """The accelerators of one maker."""
        return self._by_vendor[vendor] if vendor else []

    def valid(self, kind: str, name: str) -> Draft | None:
        """The draft of that name, if it fits its schema."""
        return next((draft for draft in self.named(kind, name)[:1] if draft.fits_schema), None)

    def accept(self, draft: Draft, record: Record) -> None:
        draft.record = self._passed[draft.kind][draft.id] = record

    def _follow_renames(self) -> None:
        for draft in self.drafts:
            for node, key, kind in references(draft.root):
                if isinstance(node[key], list):
                    node[key][:] = [self._present_id(kind, name) for name in node[key]]
                else:
                    node[key] = self._present_id(kind, node[key])

    def _follow_boards(self) -> None:
        for draft in self.drafts:
            while draft.inherited:
                del draft.root[draft.inherited.pop()]
            name = draft.root.get("like")
            if draft.kind != "system" or not isinstance(name, str):
                continue
            boards = [each.root for each in self.named("system", name) if "like" not in each.root]
            draft.inherited = inherit(draft.root, boards[0]) if boards else []

    def _present_id(self, kind: str, name: object) -> object:
        targets = self.named(kind, name) if isinstance(name, str) else []
        return targets[0].id if targets else name


def linked(drafts: list[Draft]) -> list[Draft]:
    """The same drafts as the audit sees them: names made ids, and what boards lend filled in."""
    Shelf(drafts)
    return drafts


def once_per_audit(work: Callable[[Draft, Shelf], _T]) -> Callable[[Draft, Shelf], _T]:
    """For what several rules ask of one draft, after all that it refers to has been checked."""

    @wraps(work)
    def remembered(draft: Draft, shelf: Shelf) -> _T:
        if (work, draft) not in shelf.worked_out:
            shelf.worked_out[work, draft] = work(draft, shelf)
        result: _T = shelf.worked_out[work, draft]
        return result

    return remembered
