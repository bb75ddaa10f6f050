"""Quantities as people type them in options. Programs may pass plain numbers instead."""

import re
from math import isfinite

from fabricbook_core import quantities
from fabricbook_core.catalog import Catalog, name_key
from fabricbook_core.collectives import LIBRARIES
from fabricbook_core.errors import InputError
from fabricbook_core.quantities import EXAMPLES, Dimension

Amount = float | str

_LARGEST = 1e24
_LIBRARY_SPELLINGS = {"tensorrtllm": "trtllm", "tensorrt": "trtllm"}


def parse_size(catalog: Catalog, value: Amount, option: str) -> float:
    """Bytes. A bare number is bytes, and `8gb` is 8 GB: nobody sizes a buffer in bits."""
    if isinstance(value, str):
        if bare := re.fullmatch(r"\s*([0-9.]+) ?([kmgt])\s*", value, re.IGNORECASE):
            number, prefix = bare[1], bare[2].upper()
            raise InputError(
                f"{option}: '{value}' is ambiguous; write {number}{prefix}iB "
                f"(what nccl-tests means by it) or {number}{prefix}B"
            )
        if mixed := re.fullmatch(r"\s*([0-9.]+ ?[KMGT]i?)b\s*", value):
            raise InputError(f"{option}: '{value}' would be bits; for bytes, write {mixed[1]}B")
        value = re.sub(r"(?<![A-Z])([kmgt]i?)b\s*$", r"\1B", value)
    size_bytes = _parse(catalog, value, option, "size", bare_unit="B")
    if size_bytes < 1:
        raise InputError(f"{option}: {value} is under one byte; give a unit, like 8MiB")
    return size_bytes


def parse_rate(catalog: Catalog, value: Amount, option: str) -> float:
    """Bytes a second. Text needs its unit, since `400` could be bits or bytes."""
    return _parse(catalog, value, option, "data-rate")


def parse_duration(catalog: Catalog, value: Amount, option: str) -> float:
    """Seconds. A bare number is seconds."""
    return _parse(catalog, value, option, "time", bare_unit="s")


def parse_count(value: Amount, option: str) -> float:
    """A count such as `70B` or `70e9`."""
    if not isinstance(value, str):
        return positive(value, option)
    try:
        return positive(float(quantities.parse_count(value)), "it")
    except InputError as error:
        raise InputError(f"{option}: {error}") from None


def parse_library(library: str) -> str:
    key = name_key(library)
    key = _LIBRARY_SPELLINGS.get(key, key)
    if key not in LIBRARIES:
        raise InputError(f"--library: '{library}' is not known; choose from {', '.join(LIBRARIES)}")
    return key


def positive(value: float, option: str) -> float:
    if not (0 < value <= _LARGEST and isfinite(value)):
        raise InputError(f"{option} must be above zero and at most {_LARGEST:g}, not {value}")
    return value


def whole(value: Amount, option: str, least: int = 1, most: int = 10**9) -> int:
    """A whole number, also as `1,024` or `8k` (8,000)."""
    count = parse_count(value, option) if isinstance(value, str) else value
    if not least <= count <= most or count != int(count):
        raise InputError(f"{option} must be a whole number from {least} to {most:,}, not {value}")
    return int(count)


def fraction(value: Amount, option: str) -> float:
    """A share of the whole: `0.4` or `40%`."""
    if isinstance(value, str) and value.strip().endswith("%"):
        share = parse_count(value.strip().removesuffix("%"), option) / 100
    else:
        share = parse_count(value, option)
    if share > 1:
        raise InputError(f"{option} is at most 1; write it like 0.4 or 40%, not {value}")
    return share


def _parse(
    catalog: Catalog, value: Amount, option: str, dimension: Dimension, bare_unit: str = ""
) -> float:
    if not isinstance(value, str):
        return positive(value, option)
    example = f"a {dimension.replace('-', ' ')} is written like {EXAMPLES[dimension]}"
    try:
        digits, unit = quantities.split(value)
        quantity = quantities.parse_quantity(f"{digits} {unit or bare_unit}".strip(), catalog.units)
    except InputError as error:
        raise InputError(f"{option}: {error}; {example}") from None
    if quantity.unit.dimension != dimension:
        raise InputError(f"{option}: '{value}' has the wrong kind of unit; {example}")
    return positive(quantity.amount, option)
