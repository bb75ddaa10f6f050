"""Parts of a Markdown file that a tool writes: `<!-- from NAME -->…<!-- end -->`."""

import re
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
_REGION = re.compile(r"(<!-- from ([\w-]+) -->).*?(<!-- end -->)", re.DOTALL)


def filled_pages(regions: Mapping[str, str]) -> dict[Path, str]:
    """The README and the manual, with these regions rewritten and the others as they are."""

    def filled(found: re.Match[str]) -> str:
        if (text := regions.get(found[2])) is None:
            return found[0]
        return found[1] + (f"\n\n{text.strip()}\n\n" if "\n" in text else text) + found[3]

    pages = (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
    return {page: _REGION.sub(filled, page.read_text(encoding="utf-8")) for page in pages}


def write(files: Mapping[Path, str]) -> None:
    for path in stale(files):
        path.write_text(files[path], encoding="utf-8", newline="\n")


def stale(files: Mapping[Path, str]) -> list[Path]:
    return [p for p, text in files.items() if not p.exists() or p.read_text("utf-8") != text]
