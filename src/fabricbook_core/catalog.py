"""The whole set of records, and finding one by name."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Any, TypeVar

from fabricbook_core.errors import InputError
from fabricbook_core.quantities import Unit
from fabricbook_core.records import (
    Accelerator,
    Fabric,
    Measurement,
    Model,
    Record,
    ServingRun,
    System,
)

FORMAT_VERSION = 1
# Where a catalog keeps the fits that were exported with it.
STORED_FITS = "stored fits"
# Each kind refers only to those before it, apart from `shown_on` and `default_systems`.
KINDS = ("fabric", "accelerator", "model", "system", "measurement", "run")

_R = TypeVar("_R", bound=Record)
_T = TypeVar("_T")
_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015]+")
_MOST_CANDIDATES = 12
# The likeness of a slip of the keys. Names that share less are other products.
_NEAR = 0.75


def name_key(name: str) -> str:
    """What is left of a name once case, spaces and dashes are ignored."""
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", name).casefold())


@dataclass(frozen=True)
class Catalog:
    """Every record by id, and the units that figures and options may use."""

    fabrics: Mapping[str, Fabric] = field(default_factory=dict)
    accelerators: Mapping[str, Accelerator] = field(default_factory=dict)
    models: Mapping[str, Model] = field(default_factory=dict)
    systems: Mapping[str, System] = field(default_factory=dict)
    measurements: Mapping[str, Measurement] = field(default_factory=dict)
    units: Mapping[str, Unit] = field(default_factory=dict)
    runs: Mapping[str, ServingRun] = field(default_factory=dict)

    @cached_property
    def _memo(self) -> dict[str, Any]:
        """Results that depend on these records alone. A changed copy starts with none."""
        return {}

    def records(self, kind: str | None = None) -> list[Record]:
        """The records of one kind, or of all, in order of id."""
        found: list[Record] = []
        for each in KINDS if kind is None else (kind,):
            by_id = getattr(self, f"{each}s")
            found += [by_id[key] for key in sorted(by_id)]
        return found

    def find(self, name: str) -> Record:
        """The record of any kind with this id, name or alias."""
        return find_record(name, self.records(), "record")

    def fabric(self, name: str) -> Fabric:
        return find_record(name, self.fabrics.values(), "fabric")

    def accelerator(self, name: str) -> Accelerator:
        return find_record(name, self.accelerators.values(), "accelerator")

    def model(self, name: str) -> Model:
        return find_record(name, self.models.values(), "model")

    def system(self, name: str) -> System:
        return find_record(name, self.systems.values(), "system")


def once_per_catalog(make: Callable[[Catalog], _T]) -> Callable[[Catalog], _T]:
    """Keep a function's result with the catalog that it was made from."""
    key = f"{make.__module__}.{make.__name__}"

    @wraps(make)
    def remembered(catalog: Catalog) -> _T:
        if key not in catalog._memo:
            catalog._memo[key] = make(catalog)
        result: _T = catalog._memo[key]
        return result

    return remembered


def matching_records(name: str, records: Iterable[_R]) -> list[_R]:
    """The records that answer to a name: by id, else by name or alias, else by device name.

    Failing those, the vendor may be added to a name or left out of a device name.
    """
    key, records = name_key(name), list(records)
    for names_of in (_ids, _names, _device_names, _ids_with_vendor, _names_with_vendor):
        if found := [record for record in records if key in map(name_key, names_of(record))]:
            return found
    return []


def find_record(name: str, records: Iterable[_R], what: str) -> _R:
    """The one record that answers to a name, or an error that lists the candidates."""
    records = list(records)
    matches = matching_records(name, records)
    if len(matches) == 1:
        return matches[0]
    if matches:
        listed = ", ".join(f"{record.id} ({record.kind})" for record in matches)
        raise InputError(f"'{name}' is ambiguous; it may be {listed}")
    if candidates := _candidates(name, records):
        raise InputError(f"no {what} is named '{name}'; candidates: {', '.join(candidates)}")
    raise InputError(f"no {what} is named '{name}'; `fabricbook list` shows them all")


def _ids(record: Record) -> tuple[str, ...]:
    return (record.id,)


def _names(record: Record) -> tuple[str, ...]:
    return (record.name, *record.aliases)


def _device_names(record: Record) -> tuple[str, ...]:
    return record.device_names if isinstance(record, Accelerator) else ()


def _ids_with_vendor(record: Record) -> tuple[str, ...]:
    return (f"{record.vendor} {record.id}",) if record.vendor else ()


def _names_with_vendor(record: Record) -> tuple[str, ...]:
    if not record.vendor:
        return ()
    bare = (each.removeprefix(f"{record.vendor} ") for each in _device_names(record))
    return (*(f"{record.vendor} {each}" for each in _names(record)), *bare)


def _candidates(name: str, records: list[_R]) -> list[str]:
    from difflib import get_close_matches

    key = name_key(name)
    names = [(each, r.id) for r in records for each in (*_names_with_vendor(r), *_names(r), r.id)]
    ids = {name_key(each): record_id for each, record_id in names}
    near = [name_key(each) for each, _ in names if key and _has_word_starting(each, key)]
    near = sorted(near, key=len) or get_close_matches(key, ids, 8, _NEAR)
    return list(dict.fromkeys(ids[each] for each in near))[:_MOST_CANDIDATES]


def _has_word_starting(name: str, key: str) -> bool:
    """`h10` starts a word of `DGX H100`, but not of `Omni-Path 100`."""
    starts = (found.start() for found in re.finditer(r"[^\W\d_]+|\d+", name))
    return any(name_key(name[start:]).startswith(key) for start in starts)
