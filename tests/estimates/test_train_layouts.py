import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from fabricbook import collective, train
from support import run


@pytest.fixture(scope="module")
def job(catalog):
    def estimate(model="llama-3.1-70b", system="dgx-h100", nodes=32, **options):
        return train(model, system=system, nodes=nodes, **options, records=catalog)

    return estimate


def rows(result):
    return {each.dimension: each for each in result.traffic}


@pytest.mark.parametrize("options", [{"zero": 3, "shard": 8}, {"shard": 8}, {"zero": "HSDP"}])
def test_hybrid_sharding_keeps_the_weights_inside_a_node(job, options):
    traffic = rows(job(None, parameters="70B", **options))
    assert set(traffic) == {"shard", "dp"}
    assert (traffic["shard"].bytes_per_rank, traffic["shard"].crosses_nodes) == (367.5e9, False)
    assert traffic["dp"].bytes_per_rank == approx(33.9e9, rel=1e-3) and traffic["dp"].crosses_nodes


def test_fsdp_gathers_a_layer_at_a_time(job, catalog):
    small, large = (rows(job(nodes=nodes, zero=3))["shard"] for nodes in (32, 512))
    layer = 2 * catalog.model("llama-3.1-70b").total_parameters / 80
    assert small.message_bytes == approx(layer)
    assert large.bytes_per_rank == approx(small.bytes_per_rank, rel=0.01)
    assert large.time_s > 1.5 * small.time_s


def test_each_dimension_of_405b_by_hand(job, catalog):
    result = job("llama-3.1-405b", nodes=64, tp=8, pp=16, tokens=2**22, accumulation=128)
    traffic, tokens = rows(result), 2**22 / 4
    weights = 2 * catalog.model("llama-3.1-405b").total_parameters / 128
    assert traffic["dp"].bytes_per_rank == approx(2 * 3 / 4 * weights)
    assert traffic["pp"].bytes_per_rank == approx(2 * tokens * 16384 * 2)
    assert traffic["tp"].bytes_per_rank == approx(4 * 126 / 16 * 1.75 * tokens * 16384 * 2)
    one = collective("all_reduce", "dgx-h100", 8, 8192 * 16384 * 2, records=catalog)
    assert traffic["tp"].time_s == approx(4 * 126 / 16 * 128 * one.time_s)
    assert [traffic[each].crosses_nodes for each in ("tp", "pp", "dp")] == [False, True, True]
    assert (result.binding, traffic["tp"].hidden, traffic["pp"].hidden) == ("tp", False, True)


def test_experts_are_exchanged_by_token_and_reduced_among_their_own_copies(job, catalog):
    result = job("deepseek-v3", "hgx-h800", 256, pp=16, ep=64, tokens=128 * 4096)
    traffic, model = rows(result), catalog.model("deepseek-v3")
    assert traffic["ep"].bytes_per_rank == approx(4 * 58 / 16 * 63 / 64 * 4096 * 8 * 7168 * 2)
    routed = 58 * 256 * 3 * 7168 * 2048
    rest = (model.total_parameters - routed) * 2 / 16
    assert traffic["dp"].bytes_per_rank == approx(2 * 127 / 128 * rest + routed * 2 / 16 / 64)
    assert result.binding == "ep" and "expert parallelism across nodes" in result.advice
    assert not rows(job("mixtral-8x7b", ep=8))["ep"].crosses_nodes


def test_fsdp_hides_behind_the_forward_pass_too(job):
    time_s = rows(job(zero=3))["shard"].time_s
    assert rows(job(zero=3, compute=1.2 * time_s))["shard"].hidden
    assert rows(job(zero=3, compute=time_s / 2))["shard"].exposed_s == approx(time_s / 2)


def test_the_change_that_helps_most_does_what_it_says(job):
    before = job(nodes=512, zero=3, tokens="4M")
    option, value = before.change.options.split()
    after = job(nodes=512, zero=3, tokens="4M", **{option[2:]: value})
    assert option == "--shard" and before.change.options in before.advice and after.fits
    assert sum(row.exposed_s for row in after.traffic) == approx(before.change.time_s)
    assert before.change.time_s < rows(before)["shard"].exposed_s


def test_state_that_does_not_fit_leads_with_a_layout_that_does(job):
    result = job(zero="hsdp", compute="1s")
    assert result.advice.startswith("The training state does not fit") and not result.remedies
    assert result.change.options == "--shard 32" and job(shard=32).fits


@pytest.mark.parametrize(("zero", "sent"), [(1, 1.5), (2, 8.5)])
def test_deepspeeds_default_is_an_assumption(job, zero, sent):
    result, plain = job(zero=zero, accumulation=8), job()
    theirs = next(each for each in result.assumptions if "DeepSpeed" in each.change)
    assert theirs.time_s / ((plain.expected_low_s + plain.expected_high_s) / 2) == approx(
        sent, rel=0.2
    )


def test_what_had_to_be_guessed_is_said(job):
    assert job(tp=8, tokens="1M").guesses == job().guesses == ()
    assert "--tokens" in job(tp=8).guesses[0]
    assert "--model" in job(None, parameters="70B", zero=3).guesses[0]


@settings(max_examples=60)
@given(
    system=st.sampled_from(["dgx-h100", "mi300x-platform", "a100-pcie-bridged", "gb200-nvl72"]),
    nodes=st.integers(1, 12),
    degrees=st.fixed_dictionaries({k: st.sampled_from([1, 2, 3, 4]) for k in ("tp", "pp", "ep")}),
    sharding=st.sampled_from([{}, {"zero": 1}, {"zero": 2, "shard": 2}, {"zero": "hsdp"}]),
)
def test_any_layout_gets_an_answer_or_a_message(system, nodes, degrees, sharding):
    options = {"system": system, "nodes": nodes, "compute": 1, "nics": 4, **degrees, **sharding}
    flags = [f"--{name}={value}" for name, value in options.items()]
    result = run("train", "--model", "mixtral-8x7b", "--nic-rate", "200Gb/s", *flags)
    assert result.exit_code == 0 or "does not divide" in result.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--model llama-3.1-70b --pp 3", "--pp 3 does not divide the 256 GPUs"),
        ("--model llama-3.1-70b --pp 128", "80 layers"),
        ("--model llama-3.1-70b --tp 8 --shard 64", "--shard 64 does not divide the 32 data"),
        ("--model llama-3.1-70b --zero 0 --shard 8", "--zero 0 shards nothing"),
        ("--model llama-3.1-70b --ep 2", "mixture of experts"),
        ("--model mixtral-8x7b --ep 16", "the model's 8 experts"),
        ("--model deepseek-v3 --pp 16 --ep 64", "--ep 64 does not divide the 16 data"),
    ],
)
def test_a_degree_that_does_not_divide_is_named(options, message):
    result = run("train", "--system", "dgx-h100", "--nodes", 32, *options.split())
    assert result.exit_code == 2 and message in result.stderr


@pytest.mark.parametrize("nodes", [2, 64])
@pytest.mark.parametrize("model", ["llama-3.1-8b", "qwen2.5-7b", "qwen2.5-32b"])
@pytest.mark.parametrize("layout", [{}, {"tp": 4}])
def test_following_a_change_from_hsdp_gives_what_it_promised(job, model, nodes, layout):
    asked = {"zero": "hsdp", "tokens": 100 * nodes, **layout}
    change = job(model, "hgx-h800", nodes, **asked).change
    words = change.options.replace("--", "").split() if change else []
    then = job(model, "hgx-h800", nodes, **asked | dict(zip(words[::2], words[1::2], strict=True)))
    assert not [warning for warning in then.warnings if "heads" in warning]
    if change:
        assert then.state_bytes == change.state_bytes
        assert sum(row.exposed_s for row in then.traffic) == approx(change.time_s)


def test_a_degree_that_splits_a_head_is_warned_of_and_never_advised(job):
    assert "28 attention heads" in " ".join(job("qwen2.5-7b", tp=8).warnings)
    assert "--tp 8" not in job("qwen2.5-7b", tp=4, tokens="16k").advice
