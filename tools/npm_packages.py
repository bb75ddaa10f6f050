"""Pinned npm packages, unpacked once under `.nox/`. Run alone, it prints Pyodide's folder."""

import hashlib
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from fabricbook.publish.site.runtime import VERSION
from tools.regions import ROOT

PYODIDE = f"pyodide@{VERSION}"
AXE = "axe-core@4.14.1"
_CHECKSUMS = {
    PYODIDE: "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    AXE: "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745",
}
_FOLDER = ROOT / ".nox" / "npm"


def unpacked(package: str) -> Path | None:
    """None if npm is not on the path. No script of the package is run."""
    target, npm = _FOLDER / package, shutil.which("npm")
    if target.is_dir():
        return target
    if npm is None:
        return None
    _FOLDER.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=_FOLDER) as folder:
        pack = [npm, "pack", "--ignore-scripts", "--loglevel=error", package]
        subprocess.run(pack, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        [packed] = Path(folder).glob("*.tgz")
        if hashlib.sha256(packed.read_bytes()).hexdigest() != _CHECKSUMS[package]:
            raise RuntimeError(f"{package} does not have its pinned checksum")
        with tarfile.open(packed) as archive:
            archive.extractall(folder, filter="data")
        if not target.is_dir():  # another process may have been quicker
            Path(folder, "package").rename(target)
    return target


if __name__ == "__main__":
    print(unpacked(PYODIDE) or "")
