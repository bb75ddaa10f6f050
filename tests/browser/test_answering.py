"""The site's forms, answered without a browser."""

from itertools import product

import pytest

import fabricbook
from examples import write_records
from fabricbook.browser.answering import answer
from fabricbook.browser.forms import FORMS
from fabricbook.browser.rates import BASES, readings
from fabricbook.cli import commands

BAD_NUMBERS = ("abc", "-1", "0", "1e999", "3,35", "NaN", "1..2", "<b>", "5 x")
CUSTOM_PART = {"accelerator": "_custom", "rate": "450", "memory": "3,350", "ranks": "8"}
CUSTOM_SYSTEM = {"system": "_custom", "scaleUp": "450", "adapters": "8", "adapter": "400"}


def text_of(node):
    return node if isinstance(node, str) else " ".join(map(text_of, node[2:]))


@pytest.fixture
def ask(catalog):
    def answered(form, **given):
        values = {}
        for field in FORMS[form].fields:
            if not field.when or values[field.when[0]] == field.when[1]:
                usual = "llama-2-7b" if field.name == "model" else field.initial
                values[field.name] = given.get(field.name, usual)
        found = answer(catalog, form, values, {})
        return found | {"text": " ".join(map(text_of, found.get("nodes", ())))}

    return answered


@pytest.mark.parametrize("form", [form for form in FORMS.values() if form.command])
def test_a_form_offers_every_option_that_changes_its_commands_answer(form):
    options = {each.opts[0] for each in commands.get_command(None, form.command).params}
    of_the_terminal = {"--format", "--records", "--strict", "--plot", "files", "file", "more"}
    assert options - of_the_terminal == {field.flag for field in form.fields} - {""}


@pytest.mark.parametrize("wiring", ["switch", "pcie", "network"])
def test_a_custom_part_gets_a_verdict(ask, wiring):
    found = ask("tp", **CUSTOM_PART, wiring=wiring)
    assert "the speed of one device" in found["text"]
    assert "3,318" in found["text"]
    assert "command" not in found


@pytest.mark.parametrize(("rate", "memory"), [("450", "3,350"), ("3600 Gbps", "3.35 TB/s")])
def test_a_custom_part_and_model(ask, rate, memory):
    part = CUSTOM_PART | {"rate": rate, "memory": memory}
    found = ask("tp", model="_custom", layer="202,375,168", **part)
    assert found["text"].startswith("B* 3,318 Crossover at TP 8 237 Communication share")


def test_the_charts_share_is_the_tables(ask, catalog):
    pair = {"accelerator": "mi300x", "fabric": "infinity-fabric-cdna3"}
    row = fabricbook.table(tp=2, **pair, records=catalog).rows[0]
    found = ask("tp", accelerator="mi300x", link=f"{row.fabric}:device", ranks="2", batch="256")
    share = found["chart"]["chosen"][0]["share"]
    assert share == pytest.approx(row.communication_share["256"], rel=1e-3)


def test_gradients_on_a_custom_system(ask):
    assert "of compute" in ask("gradients", tokens="4M", **CUSTOM_SYSTEM)["text"]
    text = ask("gradients", model="_custom", zero="", **CUSTOM_SYSTEM)["text"]
    assert all(time in text for time in ("697 ms", "5.58 s", "1.22 s", "678 ms"))


@pytest.mark.parametrize(
    ("form", "given", "names"),
    [
        ("tp", CUSTOM_PART | {"model": "_custom"}, "layer hidden rate memory ops ranks batch"),
        ("gradients", CUSTOM_SYSTEM, "perNode scaleUp adapters adapter nodes compute nics"),
        ("plan", {}, "gpus batch speed prompt"),
        ("rate", {"value": "400 Gb/s"}, "value encoding lanes links"),
    ],
)
def test_every_bad_number_is_laid_at_its_field(ask, form, given, names):
    for name, text in product(names.split(), BAD_NUMBERS):
        found = ask(form, **given | {name: text})
        assert found.get("field") == name, (text, found)


@pytest.mark.parametrize(
    ("pasted", "said"),
    [
        ("900 GB/s bidirectional", "450 GB/s in one direction."),
        ("400 Gb/s", "25 to 50 GB/s in one direction. One direction, or both added?"),
        ("400Gbps per direction per port", "50 GB/s in one direction, for a link."),
        ("32 GT/s x16", "64 GB/s in one direction, for a link. Which encoding?"),
        ("32 GT/s x16 (128b/130b)", "63.02 GB/s in one direction, for a link."),
        ("50 GB/s/link, bidirectional, 18 links", "450 GB/s in one direction, for a device."),
        ("8x400Gb/s per direction", "400 GB/s in one direction. That is all 8 together."),
        ("7 x 128 GB/s per link, bidirectional", "448 GB/s in one direction, for a device."),
        ("16 GT/s x16 per link", "32 GB/s in one direction, for a link."),
        ("32 GT/s x16 bidirectional", "64 GB/s in one direction, for a link."),
        ("NVLink: up to 900GB/s total", "450 to 900 GB/s in one direction. One direction, or"),
        ("100 Gb/s full duplex", "6.25 to 12.5 GB/s in one direction. One direction, or"),
        ("900 GB/s bidirectionally", "450 GB/s in one direction."),
        ("100 Gb/s per lane, 4x, one way", "50 GB/s in one direction, for a link."),
    ],
)
def test_a_rate_as_it_is_pasted(ask, pasted, said):
    assert ask("rate", value=pasted)["text"].startswith(said)


def test_a_field_that_contradicts_the_pasted_rate_is_named(ask):
    assert ask("rate", basis="per-direction")["field"] == "basis"


def test_the_converter_reads_a_rate_as_the_audit_does(catalog, tmp_path):
    ordinary = product(("GB/s", "Gb/s", "GiB/s", "Tb/s"), ("lane", "link", "device"), [None])
    raw = (("GT/s", "lane", None), ("GBd", "lane", "nrz"), ("GBd", "lane", "pam4"))
    grid = list(product((*ordinary, *raw), BASES))
    counts = {"lane": ", lanes_per_link: 4", "link": "", "device": ", links: 6"}
    fragments = {
        f"fabrics/case-{number}.yaml": (
            f"rates: [{{value: 48 {unit}, bandwidth_basis: {basis}, scope: {scope}{counts[scope]}, "
            f"encoding: 128b/130b, source: a{f', modulation: {wave}' if wave else ''}}}]\n"
        )
        for number, ((unit, scope, wave), basis) in enumerate(grid)
    }
    fabrics = fabricbook.load_catalog(write_records(tmp_path, fragments)).fabrics
    for number, ((unit, scope, wave), basis) in enumerate(grid):
        given = {"value": f"48 {wave or ''}", "unit": unit, "scope": scope, "basis": basis}
        rates, _ = readings(catalog, given | {"encoding": "128b/130b", "lanes": "4", "links": "6"})
        assert vars(rates["link"]) == pytest.approx(vars(fabrics[f"case-{number}"].link_rate))
