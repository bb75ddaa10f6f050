"""Plants one mistake at a time in every link rate, and reports the share that the audit catches."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

import click

from fabricbook.inputs.auditing import audited_catalog
from fabricbook.output.as_markdown import to_markdown
from fabricbook.output.as_text import to_text
from fabricbook.output.blocks import Bullets, Heading, Paragraph, Report, Table
from fabricbook.progress import progress
from fabricbook_core.quantities import Quantity
from fabricbook_validators.audit import audit_drafts
from fabricbook_validators.drafts import Draft, read_draft
from fabricbook_validators.folder import list_files
from fabricbook_validators.slots import Slot, figure_slots, names_in, references
from tools import regions

# Each edit gives new values for a rate's keys; None removes the key.
Edit = dict[str, Any]

CAUGHT_TARGET, WITNESSED_TARGET = 0.95, 0.80
_SCOPES = ("lane", "link", "device", "node")


def _scaled(factor: float, _slot: Slot, quantity: Quantity) -> list[Edit]:
    return [{"value": f"{float(quantity.number) * factor:.12g} {quantity.unit.symbol}"}]


def _flipped(slot: Slot, _quantity: Quantity) -> list[Edit]:
    bases = {"per-direction", "bidirectional"} - {slot.node["bandwidth_basis"]}
    return [{"bandwidth_basis": basis} for basis in sorted(bases)]


def _bits_for_bytes(_slot: Slot, quantity: Quantity) -> list[Edit]:
    unit = quantity.unit
    swapped = unit.symbol.translate(str.maketrans("bB", "Bb"))
    symbol = swapped if unit.dimension == "data-rate" else f"{unit.symbol[0]}B/s"
    return [{"value": f"{quantity.digits} {symbol}"}]


def _rescoped(slot: Slot, _quantity: Quantity) -> list[Edit]:
    return [{"scope": scope} for scope in _SCOPES if scope != slot.node["scope"]]


def _in_equal_units(quantity: Quantity) -> list[Edit]:
    units = (
        {"GB/s": 1e9, "TB/s": 1e12, "Gb/s": 1e9 / 8}
        if quantity.unit.dimension == "data-rate"
        else {}
    )
    return [{"value": f"{quantity.amount / size:.12g} {symbol}"} for symbol, size in units.items()]


# A mistake that can be made in several ways counts as caught only if every way is.
MISTAKES: dict[str, Callable[[Slot, Quantity], list[Edit]]] = {
    "basis flipped": _flipped,
    "bits for bytes": _bits_for_bytes,
    "doubled": partial(_scaled, 2),
    "halved": partial(_scaled, 0.5),
    "scope changed": _rescoped,
    "source dropped": lambda _slot, _quantity: [{"source": None}],
}


@dataclass(frozen=True)
class Outcome:
    """What became of the mistakes planted in one rate."""

    place: str
    is_witnessed: bool
    survivors: tuple[str, ...]
    false_alarm: bool


@cache
def _drafts(folder: Path) -> list[Draft]:
    drafts = [read_draft(kind, path) for kind, path in list_files(folder)[0]]
    audit_drafts(drafts)  # groups their figures, and follows renamed ids
    return drafts


def _rates(draft: Draft) -> list[Slot]:
    return [slot for slot in figure_slots(draft.root) if slot.measure == "rate"]


@cache
def _neighbours(folder: Path, draft: Draft) -> list[Draft]:
    """The records that refer to this one, and all that those need. Fewer can only catch less."""
    by_name = {(each.kind, each.id): each for each in _drafts(folder)}
    needs = {
        each: {
            by_name[kind, name]
            for node, key, kind in references(each.root)
            for name in names_in(node[key])
        }
        for each in by_name.values()
    }
    found = {draft, *(each for each in needs if draft in needs[each])}
    while needed := {other for each in found for other in needs[each]} - found:
        found |= needed
    # Every catch must be the mistake's doing, so the unchanged records have to pass alone.
    nearby = [each for each in needs if each in found]
    return [
        each for each in (nearby if audit_drafts(nearby).passed else needs) if each is not draft
    ]


def _fails(folder: Path, original: Draft, index: int, edit: Edit) -> bool:
    mutant = read_draft(original.kind, original.path)
    node = _rates(mutant)[index].node
    node.update(edit)
    for key in [key for key, value in edit.items() if value is None]:
        del node[key]
    return not audit_drafts([mutant, *_neighbours(folder, original)]).passed


def _try_rate(folder: Path, position: int, index: int, is_witnessed: bool) -> Outcome:
    draft = _drafts(folder)[position]
    slot = _rates(draft)[index]
    assert slot.quantity is not None
    fails = partial(_fails, folder, draft, index)
    survivors = [
        name for name, plant in MISTAKES.items() if not all(map(fails, plant(slot, slot.quantity)))
    ]
    place = f"{draft.path}:{slot.node.at('value').line} ({slot.node['value']})"
    return Outcome(
        place, is_witnessed, tuple(survivors), any(map(fails, _in_equal_units(slot.quantity)))
    )


def _jobs(folder: Path) -> Iterator[tuple[int, int, bool]]:
    records = {(record.kind, record.id): record for record in audited_catalog(folder).records()}
    for position, draft in enumerate(_drafts(folder)):
        nodes = [entry.node for group in draft.groups for entry in group.entries]
        figures = dict(zip(map(id, nodes), records[draft.kind, draft.id].figures, strict=False))
        for index, slot in enumerate(_rates(draft)):
            yield position, index, bool(figures[id(slot.node)].witnesses)


def measure(folder: Path) -> list[Outcome]:
    jobs, outcomes = list(_jobs(folder)), list[Outcome]()
    with ProcessPoolExecutor() as pool:
        results = pool.map(partial(_try_rate, folder), *zip(*jobs, strict=True))
        with progress("Planting mistakes") as update:
            for outcome in results:
                outcomes.append(outcome)
                update("Planting mistakes", len(outcomes), len(jobs))
    return outcomes


def caught_share(outcomes: list[Outcome], names: tuple[str, ...] = tuple(MISTAKES)) -> float:
    missed = sum(name in outcome.survivors for outcome in outcomes for name in names)
    return 1 - missed / max(1, len(outcomes) * len(names))


def _report(outcomes: list[Outcome]) -> Report:
    witnessed = [outcome for outcome in outcomes if outcome.is_witnessed]
    columns = (witnessed, [outcome for outcome in outcomes if not outcome.is_witnessed], outcomes)
    kinds = {**{name: (name,) for name in MISTAKES}, "all": tuple(MISTAKES)}
    rows = [
        (label, *(f"{caught_share(column, names):.1%}" if column else "-" for column in columns))
        for label, names in kinds.items()
    ]
    survivors = [
        f"{each.place}{'' if each.is_witnessed else ', no witness'}: {', '.join(each.survivors)}"
        for each in outcomes
        if each.survivors
    ]
    alarms = [outcome.place for outcome in outcomes if outcome.false_alarm]
    share = f"{len(witnessed)} of {len(outcomes)} rates ({len(witnessed) / len(outcomes):.1%})"
    return [
        Paragraph(f"{share} have a second witness."),
        Table(("Caught", "With a witness", "Without", "Overall"), rows, numeric=(1, 2, 3)),
        Heading("Survivors"),
        Bullets(survivors or ["none"]),
        Heading("False alarms on rewriting in equal units"),
        Bullets(alarms or ["none"]),
    ]


@click.command()
@click.option("--records", type=Path, default="records")
@click.option("--write", is_flag=True, help="Put the shares in the README and the manual.")
def main(records: Path, write: bool) -> None:
    outcomes = measure(records)
    click.echo(to_text(_report(outcomes)))
    witnessed = [outcome for outcome in outcomes if outcome.is_witnessed]
    if write:
        brief = (
            f"{caught_share(witnessed):.1%} of planted mistakes in link rates with a second "
            f"witness, and {caught_share(outcomes):.1%} overall"
        )
        table = to_markdown(_report(outcomes)[:2])
        regions.write(regions.filled_pages({"caught": table, "caught-in-brief": brief}))
    is_met = caught_share(witnessed) >= CAUGHT_TARGET and len(witnessed) >= WITNESSED_TARGET * len(
        outcomes
    )
    sys.exit(not is_met or any(outcome.false_alarm for outcome in outcomes))


if __name__ == "__main__":
    main()
