"""The project's tasks. `python noxfile.py` runs them on a machine that has only Python."""

import hashlib
import os
import subprocess
import sys
import tempfile
import tomllib
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
CONSTRAINTS = ROOT / "constraints.txt"
SHARED = ROOT / ".nox" / "shared"
_PROGRAMS = "Scripts" if os.name == "nt" else "bin"
_PYTHON = "python.exe" if os.name == "nt" else "python"


def _rerun_with_nox() -> int:
    """Install nox into a local environment, and run this file with it."""
    environment = ROOT / ".nox" / "bootstrap"
    python = environment / _PROGRAMS / _PYTHON
    if not python.exists() or subprocess.call([python, "-c", "import nox"]):
        venv.create(environment, with_pip=True, clear=True)
        if failure := subprocess.call([python, "-m", "pip", "install", "-qc", CONSTRAINTS, "nox"]):
            return failure
    return subprocess.call([python, "-m", "nox", "--noxfile", __file__, *sys.argv[1:]])


if __name__ == "__main__" and find_spec("nox") is None:
    sys.exit(_rerun_with_nox())

import nox  # noqa: E402

nox.options.sessions = ["generate", "audit", "site"]
nox.options.default_venv_backend = "none"
nox.options.stop_on_first_error = True


def _install(session: nox.Session, *needs: str) -> None:
    """Run in the one shared environment, and add the extras and groups that it still lacks."""
    pyproject = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    state = f"{ROOT}{sys.version}{pyproject}{CONSTRAINTS.read_text(encoding='utf-8')}"
    stamps = SHARED / hashlib.sha256(state.encode()).hexdigest()
    if not stamps.is_dir():
        venv.create(SHARED, with_pip=True, clear=True)
        stamps.mkdir()
    groups = tomllib.loads(pyproject)["dependency-groups"]
    if lacking := [name for name in ("project", *needs) if not (stamps / name).exists()]:
        extras = ",".join(name for name in needs if name not in groups)
        wanted = [package for name in lacking for package in groups.get(name, ())]
        project = f".[{extras}]" if extras else "."
        _python(session, "pip", "install", "-qc", str(CONSTRAINTS), "-e", project, *wanted)
        for name in lacking:
            (stamps / name).touch()


def _python(session: nox.Session, module: str, *arguments: str) -> None:
    session.run(str(SHARED / _PROGRAMS / _PYTHON), "-m", module, *arguments)


@nox.session
def audit(session: nox.Session) -> None:
    """Check every record, and that all that `generate` writes is up to date."""
    _install(session)
    _python(session, "fabricbook", "audit", "--strict", "--evidence", *session.posargs)
    _python(session, "tools.refresh", "--check")


@nox.session
def generate(session: nox.Session) -> None:
    """Rebuild generated/, the schemas, and the examples in the README and the manual."""
    _install(session)
    _python(session, "tools.refresh", *session.posargs)


@nox.session
def site(session: nox.Session) -> None:
    """Build the site into site/, with a copy of Pyodide if npm is on the path."""
    _install(session, "site")
    fetch = (str(SHARED / _PROGRAMS / _PYTHON), "-m", "tools.npm_packages")
    runtime = str(session.run(*fetch, silent=True, stderr=None)).strip()
    _python(
        session, "fabricbook", "build", "--site", "site", *["--runtime", runtime] * bool(runtime)
    )


@nox.session
def serve(session: nox.Session) -> None:
    """Build the site and serve it on this machine; give a port after `--`."""
    site(session)
    server = ("http.server", "--bind", "127.0.0.1", "--directory", "site")
    _python(session, *server, *session.posargs)


@nox.session(name="run")
def run_command(session: nox.Session) -> None:
    """Run any fabricbook command, as in `nox -s run -- diff main`."""
    _install(session, "hub")
    _python(session, "fabricbook", *session.posargs)


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests."""
    _install(session, "site", "hub", "parquet", "tests")
    _python(session, "pytest", *session.posargs)


@nox.session
def lint(session: nox.Session) -> None:
    """Run ruff, mypy and import-linter."""
    _install(session, "site", "hub", "lint")
    _python(session, "ruff", "check", ".")
    _python(session, "ruff", "format", "--check", ".")
    _python(session, "mypy")
    session.run(str(SHARED / _PROGRAMS / "lint-imports"))


@nox.session(venv_backend="venv")
def wheel(session: nox.Session) -> None:
    """Build a wheel, and use it outside the checkout."""
    with tempfile.TemporaryDirectory() as folder, session.chdir(folder):
        session.run("python", "-m", "pip", "wheel", "--quiet", "--no-deps", str(ROOT))
        session.install("-c", str(CONSTRAINTS), f"{next(Path(folder).glob('*.whl'))}[site]")
        session.run("fabricbook", "audit")
        session.run("fabricbook", "show", "gpt-2", silent=True)
        session.run("fabricbook", "build", "--out", "tables", "--site", "site")
        session.run("fabricbook", "build", "--check", "--out", str(ROOT / "generated"))


@nox.session(venv_backend="venv")
def lowest(session: nox.Session) -> None:
    """Audit, query and build a site with the lowest version that each dependency may have."""
    session.install("uv")
    session.run("uv", "pip", "install", "--quiet", "--resolution=lowest-direct", f"{ROOT}[site]")
    small = str(ROOT / "tests" / "compatibility" / "format-1" / "records")
    with tempfile.TemporaryDirectory() as folder, session.chdir(folder):
        session.run("fabricbook", "build", "--check", "--out", str(ROOT / "generated"))
        session.run("fabricbook", "table", "--tp", "8", silent=True)
        session.run("fabricbook", "build", "--records", small, "--out", "tables", "--site", "site")


@nox.session
def zensical(session: nox.Session) -> None:
    """Check that the site also builds with Zensical, MkDocs Material's successor."""
    _install(session, "site", "zensical")
    with tempfile.TemporaryDirectory() as folder:
        _python(session, "tools.stage_site", folder)
        with session.chdir(folder):
            _python(session, "zensical", "build", "--strict")


@nox.session
def mutate(session: nox.Session) -> None:
    """Plant mistakes in every kind of figure, and report the share that the audit catches."""
    _install(session)
    _python(session, "tools.mutate", *session.posargs)


@nox.session
def accuracy(session: nox.Session) -> None:
    """Score the estimates on sources that they were not fitted to."""
    _install(session)
    _python(session, "tools.accuracy", *session.posargs)


@nox.session
def bench(session: nox.Session) -> None:
    """Time whole processes against their yardsticks, side by side."""
    _install(session, "site", "bench")
    _python(session, "tools.bench", *session.posargs)


@nox.session
def verify(session: nox.Session) -> None:
    """Look for each figure in its source. This uses the network, unless given `-- --clones DIR`."""
    _install(session, "parquet")
    _python(session, "fabricbook", "verify", *session.posargs)


@nox.session
def miscite(session: nox.Session) -> None:
    """Plant wrong citations, and report the share that `verify` catches. Give `-- --clones DIR`."""
    _install(session, "parquet")
    _python(session, "tools.miscite", *session.posargs)


@nox.session(venv_backend="venv")
def lock(session: nox.Session) -> None:
    """Refresh constraints.txt, which pins versions and names no registry."""
    session.install("uv")
    groups = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    session.run(
        *("uv", "pip", "compile", "pyproject.toml", "--quiet", "--all-extras", "--universal"),
        *(f"--group={group}" for group in groups),
        *("--python-version=3.11", "--no-header", "--no-annotate", "-o", str(CONSTRAINTS)),
        *session.posargs,
    )


if __name__ == "__main__":
    nox.main()
