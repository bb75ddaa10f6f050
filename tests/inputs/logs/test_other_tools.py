"""Tools other than nccl-tests and perftest. The figures are made up."""

import pytest

from support import RECORDS, run

BENCH = "| payload |    busbw   |    algbw   |\n| ------: | ---------: | ---------: |\n" + "".join(
    f"| {size:>7} | 420.00GBps | 240.00GBps |\n" for size in ("2GiB", "4GiB", "8GiB")
)
NCCOM = """\
    size(B)    count(elems)    type    time:avg(us)    algbw(GB/s)    busbw(GB/s)
   67108864        67108864   uint8         2000.00          31.25          31.25
Avg bus bandwidth:	31.2500GB/s
"""
MSCCLPP = """\
# minBytes 2147483648 maxBytes 2147483648 step: 2(factor) warmup iters: 1 iters: 1 kernel num: 0
#  Rank  0 Pid  5 on a device  0 [0000:01:00.0] NVIDIA H100 80GB HBM3
#  Rank  1 Pid  6 on a device  1 [0000:02:00.0] NVIDIA H100 80GB HBM3
#       size         count     time   algbw   busbw  #wrong     time   algbw   busbw  #wrong
  2147483648     536870912    {time}   {rate}  {rate}      0
# Out of bounds values : 0 OK
"""
OSU_LINK = "# OSU MPI-CUDA {}Bandwidth Test v7.2\n# Size Bandwidth (MB/s)\n" + "".join(
    f"{2**power}    48000.00\n" for power in (22, 23, 24)
)
OSU_COLLECTIVE = "# OSU MPI-CUDA Allreduce Latency Test v7.2\n# Size Avg Latency(us)\n" + "".join(
    f"{2**power}    {1.75 * 2**power / 400e3:.2f}\n" for power in (28, 29, 30)
)
NVBANDWIDTH = """\
nvbandwidth Version: v0.8
Device 0: NVIDIA H100 80GB HBM3 (00000000:01:00)
Device 1: NVIDIA H100 80GB HBM3 (00000000:02:00)

Running device_to_device_memcpy_read_ce.
memcpy CE GPU(row) -> GPU(column) bandwidth (GB/s)
           0         1
 0       N/A    390.00
 1     90.00       N/A

SUM device_to_device_memcpy_read_ce 480.00
"""
P2P = """\
[P2P (Peer-to-Peer) GPU Bandwidth Latency Test]
Device: 0, NVIDIA GeForce RTX 4090, pciBusID: 1, pciDeviceID: 0, pciDomainID:0
Device: 1, NVIDIA GeForce RTX 4090, pciBusID: 2, pciDeviceID: 0, pciDomainID:0
Unidirectional P2P=Enabled Bandwidth (P2P Writes) Matrix (GB/s)
   D\\D     0      1
     0 900.00  25.00
     1  26.00 900.00
"""
NVLINK = "GPU 0: NVIDIA H100 80GB HBM3 (UUID: GPU-0)\n" + "".join(
    f"\t Link {link}: {'<inactive>' if link == 1 else '26.562 GB/s'}\n" for link in range(18)
)
ROCM = """\
========================== Link Type between two GPUs ==========================
       GPU0         GPU1
GPU0   0            PCIE
GPU1   PCIE         0
"""


def test_all_reduce_bench(judged):
    found = judged(BENCH, system="dgx-h100")
    assert (found.ranks, found.verdict) == (8, "healthy")
    assert found.plateau_bytes_per_s == pytest.approx(420e9)


def test_nccom_counts_in_binary_gigabytes(judged):
    found = judged(NCCOM)
    assert (found.tool, found.verdict) == ("nccom-test", "inconclusive")
    assert found.peak_bytes_per_s == pytest.approx(31.25 * 2**30)


@pytest.mark.parametrize(("rate", "verdict"), [(350, "healthy"), (100, "inconclusive")])
def test_mscclpp_is_never_slow_since_its_kernel_may_be(judged, rate, verdict):
    text = MSCCLPP.format(time=f"{2**31 / rate / 1e3:.1f}", rate=f"{rate:.2f}")
    assert judged(text, collective="all_reduce").verdict == verdict


@pytest.mark.parametrize(("kind", "rate"), [("", 48e9), ("Bi-Directional ", 24e9)])
def test_osu_bandwidth_is_one_way(judged, kind, rate):
    found = judged(OSU_LINK.format(kind), nic_rate="400Gb/s")
    assert found.plateau_bytes_per_s == pytest.approx(rate)
    assert found.verdict == ("slow" if kind else "healthy")


def test_an_osu_collective_needs_its_ranks(judged):
    assert judged(OSU_COLLECTIVE).verdict == "inconclusive"
    found = judged(OSU_COLLECTIVE, system="dgx-h100", ranks=8)
    assert found.plateau_bytes_per_s == pytest.approx(400e9, rel=1e-3)


@pytest.mark.parametrize(
    ("text", "rate", "verdict"), [(NVBANDWIDTH, 90e9, "slow"), (P2P, 25e9, "healthy")]
)
def test_a_matrix_of_copies_is_judged_by_its_slowest(judged, text, rate, verdict):
    found = judged(text)
    assert (found.plateau_bytes_per_s, found.verdict) == (rate, verdict)


def test_links_that_are_down_are_counted(judged):
    assert "1 of 18 links down" in judged(NVLINK).reasons[0]


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [(ROCM, 0, "2 GPUs with no xGMI"), ("size time\n1024 3.5\n2048 4.5\n", 2, "Error")],
)
def test_a_topology_and_output_that_is_not_known(save, text, status, said):
    result = run("read", save(text), "--records", RECORDS)
    assert result.exit_code == status
    assert said in result.output


def test_another_librarys_times_do_not_stand_in_for_nccls(save):
    log = save(MSCCLPP.format(time="6135.7", rate="350.00"))
    asked = ("--system", "dgx-h100", "--ranks", 2, "--size", "1GiB", "--records", RECORDS)
    result = run("allreduce", *asked, "--measured", log)
    assert (result.exit_code, "holds no run of all_reduce_perf" in result.output) == (2, True)
