"""A printed matrix of copy rates, as nvbandwidth and p2pBandwidthLatencyTest both give one."""

import re
from dataclasses import dataclass, field

from fabricbook.inputs.logs.parsed import PathRow

_CELL = re.compile(r"\d{1,9}\.\d{1,9}|N/A")


@dataclass
class CopyMatrix:
    """Data flows from a row to a column, unless `is_reversed`. Rows are GPUs unless `from_host`."""

    test: str
    from_host: bool = False
    is_reversed: bool = False
    paths: list[PathRow] = field(default_factory=list)

    def take(self, line: str) -> bool:
        """Whether the line was one of its rows, in GB/s."""
        words = line.split()
        first = next((i for i, word in enumerate(words) if _CELL.fullmatch(word)), 0)
        if (
            not first
            or not words[first - 1].isdecimal()
            or not all(map(_CELL.fullmatch, words[first:]))
        ):
            return False
        row = "CPU" if self.from_host else f"GPU {words[first - 1]}"
        for index, cell in enumerate(words[first:]):
            ends = (row, f"GPU {index}")[:: -1 if self.is_reversed else 1]
            # A GPU's copy to itself measures its memory.
            if cell != "N/A" and float(cell) and ends[0] != ends[1]:
                rate = float(cell) * 1e9
                self.paths.append(PathRow(path=" to ".join(ends), per_direction_bytes_per_s=rate))
        return True
