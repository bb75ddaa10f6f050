import pytest

from fabricbook.evidence.documents import Document
from fabricbook.evidence.results import look_for_result
from fabricbook_validators.citations import Citation
from fabricbook_validators.nodes import as_nodes

SOURCES = {
    "run.json": '"tp": 4,\n"conc": 16,\n"median_tpot": 0.0199,\n"mean_tpot": 0.0215049,',
    "run.txt": "Maximum request concurrency:  16\nMedian TPOT (ms): 19.9\nMean TPOT (ms):  21.50\n"
    "  --tensor-parallel-size 4",
    "runs.csv": "name,tp_size,concurrency,tpot_ms\nx,4,16,21.5049\n\n",
}
POINT = {"tp": 4, "concurrency": 16, "time_per_token": "21.5 ms", "lines": "1-4"}


@pytest.mark.parametrize("name", SOURCES)
@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({}, "found"),
        ({"time_per_token": "0.0215 s"}, "found"),
        ({"time_per_token": "21.5 s"}, "not-found"),
        ({"time_per_token": "19.9 ms"}, "not-found"),
        ({"time_per_token": "soon"}, "not-found"),
        ({"tp": 2}, "not-found"),
        ({"concurrency": 4}, "not-found"),
        ({"tokens_per_s": 700}, "not-found"),
    ],
)
def test_each_number_stands_under_its_own_label(name, change, status):
    citation = Citation("points[0]", "result", "", as_nodes(POINT | change), None)
    document = Document(name, SOURCES[name].split("\n"))
    assert look_for_result(citation, document).status == status
