"""Verifying figures: each source is opened once, and each figure is looked for at its place."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from fabricbook.evidence import counts
from fabricbook.evidence.curves import look_for_points
from fabricbook.evidence.documents import Document, read_document
from fabricbook.evidence.opening import Content, GoneError, NoSuchFileError, UnreachableError
from fabricbook.evidence.places import MissingPlaceError, passages
from fabricbook.evidence.quantities import look_for_quantity
from fabricbook.evidence.results import look_for_result
from fabricbook.evidence.sighting import Outcome, Sighting
from fabricbook.progress import progress
from fabricbook_core.addresses import is_pinned
from fabricbook_validators.citations import Citation
from fabricbook_validators.drafts import Draft

_WORKERS = 4
_SEARCHES = {
    "quantity": look_for_quantity,
    "count": counts.look_for_count,
    "mark": counts.look_for_mark,
    "name": counts.look_for_name,
    "parameters": counts.look_for_parameters,
    "geometry": counts.look_for_geometry,
}


@dataclass(frozen=True, kw_only=True)
class VerifiedFigure:
    """One figure. `shown` is what the source has at its place, and `reason` why it is not found."""

    record: str
    kind: str
    field: str
    value: str
    url: str | None
    lines: str | None
    status: Outcome
    shown: str | None
    reason: str | None


@dataclass(frozen=True, kw_only=True)
class UnopenedSource:
    """An address that could not be read, and the records that list it. `gone` is for good."""

    url: str
    reason: str
    records: tuple[str, ...]
    gone: bool


@dataclass(frozen=True)
class Verification:
    """Every figure in the order of the records, and the sources that did not open."""

    _exported = ("passed",)

    figures: tuple[VerifiedFigure, ...]
    unopened: tuple[UnopenedSource, ...]

    @property
    def passed(self) -> bool:
        return all(figure.status != "not-found" for figure in self.figures)


Opened = Document | UnreachableError | NoSuchFileError


def open_source(url: str, fetch: Callable[[str], Content]) -> Opened:
    try:
        return read_document(url, fetch(url))
    except (UnreachableError, NoSuchFileError) as error:
        return error


def verify_figures(
    cited: Sequence[tuple[Draft, Citation]],
    listed: Sequence[tuple[Draft, str]],
    fetch: Callable[[str], Content],
) -> Verification:
    """`listed` holds further addresses, which need only answer."""
    citers: dict[str, set[str]] = defaultdict(set)
    for draft, url in (*((draft, each.url) for draft, each in cited), *listed):
        if url:
            citers[url].add(draft.id)
    opened: dict[str | None, Opened] = {}
    pool = ThreadPoolExecutor(_WORKERS)
    try:
        with progress("Opening sources") as update:
            documents = pool.map(lambda url: open_source(url, fetch), citers)
            for url, document in zip(citers, documents, strict=True):
                opened[url] = document
                update("Opening sources", len(opened), len(citers))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    return Verification(
        tuple(_verified(draft, each, opened.get(each.url)) for draft, each in cited),
        tuple(
            UnopenedSource(
                url=url,
                reason=str(opened[url]),
                records=tuple(sorted(records)),
                gone=isinstance(opened[url], GoneError | NoSuchFileError),
            )
            for url, records in sorted(citers.items())
            if not isinstance(opened[url], Document)
        ),
    )


def _verified(draft: Draft, citation: Citation, source: Opened | None) -> VerifiedFigure:
    sighting = look(draft, citation, source)
    return VerifiedFigure(
        record=draft.id,
        kind=draft.kind,
        field=citation.field,
        value=citation.value,
        url=citation.url,
        lines=citation.lines,
        status=sighting.status,
        shown=sighting.shown,
        reason=sighting.reason,
    )


def look(draft: Draft, citation: Citation, source: Opened | None) -> Sighting:
    if citation.url is None or source is None:
        return Sighting("no-place", reason="it cites no listed source")
    if isinstance(source, NoSuchFileError):
        return Sighting("not-found", reason=str(source))
    if not citation.has_place:
        needed = "`lines`" if is_pinned(citation.url) else "`part` or `wording`"
        return Sighting("no-place", reason=f"it gives no {needed}")
    if isinstance(source, UnreachableError):
        return Sighting("unreachable", reason=str(source))
    if citation.kind == "quantity" and citation.quantity is None:
        return Sighting("not-found", reason="the value cannot be read; `fabricbook audit` says why")
    try:
        if citation.kind == "points":
            return look_for_points(citation, source)
        if citation.kind == "result":
            return look_for_result(citation, source)
        names = [name for _, name in draft.names()] + [draft.id]
        found = passages(source, citation, names)
        if how := citation.node.get("derived"):
            return Sighting("no-place", found, f"the source does not print it. {how}")
        return _SEARCHES[citation.kind](citation, found)
    except MissingPlaceError as error:
        return Sighting("not-found", [], str(error))
