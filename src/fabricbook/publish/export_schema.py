"""The JSON Schema of `catalog.json`, made from the types that it is written from."""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from inspect import getdoc
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from fabricbook_core.catalog import FORMAT_VERSION, Catalog

NAME = "catalog.schema.json"
_SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}
_Schema = dict[str, Any]


def export_schema() -> _Schema:
    """It allows keys that it does not know, since later releases may add them."""
    definitions: dict[str, _Schema] = {}
    root = _object(Catalog, definitions)
    root["properties"]["format_version"] = {"const": FORMAT_VERSION}
    return root | {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Fabricbook catalog",
        "description": "Amounts are bytes, seconds, and bytes a second in one direction.",
        "required": ["format_version", "fabrics", "accelerators", "models", "systems"],
        "$defs": definitions,
    }


def _object(cls: type, definitions: dict[str, _Schema]) -> _Schema:
    public, hints = [f for f in fields(cls) if not f.name.startswith("_")], get_type_hints(cls)
    types = {field.name: hints[field.name] for field in public}
    for name in getattr(cls, "_exported", ()):
        derived = getattr(cls, name)
        is_property = isinstance(derived, property)
        types[name] = get_type_hints(derived.fget)["return"] if is_property else type(derived)
    summary = (getdoc(cls) or "").partition("\n")[0]
    return {
        "type": "object",
        # A dataclass with no docstring gets its signature as one.
        **({} if summary.startswith(f"{cls.__name__}(") else {"description": summary}),
        "properties": {name: _schema(hint, definitions) for name, hint in types.items()},
        "required": [f.name for f in public if f.default is f.default_factory is MISSING],
    }


def _schema(hint: Any, definitions: dict[str, _Schema]) -> _Schema:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return {"anyOf": [_schema(each, definitions) for each in arguments]}
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin is tuple:
        return {"type": "array", "items": _schema(arguments[0], definitions)}
    if origin is Mapping:
        return {"type": "object", "additionalProperties": _schema(arguments[1], definitions)}
    if isinstance(hint, type) and is_dataclass(hint):
        if hint.__name__ not in definitions:
            definitions[hint.__name__] = _object(hint, definitions)
        return {"$ref": f"#/$defs/{hint.__name__}"}
    return {"type": _SCALARS[hint]}
