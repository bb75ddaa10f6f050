"""Placeholders and links in the written pages."""

from dataclasses import replace

import pytest

import fabricbook
from fabricbook.publish.site import manual
from fabricbook.publish.site.context import Site
from fabricbook.publish.site.placeholders import Placeholders
from fabricbook_core import display
from fabricbook_core.records import Span
from support import ROOT


def fill(catalog, page):
    return Placeholders(Site(catalog, {}), ()).fill(page, "page.md")


def test_a_figure_in_prose_follows_its_record(catalog):
    part = catalog.accelerators["h100-sxm"]
    slower = replace(part, memory_bandwidth=Span(1e12, 1e12))
    changed = replace(catalog, accelerators={**catalog.accelerators, part.id: slower})
    page = (ROOT / "docs" / "b-star.md").read_text(encoding="utf-8")
    figures = set()
    for records in (catalog, changed):
        row = fabricbook.table(accelerator=part.id, fabric="nvlink-4", records=records).rows[0]
        figures.add(row.b_star)
        assert f"gives B\\* = {display.batch(row.b_star)}." in fill(records, page)
    assert len(figures) == 2


def test_the_crossovers_in_the_manual_are_the_tables(catalog):
    pair = {"accelerator": "h100-sxm", "fabric": "nvlink-4"}
    row = fabricbook.table("llama-2-70b", **pair, tp=8, records=catalog).rows[0]
    figures = (row.b_star, row.crossover, row.measured_crossover_nccl, row.measured_crossover_vllm)
    page = fill(catalog, (ROOT / "docs" / "crossover.md").read_text(encoding="utf-8"))
    assert f"| Llama 2 70B, 8 | {' | '.join(map(display.batch, figures))} |" in page


def test_text_about_a_missing_record_is_left_out(catalog):
    known, unknown = '{{ page("fabric", "nvlink-4") }}', '{{ link_rate("none") }}'
    page = f"One.\n\nTwo\n{unknown}.\n\n| A |\n|---|\n| {unknown} |\n| {known} |\n\n| B |\n|---|\n"
    expected = "One.\n\n| A |\n|---|\n| [NVLink 4](fabrics/nvlink-4.md) |"
    assert fill(catalog, f"{page}| {unknown} |") == expected


def test_a_misspelt_placeholder_is_an_error(catalog):
    with pytest.raises(fabricbook.InputError, match=r"docs/page\.md.*b_stra"):
        fill(catalog, "{{ b_stra() }}")


def test_workflow_syntax_is_not_a_placeholder(catalog):
    assert fill(catalog, "${{ github.ref }}") == "${{ github.ref }}"


def test_the_frozen_records_fill_every_paragraph(catalog, monkeypatch):
    """Otherwise a mistyped id would silently take a paragraph out of the manual."""
    from fabricbook.publish.site import drawing, placeholders

    monkeypatch.setattr(placeholders, "_known", lambda v: pytest.fail("lost") if v is None else v)
    charts = [drawing.path(name) for name in ("b-star", "ratios", "share")]
    pages = manual.files(Site(catalog, {}), ROOT / "docs", charts)
    assert "which it ships with" in " ".join(pages["mistakes.md"].split())


@pytest.mark.parametrize(
    ("repository", "outside"),
    [("", "c"), ("https://example.com/a/b", "[c](https://example.com/a/b/blob/main/LICENSE)")],
)
def test_links_are_fitted_to_the_site(catalog, tmp_path, repository, outside):
    (tmp_path / "guide.md").write_text("# Models")
    (tmp_path / "page.md").write_text(
        "[a](guide.md#x) [b](fabrics/none.md) [c](../LICENSE) [d](fabrics/one.md) `[e](guide.md)`"
    )
    pages = manual.files(Site(catalog, {}, repository=repository), tmp_path, ["fabrics/one.md"])
    assert pages == {
        "guide.md": "# Models",
        "page.md": f"[a](guide.md#x) b {outside} [d](fabrics/one.md) `[e](guide.md)`",
    }
