"""The matrix that `nvidia-smi topo -m` prints."""

import re

from fabricbook.inputs.logs.log_format import PrintedFormat
from fabricbook.inputs.logs.parsed import PathMatrix

_PATH = re.compile(r"X|NV\d{1,2}|SYS|SOC|NODE|PHB|PXB|PIX|PSB|C2C")
_COMMAND = re.compile(r"nvidia-smi topo (?:(-mp|--matrix_pci)|-m|--matrix)\b")
_GPU = re.compile(r"GPU\d{1,3}")


class _Reader:
    def __init__(self) -> None:
        self._found: list[PathMatrix] = []
        self._rows: list[list[str]] = []
        self._gpus = 0
        self._fabric: str | None = "NVLink"

    def feed(self, line: str) -> None:
        if found := _COMMAND.search(line):
            self._close()
            self._fabric = None if found[1] else "NVLink"
        if "GPU" not in line:
            return
        words = line.split()
        start = next((i for i, word in enumerate(words) if _GPU.fullmatch(word)), None)
        if start is None:
            return
        name, rest = words[start], words[start + 1 :]
        paths = rest[: next((i for i, w in enumerate(rest) if not _PATH.fullmatch(w)), len(rest))]
        if not paths and name == "GPU0":
            self._close()
            self._gpus = sum(bool(_GPU.fullmatch(word)) for word in words)
        elif paths[int(name[3:]) :][:1] == ["X"]:
            if name == "GPU0" and self._rows:
                self._close()
            if name == f"GPU{len(self._rows)}":
                self._rows.append(paths)

    def finish(self) -> list[PathMatrix]:
        self._close()
        return self._found

    def _close(self) -> None:
        rows, count = self._rows, len(self._rows)
        if rows and count >= self._gpus and all(len(row) >= count for row in rows):
            to_gpus = tuple(tuple(row[:count]) for row in rows)
            to_adapters = tuple(tuple(row[count:]) for row in rows)
            self._found.append(PathMatrix(to_gpus, to_adapters, self._fabric))
        self._rows, self._gpus = [], 0


TEXT = PrintedFormat("`nvidia-smi topo -m`", lambda scan: _Reader())
