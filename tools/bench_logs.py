"""Reading a 200 MB log full of INFO lines, beside a bare Python loop over its lines."""

import json
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path

from tools.timing import cost_of

_LOG_BYTES = 200_000_000
_RANKS = 8
_SIZES = [8 << power for power in range(31)]
_REPEATS = 5
_FABRICBOOK = (sys.executable, "-m", "fabricbook")
_BARE_LOOP = "import sys\nfor line in open(sys.argv[1]): pass"
# What NCCL_DEBUG=INFO prints with its INIT, TUNING and COLL subsystems. No two lines are alike.
_MESSAGES = (
    "AllReduce: opCount {n:x} sendbuff 0x7f{n:010x} recvbuff 0x7e{n:010x} count {n} datatype 7 "
    "op 0 root 0 comm 0x55d382a5f8a0 [nranks=8] stream 0x55d3829c1a40",
    "AllReduce: {n} Bytes -> Algo RING proto SIMPLE channel{{Lo..Hi}}={{0..15}}",
    "Channel {n:02}/0 : 0[0] -> 1[1] via P2P/CUMEM",
    "Ring {n:02} : 7 -> 0 -> 1",
)


def measure() -> list[tuple[str, float, float]]:
    """(what, measured, target), from whole processes run in turn."""
    results = []
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "all_reduce.log")
        # An installed copy reads an export; a checkout with edited records would audit them first.
        subprocess.run([*_FABRICBOOK, "build", "--out", folder], check=True, capture_output=True)
        for what, label in (("a 200 MB log", ""), ("a 200 MB log from mpirun", "[1,0]<stdout>:")):
            _write_log(log, label)
            ratio, megabytes = _compare(log, Path(folder, "catalog.json"))
            results.append((f"read {what}, against a bare loop over its lines", ratio, 2.2))
            results.append((f"read {what}, peak memory in MB", megabytes, 100.0))
    return results


def _write_log(path: Path, label: str) -> None:
    """INFO lines land inside every row, as they do when NCCL logs each call."""
    messages, line = cycle(_MESSAGES), 0
    with path.open("w", encoding="utf-8") as file:
        for rank in range(_RANKS):
            file.write(f"{label}#  Rank {rank} Group 0 Pid 41 on node01 device {rank} [0x1b] ")
            file.write("NVIDIA H100 80GB HBM3\n")
        for done, size in enumerate(_SIZES, 1):
            time_us = 20 + size / 2e5
            algbw = size / time_us / 1e3
            block = f"  {time_us:7.2f}  {algbw:6.2f}  {algbw * 1.75:6.2f}       0"
            file.write(f"{label}{size:12}  {size // 4:12}     float     sum      -1")
            while file.tell() < _LOG_BYTES * done / len(_SIZES):
                numbers = range(line, line := line + 500)
                texts = (next(messages).format(n=n) for n in numbers)
                file.write("".join(f"{label}node01:4105:4171 [3] NCCL INFO {t}\n" for t in texts))
            file.write(f"{label}{block}{block}\n")


def _compare(log: Path, catalog: Path) -> tuple[float, float]:
    read = [*_FABRICBOOK, "read", str(log), "--format", "json", "--records", str(catalog)]
    bare_times, read_times, peak = [], [], 0.0
    for _ in range(_REPEATS):
        bare_times.append(cost_of([sys.executable, "-c", _BARE_LOOP, log]).seconds)
        cost = cost_of(read, keep_output=True)
        read_times.append(cost.seconds)
        peak = max(peak, cost.megabytes)
        if [row["size_bytes"] for row in json.loads(cost.output)["runs"][0]["rows"]] != _SIZES:
            raise RuntimeError("the benchmark's log was misread")
    return min(read_times) / min(bare_times), peak


if __name__ == "__main__":
    for result in measure():
        print("{}: {:.2f} (target {:g})".format(*result))
