"""Writing files so that an interruption or a full disk leaves none half written."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from fabricbook.locations import refuse_bundled
from fabricbook_core.errors import InputError


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a failure to write into a message that names the place and the cause."""
    try:
        with suppress(FileNotFoundError):
            path.stat()  # a link loop, or a file where a folder should be
        refuse_bundled(path)
        yield
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror or error}") from None


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Write every file beside its target first, and only then move them all into place."""
    staged: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            with explained(path):
                target = path.resolve()  # write through a symbolic link, not over it
                if target.is_dir():
                    raise InputError(f"cannot write {path}: it is a folder")
                staged[target] = _staging_path(target)
                _write(staged[target], content)
                if target.exists():
                    shutil.copymode(target, staged[target])
        for target, temporary in staged.items():
            with explained(target):
                temporary.replace(target)
    finally:
        for temporary in staged.values():
            with suppress(OSError):
                temporary.unlink()


def create_file(path: Path, content: bytes) -> None:
    """Write a new file whole, and never over an existing one."""
    temporary = _staging_path(path)
    try:
        with explained(path):
            _write(temporary, content)
            try:
                os.link(temporary, path)
            except OSError:
                if os.path.lexists(path):
                    raise InputError(f"{path} already exists") from None
                temporary.rename(path)  # a file system with no hard links
    finally:
        with suppress(OSError):
            temporary.unlink()


def _staging_path(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.tmp")


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
