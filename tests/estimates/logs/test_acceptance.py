"""Many runs at once: suspects, gates, and the ways in which their logs arrive."""

import gzip
import json
import random
from itertools import combinations

import pytest

import fabricbook
from support import RECORDS, edit, run
from tools.simulate_clusters import CLUSTERS, outcome

SYSTEM = ("--system", "dgx-h100", "--records", RECORDS)


def log(hosts, busbw, per_host=8, sizes=range(30, 34), device="NVIDIA H100 80GB HBM3"):
    ranks = per_host * len(hosts)
    factor = 2 * (ranks - 1) / ranks
    lines = ["# nThread 1 nGpus 1 minBytes 8 maxBytes 8589934592 step: 2(factor)"] + [
        f"#  Rank {r} Group 0 Pid 7 on {hosts[r // per_host]} device {r % per_host} [0x1b] {device}"
        for r in range(ranks)
    ]
    for power in sizes:
        rate = busbw(power) if callable(busbw) else busbw
        cells = f"{factor * 2**power / rate / 1e3:.2f} {rate / factor:.2f} {rate:.2f} 0"
        lines.append(f"  {2**power} {2**power // 4} float sum -1 {cells} {cells}")
    return "\n".join([*lines, "# Avg bus bandwidth    : 1", ""])


@pytest.fixture
def cluster(tmp_path):
    def write(weak=(), pairs=None, busbw=460, name="pairs"):
        folder, chance = tmp_path / name, random.Random(1)
        folder.mkdir()
        for pair in pairs or combinations([f"n{n}" for n in range(8)], 2):
            rate = busbw * chance.gauss(1, 0.01) * (0.88 if set(pair) & set(weak) else 1)
            (folder / "{}-{}.log".format(*pair)).write_text(log(pair, rate))
        return folder

    return write


@pytest.fixture
def read(catalog):
    return lambda *files, **more: fabricbook.read(
        *files, records=catalog, **{"system": "dgx-h100", **more}
    )


@pytest.mark.parametrize("weak", [(), ("n3",), ("n1", "n6")])
def test_it_names_the_weak_hosts_and_no_others(cluster, read, weak):
    assert sorted(each.host for each in read(cluster(weak)).suspects) == list(weak)


def test_the_summary_comes_first_and_only_strict_fails_on_a_suspect(cluster):
    folder = cluster(["n3"])
    result = run("read", folder, *SYSTEM)
    assert result.exit_code == 0
    assert result.stdout.startswith("28 runs on 8 hosts: 28 healthy. 1 suspect host")
    assert run("read", folder, "--strict", *SYSTEM).exit_code == 1
    assert run("read", cluster(name="sound"), "--strict", *SYSTEM).exit_code == 0


def test_two_hosts_that_only_ran_together_are_not_told_apart(cluster, read):
    folder = cluster(["n0"], [(f"n{n}", f"n{n + 1}") for n in range(0, 12, 2)])
    assert [(s.host, s.certain) for s in read(folder).suspects] == [("n0", False), ("n1", False)]
    assert "To settle it, run" in run("read", folder, *SYSTEM).stdout


def test_seeded_clusters_with_four_pairs_a_node():
    found, alarms = outcome(32, 4, 2, 0.12, 0.02)
    assert found >= 0.95 * 2 * CLUSTERS
    assert alarms <= 0.02 * CLUSTERS
    assert outcome(32, 4, 0, 0, 0.02) == (0, 0)


def test_a_least_rate_and_a_baseline_are_gates(cluster, tmp_path):
    before, after = cluster(), cluster(busbw=400, name="after")
    baseline = tmp_path / "accepted.json"
    baseline.write_text(run("read", before, "--format", "json", *SYSTEM).stdout)
    for gate in (("--baseline", baseline), ("--min-busbw", "430GB/s")):
        assert [run("read", f, *gate, *SYSTEM).exit_code for f in (before, after)] == [0, 1]
    baseline.write_text("{}")
    assert run("read", before, "--baseline", baseline, *SYSTEM).exit_code == 2


def test_a_folder_may_hold_packed_logs_and_other_files(tmp_path, read):
    (tmp_path / "a.log.gz").write_bytes(gzip.compress(log(["a"], 470).encode()))
    (tmp_path / "job.sh").write_text("#!/bin/sh\nsrun all_reduce_perf\n")
    assert [(each.hosts, each.verdict) for each in read(tmp_path).runs] == [(("a",), "healthy")]


def test_a_packed_log_that_was_cut_gets_a_message(tmp_path):
    (tmp_path / "a.gz").write_bytes(gzip.compress(log(["a"], 470).encode())[:-40])
    assert run("read", tmp_path / "a.gz", *SYSTEM).exit_code == 2


@pytest.mark.parametrize("labels", [("a: ", "b: "), (" 0: ", " 1: ")])
def test_interleaved_runs_are_taken_apart(save, read, labels):
    both = zip(log(["a"], 470).splitlines(), log(["b"], 90).splitlines(), strict=True)
    text = "".join(f"{labels[0]}{one}\n{labels[1]}{other}\n" for one, other in both)
    found = [(each.hosts, each.verdict) for each in read(save(text)).runs]
    assert found == [(("a",), "healthy"), (("b",), "slow")]


CRASH = "n3: Test CUDA failure common.cu:941 'system not yet initialized'"


@pytest.mark.parametrize("at", [0, 30, 99])
@pytest.mark.parametrize(
    "trouble",
    [
        f"n3: {CRASH}",
        "n3: bash: ./all_reduce_perf: No such file or directory",
        "pdsh@login: n3: ssh exited with exit code 255",
    ],
)
def test_a_host_where_pdsh_ran_nothing_is_named(save, read, trouble, at):
    logs = ([f"n{n}: {line}" for line in log([f"n{n}"], 470).splitlines()] for n in range(3))
    lines = [line for turn in zip(*logs, strict=True) for line in turn]
    lines[at:at] = ["Warning: a new host key was added", trouble]
    reading = read(save("\n".join(lines)))
    verdicts = {each.hosts[0]: each.verdict for each in reading.runs}
    assert verdicts == {"n0": "healthy", "n1": "healthy", "n2": "healthy", "n3": "invalid"}
    assert [each.host for each in reading.suspects] == ["n3"]


def test_the_other_tasks_of_one_job_are_not_hosts_that_never_ran(save, read):
    lines = [f"n0: {line}" for line in log(["n0", "n1"], 460).splitlines()]
    assert read(save("\n".join([*lines, "n1: a warning"]))).accepted


def test_a_crash_before_the_devices_are_listed_names_its_host(cluster, read):
    folder = cluster()
    for path in folder.glob("*n3*"):
        path.write_text(f"{path.read_text().splitlines()[0]}\n{CRASH}\n")
    assert [each.host for each in read(folder).suspects] == ["n3"]


@pytest.mark.parametrize(("devices", "named"), [(7, ["n3"]), (4, [])])
def test_a_host_that_has_lost_a_device(read, tmp_path, devices, named):
    for n in range(4):
        (tmp_path / f"{n}.log").write_text(log([f"n{n}"], 470, devices if n == 3 else 8))
    assert [each.host for each in read(tmp_path).suspects] == named


def test_a_gpu_that_lists_no_link_among_others_has_them_down(save, read):
    links = "".join(f"\t Link {n}: 26.562 GB/s\n" for n in range(18))
    gpus = (f"GPU {n}: NVIDIA H100 80GB HBM3 (UUID: GPU-{n})\n{links * (n != 1)}" for n in range(3))
    assert read(save("".join(gpus))).runs[0].reasons == ("GPU 1 has every link down.",)


def test_a_file_named_like_the_logs_must_hold_a_result(tmp_path, read):
    folder, rack = tmp_path / "nodes", tmp_path / "rack"
    for each, host in ((folder, "n1"), (rack, "n2")):
        each.mkdir()
        (each / f"{host}.out").write_text(log([host], 470))
    (folder / "rack").symlink_to(rack)
    (rack / "back").symlink_to(folder)
    (folder / "slurm-17.out").touch()
    assert (len(read(folder).runs), read(folder).accepted) == (2, True)
    (folder / "n3.out").touch()
    (folder / "n4.log").symlink_to(folder / "gone")
    assert read(folder).unread == (str(folder / "n3.out"), str(folder / "n4.log"))


def test_the_pair_to_run_is_like_the_runs_that_it_will_be_compared_with(tmp_path, read):
    ring = "n0:1:1 [0] NCCL INFO NCCL_ALGO set by environment to Ring\n"
    for n in range(0, 8, 2):
        text = log([f"n{n}", f"n{n + 1}"], 370 if n else 320, sizes=range(31, 35))
        (tmp_path / f"{n}.log").write_text(ring + text)
    assert " -x NCCL_ALGO=Ring -x NCCL_DEBUG=INFO " in read(tmp_path).next_command
    assert " -e 16G " in read(tmp_path).next_command
    (tmp_path / "tree.log").write_text(log(["n0", "n2"], 420, sizes=range(31, 35)))
    assert [each.host for each in read(tmp_path).suspects] == ["n0", "n1"]


def test_a_baseline_holds_each_device_to_its_own_kind(tmp_path, save, read):
    def fleet(h100):
        older = (log([f"a{n}"], 230, device="NVIDIA A100-SXM4-80GB") for n in range(3))
        return save("".join([*older, log(["h"], h100)]))

    then = tmp_path / "then.json"
    then.write_text(run("read", fleet(470), "--records", RECORDS, "--format", "json").stdout)
    now = read(fleet(330), baseline=then, system=None).runs
    assert [each.verdict for each in now] == ["healthy"] * 3 + ["slow"]


def test_the_summary_says_what_an_inconclusive_run_lacks(cluster):
    said = run("read", cluster(), "--min-busbw", "350GB/s", "--records", RECORDS).stdout
    assert "--nics" in " ".join(said.split()).partition("have this reason:")[2][:150]


def test_masked_hosts_take_the_nodes_given(save, read):
    assert read(save(log(["x", "x"], 460)), nodes=2).runs[0].nodes == 2


def test_two_nodes_at_half_the_usual_rate_are_slow(save, read):
    assert read(save(log(["a", "b"], 205))).runs[0].verdict == "slow"


def test_a_collapse_in_mid_sweep_is_named(save, read):
    text = log(["a"], lambda power: 20 if power == 26 else 470, sizes=range(24, 34))
    assert read(save(text)).runs[0].collapsed_sizes_bytes == (2**26,)


def test_a_short_slow_sweep_is_told_to_run_longer(save, read):
    [short] = read(save(log(["a"], 200, sizes=range(24, 28)))).runs
    assert "8G" in short.causes[0]


def test_racks_beyond_any_measured_size_are_not_called_slow_inside_the_range(save, read):
    hosts = [f"n{n}" for n in range(360)]
    sound, broken = (
        read(save(log(hosts, rate, 4, device="NVIDIA GB200")), system="gb200-nvl72").runs[0]
        for rate in (440, 40)
    )
    assert (sound.verdict != "slow", broken.verdict) == (True, "slow")
    assert "network" in broken.causes[0]


def test_a_providers_mark_is_shown_and_is_no_gate(save, records):
    path = records / "systems" / "dgx-h100.yaml"
    key = path.read_text().partition("\nsources:\n")[2].split(":")[0].strip()
    mark = f"{{value: 460 GB/s, collective: all_reduce, ranks: 8, sizes: 8 GiB, source: {key}}}"
    edit(path, "\nsources:\n", f"\npass_marks:\n  - {mark}\nsources:\n")
    logs = [save(log([host], rate)) for host, rate in (("a", 470), ("b", 450))]
    runs = fabricbook.read(*logs, system="dgx-h100", records=records).runs
    assert [(r.verdict, r.pass_marks[0].met) for r in runs] == [("healthy", b) for b in (1, 0)]


def test_the_plot_of_pairs_is_a_matrix_of_hosts(cluster, tmp_path):
    run("read", cluster(["n3"]), "--plot", tmp_path / "pairs.svg", *SYSTEM)
    drawn = (tmp_path / "pairs.svg").read_text()
    assert (drawn.count(">n0<"), drawn.count(">n3 (suspect)<")) == (2, 2)


@pytest.mark.parametrize("form", ["text", "markdown", "json"])
def test_hostile_names_stay_text(tmp_path, form):
    hosts = ["::error::x", "b\x1b[2J\x07", "$(reboot)", "d"]
    for number, host in enumerate(hosts):
        path = tmp_path / f"{number}\n::warning::y\x1b[31m.log"
        path.write_text(log([host], 90 if number in (0, 2) else 470))
    output = run("read", tmp_path, "--details", "--format", form, *SYSTEM).output
    assert not set(output) & {"\x1b", "\x07"}
    assert not [line for line in output.splitlines() if line.lstrip().startswith("::")]
    assert "ssh $(" not in output
    if form == "json":
        assert json.loads(output)["runs"][0]["hosts"] == ["::error::x"]
