"""The links that `nvidia-smi nvlink -s` lists for each GPU."""

import re

from fabricbook.inputs.logs.log_format import PrintedFormat, Scan
from fabricbook.inputs.logs.parsed import ParsedRun, PathRow, Tool

TOOL = Tool(name="nvlink-status", kind="status", rerun=lambda run: "nvidia-smi nvlink -s")

_GPU = re.compile(r"GPU (\d{1,4}): (.{1,100}?) \(UUID")
_LINK = re.compile(r"Link (\d{1,3}): (?:(\d{1,6}(?:\.\d{1,6})?) GB/s|<inactive>)")
_ALL_DOWN = "all links are inActive"


class _Reader:
    def __init__(self, scan: Scan) -> None:
        self._budget = scan.budget
        # For each listing, each GPU's links. One whose links are all down may list none.
        self._listings: list[dict[str, list[PathRow]]] = []
        self._names: list[str] = []
        self._gpu = ""

    def feed(self, line: str) -> None:
        if found := _GPU.search(line):
            self._gpu = f"GPU {found[1]}"
            if not self._listings or self._gpu in self._listings[-1]:
                self._listings.append({})
                self._names.append(found[2])
            self._listings[-1][self._gpu] = []
        elif self._gpu and ((found := _LINK.search(line)) or _ALL_DOWN in line):
            self._budget.spend()
            path = f"{self._gpu}, link {found[1]}" if found else f"{self._gpu}, every link"
            rate = float(found[2] or 0) * 1e9 if found else 0.0
            self._listings[-1][self._gpu].append(PathRow(path=path, per_direction_bytes_per_s=rate))

    def finish(self) -> list[ParsedRun]:
        # `nvidia-smi -L` prints the same GPU lines, with no links.
        return [
            ParsedRun(tool=TOOL, collective="link status", paths=paths, device_name=name, nodes=1)
            for name, listing in zip(self._names, self._listings, strict=True)
            if any(listing.values())
            if (paths := tuple(path for each in listing.items() for path in _links(*each)))
        ]


def _links(gpu: str, listed: list[PathRow]) -> list[PathRow]:
    return listed or [PathRow(path=f"{gpu}, every link", per_direction_bytes_per_s=0.0)]


TEXT = PrintedFormat(
    "`nvidia-smi nvlink -s`",
    _Reader,
    lambda head: _LINK.search(head) or _ALL_DOWN in head,
    is_rare=True,
)
