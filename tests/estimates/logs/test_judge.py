"""Verdicts. An H100 has 450 GB/s of NVLink each way, and a 400 Gb/s adapter 50 GB/s."""

import pytest

from fabricbook.inputs.logs.experience import read_experience
from log_samples import HEADING, SWEEP, header, matrix, nccl_log, perftest_log, table

RAILS = {"nics": 8, "nic_rate": "400Gb/s"}
RTX = "NVIDIA GeForce RTX 4090"


def ceiling(run):
    return pytest.approx(run.expected.ceiling_bytes_per_s / 1e9, rel=1e-3)


@pytest.mark.parametrize(
    ("device", "busbw", "verdict"),
    [
        *[("NVIDIA H100 80GB HBM3", *case) for case in [(296, "healthy"), (289, "inconclusive")]],
        *[("NVIDIA H100 80GB HBM3", *case) for case in [(228, "inconclusive"), (222, "slow")]],
        *[(RTX, *case) for case in [(12.8, "healthy"), (12.4, "inconclusive")]],
        *[(RTX, *case) for case in [(4.9, "inconclusive"), (4.6, "slow")]],
        ("A100-SXM4-40GB", 230, "healthy"),
        ("NVIDIA RTX PRO 6000 Blackwell Ser", 40, "healthy"),
    ],
)
def test_one_node_is_judged_by_its_devices(judged, device, busbw, verdict):
    assert judged(nccl_log(busbw=busbw, device=device)).verdict == verdict


def test_the_shape_of_the_curve(judged):
    run = judged(nccl_log(busbw=350))
    assert run.plateau_bytes_per_s == pytest.approx(350e9, rel=2e-3)
    assert run.latency_s == pytest.approx(20e-6, rel=1e-3)
    # Half of the rate comes where the transfer takes as long as the latency: 4 MB.
    assert (run.knee_bytes, run.bus_factor) == (4 << 20, 1.75)
    assert all(source.url.startswith("https://") for source in run.expected.sources)
    assert run.expected.sources


def test_one_wild_row_does_not_move_the_plateau(judged):
    rows = [
        table(busbw=rate, sizes=[size])
        for rate, size in zip((100, 400, 100), SWEEP[-3:], strict=True)
    ]
    assert judged(header() + HEADING + "".join(rows)).verdict == "slow"


@pytest.mark.parametrize(
    ("sizes", "busbw", "verdict"),
    [
        ([32 << 20], 20, "inconclusive"),
        ([(32 + step) << 20 for step in range(4)], 20, "inconclusive"),
        (SWEEP[:22], 360, "inconclusive"),
        (SWEEP[:22], 5, "slow"),
        ([8 << 30], 360, "healthy"),
    ],
    ids=["default size", "default step", "rising", "short but level", "one large size"],
)
def test_short_sweeps(judged, sizes, busbw, verdict):
    run = judged(nccl_log(sizes=sizes, busbw=busbw))
    assert run.verdict == verdict
    assert verdict == "healthy" or "-b 8 -e 8G -f 2" in run.next_command


@pytest.mark.parametrize(
    ("options", "verdict"),
    [
        ({}, "healthy"),
        ({"info": ["AllReduce: 8 Bytes -> Algo NVLS proto SIMPLE"]}, "healthy"),
        ({"info": ["NCCL_ALGO set by environment to Ring"]}, "inconclusive"),
        ({"collective": "all_gather"}, "inconclusive"),
        ({"device": "NVIDIA A100-SXM4-80GB"}, "inconclusive"),
    ],
)
def test_only_nvls_explains_a_rate_above_the_link(judged, options, verdict):
    assert judged(nccl_log(busbw=482, **options)).verdict == verdict


@pytest.mark.parametrize(
    ("collective", "ranks", "links"),
    [("all_reduce", 8, 7), ("all_reduce", 2, 1), ("sendrecv", 8, 1)],
)
def test_a_mesh_uses_only_the_links_to_its_peers(judged, collective, ranks, links):
    run = judged(nccl_log(collective, ranks, 47 * links, device="AMD Instinct MI300X"))
    assert (run.tool, run.verdict, ceiling(run)) == ("rccl-tests", "healthy", 64 * links)


def test_a_device_name_says_nothing_about_adapters(judged):
    run = judged(nccl_log(ranks=32, nodes=4, busbw=45))
    assert (run.verdict, run.expected) == ("inconclusive", None)
    assert "--nics" in run.reasons[0] and "--nic-rate" in run.next_command


@pytest.mark.parametrize(
    ("collective", "ranks", "busbw", "limit", "verdict"),
    [
        ("all_reduce", 32, 340, 400, "healthy"),
        ("all_reduce", 32, 48, 400, "slow"),
        ("all_reduce", 4, 48, 50, "healthy"),
        ("all_gather", 8, 95, 100, "healthy"),
        ("alltoall", 32, 55, 50 * 31 / 24, "healthy"),
        ("alltoall", 32, 20, 50 * 31 / 24, "slow"),
        ("sendrecv", 32, 20, 50, "inconclusive"),
    ],
)
def test_four_nodes(judged, collective, ranks, busbw, limit, verdict):
    run = judged(nccl_log(collective, ranks, busbw, nodes=4), **RAILS)
    assert (ceiling(run), run.verdict) == (limit, verdict)


def test_a_plateau_at_one_adapters_rate_says_so(judged):
    run = judged(nccl_log(ranks=32, nodes=4, busbw=48), system="dgx-h100")
    assert run.bottleneck == "one network adapter"
    assert run.causes[0].startswith("Only one adapter")


def test_a_plateau_at_pcie_rate_says_so(judged):
    run = judged(nccl_log(busbw=40))
    assert run.bottleneck.startswith("PCIe") and run.causes[0].startswith("Peer-to-peer")


def test_a_tree_may_beat_the_network_on_two_nodes(judged):
    run = judged(nccl_log(ranks=16, nodes=2, busbw=90), nics=1, nic_rate="400Gb/s")
    assert (run.verdict, run.expected.high_bytes_per_s) == ("healthy", 50e9 * 1.875)
    assert "NCCL_ALGO=Ring" in run.next_command


def test_a_rate_beyond_the_stated_adapters_is_not_called_healthy(judged):
    run = judged(nccl_log(ranks=32, nodes=4, busbw=340), nics=1, nic_rate="400Gb/s")
    assert run.verdict == "inconclusive" and "--nics" in run.reasons[1]


def test_split_groups_share_the_adapters(judged):
    log = nccl_log(ranks=4, nodes=4, groups=8, busbw=11)
    assert ceiling(judged(log, **RAILS)) == 50
    assert ceiling(judged(log, nics=2, nic_rate="400Gb/s")) == 12.5


def test_hosts_of_one_rack_use_its_switch(judged):
    rack = {"ranks": 16, "nodes": 4, "device": "NVIDIA GB200"}
    assert ceiling(judged(nccl_log(busbw=700, **rack))) == 900
    assert judged(nccl_log(busbw=190, **rack)).verdict == "inconclusive"
    assert judged(nccl_log(busbw=190, **rack), system="gb200-nvl72").verdict == "slow"


@pytest.mark.parametrize("device", ["Mystery 9000", "NVIDIA L4 Turbo", "AMD Instinct MI25"])
def test_an_unknown_device(judged, device):
    log = nccl_log(busbw=20, device=device)
    assert judged(log).verdict == "inconclusive" and "--system" in judged(log).reasons[0]
    assert judged(log, pcie="4x16").verdict == "healthy"
    assert judged(log, system="dgx-h100").verdict == "slow"


@pytest.mark.parametrize(
    ("ranks", "busbw", "verdict"), [(32, 340, "healthy"), (32, 20, "inconclusive"), (4, 5, "slow")]
)
def test_an_unknown_device_across_nodes(judged, ranks, busbw, verdict):
    log = nccl_log(ranks=ranks, nodes=4, busbw=busbw, device="Mystery 9000")
    assert judged(log, **RAILS).verdict == verdict


def test_a_pair_that_beats_pcie_has_a_bridge(judged):
    run = judged(nccl_log(ranks=2, busbw=42, device="NVIDIA GeForce RTX 3090"))
    assert (run.verdict, run.expected.wiring) == ("healthy", "bridge")


def test_a_bare_table_needs_options(judged):
    bare = table(ranks=16, busbw=340)
    assert judged(bare).verdict == "inconclusive"
    run = judged(bare, system="dgx-h100")
    assert (run.verdict, run.nodes, "nodes" in run.inferred) == ("healthy", 2, True)
    assert judged(table(ranks=2, busbw=45), system="dgx-h100", nodes=2).verdict == "healthy"
    assert "--ranks" in judged(table("broadcast"), system="dgx-h100").reasons[0]
    assert judged(table("broadcast"), system="dgx-h100", ranks=8).verdict == "healthy"


def test_wrong_options_are_caught_by_the_rows(judged):
    run = judged(table(ranks=16), system="dgx-h100", ranks=4)
    assert run.verdict == "inconclusive" and run.rows[-1].disagrees


def test_what_a_log_states_wins_over_an_option(judged):
    run = judged(nccl_log(), ranks=4, collective="AllGather")
    assert (run.ranks, run.collective, len(run.notes)) == (8, "all_reduce", 2)


def test_an_ambiguous_collective_is_judged_when_it_makes_no_difference(judged):
    run = judged(nccl_log("gather", named=False))
    assert (run.collective, run.verdict) == (None, "healthy")


@pytest.mark.parametrize("collective", ["all_reduce", "all_gather", "hypercube", "reduce"])
def test_only_a_damaged_row_disagrees(judged, collective):
    last = table(collective, sizes=SWEEP[-1:])
    run = judged(nccl_log(collective).replace(last, last.replace(last.split()[-2], "123.45")))
    assert [row.size_bytes for row in run.rows if row.disagrees] == SWEEP[-1:]
    assert run.rows[-1].recomputed_busbw_bytes_per_s == pytest.approx(360e9, rel=2e-3)


def test_all_gather_before_2020_printed_busbw_twice(judged):
    run = judged("  1073741824  33554432  float  4697.6  200.00  200.00  0e+00\n")
    assert (run.ranks, run.rows[0].recomputed_busbw_bytes_per_s) == (8, pytest.approx(200e9, 1e-4))


@pytest.mark.parametrize(
    ("log", "reason"),
    [
        (nccl_log(ranks=1), "one rank"),
        (header() + HEADING, "no result rows"),
        (nccl_log().replace(": 0 OK", ": 3 FAILED"), "Validation failed"),
        (header() + table() + "gpu0: Test timeout (30s) common.cu:523\n", "timeout"),
        (perftest_log() + " Completion with error at client\n", "Completion with error"),
    ],
    ids=lambda value: value[:20],
)
def test_invalid_runs(judged, log, reason):
    run = judged(log)
    assert run.verdict == "invalid" and reason in run.reasons[0]


@pytest.mark.parametrize(
    ("info", "cause"),
    [
        ("Using network Socket", "sockets"),
        ("Channel 00/0 : 0[0] -> 8[0] [send] via NET/IB/0", "GPUDirect"),
        ("NCCL_IB_HCA set to mlx5_0:1", "NCCL_IB_HCA"),
        ("NCCL_P2P_DISABLE set by environment to 1.", "NCCL_P2P_DISABLE"),
    ],
)
def test_what_the_log_shows_is_the_first_cause(judged, info, cause):
    first = judged(nccl_log(ranks=32, nodes=4, busbw=9, info=[info]), **RAILS).causes[0]
    assert first.startswith("The log shows") and cause in first


@pytest.mark.parametrize(
    ("gpus", "ranks", "path", "wiring", "limit"),
    [
        (8, 2, lambda a, b: "NV18", "switch", 450),
        (4, 2, lambda a, b: "NV6", "mesh", 150),
        (4, 4, lambda a, b: "NV6", "mesh", 450),
        (4, 4, lambda a, b: "NV9" if (a - b) % 2 else "SYS", "hybrid-mesh", 450),
        (4, 2, lambda a, b: "NV12" if a // 2 == b // 2 else "SYS", "mesh", 300),
        (4, 4, lambda a, b: "NV12" if a // 2 == b // 2 else "SYS", "pcie", 63.02),
    ],
)
def test_a_topology_matrix_gives_the_wiring(judged, gpus, ranks, path, wiring, limit):
    run = judged(nccl_log(ranks=ranks, busbw=40), matrix(gpus, path))
    assert (run.expected.wiring, ceiling(run)) == (wiring, limit)


@pytest.mark.parametrize(("flag", "is_blamed"), [("-m", True), ("-mp", False)])
def test_a_matrix_without_the_parts_own_links_is_no_excuse(judged, flag, is_blamed):
    paths = f"$ nvidia-smi topo {flag}\n" + matrix(8, lambda a, b: "NODE")
    run = judged(nccl_log(busbw=40), paths)
    assert (run.verdict, ceiling(run)) == ("slow", 450)
    assert ("shows no NVLink" in run.causes[0]) == is_blamed


def test_a_matrix_shows_sockets_missing_links_and_adapters(judged):
    across = judged(nccl_log(busbw=3, device=RTX), matrix(8, lambda a, b: "SYS"))
    assert across.bottleneck == "the link between CPU sockets"
    assert (
        "12 of each GPU's 18"
        in judged(nccl_log(busbw=200), matrix(8, lambda a, b: "NV12")).causes[0]
    )
    four = matrix(8, lambda a, b: "NV18", adapters=4)
    assert ceiling(judged(nccl_log(ranks=32, nodes=4), four, nic_rate="400Gb/s")) == 200


def test_part_of_a_shown_board_uses_part_of_its_adapters(judged):
    log, board = nccl_log(ranks=8, nodes=4, busbw=45), matrix(4, lambda a, b: "NV6")
    assert ceiling(judged(log, board, nics=4, nic_rate="200Gb/s")) == 50


def test_every_fraction_has_evidence():
    for known in read_experience().values():
        assert 0 < known.slow_under < known.healthy_from < known.reaches
        assert known.evidence and all(each.url.startswith("https://") for each in known.evidence)


@pytest.mark.parametrize(("last", "verdict"), [(8 << 30, "healthy"), (32 << 20, "inconclusive")])
def test_a_paste_of_the_first_and_last_rows(judged, last, verdict):
    assert judged(nccl_log(sizes=[8, 16, last])).verdict == verdict


def test_a_footer_alone_asks_for_the_table(judged):
    assert "add the table" in judged("# Avg bus bandwidth    : 59.4\n").reasons[0]


@pytest.mark.parametrize(("share", "verdict"), [(0.8, "healthy"), (0.2, "inconclusive")])
def test_unknown_wiring_cannot_hide_a_rate_near_every_links(judged, catalog, share, verdict):
    links = catalog.accelerators["mi210"].scale_up_per_direction_bytes_per_s / 1e9
    run = judged(nccl_log(ranks=4, busbw=share * links, device="AMD Instinct MI210"))
    assert run.verdict == verdict and "nvidia-smi" not in " ".join(run.reasons)


@pytest.mark.parametrize("system", [None, "gb200-nvl72"])
def test_nics_are_those_of_one_host_in_a_rack(judged, system):
    log = nccl_log(ranks=144, nodes=36, busbw=790, device="NVIDIA GB200")
    run = judged(log, system=system, nics=4, nic_rate="400Gb/s")
    assert (ceiling(run), run.verdict) == (900, "healthy")


def test_a_rate_beyond_two_nodes_adapters_is_not_put_down_to_a_tree(judged):
    run = judged(nccl_log(ranks=16, nodes=2, busbw=340), nics=1, nic_rate="400Gb/s")
    assert run.verdict == "inconclusive" and "--nics" in run.reasons[-1]


def test_a_forced_algorithm_is_the_first_cause(judged):
    run = judged(nccl_log(ranks=2, busbw=200, info=["NCCL_ALGO set by environment to NVLS"]))
    assert "NCCL_ALGO=NVLS" in run.causes[0]
