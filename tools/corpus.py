"""Other people's logs, curves and runs, which are kept outside the project."""

import csv
import os
from collections.abc import Iterator
from pathlib import Path

from tools.regions import ROOT

SETTING = "FABRICBOOK_CORPUS"
CORPUS = Path(os.environ.get(SETTING) or ROOT.parent / "shared" / "corpus")


def rows(path: Path) -> Iterator[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file)
