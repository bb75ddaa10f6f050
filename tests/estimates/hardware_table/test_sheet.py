"""A table gives the same verdicts however it was saved."""

import pytest

from fabricbook import InputError
from fabricbook.inputs.hardware_table.sheet import LIMIT_BYTES

HEADER = "device,quantity,value\n"
FIRST, SECOND = "h100-sxm,memory-bandwidth,3350 GB/s\n", "pcie-4,lane,15.75 GB/s\n"
CLEAN = HEADER + FIRST + SECOND
SEMICOLONS = CLEAN.replace(",", ";").replace("15.75", "15,75")

FORMS = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows-1252": f"Débits – 2026\n{CLEAN}".replace(" GB", "\xa0GB").encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "decimal commas": SEMICOLONS,
    "decimal comma in TB": SEMICOLONS.replace("3350 GB", "3,35 TB"),
    "points for thousands": SEMICOLONS.replace("3350", "3.350"),
    "points and a decimal comma": SEMICOLONS.replace("3350", "3.350,0"),
    "sep line": f"sep=;\n{SEMICOLONS}",
    "sep line with a bar": "sep=|\n" + CLEAN.replace(",", "|"),
    "quoted thousands": CLEAN.replace("3350 GB/s", '"3,350 GB/s"'),
    "unquoted thousands": CLEAN.replace("3350", "3,350"),
    "unquoted decimal comma": CLEAN.replace("15.75", "15,75"),
    "spaced thousands": CLEAN.replace("3350", "3\u202f350"),
    "title and empty rows": f'"Our value, by device\n,,\n\n{HEADER}\n{FIRST},,\n# later\n{SECOND}',
    "header case": CLEAN.replace(HEADER, " Device , QUANTITY , Value \n"),
    "pasted with its fence": f"```csv\n{CLEAN}```\n",
    "no header": FIRST + SECOND,
    "joined tables": HEADER + FIRST + HEADER + SECOND,
    "spellings": HEADER + "H100 SXM,Memory Bandwidth,~3.35TB/s\nPCIe 4,Lane rate,15.75 GBps\n",
    "other columns": (
        'note,value,quantity,device\n"two\nlines",3,350 GB/s,mem_bw,h100-sxm\n'
        ",15.75 GB/s,lane,pcie-4\n"
    ),
    "unit column": (
        "device,quantity,value,unit\nh100-sxm,memory-bandwidth,3,350,GB/s\npcie-4,lane,15.75,GB/s\n"
    ),
    "unit in the heading": CLEAN.replace(" GB/s", "").replace("value", "Value (GB/s)"),
}


@pytest.mark.parametrize("content", FORMS.values(), ids=FORMS)
def test_reads_as_the_clean_table(checked, content):
    found = [(row.record, row.amount, row.status) for row in checked(content)]
    assert found == [("h100-sxm", 3350e9, "ok"), ("pcie-4", 15.75e9, "mismatch")]


def test_rows_keep_the_lines_that_an_editor_shows(checked):
    assert [row.line for row in checked(f"Title\n\n{HEADER}{FIRST}\n{SECOND}")] == [4, 6]


@pytest.mark.parametrize(
    "bad", ['"a10,memory,24 GB', "a10", "a10,memory,lots", "x" * 200_000, ",memory,1 GB"], ids=len
)
def test_one_bad_row_hides_no_other(checked, bad):
    rows = checked(f'{HEADER}{bad}\n{FIRST}{SECOND.strip()},19"\n')
    assert [row.status for row in rows] == ["unknown", "ok", "mismatch"]
    assert rows[0].reason


def test_a_mark_that_reads_two_ways_is_named(row):
    assert row("h100-sxm", "memory-bandwidth", "3,350 TB/s").notes == (
        "read as 3.350 TB/s, not 3350 TB/s",
    )


def test_thousands_stay_thousands_when_the_row_is_far_too_high(row):
    rack = row("gb200", "scale-up", "64,800 GB/s")
    assert (rack.amount, rack.likely) == (64.8e12, ("wrong-scope",))


def test_a_neighbouring_column_is_not_taken_for_more_digits(checked):
    [row] = checked("device,quantity,value,before\nh100-sxm,scale-up,900,450 GB/s\n")
    assert row.status == "unknown" and "no unit" in row.reason


def test_two_different_units_are_not_guessed_between(checked):
    [row] = checked("device,quantity,value,unit\nh100-sxm,scale-up,450 GB/s,Gb/s\n")
    assert row.status == "unknown" and "disagrees" in row.reason


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (" \n", "it is empty"),
        (HEADER, "no rows"),
        ("device,value\na10,24 GB\n", "line 1 has no quantity column"),
        ("just\nwords\n", "no header was found"),
        ("device,quantity,value,Value\na10,memory,1 GB,2 GB\n", "two value columns"),
        (b"PK\x03\x04\x00", "save the sheet as CSV"),
        (b"\x89PNG\x00\x00\x01", "binary"),
    ],
)
def test_an_unusable_file_is_refused_by_name(checked, content, message):
    with pytest.raises(InputError, match=f"table.csv: .*{message}"):
        checked(content)


def test_the_size_limit(checked):
    with pytest.raises(InputError, match="limit of 10 MB"):
        checked(CLEAN.ljust(LIMIT_BYTES + 1))
    assert len(checked(CLEAN.ljust(LIMIT_BYTES))) == 2
