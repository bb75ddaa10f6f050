"""The one version of Pyodide that the site runs on."""

import json
from pathlib import Path

from fabricbook_core.errors import InputError

VERSION = "314.0.8"
DISTRIBUTION = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
FILES = (
    "package.json",
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


def runtime_files(folder: Path | None) -> dict[str, bytes]:
    """What the site needs of the unpacked npm package, or nothing if there is none."""
    if folder is None:
        return {}
    try:
        found = {name: (folder / name).read_bytes() for name in FILES}
        version = json.loads(found["package.json"])["version"]
    except (OSError, ValueError, LookupError):
        raise InputError(f"--runtime: {folder} is not Pyodide's unpacked npm package") from None
    if version != VERSION:
        raise InputError(f"--runtime: {folder} holds Pyodide {version}; the site needs {VERSION}")
    return found
