"""The rules, in the order they run. Each module's docstring is its manual page.

Order matters: the first rule to explain a figure or a conflict is the only one to report it.
"""

from collections.abc import Iterator
from typing import Protocol

from fabricbook_validators.drafts import Draft, Shelf
from fabricbook_validators.findings import Problem
from fabricbook_validators.rules import (
    binary_prefix,
    bits_bytes,
    compute_ratio,
    contested,
    dimension,
    direction,
    duplicate_id,
    duplicate_key,
    encoding,
    file_name,
    generations,
    geometry,
    independence,
    link_order,
    measured_share,
    memory_bus,
    memory_sweep,
    missing_figure,
    missing_source,
    pairing,
    physical_limit,
    place,
    points,
    precision,
    quantity,
    ranks,
    reference,
    reference_curve,
    roofline,
    schema,
    scope,
    serving_points,
    source_address,
    sparse,
    status,
    time_unit,
    unfilled,
    unstated_direction,
    unused_source,
    unwired,
    variant,
    waiver,
    wiring,
    witness,
    wording,
    yaml_syntax,
)

__all__ = [
    "ACROSS",
    "BOOKKEEPING",
    "EVIDENCE",
    "FORM",
    "MANUAL",
    "MEANING",
    "READING",
    "STANDING",
    "WAIVABLE",
    "schema",
]


class Rule(Protocol):
    NAME: str

    def check(self, draft: Draft, shelf: Shelf, /) -> Iterator[Problem]: ...


READING: tuple[Rule, ...] = (yaml_syntax, file_name, duplicate_key, unfilled)
FORM: tuple[Rule, ...] = (schema, duplicate_id, reference, quantity, dimension, missing_source)
_FIGURES: tuple[Rule, ...] = (
    wording,
    unstated_direction,
    bits_bytes,
    scope,
    encoding,
    direction,
    binary_prefix,
    sparse,
    variant,
    memory_bus,
    witness,
    geometry,
    precision,
    time_unit,
    physical_limit,
    roofline,
)
MEANING: tuple[Rule, ...] = (
    points,
    ranks,
    serving_points,
    *_FIGURES,
    pairing,
    wiring,
    contested,
    missing_figure,
)
# These set a record that is sound in itself against the others, and so run once all have passed.
ACROSS: tuple[Rule, ...] = (
    memory_sweep,
    link_order,
    generations,
    measured_share,
    compute_ratio,
)
WAIVABLE: tuple[Rule, ...] = (*_FIGURES, *ACROSS)
STANDING: tuple[Rule, ...] = (status, reference_curve, unused_source, source_address)
EVIDENCE: tuple[Rule, ...] = (place, independence, unwired)

# Faults that leave a record's figures sound.
BOOKKEEPING = frozenset({file_name.NAME, missing_source.NAME, pairing.NAME, contested.NAME})

MANUAL: dict[str, str] = {
    **{
        rule.NAME: rule.__doc__ or ""
        for rule in (*READING, *FORM, *MEANING, *ACROSS, *STANDING, *EVIDENCE)
    },
    waiver.NAME: waiver.__doc__ or "",
}
