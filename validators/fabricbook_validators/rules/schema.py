"""The record has the fields of its kind's JSON Schema, and no others.

Every link rate needs `bandwidth_basis` and `scope`, and neither has a default. "Duplex" is not a
basis, because sources use it for both meanings. Case, spaces and dashes in a choice are ignored.

## Bad

```yaml title="fabrics/example.yaml"
rates:
  - {value: 600 GB/s, bandwidth_basis: duplex, scope: device, source: guide}
```

## Good

```yaml title="fabrics/example.yaml"
rates:
  - {value: 600 GB/s, bandwidth_basis: unstated, scope: device, source: guide}
```
"""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from fabricbook_core.catalog import FORMAT_VERSION
from fabricbook_validators.drafts import Draft, Shelf
from fabricbook_validators.findings import Problem, about
from fabricbook_validators.nodes import Node
from fabricbook_validators.schemas import schema

NAME = "schema"

_TYPES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "a mapping of `key: value` lines",
}


def check(draft: Draft, _shelf: Shelf) -> Iterator[Problem]:
    version = draft.root.get("format_version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        message = f"this record is format {version}, and this release reads format {FORMAT_VERSION}"
        yield Problem(draft.root.at("format_version"), message, "Upgrade fabricbook.")
        return
    seen: set[tuple[object, ...]] = set()
    for error in draft.schema_errors:
        about_keys = error.validator in ("required", "additionalProperties")
        if (place := (about_keys, *error.path)) not in seen:
            seen.add(place)
            yield from (
                _key_problems(draft, error) if about_keys else [_value_problem(draft.root, error)]
            )


def _key_problems(draft: Draft, error: Any) -> Iterator[Problem]:
    """For every key of one mapping. The root's may be required only under a condition."""
    node, known = error.instance, (error.schema if error.path else schema(draft.kind))["properties"]
    unmet = (e for e in draft.schema_errors if e.validator == "required" and e.instance is node)
    missing = [*{key: None for each in unmet for key in each.validator_value if key not in node}]
    for key in [key for key in node if key not in known]:
        unused = [each for each in known if each not in node]
        hint = f"Remove it, or use one of: {', '.join(unused)}."
        if node[key] is None and key[:1].isdigit():
            hint = "Inside { }, a comma ends a value: quote the value."
        elif close := get_close_matches(key.lower(), unused, 1):
            hint = f"Did you mean `{close[0]}`?"
            missing = [each for each in missing if each != close[0]]
        yield about(node, key, f"`{key[:60]}` is not a field here", hint)
    for key in missing:
        yield about(node, key, f"`{key}` is missing", f"Add it. {_guidance(known[key])}")


def _value_problem(root: Node, error: Any) -> Problem:
    value: Any = root
    node, key, position = root, "", root.position
    for step in error.path:
        if isinstance(value, Node):
            node, key = value, step
        position, value = value.positions[step], value[step]
    shown = repr(value)[:80] if isinstance(value, str | int | float) else "this"
    limit = error.validator_value
    wrong = {
        "type": f"must be {_TYPES.get(str(limit), limit)}, and {shown} is not",
        "enum": f"cannot be {shown}",
        "const": f"must be {limit}",
        "minimum": f"must be at least {limit}",
        "exclusiveMinimum": f"must be above {limit}",
        "maximum": f"must be at most {limit}",
        "minItems": f"needs {limit} or more entries",
        "maxItems": f"takes at most {limit} entries",
        "minLength": "is too short",
        "maxLength": f"is longer than {limit} characters",
    }.get(error.validator, f"has the wrong form: {shown}")
    return Problem(position, f"`{key}` {wrong}", _guidance(error.schema), (node,))


def _guidance(shape: dict[str, Any]) -> str:
    choices = f" Choose from: {', '.join(map(str, shape['enum']))}." if "enum" in shape else ""
    return f"{shape.get('description', 'See the schema.')}{choices}"
