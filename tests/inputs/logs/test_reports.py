"""JSON and CSV reports, and perftest."""

import json

import pytest

from fabricbook import InputError
from fabricbook.inputs.logs import parse_log
from log_samples import H100, nccl_json, perftest_log
from support import run as command


@pytest.mark.parametrize("options", [{}, {"indent": 2, "sort_keys": True}])
def test_nccl_json_counts_every_gpu_of_a_process(parsed, options):
    run = parsed(json.dumps(json.loads(nccl_json()), **options))
    assert (run.collective, run.ranks, run.nodes, run.device_name) == ("all_reduce", 8, 1, H100)
    assert (run.library_version, len(run.rows), run.failure) == ("2.28.9", 31, None)
    assert run.rows[0].time_s == pytest.approx(20e-6, rel=1e-3)


def test_nccl_json_cut_short_keeps_its_whole_rows(parsed):
    text = nccl_json()
    run = parsed(text[: text.index('"size": 64,') + 20])
    assert ([row.size_bytes for row in run.rows], run.finished) == ([8, 16, 32], False)


def test_nccl_json_faults(parsed):
    assert parsed(nccl_json(out_of_bounds={"count": 1, "okay": "false"})).validation_failed
    assert parsed(nccl_json().replace('"nwrong": 0.0', '"nwrong": 4.0', 1)).validation_failed
    assert parsed(nccl_json(results=[])).rows == ()


def test_two_nccl_reports_in_one_file(save):
    assert len(parse_log(save(nccl_json() + "\n" + nccl_json()))) == 2


@pytest.mark.parametrize("output_format", ["text", "json", "markdown"])
@pytest.mark.parametrize(
    ("text", "code"),
    [
        (nccl_json(), 0),
        (nccl_json()[: nccl_json().index("hunter2") + 7], 1),
        (nccl_json(nccl_version="hunter2"), 2),
    ],
    ids=["whole", "cut", "damaged"],
)
def test_the_environment_is_never_shown(save, text, code, output_format):
    result = command("read", save(text), "--format", output_format)
    assert (result.exit_code, "hunter2" in result.output) == (code, False)


def test_an_error_keeps_no_piece_of_the_report(save):
    with pytest.raises(InputError) as caught:
        parse_log(save(nccl_json(nccl_version="hunter2")))
    assert caught.value.__context__.__context__ is None


TAIL = "size,type,redop,inplace,time,algbw,busbw,#wrong\n"
ROWS = (
    '0,"AllReduce",2,4,2,4,1048576,"float","sum",0,52.4,20.0,37.5,"0"\n'
    '0,"AllReduce",2,4,2,4,1048576,"float","sum",1,60.0,17.5,32.8,"N/A"\n'
)
RECORD = (
    '{{"numCycle":0, "name":"AllReduce", "nodes":2, "ranks":4, "ranksPerNode":2, "gpusPerRank":4, '
    '"size":1048576, "type":"float", "redop":"sum", "inPlace":{}, "time":{}, "algBw":20.0, '
    '"busBw":37.5, "wrong":"0"}}'
)
RECORDS = [RECORD.format(1, 60.0), RECORD.format(0, 52.4)]
CSV = f"numCycle,collective,nodes,ranks,ranksPerNode,gpusPerRank,{TAIL}{ROWS}"


@pytest.mark.parametrize(
    "text",
    [
        CSV,
        f"numCycle,collective,ranks,rankspernode,gpusperrank,{TAIL}{ROWS}".replace(",", ", "),
        CSV.replace(",", ";").replace(".", ","),
        "[\n" + ",\n".join(RECORDS) + "\n]\n",
        "\n".join(RECORDS),
    ],
    ids=["csv", "heading without nodes", "spreadsheet", "array", "lines"],
)
def test_rccl_reports(parsed, text):
    run = parsed(text)
    assert (run.tool.name, run.collective, run.ranks, run.nodes) == (
        "rccl-tests",
        "all_reduce",
        16,
        2,
    )
    assert [(row.time_s, row.busbw_bytes_per_s) for row in run.rows] == [(52.4 / 1e6, 37.5e9)]


def test_a_collective_that_is_not_known_is_not_guessed(parsed):
    assert parsed(CSV.replace("AllReduce", "AllReduceBias")).collective is None


def test_rccl_report_without_mpi_and_in_place_only(parsed):
    run = parsed(f"numCycle,collective,gpus,{TAIL}0,AllGather,8,1024,float,none,1,9,0.11,0.1,3\n")
    assert (run.ranks, run.nodes, len(run.rows), run.validation_failed) == (8, 1, 1, True)


@pytest.mark.parametrize("both", [False, True])
@pytest.mark.parametrize("unit", ["Gb", "MB", "MiB"])
def test_perftest_rates_become_bytes_in_one_direction(parsed, unit, both):
    run = parsed(perftest_log(200, unit=unit, both=both))
    assert (run.collective, run.adapter, len(run.rows)) == ("write_bw", "mlx5_2", 3)
    assert run.rows[-1].per_direction_bytes_per_s == pytest.approx(25e9, rel=1e-3)


@pytest.mark.parametrize("unit", ["Gb", "MB"])
def test_perftest_rows_alone_show_their_unit_by_the_message_rate(parsed, unit):
    text = perftest_log(200, unit=unit)
    assert parsed(text.partition("[Mpps]\n")[2]).rows == parsed(text).rows


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        (
            "#sl  #iterations  BW peak[Gb/sec]  BW average[Gb/sec]  MsgRate[Mpps]",
            "3 50 0.00 80.00 0.2",
        ),
        (
            "#iterations  BW peak[Gb/sec]  BW average[Gb/sec]  MsgRate[Mpps]  BW Port1[Gb/sec]  "
            "MsgRate Port1[Mpps]  BW Port2[Gb/sec]  MsgRate Port2[Mpps]  CPU_Util[%]",
            "50 81.00 80.00 0.2 40.00 0.1 40.00 0.1 12.50",
        ),
    ],
)
def test_perftest_optional_columns(parsed, heading, row):
    assert parsed(f" #bytes {heading}\n 65536 {row}\n").rows[0].per_direction_bytes_per_s == 10e9


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("t_min[usec] t_max[usec] t_typical[usec]", "1.10 9.00 1.50"),
        (
            "t_min[usec] t_max[usec] t_typical[usec] t_avg[usec] t_stdev[usec] "
            "99% percentile[usec] 99.9% percentile[usec]",
            "1.10 9.00 1.50 \t 1.60 0.10 2.00 9.00",
        ),
        ("t_avg[usec] tps average", "1.50 333333.33"),
    ],
)
def test_perftest_latency_is_the_typical_time(judged, heading, row):
    run = judged(f" RDMA_Write Latency Test\n #bytes #iterations {heading}\n 2 1000 {row}\n")
    assert (run.collective, run.latency_s, run.verdict) == ("write_lat", 1.5e-6, "inconclusive")
    assert "half a round trip" in run.reasons[0]


@pytest.mark.parametrize("quote", ['"', ""])
@pytest.mark.parametrize("average", [400.0, 47683.72])
def test_perftest_json_has_no_unit(parsed, quote, average):
    text = (
        "{\n'test_info': {\n'test': 'RDMA_Read_Bidirectional_BW_Test',\n'Device': 'mlx5_0'\n},\n"
        f"'results': {{\n'MsgSize': 65536,\n'BW_average': {average},\n'MsgRate': 0.762939\n}}\n}}\n"
    )
    run = parsed(text.replace("'", quote))
    assert run.collective == "read_bw"
    assert run.rows[0].per_direction_bytes_per_s == pytest.approx(25e9)


def test_a_servers_copy_joins_its_client_but_another_run_does_not(save):
    text = perftest_log() + perftest_log(sizes=[1 << 23]) + perftest_log(100)
    assert [len(run.rows) for run in parse_log(save(text))] == [4, 3]


def test_a_latency_row_alone(parsed):
    assert parsed(" 2  1000  1.10 9.00 1.50 \t 1.60 0.10 2.00 9.00\n").rows[0].time_s == 1.5e-6
    with pytest.raises(InputError, match="not output of"):
        parsed(" 2  1000  1.10 2.00 3.50 4.60 5.10 6.00 7.00\n")


def test_reports_count_rows_that_are_not_numbers(parsed):
    assert parsed(CSV.replace("60.0", "-nan")).unreadable_rows == 1
    report = json.loads(nccl_json())
    report["results"][0]["out_of_place"]["time"] = "nan"
    run = parsed(json.dumps(report))
    assert (len(run.rows), run.unreadable_rows) == (30, 1)


def test_an_rccl_report_may_call_any_mpi_run_one_node(judged):
    text = CSV.replace("2,4,2,4", "1,16,16,1")
    assert (judged(text).nodes, judged(text).inferred) == (1, ("nodes",))
    assert judged(text, nodes=4).nodes == 4
    assert judged(text, system="mi300x-platform").nodes == 2


def test_each_side_of_report_both_is_not_halved(reading):
    side = "#bytes" + perftest_log(390, sizes=[1 << 23]).partition("#bytes")[2]
    both = perftest_log(390, both=True, gpu=True, sizes=[1 << 23])
    text = f"{both}\n Local results: \n{side}\n Remote results: \n{side}"
    runs = reading(text, nic_rate="400Gb/s").runs
    assert [run.plateau_bytes_per_s for run in runs] == [pytest.approx(48.75e9, rel=1e-3)] * 3
    assert {(run.collective, run.verdict) for run in runs} == {("write_bw", "healthy")}
    assert "remote" in runs[2].notes[0]
