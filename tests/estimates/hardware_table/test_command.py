import json

import pytest

from support import edit, run, run_json

HEADER = "device,quantity,value\n"
MIXED = f"{HEADER}a10,memory,24 GB\nh200-sxm,scale-up,900 GB/s\nnonesuch,memory,1 GB\n"


def test_json_has_the_rows_in_order_and_a_mismatch_exits_1():
    result = run("check", "-", "--format", "json", stdin=MIXED)
    rows = json.loads(result.stdout)["rows"]
    assert result.exit_code == 1
    assert [(row["status"], row["likely"]) for row in rows] == [
        ("ok", []),
        ("mismatch", ["bidirectional-as-one-way"]),
        ("unknown", []),
    ]


def test_text_gives_the_right_value_the_mistake_and_the_source():
    text = run("check", "-", stdin=MIXED).stdout
    for words in ("450 GB/s per direction", "both directions added", "https://", "'nonesuch'"):
        assert words in text
    assert text.endswith("3 rows: 1 ok, 1 mismatch, 1 unknown.\n")


def test_unknown_rows_alone_exit_0():
    assert run("check", "-", stdin=f"{HEADER}nonesuch,memory,1 GB\n").exit_code == 0


@pytest.mark.parametrize(
    ("stdin", "message"), [("", "it is empty"), ("x" * 10_000_001, "10 MB")], ids=["empty", "large"]
)
def test_unusable_input_exits_2(stdin, message):
    result = run("check", "-", stdin=stdin)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "standard input" in result.stderr and message in result.stderr


def test_a_missing_file_exits_2(tmp_path):
    result = run("check", tmp_path / "none.csv")
    assert result.exit_code == 2 and "none.csv" in result.stderr


def test_a_cell_stays_text():
    table = f"{HEADER}<b>[x](javascript:1)\x1b[2J,memory,1 GB\n"
    markdown = run("check", "-", "--format", "markdown", stdin=table).stdout
    assert "javascript" in markdown and "<b>" not in markdown and "[x](" not in markdown
    assert "\x1b" not in run("check", "-", stdin=table).stdout


def test_the_right_value_comes_from_the_records_given(records, tmp_path):
    edit(records / "accelerators" / "a10.yaml", "value: 24 GB", "value: 20 GB")
    (tmp_path / "mine.csv").write_text(f"{HEADER}a10,memory,24 GB\n")
    [row] = run_json("check", tmp_path / "mine.csv", "--records", records, exit_code=1)["rows"]
    assert row["right"] == "20 GB"
