"""Each text layout of nccl-tests and rccl-tests."""

import pytest

from fabricbook.inputs.logs import parse_log
from fabricbook_core.collectives import COLLECTIVES
from log_samples import FOOTER, H100, HEADING, header, nccl_log, table

START = "  1073741824     268435456     float     sum"
C_BLOCK = "  5368.7  200.00  350.00       0"
OLD = "#  size  count  type  redop  time  algbw  busbw  error  time  algbw  busbw  error\n"
STATISTICS = "  i_min  i_max  i_p99  i_cv%"
BLOCK_NAMES = "  time  algbw  busbw  #wrong"
NEW = "#  size  count  type  redop  root"
LAYOUTS = {
    "2017, in milliseconds": (
        "#  bytes  N  type  op  time  algbw  busbw  res  time  algbw  busbw  res\n",
        f"{START}  5.369  200.00  350.00  2e-07  5.400  198.84  347.97  \tN/A\n",
    ),
    "2019": (OLD, f"{START}  5368.7  200.00  350.00  2e-07  5400.0  198.84  347.97  1e+00\n"),
    "2019, a whole time": (OLD, f"{START}  5369  200.00  350.00  N/A  5400  198.84  347.97  N/A\n"),
    "2022": (HEADING, f"{START}  -1{C_BLOCK}  5400.0  198.84  347.97  0\n"),
    "exponents": (HEADING, f"{START}  -1  5.3687e+03  2e+02  350.00  0{C_BLOCK}\n"),
    "timestamps": (
        f"{NEW}{BLOCK_NAMES * 2}  timestamp\n",
        f"{START}  -1{C_BLOCK * 2}  2026-01-31 09:15:00\n",
    ),
    "per iteration": (
        f"{NEW}{(BLOCK_NAMES + STATISTICS) * 2}\n",
        f"{START}  -1{(C_BLOCK + '  5300.1  5500.2  5499.0    1.25') * 2}\n",
    ),
    "one block": (f"{NEW}{BLOCK_NAMES}\n", f"{START}  -1{C_BLOCK}\n"),
    "one block under two headings": (HEADING, f"{START}  -1{C_BLOCK}\n"),
    "rccl algorithm columns": (
        f"{NEW}{BLOCK_NAMES * 2}  algo  proto  nchannels\n",
        f"{START}  -1{C_BLOCK * 2}  RING  SIMPLE  56\n",
    ),
}


@pytest.mark.parametrize("with_heading", [True, False])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_row(parsed, layout, with_heading):
    heading, line = LAYOUTS[layout]
    run = parsed(heading * with_heading + line)
    [row] = run.rows
    assert (row.size_bytes, row.algbw_bytes_per_s, row.busbw_bytes_per_s) == (2**30, 200e9, 350e9)
    assert row.time_s == pytest.approx(5.3687e-3, rel=1e-4)
    assert (run.collective, run.ranks, run.validation_failed) == ("all_reduce", 8, False)


def test_unknown_columns_are_found_by_their_headings(parsed):
    run = parsed(
        f"{NEW}  algo  time  busbw  algbw  #wrong\n{START}  -1  NVLS  5368.7  350  200  0\n"
    )
    assert (run.rows[0].algbw_bytes_per_s, run.signs) == (200e9, {"nvls"})


def test_the_header_is_read(parsed):
    run = parsed(nccl_log("all_gather", 16, nodes=2))
    assert (run.tool.name, run.collective, run.ranks, run.nodes) == (
        "nccl-tests",
        "all_gather",
        16,
        2,
    )
    assert (run.device_name, run.library_version, run.inferred) == (H100, "2.28.9", ())


@pytest.mark.parametrize(
    "device",
    [
        "#   Rank {0:2} on       amd0 device {0:2} [0x1b] Vega 20",
        "#   Rank {0:2} Pid   8185 on       amd0 device {0:2} [0000:05:00.0] Vega 20",
        "   Rank {0:2} Group  0 Pid   8185 on        device {0:2} [0x1b] Vega 20",
    ],
)
def test_rccl_and_old_device_lists(parsed, device):
    run = parsed(
        "# nThreads: 1 nGpus: 2 nRanks: 1 minBytes: 8 maxBytes: 64 step: 2(factor) warmupIters: 5\n"
        "#\nrccl-tests: Version develop:ae3e635\n# Using devices\n"
        f"{device.format(0)}\n{device.format(1)}\nRCCL version : 2.22.3-HEAD:7d8d67c\n"
        + HEADING
        + table(ranks=2)
    )
    assert (run.tool.name, run.ranks, run.nodes) == ("rccl-tests", 2, 1)
    assert (run.device_name, run.library_version) == ("Vega 20", "2.22.3")


def test_cpu_time_is_not_taken_for_the_duration(parsed):
    run = parsed(HEADING.replace("   time", "cputime") + f"{START}  -1  4.10  200.00  350.00  0\n")
    assert run.rows[0].time_s == pytest.approx(2**30 / 200e9)


@pytest.mark.parametrize("collective", sorted({*COLLECTIVES} - {"alltoallv", "gather", "scatter"}))
def test_an_unnamed_collective_is_inferred(parsed, collective):
    run = parsed(nccl_log(collective, named=False))
    assert (run.collective, run.inferred) == (collective, ("collective",))


def test_gather_and_scatter_need_a_hint(parsed):
    log = nccl_log("scatter", named=False)
    assert (parsed(log).collective, parsed(log).possible_collectives) == (
        None,
        ("gather", "scatter"),
    )
    assert parsed("$ ./build/scatter_perf -g 8\n" + log).collective == "scatter"
    assert parsed(log, "scatter_8.txt").collective == "scatter"


def test_a_hint_that_the_rows_contradict_is_ignored(parsed):
    assert parsed(nccl_log("all_gather", named=False), "all_reduce.log").collective == "all_gather"


@pytest.mark.parametrize("ranks", [2, 3, 16, 64])
@pytest.mark.parametrize("collective", ["all_reduce", "all_gather"])
def test_ranks_are_inferred_from_a_bare_table(parsed, collective, ranks):
    run = parsed(table(collective, ranks))
    assert (run.ranks, run.nodes, "ranks" in run.inferred) == (ranks, None, True)


def test_ranks_stay_unknown_when_rounding_hides_them(parsed):
    assert parsed(table(ranks=1024, busbw=40)).ranks is None
    assert parsed(table("broadcast")).ranks is None


def test_a_shortened_device_list(parsed):
    lines = nccl_log(ranks=32, nodes=4).splitlines(keepends=True)
    first = next(i for i, line in enumerate(lines) if "Rank" in line)
    run = parsed("".join([*lines[: first + 9], "...\n", *lines[first + 32 :]]))
    assert (run.ranks, run.nodes, run.inferred) == (32, 4, ("ranks", "nodes"))


def test_split_groups_count_the_first_group(parsed):
    run = parsed(nccl_log(ranks=4, nodes=4, groups=8))
    assert (run.ranks, run.nodes, run.groups) == (4, 4, 8)


def test_several_runs_in_a_file(save):
    crash = header("alltoall") + HEADING + "gpu1: Test NCCL failure common.cu:401 'remote error'\n"
    runs = parse_log(save(nccl_log() + crash + nccl_log("broadcast") + table() + FOOTER + table()))
    assert [(run.collective, len(run.rows), bool(run.failure)) for run in runs] == [
        ("all_reduce", 31, False),
        ("alltoall", 0, True),
        ("broadcast", 31, False),
        ("all_reduce", 31, False),
        ("all_reduce", 31, False),
    ]


def test_one_size_a_run_is_one_sweep_for_each_collective(save):
    sizes = [2**20, 2**21, 2**22]
    logs = [nccl_log(name, sizes=[size]) for size in sizes for name in ("all_reduce", "alltoall")]
    runs = parse_log(save("".join(logs)))
    assert [[row.size_bytes for row in run.rows] for run in runs] == [sizes, sizes]


def test_a_failure_after_a_footer_belongs_to_the_next_launch(save):
    runs = parse_log(save(nccl_log() + "gpu1: Test CUDA failure common.cu:9 'no device'\n"))
    assert [bool(run.failure) for run in runs] == [False, True]


def test_one_size_run_again_is_another_run(save):
    assert len(parse_log(save(nccl_log(sizes=[2**25]) * 3))) == 3


@pytest.mark.parametrize("ranks", [1, 4])
def test_processes_that_each_print_rank_zero(parsed, ranks):
    first = header(None, ranks)
    run = parsed(
        first + first.replace("gpu0", "gpu1") + HEADING * 2 + table(ranks=ranks) * 2 + FOOTER * 2
    )
    assert (run.communicators, run.nodes, len(run.rows)) == (2, 2, 62)


@pytest.mark.parametrize(
    "log",
    [
        f"{HEADING}{START}  -1{C_BLOCK}  5368.7  200.00  350.00  3.22123e+09\n",
        f"{START}  -1  5368.7  200.00  350.00  17\n",
        f"{OLD}{START}  5368.7  200.00  350.00  5e-01*\n",
        f"{START}  -1{C_BLOCK}\n# Out of bounds values : 2 FAILED\n",
    ],
)
def test_failed_validation(parsed, log):
    assert parsed(log).validation_failed


def test_a_missed_minimum_bandwidth_is_no_failed_validation(parsed):
    assert not parsed(nccl_log().replace(": 1.5", ": 1.5 FAILED")).validation_failed


def test_a_row_cut_short_is_left_out(parsed):
    run = parsed(f"{HEADING}{START}  -1{C_BLOCK * 2}\n{START}  -1  5368.7  200.00  35")
    assert (len(run.rows), run.finished) == (1, False)


def only_ranks(log, *kept):
    """The log with most of its device list left out, as people paste it."""
    lines = log.splitlines(keepends=True)
    return "".join(line for line in lines if "Rank" not in line or int(line.split()[2]) in kept)


@pytest.mark.parametrize(
    ("ranks", "nodes", "kept", "found"),
    [
        (16, 2, (0, 7, 8, 15), 2),
        (8, 1, (0, 7), 1),
        (16, 2, (0, 1), None),
        (16, 2, (0,), None),
        (72, 18, (71,), None),
        (16, 16, (0, 1), None),
    ],
)
def test_a_few_devices_of_the_list(parsed, ranks, nodes, kept, found):
    run = parsed(only_ranks(nccl_log(ranks=ranks, nodes=nodes, named=False), *kept))
    assert (run.collective, run.ranks, run.nodes) == ("all_reduce", ranks, found)


def test_a_list_too_short_for_the_rows_is_not_counted(parsed):
    run = parsed(only_ranks(nccl_log(ranks=1024, nodes=128, busbw=40), 0))
    assert (run.ranks, run.nodes) == (None, None)


def test_a_row_that_is_not_a_number_is_left_out_with_a_note(judged):
    run = judged(nccl_log().replace(FOOTER, f"{START}  -1  -nan  nan  nan  0\n{FOOTER}"))
    assert (len(run.rows), run.verdict) == (31, "healthy")
    assert run.notes == ("Rows left out because a time or a rate is not a number: 1.",)


def test_wrong_values_count_in_a_row_that_is_left_out(parsed):
    assert parsed(f"{HEADING}{START}  -1  nan  nan  nan  9\n").validation_failed
