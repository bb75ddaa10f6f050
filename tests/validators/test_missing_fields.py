"""A field that is left out gets a finding, whatever its type."""

import re

import pytest

import fabricbook


@pytest.mark.parametrize("kind", ["run", "measurement", "system"])
def test_each_top_level_field_may_be_left_out_without_a_crash(records, kind):
    path = sorted((records / f"{kind}s").iterdir())[0]
    text = path.read_text(encoding="utf-8")
    for number, line in enumerate(re.findall(r"(?m)^\w+: .*\n", text)):
        path.with_stem(f"less-{number}").write_text(text.replace(line, ""), encoding="utf-8")
    assert any("is missing" in each.message for each in fabricbook.audit(records).errors)
