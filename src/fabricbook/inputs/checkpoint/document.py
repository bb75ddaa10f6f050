"""Parsing a configuration file, within limits."""

import json
import re
from typing import Any

from fabricbook_core.errors import InputError

SIZE_LIMIT_BYTES = 10_000_000
NESTING_LIMIT = 64
_TOO_DEEP = f"it is nested deeper than the limit of {NESTING_LIMIT} levels"
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?')
_ONE_KIND_OF_BRACKET = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def parse_object(text: str) -> dict[str, Any]:
    """A JSON object. Bare `Infinity` and `NaN` pass, since transformers writes them."""
    if not text.strip():
        raise InputError("it is empty")
    if _is_too_deep(text):
        raise InputError(_TOO_DEEP)
    try:
        document = json.loads(text)
    except RecursionError:  # brackets that never close
        raise InputError(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        nearby = quoted(" ".join(text[max(error.pos - 15, 0) : error.pos + 15].split()))
        raise InputError(f"it is not valid JSON at {place}, near {nearby}: {error.msg}") from None
    except ValueError:
        raise InputError("it holds a number with thousands of digits") from None
    if not isinstance(document, dict):
        raise InputError("it is not a config.json: the top level must be an object")
    return document


def quoted(value: object) -> str:
    """A value from the file, short and safe to put in a message."""
    text = json.dumps(value)
    return text if len(text) <= 60 else text[:57] + "..."


def _is_too_deep(text: str) -> bool:
    """Peels the innermost brackets, a level a pass, which is far quicker than parsing."""
    brackets = _STRING.sub(b"", text.encode()).translate(_ONE_KIND_OF_BRACKET, _NOT_BRACKETS)
    for _ in range(NESTING_LIMIT):
        if b"[]" not in brackets:
            return False
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets
