"""File and host names as words of a command that is safe to paste."""

import shlex


def word(text: str) -> str:
    """On one line, and never an option."""
    text = f"./{text}" if text.startswith("-") and text != "-" else text
    if text.isprintable():
        return shlex.quote(text)
    escaped = (
        chr(b) if chr(b).isalnum() and b < 128 else f"\\x{b:02x}"
        for b in text.encode(errors="surrogateescape")
    )
    return f"$'{''.join(escaped)}'"
