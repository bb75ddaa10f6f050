"""The built site of the frozen records."""

import csv
import html
import json
import re
from dataclasses import replace
from urllib.parse import unquote, urlsplit

import pytest

import fabricbook
from fabricbook.cli import commands
from fabricbook.publish.site import retired
from fabricbook.publish.site.context import Site
from fabricbook_core.addresses import at_lines
from fabricbook_core.catalog import KINDS
from fabricbook_validators.rules import MANUAL
from support import ROOT

KINDS_OF_PAGE = (
    "",
    "calculators/",
    "charts/",
    "accuracy/",
    "coverage/",
    "data/",
    "mistakes/",
    "accelerators/",
    "accelerators/h100-sxm/",
    "fabrics/nvlink-4/",
    "systems/dgx-h100/",
    "rules/direction/",
    "reference/python/",
)


def article(site, path):
    text = (site / path / "index.html").read_text(encoding="utf-8")
    return html.unescape(text[text.index("<article") : text.index("</article>")])


def test_the_promised_addresses_exist(site, catalog):
    promised = (ROOT / "tests/compatibility/site-1.0.txt").read_text("utf-8").split()
    promised += [f"{record.kind}s/{record.id}/index.html" for record in catalog.records()]
    promised += [f"rules/{name}/index.html" for name in MANUAL]
    assert [page for page in promised if not (site / page).is_file()] == []
    data = site / "data" / "v1"
    for generated in (site.parent / "generated").iterdir():
        if generated.suffix != ".md":
            assert (data / generated.name).read_bytes() == generated.read_bytes()
    for schema in (ROOT / "schema").glob("*.json"):
        assert json.loads((data / "schema" / schema.name).read_bytes()) == json.loads(
            schema.read_bytes()
        )


def test_a_removed_record_is_withdrawn_and_stays_out_of_the_search(site):
    assert "was withdrawn" in article(site, "accelerators/br100")
    assert "br100" not in (site / "search/search_index.json").read_text("utf-8")


@pytest.mark.parametrize("change", [{"aliases": ("b200",), "name": "Another"}, {}])
def test_a_renamed_record_redirects(catalog, change):
    parts = dict(catalog.accelerators)
    parts["b200-sxm"] = replace(parts.pop("b200"), id="b200-sxm", **change)
    pages = retired.pages(Site(replace(catalog, accelerators=parts), {}))
    assert 'content="0; url=../b200-sxm/"' in pages["accelerators/b200.md"]


def test_every_link_inside_the_site_leads_somewhere(site):
    """MkDocs checks Markdown's links, but not those of the front page's table."""
    broken = []
    for page in site.rglob("index.html"):
        for link in set(re.findall(r'(?:href|src)="([^"]*)"', page.read_text(encoding="utf-8"))):
            parts = urlsplit(html.unescape(link))
            target = page.parent / unquote(parts.path)
            if not parts.scheme and (parts.path.startswith("/") or not target.exists()):
                broken.append((str(page), link))
    assert broken == []


def test_every_written_page_is_in_the_navigation():
    navigation = (ROOT / "mkdocs.yml").read_text(encoding="utf-8").partition("\nnav:")[2]
    listed = set(re.findall(r": (\S+\.md)", navigation))
    assert {path.name for path in (ROOT / "docs").glob("*.md")} <= listed


def test_a_record_shows_its_figure_conversion_witnesses_sources_and_users(site, catalog):
    text, record = article(site, "fabrics/nvlink-4"), catalog.fabrics["nvlink-4"]
    used = next(figure for figure in record.figures if figure.used)
    wanted = [used.value, *used.conversion, *used.witnesses, "../../accelerators/h100-sxm/"]
    assert [each for each in (*wanted, *(s.url for s in record.sources)) if each not in text] == []
    assert "Edit this record" not in text


def test_every_dispute_is_shown(site, catalog):
    disputed = [record for record in catalog.records() if record.dispute]
    assert disputed
    for record in disputed:
        assert record.dispute.summary in article(site, f"{record.kind}s/{record.id}")


def test_every_measured_system_has_a_chart(site, catalog):
    accuracy = article(site, "accuracy")
    for system in {m.system for m in catalog.measurements.values() if m.collective == "all_reduce"}:
        assert f"times/{system}_" in accuracy
        assert f"times/{system}_" in article(site, f"systems/{system}")


def test_coverage_counts_the_records_and_names_what_is_wanted(site, catalog):
    text = article(site, "coverage")
    verified = re.search(r">verified<.*?</tr>", text, re.DOTALL)[0]
    counts = [sum(r.status == "verified" for r in catalog.records(kind)) for kind in KINDS]
    assert [int(count) for count in re.findall(r">(\d+)<", verified)] == counts
    assert all(each.reason in text for record in catalog.records() for each in record.absent)


def test_the_reference_covers_every_command_and_public_name(site):
    listed, api = article(site, "reference/commands"), article(site, "reference/python")
    assert [name for name in commands.list_commands(None) if f'id="{name}"' not in listed] == []
    assert [name for name in fabricbook.__all__ if f'id="{name}"' not in api] == []


def test_the_data_pages_examples_run(site, monkeypatch, capsys, catalog):
    monkeypatch.chdir(site / "data" / "v1")
    page = (ROOT / "docs" / "data.md").read_text(encoding="utf-8")
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        if "pandas" not in example:
            exec(example, {})
    assert catalog.fabrics["nvlink-4"].sources[0].url in capsys.readouterr().out
    for name in re.findall(r'read_csv\("(.*?)"', page):
        assert len(list(csv.reader((site / "data/v1" / name).read_text("utf-8").splitlines()))) > 1


@pytest.mark.parametrize("path", KINDS_OF_PAGE)
def test_a_page_fits_a_phone_and_asks_no_other_host(page, open_page, address, path):
    page.set_viewport_size({"width": 360, "height": 700})
    open_page(address + path)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert "{{ " not in page.inner_text("article").replace("${{", "")


def test_each_cited_line_of_a_record_is_linked(site, catalog):
    for record in (*catalog.accelerators.values(), *catalog.systems.values()):
        page = article(site, f"{record.kind}s/{record.id}/")
        for each in (
            *record.figures,
            *getattr(record, "links", ()),
            *getattr(record, "pass_marks", ()),
        ):
            if each.lines:
                assert f'"{at_lines(record.source(each.source).url, each.lines)}"' in page


@pytest.mark.parametrize(
    ("path", "fact"),
    [
        ("systems/dgx-h100/", '8 × <a href="../../accelerators/h100-sxm/">h100-sxm</a>, switch'),
        ("accelerators/h100-sxm/", '<a href="../../fabrics/nvlink-4/">nvlink-4</a>: 18 links'),
        (
            "fabrics/nvswitch-3/",
            '<td style="text-align: left;"><a href="../nvlink-4/">nvlink-4</a>',
        ),
    ],
)
def test_an_id_among_a_records_facts_is_a_link(site, path, fact):
    assert fact in article(site, path)


def test_the_ratios_give_both_ends_of_a_contested_memory_bandwidth(site, catalog):
    rows = list(csv.DictReader((site / "data/v1/ratios.csv").read_text().splitlines()))
    spans = [catalog.accelerators[row["accelerator"]].memory_bandwidth for row in rows]
    assert any(span.low < span.high for span in spans)
    lows = [float(row["memory_bandwidth_low_bytes_per_s"]) for row in rows]
    assert lows == pytest.approx([span.low for span in spans])
