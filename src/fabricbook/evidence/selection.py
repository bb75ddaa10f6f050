"""Which figures to verify. A record that fails the audit is welcome: its source settles why."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf
from pathlib import Path

from fabricbook.inputs.auditing import AuditError
from fabricbook_core.catalog import find_record, name_key
from fabricbook_core.records import Record
from fabricbook_validators.audit import audit_drafts
from fabricbook_validators.citations import Citation
from fabricbook_validators.drafts import Draft, linked
from fabricbook_validators.folder import read_drafts

# What a figure's mapping may hold without changing what its source must show.
_REMARKS = ("source", "note", "notes", "summary", "claim", "sources", "aliases", "rates")


def named_drafts(folder: Path, names: Sequence[str]) -> list[Draft]:
    """The records that answer to the names, of any kind; with no names, all."""
    drafts = linked(read_drafts(folder))
    wanted = set()
    for name in names:
        by_id = [draft for draft in drafts if name_key(draft.id) == name_key(name)]
        wanted.add(by_id[0].id if by_id else find_record(name, map(_names, drafts), "record").id)
    return [draft for draft in drafts if draft.id in wanted or not names]


def _names(draft: Draft) -> Record:
    names = tuple(name for _, name in draft.names())
    vendor = draft.root.get("vendor")
    return Record(id=draft.id, name=draft.id, aliases=names, vendor=str(vendor or "") or None)


def readable_drafts(folder: Path, drafts: list[Draft]) -> list[Draft]:
    if broken := [draft for draft in drafts if not _is_readable(draft)]:
        raise AuditError(folder, audit_drafts(broken))
    return drafts


def _is_readable(draft: Draft) -> bool:
    return draft.load_error is None and not draft.schema_errors


def changed_citations(drafts: list[Draft], earlier: list[Draft]) -> list[tuple[Draft, Citation]]:
    """The figures whose value, basis, address or place is new.

    So is one that rose among its witnesses, since the catalog may now use it.
    """
    known: dict[tuple[object, ...], int] = {}
    for draft in linked(earlier):
        for citation, rank in _ranked(draft) if _is_readable(draft) else ():
            known.setdefault(_claim(draft, citation), rank)
    return [
        (draft, citation)
        for draft in drafts
        for citation, rank in _ranked(draft)
        if known.get(_claim(draft, citation), inf) > rank
    ]


def _ranked(draft: Draft) -> Iterator[tuple[Citation, int]]:
    """Each figure, and how many that state the same thing stand before it."""
    seen: Counter[tuple[int, str]] = Counter()
    ranks = {}
    for slot in draft.slots:
        ranks[id(slot.node)] = seen[id(slot.owner), slot.label]
        seen[id(slot.owner), slot.label] += 1
    return ((citation, ranks.get(id(citation.node), 0)) for citation in draft.citations)


def _claim(draft: Draft, citation: Citation) -> tuple[object, ...]:
    lent = draft.inherited if citation.node is draft.root else ()
    said = sorted((k, repr(v)) for k, v in citation.node.items() if k not in (*_REMARKS, *lent))
    return draft.kind, draft.id, citation.field.rstrip("[0123456789]"), citation.url, *said
