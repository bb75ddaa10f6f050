"""Real configurations, which are kept outside the repository."""

import csv

import pytest

from fabricbook.inputs.checkpoint import read_model
from fabricbook_core.errors import InputError
from tools import corpus

CORPUS = corpus.CORPUS / "configs"
if not CORPUS.is_dir():
    pytest.skip("no corpus of configurations in FABRICBOOK_CORPUS", allow_module_level=True)

ROWS = list(csv.DictReader((CORPUS / "manifest.csv").read_text(encoding="utf-8").splitlines()))
# Its name rounds down by over 5%. This is the model that transformers 5.27.1 builds.
BUILT = {"nemotron-3-nano-30b.json": 31_577_937_344}
REFUSED = {"nemotron-super-49b.json": "nemotron-nas"}


@pytest.mark.parametrize(
    "row", [row for row in ROWS if row["file"] not in REFUSED], ids=lambda row: row["file"]
)
def test_totals(row):
    total = read_model(CORPUS / row["file"], "model").geometry.total_parameters
    if counted := row["counted_from_config"] or BUILT.get(row["file"]):
        assert total == int(counted)
    else:
        published = float(row["published_total"].replace("B", "e9").replace("T", "e12"))
        assert total == pytest.approx(published, rel=0.05)


@pytest.mark.parametrize(("file", "name"), REFUSED.items())
def test_other_architectures_are_refused_by_name(file, name):
    with pytest.raises(InputError, match=f'"{name}"'):
        read_model(CORPUS / file, "model")
