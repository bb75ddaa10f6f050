"""The converter: a rate as a data sheet words it, in one direction and after encoding."""

import re
from collections.abc import Mapping

from fabricbook.api.options import whole
from fabricbook.output.blocks import Paragraph, Report, Table
from fabricbook_core import display
from fabricbook_core.catalog import Catalog
from fabricbook_core.errors import InputError
from fabricbook_core.quantities import Quantity, parse_quantity, split
from fabricbook_core.records import Span

UNITS = ("GB/s", "Gb/s", "TB/s", "Tb/s", "MB/s", "Mb/s", "GiB/s", "GT/s", "GBd")
BASES = {"bidirectional": Span(0.5, 0.5), "per-direction": Span(1, 1), "unstated": Span(0.5, 1)}
SCOPES = ("lane", "link", "device")
_BITS_A_SYMBOL = {"nrz": 1, "pam4": 2}
_LONGEST = 200
_EACH = r"(?:per|each|an?|/)[ -]?"
# Each wording, with the field that it fills. Without a value, the field takes its first group.
_WORDINGS = (
    (r"bi-?dir(?:ectional(?:ly)?)?|both (?:ways|directions)", "basis", "bidirectional"),
    (
        r"uni-?dir(?:ectional(?:ly)?)?|one[ -]way|(?:in )?(?:per|each|one)[ -](?:direction|way)",
        "basis",
        "per-direction",
    ),
    (_EACH + "lane", "scope", "lane"),
    (_EACH + "(?:link|port)", "scope", "link"),
    (_EACH + "(?:device|gpu|chip)", "scope", "device"),
    (r"(\d+b/\d+b)", "encoding", ""),
    (r"(?:with )?(\d+) lanes?", "lanes", ""),
    (r"(?:over |with )?(\d+) links?", "links", ""),
    (r"[x×] ?(\d+)", "lanes", ""),
    (r"(\d+) ?[x×]", "lanes", ""),
    (r"(nrz|pam4)", "modulation", ""),
)
# Sources use each of these for either direction, so they settle nothing.
_SAYS_NOTHING = re.compile(
    r"(?i)^[^:]*:|\b(?:up to|peak|max|total|aggregated?|(?:full[ -])?duplex|bandwidth|of|in)\b"
)
_SO_MANY = re.compile(r"(?i)(?<![\w.,])(\d+) ?[x×] ?(?=[\d.,]+ ?[kmgt]i?[bt])")


def conversion_report(catalog: Catalog, given: Mapping[str, str]) -> Report:
    rates, questions = readings(catalog, given)
    rows = [
        (scope, *(_gigas(rate.times(factor)) for factor in (1, 8, 2)))
        for scope, rate in rates.items()
    ]
    scope, widest = next(reversed(rates.items()))
    each = f", for a {scope}" if scope in SCOPES else ""
    headings = ("For", "GB/s, one way", "Gb/s, one way", "GB/s, both ways")
    return [
        Paragraph(f"{_gigas(widest)} GB/s in one direction{each}."),
        *map(Paragraph, questions),
        Table(headings, rows, numeric=(1, 2, 3)),
    ]


def readings(catalog: Catalog, given: Mapping[str, str]) -> tuple[dict[str, Span], list[str]]:
    """The rate of each scope that the counts reach, and questions on what is left open."""
    rate, said = _read(catalog, given)
    is_raw, questions = rate.unit.dimension != "data-rate", []
    amount = rate.amount * _payload(said.get("encoding", "none"))
    if is_raw:
        is_symbols = rate.unit.dimension == "symbol-rate"
        if is_symbols and "modulation" not in said:
            raise InputError("--modulation: a symbol may carry one bit or two; choose which")
        amount *= (_BITS_A_SYMBOL[said["modulation"]] if is_symbols else 1) / 8
        # Words beside such a rate describe the link. Only a chosen direction is about the number.
        by_nature = {"basis": given.get("basis", "per-direction"), "scope": "lane"}
        if any(said.get(name, value) != value for name, value in by_nature.items()):
            questions.append(f"A rate in {rate.unit.symbol} is one lane's, so it was not divided.")
        said |= by_nature
        if "encoding" not in said:
            questions.append("Which encoding? This is the raw rate until you give one.")
    if said.setdefault("basis", "unstated") == "unstated":
        questions.append("One direction, or both added? Until you say, either may be meant.")
    if times := said.get("times"):
        if counted := {"lane": "lanes", "link": "links"}.get(said.get("scope", "")):
            _fill(said, counted, times)
        else:
            amount *= whole(times, "--value")
            questions.append(f"That is all {times} together.")
    stated = BASES[said["basis"]].times(amount)
    lanes, links = (name in said and whole(said[name], f"--{name}") for name in ("lanes", "links"))
    if "scope" not in said:
        if lanes or links:
            questions.append("Is that the rate of a lane, a link or a device? Choose one.")
        return {"as stated": stated}, questions
    per_link = {"lane": lanes and 1 / lanes, "link": 1, "device": links}
    own = per_link[said["scope"]]
    return {
        scope: stated if scope == said["scope"] else stated.times(share / own)
        for scope, share in per_link.items()
        if scope == said["scope"] or (share and own)
    }, questions


def _read(catalog: Catalog, given: Mapping[str, str]) -> tuple[Quantity, dict[str, str]]:
    said, text = dict(given), given.get("value", "")[:_LONGEST]
    if so_many := _SO_MANY.search(text):
        text, said["times"] = text.replace(so_many[0], " ", 1), so_many[1]
    for pattern, name, value in _WORDINGS:
        if found := re.search(rf"(?i)(?:(?<![a-z])|(?=/))(?:{pattern})(?![a-z])", text):
            text = text.replace(found[0], " ")
            _fill(said, name, value or found[1].lower())
    text = re.sub(r"[()]|,(?!\d)", " ", _SAYS_NOTHING.sub(" ", text)).strip()
    try:
        if split(text)[1] in ("G", "T"):
            raise InputError(f"'{text}' may be bits or bytes; a network means {text}b/s")
        has_unit = bool(split(text)[1])
        if not has_unit and "unit" not in said:
            raise InputError("write its unit after it, or choose one")
        rate = parse_quantity(text if has_unit else f"{text} {said['unit']}", catalog.units)
        if not rate.unit.dimension.endswith("rate"):
            raise InputError(f"{rate.unit.symbol} is not a rate")
    except InputError as error:
        raise InputError(f"--value: {error}") from None
    if said.get("unit", rate.unit.symbol) != rate.unit.symbol:
        raise InputError(f"--unit: the stated rate says {rate.unit.symbol}; clear one of the two")
    return rate, said


def _fill(said: dict[str, str], name: str, value: str) -> None:
    if said.setdefault(name, value).lower() != value:
        raise InputError(f"--{name}: the stated rate says {value}; clear one of the two")


def _payload(encoding: str) -> float:
    if encoding.lower() == "none":
        return 1
    found = re.fullmatch(r"(?i)([1-9][0-9]{0,4})b? ?/ ?([1-9][0-9]{0,4})b?", encoding)
    if not found or int(found[1]) > int(found[2]):
        raise InputError("--encoding: write payload over total, like 128b/130b, or none")
    return int(found[1]) / int(found[2])


def _gigas(rate: Span) -> str:
    return display.span(rate.low / 1e9, rate.high / 1e9, display.number)
