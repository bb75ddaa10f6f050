"""The JSON Schemas, and reading a record's scalars as the types that they give."""

import json
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, FormatChecker, ValidationError, validators

from fabricbook_core.catalog import name_key
from fabricbook_validators.nodes import Items, Node

Schema = dict[str, Any]

_PACKAGE = Path(__file__).resolve().parent
_PACKAGED = _PACKAGE / "_data" / "schema"
SCHEMA_FOLDER = _PACKAGED if _PACKAGED.is_dir() else _PACKAGE.parents[1] / "schema"

_INTEGER = re.compile(r"-?[0-9]{1,18}|[1-9][0-9]{0,2}([,_][0-9]{3}){1,5}")
_DECIMAL = re.compile(r"-?[0-9]{1,18}(\.[0-9]{1,18})?([eE][-+]?[0-9]{1,2})?")
_FREE_TEXT_KEYS = {"type", "minLength", "description"}
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
# The values that each part of a schema has accepted. `schema` keeps those parts alive.
_accepted: set[tuple[int, type, object]] = set()


@cache
def schema(kind: str) -> Schema:
    """A kind's schema with its references written out, since resolving them is slow."""
    document = json.loads((SCHEMA_FOLDER / f"{kind}.schema.json").read_text(encoding="utf-8"))
    definitions = document.pop("$defs")

    def inline(part: Any) -> Any:
        if not isinstance(part, dict):
            return part
        target = definitions[part["$ref"].rpartition("/")[2]] if "$ref" in part else {}
        return {key: inline(value) for key, value in {**target, **part}.items() if key != "$ref"}

    inlined: Schema = inline(document)
    return inlined


def _properties(
    validator: Any, properties: Schema, instance: Any, _schema: Schema
) -> Iterator[ValidationError]:
    """The `properties` keyword, less the cost of judging free text, or one value twice."""
    for key, value in instance.items() if isinstance(instance, dict) else ():
        shape = properties.get(key)
        if shape is None:
            continue
        if isinstance(value, str) and value and _is_free_text(shape):
            continue
        case = (id(shape), type(value), value) if isinstance(value, str | int | float) else None
        if case in _accepted:
            continue
        errors = list(validator.descend(value, shape, path=key, schema_path=key))
        if case and not errors:
            _accepted.add(case)
        yield from errors


def _is_free_text(shape: Schema) -> bool:
    return shape.keys() == _FREE_TEXT_KEYS and shape["minLength"] == 1


@cache
def _validator(kind: str) -> Any:
    quicker = validators.extend(Draft202012Validator, {"properties": _properties})  # type: ignore[no-untyped-call]
    return quicker(schema(kind), format_checker=FormatChecker(["date"]))


def schema_errors(kind: str, root: Node) -> Iterator[ValidationError]:
    yield from _validator(kind).iter_errors(root)


def apply_types(value: Any, shape: Schema) -> Any:
    """Turn text into the number, flag or choice that the schema expects, where it is one."""
    if isinstance(value, Node):
        known, other = shape.get("properties", {}), shape.get("additionalProperties") or {}
        for key, item in list(value.items()):
            if item is None and key in known:
                del value[key]  # `note:` with nothing after it says nothing
            else:
                value[key] = apply_types(item, known.get(key, other))
    elif isinstance(value, Items):
        value[:] = [apply_types(item, shape.get("items", {})) for item in value]
    elif isinstance(value, str):
        return _typed(" ".join(unicodedata.normalize("NFC", value).split()), shape)
    return value


def _typed(text: str, shape: Schema) -> Any:
    if "enum" in shape and text not in shape["enum"] and shape.get("type") != "integer":
        return next((each for each in shape["enum"] if name_key(each) == name_key(text)), text)
    expected = "integer" if "const" in shape else shape.get("type")
    if expected == "integer" and _INTEGER.fullmatch(text):
        return int(text.replace(",", ""))
    if expected == "number" and _DECIMAL.fullmatch(text):
        return float(text)
    if expected == "boolean":
        return _BOOLEANS.get(text.lower(), text)
    return text
