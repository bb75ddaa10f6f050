"""Sites of other people's records: hostile ones, and very few."""

import csv
import json
import re
from xml.etree import ElementTree

import pytest

import fabricbook
from examples import write_records
from fabricbook.api.build import site_of
from fabricbook.publish.generated import generated_files
from fabricbook.publish.site.project import project_files
from fabricbook.publish.site.runtime import DISTRIBUTION
from support import ROOT, run

HOSTILE = (
    "=</title></script><script>alert(1)</script>\"'><img src=x onerror=alert(2)> "
    "[a](javascript:alert(3)) <javascript:alert(4)> 4*B*d | `x` __y__ &lt; {{ 7*7 }} {: #z }"
)
REPOSITORY = "https://example.com/owner/name"


def text(mark):
    return json.dumps(f"{HOSTILE} {mark}")


def common(mark):
    return f"""
name: {text(mark)}
aliases: [{text(f"{mark} alias")}]
summary: {text("summary")}
notes: [{text("note")}, "1. ---", "!!! note", "# a\\n\\n<div>"]
sources:
  a: {{title: {text("title")}, publisher: {text("publisher")}, note: {text("note")},
    url: "https://example.com/a)[b](javascript:alert(5))\\"><i>",
    kind: primary, accessed: 2026-12-25}}
"""


MODEL = """
geometry: {layers: 2, hidden_size: 64, attention_heads: 4, kv_heads: 4, vocab_size: 100,
  intermediate_size: 256, source: a}
absent: {published-total: It was never published.}
"""
RECORDS = {
    "fabrics/link.yml": f"""{common("fabric")}
vendor: {text("vendor")}
rates: [{{value: 25 GB/s, bandwidth_basis: per-direction, scope: link, source: a,
  note: {text("note")}}}]
""",
    "fabrics/secret.yaml": f"""{common("secret")}
no_rate: {{reason: unpublished, detail: {text("detail")}, looked_in: [{text("place")}],
  looked_on: 2026-12-25, source: a}}
""",
    "accelerators/part.yaml": f"""{common("part")}
vendor: {text("vendor")}
device_names: [{text("device")}]
memory: {{type: {text("type")}, bandwidth: [{{value: 1000 GB/s, source: a}}]}}
compute: [{{value: 100 TFLOPS, type: bf16, sparsity: dense, source: a}}]
links: [{{fabric: link, count: 4, source: a, note: {text("note")}}}]
absent: {{memory-capacity: {text("reason")}, host-link: {text("reason")}}}
""",
    "models/tiny.yaml": common("model") + MODEL,
    "systems/box.yaml": f"""{common("system")}
accelerator: part
count: 8
topology: switch
source: a
""",
    "measurements/run.yaml": f"""{common("run")}
system: box
collective: all_reduce
ranks: 4
library: nccl
method: benchmark
credit: {text("credit")}
source: a
points: [{{size: 8 KiB, time: 20 us}}, {{size: 1 MiB, time: 60 us}}, {{size: 1 GiB, time: 20 ms}}]
""",
}
PAGES = (
    *(name.rpartition(".")[0] + "/" for name in RECORDS),
    *("", "?tp=4", "calculators/", "ratios/", "excluded/", "coverage/", "accuracy/"),
    *("fabrics/", "accelerators/", "models/", "systems/", "measurements/"),
)


@pytest.fixture(scope="module")
def hostile(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hostile")
    records = write_records(folder / "records", RECORDS)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FABRICBOOK_REPOSITORY", f"{REPOSITORY}.git/")
        result = run("build", "--records", records, "--site", folder / "site", "--format", "json")
    assert result.exit_code == 0, result.output
    assert json.loads(result.stdout)["site"]
    return folder / "site"


@pytest.mark.parametrize("path", PAGES)
def test_record_text_stays_text(page, open_page, serve, hostile, path):
    open_page(serve(hostile) + path)
    assert HOSTILE in page.text_content("article")
    planted = "img[src=x], [onerror], a[href^=javascript], #z, article :is(em, i, .admonition)"
    assert page.locator(planted).count() == 0
    assert "alert" not in "".join(page.locator("script").all_text_contents())
    assert page.title().endswith("Fabricbook")


def test_search_results_stay_text(open_page, serve, hostile):
    page = open_page(serve(hostile))
    page.click(".md-search__input")
    page.keyboard.type("alias")
    page.wait_for_selector(".md-search-result a[href*='fabrics/link/']")
    assert page.locator(".md-search-result :is(img, script, [href^=javascript])").count() == 0


def test_charts_hold_no_markup_from_records(hostile):
    charts = list((hostile / "assets" / "charts").rglob("*.svg"))
    assert len(charts) >= 8
    tags = {node.tag.partition("}")[2] for c in charts for node in ElementTree.parse(c).iter()}
    assert tags <= {"svg", "g", "path", "text", "line", "rect", "defs", "clipPath"}


def test_no_cell_is_a_spreadsheet_formula(hostile):
    files = (hostile / "data" / "v1").glob("*.csv")
    cells = [c for f in files for row in csv.reader(f.read_text("utf-8").splitlines()) for c in row]
    assert f"'{HOSTILE} vendor" in cells
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []


def test_a_repository_address_adds_links_to_the_records_own_file(hostile):
    page = (hostile / "fabrics" / "link" / "index.html").read_text(encoding="utf-8")
    assert f'"{REPOSITORY}/edit/main/records/fabrics/link.yml"' in page
    form = re.search(rf'"{REPOSITORY}/issues/new\?template=([\w.-]+)&.*record=link"', page)[1]
    assert (ROOT / ".github" / "ISSUE_TEMPLATE" / form).is_file()


def test_a_bad_repository_address_is_refused(catalog, monkeypatch):
    monkeypatch.setenv("FABRICBOOK_REPOSITORY", "javascript:alert(1)")
    with pytest.raises(fabricbook.InputError, match="FABRICBOOK_REPOSITORY"):
        project_files(site_of(catalog, {}, ROOT / "records"))


def test_one_fabric_alone_makes_a_site(open_page, serve, tmp_path):
    records = write_records(tmp_path / "records", {"fabrics/only.yaml": ""})
    built = run("build", "--records", records, "--site", tmp_path / "site")
    address = serve(tmp_path / "site")
    page = open_page(address)
    assert "These records give no B*" in page.inner_text("article")
    open_page(address + "calculators/")
    assert page.inner_text("[data-calculator=rate] .fb-result p").startswith("450 GB/s")
    assert "no copy of Pyodide" in built.stdout
    engine = json.loads((tmp_path / "site/assets/data/engine.json").read_text())
    assert engine == {"elsewhere": DISTRIBUTION}


def test_records_with_no_measurement_still_get_their_table(tmp_path):
    fewer = {name: text for name, text in RECORDS.items() if not name.startswith("measurements")}
    catalog = fabricbook.load_catalog(write_records(tmp_path, fewer))
    files = project_files(site_of(catalog, generated_files(catalog), tmp_path))
    assert 'href="accelerators/part/"' in files["docs/index.md"]
    assert "no measured curve" in files["docs/accuracy.md"]
