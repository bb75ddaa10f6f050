"""Cases that the rule pages' own examples do not reach."""

import re

import pytest

import fabricbook
from examples import findings, write_records

FABRIC, PART = "fabrics/example.yaml", "accelerators/x2.yaml"


def rate(value, basis="per-direction", scope="link", source="guide", **more):
    fields = {"value": value, "bandwidth_basis": basis, "scope": scope, "source": source, **more}
    return "{" + ", ".join(f"{key}: {item}" for key, item in fields.items()) + "}"


def rates(*each):
    return "rates:\n" + "".join(f"  - {one}\n" for one in each)


def rules_of(tmp_path, fragments):
    return [finding.rule for finding in findings(tmp_path, fragments)]


def test_the_odd_one_out_is_blamed_even_when_it_is_first(tmp_path):
    text = rates(rate("40 GB/s"), rate("25 GB/s", source="a"), rate("25 GB/s", source="b"))
    assert [finding.line for finding in findings(tmp_path, {FABRIC: text})] == [2]


def test_a_misspelt_key_is_one_finding_with_a_suggestion(tmp_path):
    text = rates(rate("25 GB/s")).replace("bandwidth_basis", "bandwith_basis")
    (finding,) = findings(tmp_path, {FABRIC: text})
    assert (finding.line, finding.column) == (2, 22)
    assert "bandwidth_basis" in finding.hint


def test_a_symbol_rate_needs_its_modulation_counted(tmp_path):
    lane = rate("50 GBd", scope="lane", lanes_per_link=2, encoding="none", modulation="nrz")
    text = rates(rate("25 GB/s", source="post"), lane)
    assert rules_of(tmp_path, {FABRIC: text}) == ["encoding"]
    assert rules_of(tmp_path, {FABRIC: text.replace("nrz", "pam4")}) == []


def test_a_transfer_rate_needs_its_encoding(tmp_path):
    assert rules_of(tmp_path, {FABRIC: rates(rate("32 GT/s", scope="lane"))}) == ["encoding"]


def test_the_rate_after_encoding_is_used_wherever_it_stands(tmp_path):
    lane = rate("32 GT/s", scope="lane", lanes_per_link=16, encoding="128b/130b")
    write_records(tmp_path, {FABRIC: rates(rate("64 GB/s", source="post"), lane)})
    link = fabricbook.show("example", records=tmp_path).link_per_direction_bytes_per_s
    assert link == pytest.approx(64e9 * 128 / 130)


def test_a_parts_own_rate_is_checked_against_count_times_link(tmp_path):
    own = rate("300 GB/s", "bidirectional", "device")
    part = f"links:\n  - {{fabric: example, count: 12, source: guide, rates: [{own}]}}\n"
    (finding,) = findings(tmp_path, {FABRIC: "", PART: part})
    assert (finding.rule, finding.file) == ("direction", str(tmp_path / PART))


def test_rates_that_the_fabric_cannot_check_still_check_each_other(tmp_path):
    own = [rate("300 GB/s", scope="device"), rate("300 Gb/s", scope="device", source="post")]
    part = f"links:\n  - {{fabric: example, rates: [{', '.join(own)}]}}\n"
    assert rules_of(tmp_path, {FABRIC: "", PART: part}) == ["bits-bytes"]


@pytest.mark.parametrize(("value", "rule"), [("25 gbps", "quantity"), ("25 GB", "dimension")])
def test_an_unusable_witness_does_not_make_the_other_rates_look_unsettled(tmp_path, value, rule):
    total = rate("300 GB/s", scope="device", links=12, wording="total", source="post")
    part = f"links:\n  - {{fabric: example, count: 12, source: guide, rates: [{total}]}}\n"
    assert rules_of(tmp_path, {FABRIC: rates(rate("25 GB/s"), total), PART: part}) == []
    assert rules_of(tmp_path, {FABRIC: rates(rate(value), total), PART: part}) == [rule]


def test_two_bandwidths_that_agree_outvote_a_wrong_bus(tmp_path):
    part = """\
        memory:
          bandwidth:
            - {value: 1008 GB/s, source: post}
            - {value: 1 TB/s, source: guide}
          bus_width: {value: 384 bit, source: guide}
          data_rate: {value: 10.5 Gb/s, source: guide}
    """
    (finding,) = findings(tmp_path, {PART: part})
    assert (finding.rule, finding.line) == ("memory-bus", 5)
    assert "line 6 give 504 GB/s" in finding.message


def test_a_figure_for_one_die_is_not_the_whole_parts(tmp_path):
    part = """
        dies: 2
        memory:
          bandwidth:
            - {value: 3.2 TB/s, source: guide}
            - {value: 1.6 TB/s, source: post}
    """
    assert rules_of(tmp_path, {PART: part}) == ["scope"]
    assert rules_of(tmp_path, {PART: part.replace("1.6 TB/s,", "1.6 TB/s, scope: die,")}) == []


def test_a_siblings_figure_is_named_as_the_cause(tmp_path):
    family = "vendor: Example\ngeneration: xeno\nmemory:\n  bandwidth:\n"
    figure = "    - {value: %s TB/s, source: %s}\n"
    sxm = family + figure % (2, "guide") + figure % (3.35, "post")
    (finding,) = findings(
        tmp_path, {PART: sxm, "accelerators/x2-pcie.yaml": family + figure % (2, "guide")}
    )
    assert (finding.rule, finding.line) == ("variant", 5)
    assert "x2-pcie" in finding.message


def test_a_waived_conflict_is_not_reported_by_the_next_rule(tmp_path):
    waiver = "[{rule: direction, reason: The second source is known to be wrong.}]"
    text = rates(rate("25 GB/s"), rate("50 GB/s", source="post", waivers=waiver))
    assert rules_of(tmp_path, {FABRIC: text}) == []


def test_a_source_that_many_figures_cite_is_reported_once(records):
    path = records / "accelerators/b200.yaml"
    text = path.read_text()
    cited = max(re.findall(r"source: ([\w-]+)", text), key=text.count)
    for old, new, rule in (
        (f"\n  {cited}:", "\n  renamed:", "missing-source"),
        ("\nsources:", "\nsuorces:", "schema"),
    ):
        path.write_text(text.replace(old, new))
        assert [finding.rule for finding in fabricbook.audit(records).findings] == [rule]


def test_a_missing_source_cannot_be_waived(tmp_path):
    text = rates(rate("25 GB/s")).replace(", source: guide", "")
    waiver = "waivers: [{rule: missing-source, reason: Everyone knows this figure.}]\n"
    assert rules_of(tmp_path, {FABRIC: text + waiver}) == ["missing-source"]


def test_the_same_statement_twice_is_no_witness(tmp_path):
    text = "status: verified\n" + rates(rate("25 GB/s"), rate("200 Gb/s"))
    assert rules_of(tmp_path, {FABRIC: text}) == ["status"]


def test_a_former_id_still_resolves(tmp_path):
    part = "links: [{fabric: old-name, count: 4, source: guide}]\n"
    write_records(tmp_path, {FABRIC: "aliases: [old-name]\n", PART: part})
    assert fabricbook.show("x2", records=tmp_path).scale_up_per_direction_bytes_per_s == 100e9


def test_a_newer_format_asks_for_an_upgrade(tmp_path):
    (finding,) = findings(tmp_path, {FABRIC: "format_version: 2\nnew_field: 1\n"})
    assert "Upgrade" in finding.hint


def test_text_cut_by_a_hash_is_a_warning(tmp_path):
    (finding,) = findings(tmp_path, {FABRIC: "summary: See table #3\n"})
    assert finding.severity == "warning"
