"""Parsing a configuration file, within limits."""

import json
from typing import Any

from fabricbook_core.errors import InputError

SIZE_LIMIT_BYTES = 10_000_000
NESTING_LIMIT = 64
_TOO_DEEP = f"it is nested deeper than the limit of {NESTING_LIMIT} levels"


def parse_object(content: bytes) -> dict[str, Any]:
    """A JSON object. Bare `Infinity` and `NaN` pass, since transformers writes them."""
    if not content.strip():
        raise InputError("it is empty")
    try:
        document = json.loads(content)
    except RecursionError:
        raise InputError(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        nearby = quoted(" ".join(error.doc[max(error.pos - 15, 0) : error.pos + 15].split()))
        raise InputError(f"it is not valid JSON at {place}, near {nearby}: {error.msg}") from None
    except UnicodeDecodeError:
        raise InputError("it is not valid text; save the file as UTF-8") from None
    except ValueError:
        raise InputError("it holds a number with thousands of digits") from None
    if not isinstance(document, dict):
        raise InputError("it is not a config.json: the top level must be an object")
    if _is_too_deep(document):
        raise InputError(_TOO_DEEP)
    return document


def quoted(value: object) -> str:
    """A value from the file, short and safe to put in a message."""
    text = json.dumps(value)
    return text if len(text) <= 60 else text[:57] + "..."


def _is_too_deep(document: object) -> bool:
    level: list[Any] = [document]
    for _ in range(NESTING_LIMIT):
        inner = (each.values() if isinstance(each, dict) else each for each in level if each)
        level = [item for items in inner for item in items if isinstance(item, dict | list)]
    return bool(level)
