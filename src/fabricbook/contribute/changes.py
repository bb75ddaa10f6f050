"""What a change to the records moves: figures, B* cells and tiers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from fabricbook.contribute.statements import statements
from fabricbook.estimates.bstar.table import HEADLINE_MODELS, TableRow, tabulate
from fabricbook_core.catalog import KINDS, Catalog
from fabricbook_core.facts import key_facts
from fabricbook_core.records import Record
from fabricbook_validators.audit import audit_drafts
from fabricbook_validators.drafts import Draft, linked

_AS_TYPED = ("Vendor", "Status", "Aliases", "Device names", "Default systems", "Role")
_CITATION = re.compile(r" \[[^][]+\]")


@dataclass(frozen=True)
class Change:
    """One thing that moved. `before` is null for what is new, and `after` for what is gone.

    For `b_star`, `b_star_high` and `tier`, `record` is the fabric and the last three name the row.
    """

    kind: Literal["record", "figure", "b_star", "b_star_high", "tier"]
    record: str
    subject: str
    before: str | float | None
    after: str | float | None
    accelerator: str | None = None
    scope: str | None = None
    model: str | None = None


@dataclass(frozen=True)
class Diff:
    """The changes from a git ref to the working tree."""

    ref: str
    changes: tuple[Change, ...]


def changes_between(before: list[Draft], after: list[Draft], new: Catalog) -> tuple[Change, ...]:
    """`new` is the catalog of `after`. What fails today's audit in `before` is compared as text."""
    olds, news = ({(each.kind, each.id): each for each in side} for side in (before, after))
    edited = {key for key in {*olds, *news} if _root(olds.get(key)) != _root(news.get(key))}
    old = _catalog(before)
    linked(after)
    # Untouched records that rest on one that fails have no results at the ref to compare with.
    is_whole = all(draft.record for key, draft in olds.items() if key not in edited)
    records = {(record.kind, record.id): record for record in new.records()}
    changes: list[Change] = []
    compared = {*olds, *news} if all(draft.record for draft in before) else edited
    for key in sorted(compared, key=lambda each: (KINDS.index(each[0]), each[1])):
        was, now = olds.get(key), news.get(key)
        changes += _record_changes(key, was, now)
        if now and key in edited:
            changes += _differences(key[1], _said(was), statements(now))
        if was and was.record and now:
            results = _results(was.record, old), _results(records[key], new)
            changes += _differences(key[1], *results)
    return (*changes, *_table_changes(old, new, is_whole))


def _root(draft: Draft | None) -> object:
    return draft and (draft.written or str(draft.load_error))


def _said(draft: Draft | None) -> dict[str, str]:
    return statements(draft) if draft and draft.fits_schema else {}


def _catalog(drafts: list[Draft]) -> Catalog:
    catalog = audit_drafts(drafts)._catalog
    known = catalog.accelerators
    fabrics = {
        name: replace(fabric, shown_on=tuple(p for p in fabric.shown_on if p.accelerator in known))
        for name, fabric in catalog.fabrics.items()
    }
    return replace(catalog, fabrics=fabrics)


def _record_changes(key: tuple[str, str], was: Draft | None, now: Draft | None) -> Iterator[Change]:
    kind, name = key
    if was is None or now is None or was.record is None:
        before = None if was is None else was.record.name if was.record else "failed the audit"
        yield Change("record", name, kind, before, now.root["name"] if now else None)


def _differences(name: str, old: dict[str, str], new: dict[str, str]) -> Iterator[Change]:
    for subject in old | new:
        if old.get(subject) != new.get(subject):
            yield Change("figure", name, subject, old.get(subject), new.get(subject))


def _results(record: Record, catalog: Catalog) -> dict[str, str]:
    """What the catalog makes of a record, which may move when another record changes."""
    facts = key_facts(record, catalog)
    return {
        label.lower(): _CITATION.sub("", value) for label, value in facts if label not in _AS_TYPED
    }


def _table_changes(old: Catalog, new: Catalog, is_whole: bool) -> Iterator[Change]:
    for model in HEADLINE_MODELS:
        olds, news = _rows(old, model), _rows(new, model)
        for key in sorted({*olds, *news}):
            (fabric, part, scope), pair = key, (olds.get(key), news.get(key))
            if pair[0] is None and not is_whole:
                continue  # the row may have been there all along, had the ref passed the audit
            is_range = any(row and row.b_star_high != row.b_star for row in pair)
            for field in ("b_star", "b_star_high", "tier"):
                before, after = (getattr(row, field, None) for row in pair)
                if before != after and (is_range or field != "b_star_high"):
                    subject = f"{part}, {scope}, {model}"
                    yield Change(field, fabric, subject, before, after, part, scope, model)


def _rows(catalog: Catalog, model: str) -> dict[tuple[str, str, str], TableRow]:
    rows = tabulate(catalog, catalog.models[model]).rows if model in catalog.models else ()
    return {(row.fabric, row.accelerator, row.scope): row for row in rows}
