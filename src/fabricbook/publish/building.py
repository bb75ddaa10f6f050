"""Audits the records, then writes the generated files and the site, all or nothing."""

from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from fabricbook.files import replace_files
from fabricbook.inputs.auditing import audited_catalog
from fabricbook.locations import BUNDLED_RECORDS, StrPath, working_records
from fabricbook.publish.generated import generated_files


@dataclass(frozen=True)
class BuildResult:
    """`stale` names the files that differed from the records before this build."""

    out: str
    files: tuple[str, ...]
    stale: tuple[str, ...]
    site: str | None


def build(
    *,
    out: StrPath | None = None,
    site: StrPath | None = None,
    check: bool = False,
    records: StrPath | None = None,
) -> BuildResult:
    """Write `generated/`, and the HTML site if asked. With `check`, write nothing.

    Raises `AuditError`, and leaves every file as it was, if the records have errors.
    """
    folder = working_records(records)
    catalog = audited_catalog(folder)
    target = Path(out) if out is not None else _default_out(folder, check)
    files = generated_files(catalog)
    stale = tuple(name for name in sorted(files) if _read(target / name) != files[name])
    if not check:
        with ExitStack() as stack:
            if site is not None:
                from fabricbook.publish.site import staged_site

                stack.enter_context(staged_site(catalog, files, folder, Path(site)))
            replace_files({target / name: text.encode() for name, text in files.items()})
    built_site = None if check or site is None else str(site)
    return BuildResult(str(target), tuple(sorted(files)), stale, built_site)


def _default_out(records: Path, check: bool) -> Path:
    """Beside the records; but the bundled copy is only ever read."""
    if records is BUNDLED_RECORDS and not check:
        return Path("generated")
    return (records.resolve() if records.name in ("", "..") else records).parent / "generated"


def _read(path: Path) -> str | None:
    # Text mode, because git may have checked the file out with CRLF.
    with suppress(OSError, UnicodeDecodeError):
        return path.read_text(encoding="utf-8")
    return None
