"""The achievable shares of a link's rate, which `experience.toml` holds with their evidence."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fabricbook_core.plain import from_plain


@dataclass(frozen=True)
class Citation:
    """A finding and where it was published."""

    finding: str
    url: str


@dataclass(frozen=True)
class Experience:
    """`reaches` is the top of the expected range, where an algorithm beats the link's rate."""

    healthy_from: float
    slow_under: float
    evidence: tuple[Citation, ...]
    reaches: float = 1.0


@cache
def read_experience() -> dict[str, Experience]:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return {case: from_plain(Experience, data) for case, data in tomllib.loads(text).items()}
