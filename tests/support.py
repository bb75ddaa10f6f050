"""What tests of every part need: the checkout, the corpus, and running the command."""

import json
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from fabricbook.cli import commands
from tools.corpus import CORPUS, SETTING

ROOT = Path(__file__).resolve().parents[1]
# The frozen catalog. A test that starts a process passes it as `--records`.
RECORDS = ROOT / "tests" / "catalog" / "records"

needs_corpus = pytest.mark.skipif(
    not CORPUS.is_dir(), reason=f"{SETTING} names no folder of other people's logs and curves"
)


def run(*arguments, stdin=None):
    """Run `fabricbook` in this process. A traceback fails the test."""
    return CliRunner().invoke(commands, [*map(str, arguments)], stdin, catch_exceptions=False)


def run_json(*arguments, exit_code=0):
    result = run(*arguments, "--format", "json")
    assert result.exit_code == exit_code, result.output
    return json.loads(result.stdout)


def edit(path, old, new):
    """Replace the first `old` in a file, and return its line."""
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def commit_all(folder):
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    for step in (("init", "-q"), ("add", "."), (*identity, "commit", "-qm", "Records")):
        subprocess.run(["git", "-C", folder, *step], check=True)
