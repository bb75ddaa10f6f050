"""Several logs together, and the command around them."""

import subprocess
import sys

import pytest

from fabricbook.output import plot
from log_samples import matrix, nccl_log, perftest_log, table
from support import RECORDS, run, run_json

RAILS = {"nics": 8, "nic_rate": "400Gb/s"}
NO_GPU_MEMORY = "$ ib_write_bw --use_cuda=0\ninitializing CUDA\nCouldn't allocate MR\n"


@pytest.mark.parametrize(
    ("perftest", "busbw", "look_at"),
    [
        (perftest_log(390, gpu=True), 360, "nothing"),
        (perftest_log(390, gpu=True), 80, "nccl"),
        (perftest_log(90, gpu=True), 80, "fabric"),
        (perftest_log(90, gpu=True), 360, "perftest"),
        (perftest_log(230, gpu=True), 220, "unknown"),
        (NO_GPU_MEMORY, 80, "gpudirect"),
    ],
    ids=lambda value: str(value)[:10],
)
def test_the_cross_check(reading, perftest, busbw, look_at):
    [check] = reading(nccl_log(ranks=32, nodes=4, busbw=busbw), perftest, **RAILS).cross_checks
    assert (check.look_at, check.nccl_run, check.perftest_run) == (look_at, 0, 1)
    assert check.nccl_per_direction_bytes_per_s == pytest.approx(busbw * 1e9 / 8, rel=2e-3)


def test_perftest_stands_in_for_an_unknown_adapter_rate(reading):
    logs = nccl_log(ranks=2, nodes=2, busbw=5), perftest_log(200, unit="MB", both=True)
    [check] = reading(*logs).cross_checks
    assert check.perftest_per_direction_bytes_per_s == pytest.approx(25e9, rel=1e-3)
    assert check.look_at == "nccl" and "--use_cuda" in check.advice


def test_one_node_has_nothing_to_cross_check(reading):
    assert reading(nccl_log(), perftest_log()).cross_checks == ()


def test_many_logs_get_a_line_each_and_outliers_are_marked(save):
    files = [save(nccl_log(ranks=16, nodes=2, busbw=rate)) for rate in (350, 355, 120, 360)]
    files.append(save(nccl_log("alltoall", 16, 80, nodes=2)))
    lines = [line for line in run("read", *files).stdout.splitlines() if ".log" in line]
    lines = [line for line in lines if "fabricbook read" not in line]
    assert ["outlier" in line for line in lines] == [False, False, True, False, False]
    assert run("read", *files, "--details").stdout.count("busbw factor") == 5


@pytest.mark.parametrize(("busbw", "code"), [(360, 0), (250, 0), (20, 1)])
def test_standard_input_and_exit_codes(busbw, code):
    result = run("read", "-", stdin=nccl_log(busbw=busbw).encode("utf-16"))
    assert result.exit_code == code and "all_reduce on 8 ranks" in result.stdout


def test_json_keys(save):
    nccl, perftest = run_json("read", save(nccl_log()), save(perftest_log()))["runs"]
    assert {"tool", "collective", "ranks", "nodes", "verdict", "reasons", "rows"} <= nccl.keys()
    assert {"size_bytes", "time_s", "algbw_bytes_per_s", "busbw_bytes_per_s"} <= nccl["rows"][
        0
    ].keys()
    assert perftest["rows"][-1]["per_direction_bytes_per_s"] == pytest.approx(48.75e9, rel=1e-3)


def test_a_matrix_alone_is_described(save):
    result = run("read", save(matrix(2, lambda a, b: "SYS", 1)))
    assert result.exit_code == 0 and "2 GPUs with no NVLink" in result.stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--nic-rate", "400"], "--nic-rate"),
        (["--nics", "0"], "--nics"),
        (["--pcie", "fast"], "--pcie"),
        (["--collective", "gossip"], "all_reduce"),
        (["--ranks", "2", "--nodes", "3"], "--nodes"),
        (["--system", "abacus"], "abacus"),
        (["--plot", "out.doc"], ".svg"),
        (["missing.log"], "missing.log: it cannot be read"),
    ],
)
def test_unusable_input_gets_one_message(save, options, message):
    result = run("read", save(nccl_log()), *options)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


def test_a_logs_text_stays_text(save):
    log = save(nccl_log(device="<b>[x](javascript:1)\x07"))
    text = run("read", log, "--format", "markdown").stdout
    assert "javascript" in text and not any(bad in text for bad in ("<b>", "[x](", "\x07"))


def test_the_plot_shows_the_expected_band(save, tmp_path):
    pytest.importorskip("vl_convert")
    assert run("read", save(nccl_log("all_gather")), "--plot", tmp_path / "a.svg").exit_code == 0
    picture = (tmp_path / "a.svg").read_text(encoding="utf-8")
    assert "292.5 to 450 GB/s" in picture and "mark-rect" in picture and "1 GiB" in picture


def test_the_plot_names_the_extra_that_it_needs(save, tmp_path, monkeypatch):
    monkeypatch.setattr(plot, "find_spec", lambda name: None)
    result = run("read", save(nccl_log()), "--plot", tmp_path / "a.svg")
    assert result.exit_code == 2 and ".[site]" in result.stderr


@pytest.mark.parametrize(
    "odd",
    [
        nccl_log(busbw=100).replace(": 0 OK", ": 3 FAILED"),
        nccl_log(busbw=100, groups=2),
        perftest_log(100, gpu=True).replace("[pid = 7, dev = 0] device name", "initializing CUDA"),
    ],
    ids=["invalid", "split", "GPU memory"],
)
def test_only_like_runs_are_outliers(reading, odd):
    runs = reading(*[nccl_log(), perftest_log()] * 3, odd).runs
    assert not any(each.outlier for each in runs)


def test_bare_tables_are_alike_only_once_their_nodes_are_known(reading):
    tables = [table(ranks=16, busbw=rate) for rate in (350, 355, 120)]
    assert not any(each.outlier for each in reading(*tables).runs)
    assert [each.outlier for each in reading(*tables, nodes=2).runs] == [False, False, True]


def test_the_cross_check_prefers_a_perftest_run_with_a_plateau(reading):
    logs = nccl_log(ranks=32, nodes=4), perftest_log(sizes=[64]), perftest_log(380)
    [check] = reading(*logs, **RAILS).cross_checks
    assert (check.perftest_run, check.look_at) == (2, "nothing")


def test_the_cross_check_gives_each_piece_of_advice_once(save):
    logs = [nccl_log(ranks=32, nodes=4, busbw=80), table(ranks=16)] * 3 + [perftest_log()]
    text = run("read", *map(save, logs), "--nics", "8", "--nic-rate", "400Gb/s").stdout
    assert (text.count("NCCL_CROSS_NIC"), text.count("stands for")) == (1, 3)
    assert text.count("is not known: 3.") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce the limit")
def test_a_plot_under_a_limit_on_virtual_memory_is_refused_with_the_cause(save, tmp_path):
    limited = ["sh", "-c", 'ulimit -v 2000000; exec "$@"', "sh", sys.executable, "-m", "fabricbook"]
    words = ["read", save(nccl_log()), "--plot", tmp_path / "run.svg", "--records", RECORDS]
    result = subprocess.run([*limited, *words], capture_output=True, text=True)
    assert result.returncode == 2
    assert "`ulimit -v` is 2000000" in result.stderr
