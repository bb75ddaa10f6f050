"""Which files in a site's folder are a build's: those that its manifest lists, with checksums."""

import json
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from fabricbook.files import explained
from fabricbook.publish.replacing import Changes, refuse_others
from fabricbook_core.errors import InputError

MANIFEST = ".fabricbook-site"
_ENTRY = re.compile(r"^([0-9a-f]{64})  (.+)$", re.MULTILINE)
# The manifest of release 1.0 names only top-level entries. It wrote these, besides its pages.
_FIRST_RELEASE = r"""(?x) 404\.html | sitemap\.xml(\.gz)? | search/search_index\.json
    | data/v1/( (catalog|fits|schema/(fabric|accelerator|model|system|measurement)\.schema)\.json
        | (fabrics|accelerators|models|systems|measurements|points|ratios|excluded
            | b-star-llama-2-70?b | crossover-llama-2-70?b-tp[248])\.csv )
    | assets/( front-page\.png | logo\.svg | images/favicon\.png | css/(controls|site)\.css
        | (javascripts|stylesheets)/(lunr/.+ | .+\.[0-9a-f]{8}\.min\.(css|js)(\.map)?)
        | js/(calculators|chart-runtime|converter|decision|defer-search|form|format|formulas
            | gradients|listing|live-chart|main|page|quantities|sorting|table-data
            | tensor-parallelism)\.js
        | charts/(b-star|ratios|share|times/(SYSTEMS)_[a-z]+)-(light|dark)\.svg
        | data/(calculators|table|tp-\d+-(nccl|vllm)|systems/(SYSTEMS))\.json )"""


def require_site_folder(folder: Path, tables: Collection[Path]) -> None:
    """Refuse a folder that is in use for something else. It may hold this build's tables."""
    with explained(folder):
        if folder.is_file():
            raise InputError(f"cannot write the site to {folder}: it is a file")
        if not (folder / MANIFEST).is_file() and any(
            not path.is_dir() and path not in tables for path in folder.rglob("*")
        ):
            raise InputError(
                f"{folder} is not empty and is not an earlier Fabricbook site; "
                "give a new or empty folder"
            )


def site_changes(folder: Path, files: Mapping[str, bytes], tables: Collection[Path]) -> Changes:
    """Put `files` in place of the earlier site's, and leave what people added or edited."""
    with explained(folder):
        earlier = _untouched_files(folder)
    refuse_others(folder, files, lambda name, _: name in earlier or folder / name in tables)
    manifest = "".join(f"{_checksum(files[name])}  {name}\n" for name in sorted(files))
    changes = {**dict.fromkeys(earlier), **files, MANIFEST: manifest.encode()}
    return {folder / name: content for name, content in changes.items()}


def _checksum(content: bytes) -> str:
    # Git may have checked a build's file out with CRLF.
    return sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def _untouched_files(folder: Path) -> set[str]:
    if not (folder / MANIFEST).is_file():
        return set()
    present = {p.relative_to(folder).as_posix(): p for p in folder.rglob("*") if p.is_file()}
    if not (entries := _ENTRY.findall(present[MANIFEST].read_text("utf-8", errors="replace"))):
        return _first_release_files(present)
    return {
        name
        for checksum, name in entries
        if name in present and _checksum(present[name].read_bytes()) == checksum
    }


def _first_release_files(present: Mapping[str, Path]) -> set[str]:
    pages = set()
    with suppress(LookupError, ValueError):
        index = json.loads(present["search/search_index.json"].read_bytes())
        pages = {entry["location"].partition("#")[0] + "index.html" for entry in index["docs"]}
    systems = (re.escape(page.split("/")[1]) for page in pages if page.startswith("systems/"))
    others = re.compile(_FIRST_RELEASE.replace("SYSTEMS", "|".join(systems)))
    return {name for name in present if name in pages or others.fullmatch(name)}
