"""Builds the site in a temporary folder, so that a failed build leaves the old site whole."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from fabricbook.files import explained
from fabricbook.output.chart_memory import require_room_to_draw
from fabricbook.progress import progress
from fabricbook.publish.site.context import Site
from fabricbook_core.errors import InputError

_EXTRA = ("mkdocs", "material", "altair", "vl_convert")
_MOST_COMPLAINTS = 10


def site_files(site: Site) -> dict[str, bytes]:
    """Every file of the built site, by its path."""
    with TemporaryDirectory() as name, explained(Path(name)), progress("Building the site"):
        project, built = Path(name), Path(name, "site")
        write_project(site, project)
        _run_mkdocs(project)
        files = (path for path in built.rglob("*") if path.is_file())
        return {path.relative_to(built).as_posix(): path.read_bytes() for path in files}


def write_project(site: Site, folder: Path) -> None:
    """Fill an empty folder with a project that MkDocs or Zensical can build."""
    if any(find_spec(name) is None for name in _EXTRA):
        raise InputError('the site needs the `site` extra: in a clone, pip install ".[site]"')
    require_room_to_draw()
    from fabricbook.publish.site.project import project_files

    for name, content in project_files(site).items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)


def _run_mkdocs(project: Path) -> None:
    # In its own process, because MkDocs takes over logging. With -q, --strict would not fail.
    run = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "--strict"],
        cwd=project,
        env={**os.environ, "NO_MKDOCS_2_WARNING": "1", "NO_COLOR": "1", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if run.returncode:
        lines = run.stderr.strip().splitlines()
        complaints = [line for line in lines if line.startswith(("WARNING", "ERROR"))] or lines[-1:]
        raise InputError(
            f"MkDocs could not build the site: {' '.join(complaints[:_MOST_COMPLAINTS])}"
        )
