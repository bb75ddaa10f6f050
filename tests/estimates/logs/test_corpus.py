"""Other people's logs, against the values in their manifest."""

import csv
import shlex

import pytest

from fabricbook.api.read import read
from support import CORPUS, needs_corpus

LOGS = CORPUS / "logs"
pytestmark = needs_corpus


def entries():
    if not LOGS.is_dir():
        return []
    with (LOGS / "manifest.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("entry", entries(), ids=lambda entry: entry["file"])
def test_a_log_gives_its_manifests_values(entry, catalog, save):
    words = shlex.split(entry["verdict_flags"])
    options = {
        flag[2:].replace("-", "_"): int(value) if value.isdigit() else value
        for flag, value in zip(words[::2], words[1::2], strict=True)
    }
    # Under another name, since a file's name can hint at its collective.
    reading = read(save((LOGS / entry["file"]).read_bytes()), records=catalog, **options)
    if entry["tool"].startswith("nvidia-smi"):
        assert len(reading.wiring) == 1 and not reading.runs
        return
    assert ";".join(str(len(run.rows)) for run in reading.runs) == entry["n_rows"]
    for index, run in enumerate(reading.runs):
        found = {
            "tool": run.tool,
            "ranks": str(run.ranks),
            "nodes": str(run.nodes),
            "verdict": run.verdict,
            "peak_busbw": f"{(run.peak_bytes_per_s or 0) / 1e9:.2f}",
        }
        if run.collective:
            found["collective"] = run.collective
        for column, value in found.items():
            wanted = entry[column].split(";")
            assert wanted[index % len(wanted)] in ("", value), column
