"""Tables with one row a device."""

import io

import openpyxl
import pytest

from fabricbook import InputError, check
from support import RECORDS, run

CELLS = [
    ["Vendor", "GPU", "VRAM", "Memory BW (TB/s)", "bf16_tflops", "FP8 TFLOPS"],
    ["NVIDIA", "H100 SXM (Hopper)", 80, 3.35, 1979, 3958],
    ["AMD", "MI300X", "192 GB HBM3", "5300 GB/s", None, None],
]


def as_text(between, edge=""):
    return [edge + between.join(str(cell or "") for cell in row) + edge for row in CELLS]


def workbook():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes on the next sheet"])
    sheet = book.create_sheet("Parts")
    for cells in CELLS:
        sheet.append(cells)
    book.save(saved)
    return saved.getvalue()


def markdown():
    head, *rows = as_text(" | ", "|")
    return "\n".join(["# Parts", "", head, "|:--|--|--|--|--|--:|", *rows, "", "Prose, after."])


@pytest.mark.parametrize(
    "content",
    ["\n".join(as_text(",")), "\r\n".join(as_text(";")), markdown(), workbook()],
    ids=["csv", "semicolons", "markdown", "workbook"],
)
def test_each_form_gives_the_same_verdicts(checked, content):
    assert [(r.record, r.quantity, r.status, r.likely[:1]) for r in checked(content)] == [
        ("h100-sxm", "memory", "ok", ()),
        ("h100-sxm", "memory-bandwidth", "ok", ()),
        ("h100-sxm", "dense-16bit", "mismatch", ("sparse-as-dense",)),
        ("mi300x", "memory", "ok", ()),
        ("mi300x", "memory-bandwidth", "ok", ()),
    ]


def test_it_says_what_it_used_and_left(catalog):
    result = check(io.BytesIO(workbook()), records=catalog)
    assert result.columns_left == ("Vendor", "FP8 TFLOPS")
    assert [each.read_as for each in result.columns_used][:2] == ["device", "memory"]
    assert "'Parts' was read" in result.notes[0]


@pytest.mark.parametrize(
    ("heading", "cell", "status"),
    [
        ("Scale-up (GB/s bidirectional)", "900", "ok"),
        ("Scale-up (GB/s)", "900", "mismatch"),
        ("Scale-up", "900 GB/s (bidirectional)", "ok"),
        ("FP16 TFLOPS with sparsity", "1979", "ok"),
        ("FP16 TFLOPS without sparsity", "1979", "mismatch"),
        ("FP16", "989 TFLOPS (FP8)", "unknown"),
        ("Memory bandwidth", "3350", "unknown"),
        ("Memory bandwidth (GB/s)", "3,350", "unknown"),
    ],
)
def test_a_stated_basis_is_used_and_nothing_is_guessed(checked, heading, cell, status):
    assert [row.status for row in checked(f"Name,{heading}\nH100 SXM,{cell}\n")] == [status]


@pytest.mark.parametrize("name", ["H100 SXM (Ampere)", "H100 (94GB)", "A100 (40GB) Ampere mini"])
def test_a_word_that_may_name_a_variant_is_not_dropped(row, name):
    assert row(name, "memory", "80 GB").status == "unknown"


def test_having_checked_nothing_comes_first_and_fails_a_strict_run():
    table = "device,quantity,value\nH100 SXM,scale-up,900\n"
    plain, strict = (
        run("check", "-", *more, "--records", RECORDS, stdin=table) for more in ((), ["--strict"])
    )
    assert plain.stdout.startswith("Nothing was checked")
    assert (plain.exit_code, strict.exit_code) == (0, 1)


def test_units_may_stand_in_a_row_of_their_own(checked):
    rows = checked("GPU,Memory bandwidth,FP16\n,(TB/s),TFLOPS\nH100 SXM,3.35,989\n")
    assert [(row.line, row.status) for row in rows] == [(3, "ok"), (3, "ok")]


def test_a_damaged_workbook_gets_a_message(checked):
    with pytest.raises(InputError, match="save the sheet as CSV"):
        checked(workbook()[:300])


@pytest.mark.parametrize("other", ["GPU | $/hour | Nodes", "Offer | Price | Nodes"])
def test_an_unrelated_table_is_not_read_under_the_earlier_headings(checked, other):
    ours = "| GPU | VRAM (GB) | BF16 TFLOPS |\n|--|--|--|\n| H100 SXM | 80 | 989 |\n\n"
    rows = checked(f"{ours}| {other} |\n|--|--|--|\n| H100 SXM | 2.50 | 16 |\n\n{ours}")
    assert [row.status for row in rows] == ["ok"] * 4


@pytest.mark.parametrize(
    ("row", "status", "record"),
    [
        ("H100,,2000", "unknown", None),
        ("H100,PCIe,2000", "ok", "h100-pcie"),
        ("H100 PCIe,PCIe,2000", "ok", "h100-pcie"),
        ("H100 SXM,,2000", "mismatch", "h100-sxm"),
        ("H100,,6700", "mismatch", "h100-sxm"),
        ("L40S 48GB,PCIe,864", "ok", "l40s"),
        ("L40S 24GB,,864", "unknown", None),
    ],
)
def test_a_variant_is_never_guessed(checked, row, status, record):
    (found,) = checked(f"GPU,Form factor,Memory bandwidth (GB/sec)\n{row}")
    assert (found.status, found.record) == (status, record)


@pytest.mark.parametrize(
    "table",
    [
        "GPU,BF16 TFLOPS (sparse)\nH100 SXM,989 (dense)",
        "GPU,BF16 TFLOPS (dense/sparse),BF16 teraFLOPS (non-sparse)\nH100 SXM,989,989",
        "GPU,BF16 TFLOPS (w/ sparsity)\nH100 SXM,1979",
        "GPU,BF16 TFLOPS\n,sparse\nH100 SXM,1979",
    ],
)
def test_a_figure_is_halved_only_where_the_table_plainly_calls_it_sparse(checked, table):
    assert [row.status for row in checked(table)] == ["ok"]


def test_a_formula_that_was_never_calculated_is_not_passed_over(checked):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for cells in (["GPU", "VRAM (GB)"], ["H100 SXM", "=2*40"]):
        book.active.append(cells)
    book.save(saved)
    assert [row.status for row in checked(saved.getvalue())] == ["unknown"]
