"""Naming the likely mistake: make each one on the right figure, and see which gives the value."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import isclose
from typing import Literal

from fabricbook.estimates.hardware_table.answers import Answer, find_answer, stated_lane
from fabricbook.estimates.hardware_table.scopes import rescalings
from fabricbook.estimates.hardware_table.values import BITS_PER_BYTE, EXACT, ORDINARY, Value
from fabricbook.inputs.hardware_table.metrics import (
    DENSE_16BIT,
    LINK,
    MEMORY,
    MEMORY_BANDWIDTH,
    Metric,
)
from fabricbook_core.catalog import Catalog
from fabricbook_core.errors import InputError
from fabricbook_core.quantities import Quantity
from fabricbook_core.records import Accelerator, Fabric, Record

Mistake = Literal[
    "bidirectional-as-one-way",
    "halved-twice",
    "bits-as-bytes",
    "bytes-as-bits",
    "transfers-as-bytes",
    "binary-prefix",
    "wrong-scope",
    "sparse-as-dense",
    "other-variant",
]

MOST_NAMED = 3
# How far-fetched a slip is: a convention of the trade, a count or figure in the records, a guess.
_CONVENTION, _RECORDED, _GUESS, _REMOTE = range(4)
# Each percent between a slip's result and the value counts as one such step.
_DOUBT_PER_GAP = 100
# Binary prefixes are 7 to 10% off, so the ordinary tolerance would blame them for most near misses.
_BINARY_TOLERANCE = 0.01


@dataclass(frozen=True)
class Slip:
    """The amount that one or two mistakes lead to."""

    amount: float
    mistakes: tuple[Mistake, ...]
    words: str
    doubt: int
    tolerance: float = ORDINARY


def possible_slips(record: Record, metric: Metric, answer: Answer, catalog: Catalog) -> list[Slip]:
    """Every mistake that can be made on this figure, alone and on top of a doubled figure."""
    slips: list[Slip] = []
    lane = stated_lane(record, catalog) if isinstance(record, Fabric) else None
    is_in_transfers = lane is not None and lane.unit.dimension == "transfer-rate"
    if lane and is_in_transfers:
        slips += _transfers(lane, metric, answer)
    scopes = rescalings(record, metric, catalog)
    for right in answer.accepted:
        slips += _units(right, metric, is_in_transfers=is_in_transfers)
        for scope in scopes:
            doubt = _RECORDED if scope.is_recorded else _GUESS
            slips.append(Slip(right * scope.factor, ("wrong-scope",), scope.words, doubt))
    slips += _variants(record, metric, catalog)  # on a tie, the record's own counts come first
    slips += [doubled for slip in slips if (doubled := _doubled(slip, metric))]
    for right in answer.accepted:
        slips += _factors_of_two(right, metric)
    return slips


def likely_slips(value: Value, slips: list[Slip]) -> list[Slip]:
    """The slips that give this value, best first. Between them they name at most three mistakes."""
    fitting = [slip for slip in slips if value.is_near(slip.amount, slip.tolerance)]
    if any(len(slip.mistakes) == 1 and slip.doubt <= _RECORDED for slip in fitting):
        fitting = [slip for slip in fitting if len(slip.mistakes) == 1]
    fitting.sort(key=lambda s: (len(s.mistakes), s.doubt + _DOUBT_PER_GAP * value.gap(s.amount)))
    named: set[Mistake] = set()
    chosen = []
    for slip in fitting:
        if len(named) < len(named.union(slip.mistakes)) <= MOST_NAMED:
            named.update(slip.mistakes)
            chosen.append(slip)
    return chosen


def _factors_of_two(right: float, metric: Metric) -> Iterator[Slip]:
    if metric is DENSE_16BIT:
        words = "twice the dense figure, as quoted with sparsity or for 8-bit types"
        yield Slip(right * 2, ("sparse-as-dense",), words, _CONVENTION)
        yield Slip(right / 2, ("halved-twice",), "a dense figure halved as if sparse", _CONVENTION)
    elif metric.per_direction:
        yield Slip(right * 2, ("bidirectional-as-one-way",), "both directions added", _CONVENTION)
        yield Slip(right / 2, ("halved-twice",), "a one-way rate halved again", _CONVENTION)
    elif metric is MEMORY_BANDWIDTH:
        words = "reads and writes added, though they share one bus"
        yield Slip(right * 2, ("bidirectional-as-one-way",), words, _REMOTE)
        yield Slip(right / 2, ("halved-twice",), "halved as if it added two directions", _REMOTE)


def _doubled(slip: Slip, metric: Metric) -> Slip | None:
    """Headline figures are the doubled ones, so other mistakes are often made on top of them."""
    mistake: Mistake
    if metric is DENSE_16BIT:
        mistake, words = "sparse-as-dense", "doubled for sparsity"
    elif metric.per_direction:
        mistake, words = "bidirectional-as-one-way", "with both directions added"
    else:
        return None
    mistakes = (*slip.mistakes, mistake)
    return Slip(slip.amount * 2, mistakes, f"{slip.words}, {words}", slip.doubt, slip.tolerance)


def _units(right: float, metric: Metric, *, is_in_transfers: bool) -> Iterator[Slip]:
    if metric is DENSE_16BIT:
        return
    # Memory is never quoted in bits, and a rate in GT/s has a mistake of its own.
    doubt = _CONVENTION if metric.per_direction and not is_in_transfers else _GUESS
    yield Slip(right * BITS_PER_BYTE, ("bits-as-bytes",), "bits (Gb) written as bytes (GB)", doubt)
    words = "bytes (GB) written as bits (Gb)"
    yield Slip(right / BITS_PER_BYTE, ("bytes-as-bits",), words, _CONVENTION)
    for power, prefix in ((3, "G"), (4, "T")):
        factor = (1024 / 1000) ** power
        for amount, words in (
            (right * factor, f"{prefix}B counted as {prefix}iB"),
            (right / factor, f"{prefix}iB written as {prefix}B"),
        ):
            doubt = _GUESS if metric is MEMORY else _RECORDED
            yield Slip(amount, ("binary-prefix",), words, doubt, _BINARY_TOLERANCE)


def _transfers(lane: Quantity, metric: Metric, answer: Answer) -> Iterator[Slip]:
    words = f"a lane's {lane.canonical} taken as bytes, though a transfer is one bit"
    for right in answer.accepted:
        yield Slip(right * BITS_PER_BYTE, ("transfers-as-bytes",), words, _CONVENTION)
    if metric is LINK:
        yield Slip(lane.amount, ("transfers-as-bytes",), words, _GUESS)


def _variants(record: Record, metric: Metric, catalog: Catalog) -> Iterator[Slip]:
    figures: list[tuple[str, float]] = []
    for other in catalog.records(record.kind):
        if other is not record and _are_variants(record, other):
            with suppress(InputError):  # the variant lacks this figure
                figures += [(other.id, a) for a in find_answer(other, metric, catalog).accepted]
    doubt = _RECORDED if isinstance(record, Accelerator) else _GUESS
    for _, amount in figures:
        owners = dict.fromkeys(
            owner for owner, each in figures if isclose(each, amount, rel_tol=EXACT)
        )
        yield Slip(amount, ("other-variant",), f"the figure for {' or '.join(owners)}", doubt)


def _are_variants(one: Record, other: Record) -> bool:
    """Parts of one maker and generation, or one maker's fabrics with the same role."""
    if one.vendor is None or one.vendor != other.vendor:
        return False
    if isinstance(one, Accelerator) and isinstance(other, Accelerator):
        return one.generation is not None and one.generation == other.generation
    return isinstance(one, Fabric) and isinstance(other, Fabric) and one.role == other.role
