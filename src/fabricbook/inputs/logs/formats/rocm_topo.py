"""The matrix of link types that `rocm-smi --showtopo` prints."""

import re

from fabricbook.inputs.logs.log_format import PrintedFormat
from fabricbook.inputs.logs.parsed import PathMatrix

_TITLE = "Link Type between two GPUs"
_ROW = re.compile(r"GPU\d{1,3}((?: +(?:0|PCIE|XGMI|XXXX)){1,256}) *$")


class _Reader:
    def __init__(self) -> None:
        self._matrices: list[list[tuple[str, ...]]] = []
        self._is_open = False

    def feed(self, line: str) -> None:
        if "==" in line:
            self._is_open = _TITLE in line
            self._matrices += [[]] * self._is_open
        elif self._is_open and (found := _ROW.search(line)):
            self._matrices[-1].append(tuple(found[1].split()))

    def finish(self) -> list[PathMatrix]:
        whole = (rows for rows in self._matrices if {len(row) for row in rows} == {len(rows)})
        return [PathMatrix(tuple(rows), ((),) * len(rows), fabric="xGMI") for rows in whole]


TEXT = PrintedFormat(
    "`rocm-smi --showtopo`", lambda scan: _Reader(), lambda head: _TITLE in head, is_rare=True
)
