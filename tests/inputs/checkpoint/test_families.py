"""Every supported architecture against the library that defines it.

`counted.jsonl` holds a small made-up configuration for each, with the parameters and windowed
layers of the model that transformers 5.27.1 builds from it on PyTorch's meta device.
"""

import json
import random
from pathlib import Path

import jsonschema
import pytest

from fabricbook.inputs.checkpoint import geometry_fields
from fabricbook.inputs.checkpoint.families import FAMILIES
from fabricbook_core.errors import InputError

HERE = Path(__file__).parent
CASES = [json.loads(line) for line in (HERE / "counted.jsonl").read_text().splitlines()]
SCHEMA = json.loads((HERE.parents[2] / "schema" / "model.schema.json").read_text(encoding="utf-8"))
GEOMETRY = jsonschema.Draft202012Validator(SCHEMA["properties"]["geometry"])


def test_every_family_has_a_case():
    assert {case["config"]["model_type"] for case in CASES} == set(FAMILIES)


def test_the_manual_lists_every_family():
    page = (HERE.parents[2] / "docs" / "your-model.md").read_text(encoding="utf-8")
    assert [name for name in FAMILIES if f"`{name.removesuffix('_text')}`" not in page] == []


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["config"]["model_type"])
def test_the_count_is_exact(read, case):
    model = read(case["config"])
    assert model.total_parameters == case["parameters"]
    assert (model.sliding_window.layers if model.sliding_window else 0) == case["windowed_layers"]
    GEOMETRY.validate({**geometry_fields(model), "source": "config"})


def test_a_damaged_file_gives_a_valid_geometry_or_a_message(read):
    draw = random.Random(0)
    keys = sorted({key for case in CASES for key in case["config"]} | {"layer_types", "head_dim"})
    values = [None, 0, -1, 1, 3, 2.5, 1e400, 10**30, True, "", "8", [], [0], [[]], {}, {"a": 1}]
    outcomes = set()
    for _ in range(600):
        damage = {draw.choice(keys): draw.choice(values) for _ in range(2)}
        try:
            model = read(draw.choice(CASES)["config"] | damage)
        except InputError:
            outcomes.add("refused")
            continue
        outcomes.add("read")
        GEOMETRY.validate({**geometry_fields(model), "source": "config"})
        assert 0 < model.active_parameters <= model.total_parameters
    assert outcomes == {"read", "refused"}
