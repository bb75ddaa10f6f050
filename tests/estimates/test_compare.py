import pytest
from pytest import approx

from fabricbook import InputError, compare, plan
from support import run, run_json

ASK = ("compare", "--model", "llama-3.1-70b", "--speed", 30)


def test_each_system_has_plans_answer_and_the_most_for_a_gpu_leads(catalog):
    names = ["l4-pcie", "dgx-h100", "hgx-b200", "mi300x"]
    *served, last = compare("llama-3.1-70b", names, speed=30, records=catalog).systems
    assert (last.system, last.tokens_per_s, last.tp) == ("l4-pcie", None, None) and last.reason
    rates = [each.tokens_per_s / each.gpus for each in served]
    assert rates == sorted(rates, reverse=True) and served[0].system == "hgx-b200"
    for each in served:
        best = plan("llama-3.1-70b", each.system, 8, speed=30, records=catalog).recommended
        assert (each.tp, each.batch, each.tokens_per_s) == (best.tp, best.batch, best.tokens_per_s)
        assert each.time_per_token_s <= 1 / 30


@pytest.mark.parametrize(
    "systems",
    [
        "--system dgx-h100 --system hgx-h200",
        "--system dgx-h100 hgx-h200",
        "--system h100,h200,h100",
    ],
)
def test_systems_may_be_listed_in_any_usual_way(systems):
    listed = run_json(*ASK, *systems.split())["systems"]
    assert [each["system"] for each in listed] == ["hgx-h200", "dgx-h100"]


@pytest.mark.parametrize(
    "prices",
    ["--price 3.6", "--price $3.60/hr", "--price h100=28.8/node", "--price 3.6 --price 9"],
)
def test_a_price_gives_the_cost_of_a_million_tokens(prices):
    _, h100 = run_json(*ASK, "--system", "dgx-h100", "hgx-h200", *prices.split())["systems"]
    assert h100["cost_per_million_tokens"] == approx(8 * 1000 / h100["tokens_per_s"])


def test_a_system_that_cannot_join_the_gpus_does_not_stop_the_rest():
    h100, l4 = run_json(*ASK, "--system", "l4-pcie", "dgx-h100", "--gpus", 16)["systems"]
    assert h100["gpus"] == 16 and h100["tokens_per_s"] and "joins at most 8" in l4["reason"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--system h101", "no system"),
        ("--system h100 --price cheap", "like 2.50"),
        ("--system h100 --price 2,50", "--price"),
        ("--system h100 --price l4=1", "not among the systems"),
        ("--system h100 h200 l4 --price 1 --price 2", "2 prices for 3 systems"),
    ],
)
def test_bad_input_gets_one_message(options, message):
    result = run(*ASK, *options.split())
    assert result.exit_code == 2 and message in result.stderr


def test_the_text_names_the_leader_and_the_cheapest():
    text = run(*ASK, "--system", "h100", "h200", "--price", "h100=1", "--price", "h200=9").stdout
    assert text.startswith("hgx-h200 gives the most") and "dgx-h100 is the cheapest" in text


def test_a_price_for_a_rack_says_whether_it_is_of_one_host(catalog):
    def price(text):
        result = compare("llama-3.1-8b", "gb200-nvl72", gpus=4, prices=text, records=catalog)
        return result.systems[0].price_per_gpu_hour

    assert (price("72/host"), price("72/rack")) == (18, 1)
    with pytest.raises(InputError, match="72/host or 72/rack"):
        price("72/node")


def test_compare_gives_adapters_only_to_systems_that_lack_them(catalog):
    def rates(**adapters):
        systems = ["dgx-h100", "l40s-pcie"]
        result = compare("llama-3.1-405b", systems, gpus=32, **adapters, records=catalog)
        return [each.tokens_per_s for each in result.systems]

    (h100, lacking), given = rates(), rates(nics=1, nic_rate="25Gb/s")
    assert lacking is None and given[0] == h100 and given[1] > 0
