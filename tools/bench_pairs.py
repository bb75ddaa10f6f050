"""Reading 5,000 pairwise logs, beside 500 of them."""

import sys
import tempfile
from itertools import combinations, islice
from pathlib import Path

from tools.timing import cost_of

_READ = (sys.executable, "-m", "fabricbook", "read", "--system", "dgx-h100")


def measure() -> list[tuple[str, float, float]]:
    """(what, measured, target), from whole processes run in turn."""
    few, many = _seconds(logs=500, nodes=33), _seconds(logs=5000, nodes=101)
    return [("read 5,000 pairwise logs, against 500", many / few, 12.0)]


def _seconds(logs: int, nodes: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        for pair in islice(combinations(range(nodes), 2), logs):
            Path(folder, "{}-{}.log".format(*pair)).write_text(_log(pair), encoding="utf-8")
        return min(cost_of([*_READ, folder]).seconds for _ in range(2))


def _log(pair: tuple[int, int]) -> str:
    lines = [
        f"#  Rank {rank} Group 0 Pid 41 on node{pair[rank // 8]} device {rank % 8} [0x1b] "
        "NVIDIA H100 80GB HBM3"
        for rank in range(16)
    ]
    busbw = 410 if 0 in pair else 470
    for size in (1 << power for power in range(30, 34)):
        cells = f"{1.875 * size / busbw / 1e3:.1f} {busbw / 1.875:.2f} {busbw:.2f} 0"
        lines.append(f"  {size} {size // 4} float sum -1 {cells} {cells}")
    return "\n".join([*lines, f"# Avg bus bandwidth    : {busbw}", ""])


if __name__ == "__main__":
    for result in measure():
        print("{}: {:.2f} (target {:g})".format(*result))
