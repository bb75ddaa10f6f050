"""What surrounds and interrupts a table never changes a number."""

import gzip
import json
import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import log_samples as samples
from fabricbook import InputError
from fabricbook.inputs.logs import parse_file, parse_log, row_budget
from fabricbook.output.as_data import to_json
from fabricbook.output.as_markdown import to_markdown
from fabricbook.output.logs import reading_report
from log_samples import FOOTER, HEADING, header, nccl_log, row_pieces

LABELS = ["", "[1,0]<stdout>:", " 0: ", "test_1  | ", "    ", "> ", "2026-01-31T09:15:00.123Z "]
LABELS += ["Thu Jul 18 15:41:05 2024<stdout>:", "[pod/launcher-7/main] "]
HOSTS = ["gpu0", "38dcf168f605", "10-0-0-7", "7", "e-12", "0", "N", "5e"]
MESSAGES = [
    "AllReduce: 1024 Bytes -> Algo RING proto LL channel{Lo..Hi}={0..15}",
    "Channel 00/24 :    0   1   2   3   4   5   6   7",
    "     Tree |   6.8/  0.0 |  14.0/  0.0 |   8.4  1.0  2.0  0",
]
STRAY = ["", "...", "found 2 4 interfaces", "step 1.0 2.0 3.0 4", "[1700.25] UCX  WARN  1 2 3 4"]

records = st.builds(
    "{}{}:41:97 [3] NCCL INFO {}\n".format,
    st.sampled_from(["", "\n", "[2026-01-31 09:15:00] "]),
    st.sampled_from(HOSTS),
    st.sampled_from(MESSAGES),
)
# A stray line may follow a record, which has ended the line that it broke into.
noise = st.lists(
    st.tuples(records, st.sampled_from(STRAY)).map("{0[0]}{0[1]}\n".format), max_size=2
)
SIZES = [0, 4096, 2**24, 2**34]


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    collective=st.sampled_from(["all_reduce", "alltoall", "broadcast", "hypercube"]),
    label=st.sampled_from(LABELS),
    with_header=st.booleans(),
    gaps=st.lists(noise, min_size=4 * len(SIZES), max_size=4 * len(SIZES)),
)
def test_noise_between_and_inside_rows(parsed, collective, label, with_header, gaps):
    top = (header(collective) + HEADING) * with_header
    pieces = [piece for size in SIZES for piece in (*row_pieces(collective, 8, size, 360), "\n")]
    noisy = top + "".join(piece + "".join(gap) for piece, gap in zip(pieces, gaps, strict=True))
    run = parsed("".join(f"{label}{line}\n" for line in (noisy + FOOTER).splitlines()))
    clean = parsed(top + "".join(pieces) + FOOTER)
    assert len(clean.rows) == len(SIZES)
    assert (run.rows, run.ranks, run.validation_failed) == (clean.rows, clean.ranks, False)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: f"R\xe9sultat\n{text}".encode("latin-1"),
        lambda text: text.replace("  ", " \xa0").replace("-1", "\u22121").encode(),
        lambda text: text.replace("float", "\x1b[1;32mfloat\x1b[0m").encode(),
        lambda text: "\n".join("\t".join(line.split()) for line in text.split("\n")).encode(),
        lambda text: f"Is this good?\n```\n{text}```".encode(),
        lambda text: "\n".join(json.dumps({"log": f"{x}\n"}) for x in text.split("\n")).encode(),
    ],
)
def test_the_way_it_was_saved(parsed, saved):
    assert parsed(saved(nccl_log())) == parsed(nccl_log())


def test_a_rare_line_is_found_among_many_repeats(parsed):
    usual = [f"Channel {n:02}/0 : 0[0] -> 8[0] [send] via NET/IB/{n}/GDRDMA" for n in range(9000)]
    rare = "Channel 00/0 : 0[0] -> 8[0] [send] via NET/Socket/0"
    run = parsed(nccl_log(info=[*usual, rare, *usual, "NCCL_ALGO set by environment to Ring"]))
    assert run.signs == {"network", "gpudirect", "sockets"}
    assert (run.settings, len(run.rows)) == ((("NCCL_ALGO", "Ring"),), 31)


def test_each_run_has_its_own_signs(save):
    logs = [nccl_log(info=["Using network Socket"]), nccl_log()] * 2
    assert [bool(run.signs) for run in parse_log(save("".join(logs)))] == [True, False] * 2


def test_a_line_over_the_limit_is_skipped_with_a_warning(save):
    log = parse_file(save(nccl_log().replace(HEADING, HEADING + "x" * 1_500_000 + "\n")))
    assert (len(log.runs[0].rows), log.warnings) == (31, ("skipped 1 line over the limit of 1 MB",))


def test_the_limit_on_rows(save, monkeypatch):
    monkeypatch.setattr(row_budget, "MOST_ROWS", 30)
    with pytest.raises(InputError, match="limit of 30 result rows"):
        parse_log(save(nccl_log()))


def test_a_file_over_the_limit_is_refused_before_it_is_parsed(save, monkeypatch):
    monkeypatch.setattr(row_budget, "MOST_ROWS", 3100)
    assert len(parse_log(save(samples.table() * 100))[0].rows) == 3100
    budget = row_budget.RowBudget(str(save(samples.table() * 101)))
    with pytest.raises(InputError, match="limit"):
        while True:
            budget.spend("  float  ")
    assert budget.spent < 3100


def test_one_row_too_many_is_seen_ahead_though_a_block_ends_inside_a_row(save, monkeypatch):
    monkeypatch.setattr(row_budget, "MOST_ROWS", 39_999)
    budget = row_budget.RowBudget(str(save(" float \n\n" * 40_000)))
    with pytest.raises(InputError, match="limit"):
        while True:
            budget.spend(" float ")
    assert budget.spent < 39_999


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"Dear all,\n1 2 3 4 5\nRank 1 of 2\n", "not output of"),
        (bytes(range(256)) * 40, "not output of"),
        (b'{"model_type": "llama"}', "not output of"),
        (b'all_reduce_perf | grep "Avg bus bandwidth"\n', "not output of"),
        (gzip.compress(b"log", mtime=0), "not output of"),
    ],
)
def test_a_file_that_is_no_log(save, content, message):
    with pytest.raises(InputError, match=message):
        parse_log(save(content))


def mutated(generator, text):
    odd = ["0", "-1", "nan", "inf", "1e+99", "9" * 30, "N/A", "null", "[]", "\n", "", '"', "0.00"]
    words = text.replace(",", " , ").split(" ")
    for _ in range(generator.randint(1, 12)):
        at = generator.choice([i for i, word in enumerate(words) if word] or [0])
        words[at : at + generator.choice([1, 1, 1, 40])] = [generator.choice(odd + words[:60])]
    return " ".join(words).replace(" , ", ",")


FUZZ_SEEDS = [
    nccl_log(ranks=4, nodes=2, sizes=samples.SWEEP[-3:]) + samples.perftest_log(gpu=True),
    nccl_log("alltoall", 4, sizes=samples.SWEEP[-3:]) + samples.matrix(4, lambda a, b: "NV6", 2),
    samples.nccl_json(),
    "numCycle,collective,gpus,size,type,redop,inplace,time,algbw,busbw,#wrong\n"
    "0,AllReduce,8,1073741824,float,sum,0,5368.7,200,350,0\n",
]


def test_damaged_logs_give_a_report_or_one_message(reading):
    generator, reports = random.Random(5), 0
    for _ in range(300):
        text = mutated(generator, generator.choice(FUZZ_SEEDS))
        try:
            result = reading(text, nics=2, nic_rate="400Gb/s")
        except InputError as error:
            assert "hunter2" not in str(error)
            continue
        assert "hunter2" not in to_json(result) + to_markdown(reading_report(result))
        reports += 1
    assert reports > 150


@pytest.mark.parametrize("tag", ["[0] ", "[1,0]<stdout>:"])
def test_a_launcher_that_tags_every_write(parsed, tag):
    top = "".join(tag + line for line in (header() + HEADING).splitlines(keepends=True))
    rows = (row_pieces("all_reduce", 8, size, 360) for size in samples.SWEEP)
    text = top + "".join(tag + tag.join(pieces) + "\n" for pieces in rows) + FOOTER
    assert parsed(text) == parsed(nccl_log())


@pytest.mark.parametrize("label", [*LABELS, "09:15:00 ", "    17\t", "[3] "])
@pytest.mark.parametrize("with_heading", [True, False])
def test_a_label_changes_no_perftest_number(parsed, label, with_heading):
    text = samples.perftest_log()
    lines = (text if with_heading else text.partition("[Mpps]\n")[2]).splitlines(keepends=True)
    assert parsed("".join(label + line for line in lines)).rows == parsed(text).rows
