"""What a change to the records moves: figures, B* cells and tiers."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from fabricbook.estimates.bstar.table import HEADLINE_MODELS, TableRow, tabulate
from fabricbook_core import display
from fabricbook_core.catalog import KINDS, Catalog
from fabricbook_core.facts import as_stated, key_facts
from fabricbook_core.records import Measurement, Record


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


def changes_between(
    old: Catalog, new: Catalog, failing: set[tuple[str, str]]
) -> tuple[Change, ...]:
    """`failing` has the kind and id of each old record that fails the audit."""
    return (*_record_changes(old, new, failing), *_table_changes(old, new))


def _record_changes(old: Catalog, new: Catalog, failing: set[tuple[str, str]]) -> Iterator[Change]:
    olds, news = ({(r.kind, r.id): r for r in catalog.records()} for catalog in (old, new))
    for key in sorted({*olds, *news, *failing}, key=lambda each: (KINDS.index(each[0]), each[1])):
        (kind, name), before, after = key, olds.get(key), news.get(key)
        if before is None or after is None:
            was = before.name if before else "failed the audit" if key in failing else None
            yield Change("record", name, kind, was, after.name if after else None)
        elif before != after:
            was_stated, is_stated = _statements(before, old), _statements(after, new)
            moved = [
                Change("figure", name, subject, was_stated.get(subject), is_stated.get(subject))
                for subject in was_stated | is_stated
                if was_stated.get(subject) != is_stated.get(subject)
            ]
            yield from moved or [Change("record", name, "other fields", "as they were", "edited")]


def _statements(record: Record, catalog: Catalog) -> dict[str, str]:
    """Each stated figure, keyed so that adding one does not shift the rest; then the results."""
    seen: Counter[str] = Counter()
    statements = {}
    for figure in record.figures:
        subject = f"{figure.quantity} as stated in {figure.source}"
        seen[subject] += 1
        statements[subject + f" ({seen[subject]})" * (seen[subject] > 1)] = as_stated(figure)
    for point in record.points if isinstance(record, Measurement) else ():
        subject = f"time at {display.message_size(point.size_bytes)}"
        statements[subject] = f"{point.time_s * 1e6:.10g} µs"
    return statements | {label.lower(): value for label, value in key_facts(record, catalog)}


def _table_changes(old: Catalog, new: Catalog) -> Iterator[Change]:
    for model in HEADLINE_MODELS:
        olds, news = _rows(old, model), _rows(new, model)
        for key in sorted({*olds, *news}):
            (fabric, part, scope), pair = key, (olds.get(key), news.get(key))
            is_range = any(row and row.b_star_high != row.b_star for row in pair)
            for field in ("b_star", "b_star_high", "tier"):
                before, after = (getattr(row, field, None) for row in pair)
                if before != after and (is_range or field != "b_star_high"):
                    subject = f"{part}, {scope}, {model}"
                    yield Change(field, fabric, subject, before, after, part, scope, model)


def _rows(catalog: Catalog, model: str) -> dict[tuple[str, str, str], TableRow]:
    rows = tabulate(catalog, catalog.models[model]).rows if model in catalog.models else ()
    return {(row.fabric, row.accelerator, row.scope): row for row in rows}
