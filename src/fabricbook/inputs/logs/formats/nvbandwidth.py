"""The one-way copies that nvbandwidth prints. Its other tests load several links at once."""

import re

from fabricbook.inputs.logs.copy_matrix import CopyMatrix
from fabricbook.inputs.logs.log_format import PrintedFormat, Scan
from fabricbook.inputs.logs.parsed import ParsedRun, Tool

TOOL = Tool(
    name="nvbandwidth",
    kind="copy",
    rerun=lambda run: "nvbandwidth -t host_to_device_memcpy_ce device_to_device_memcpy_write_ce",
)

_TITLE = re.compile(r"memcpy (CE|SM) (CPU|GPU)\(row\) (->|<-) GPU\(column\) bandwidth \(GB/s\)")
_RUNNING = re.compile(r"Running (\w{1,80})\.")
_DEVICE = re.compile(r"Device \d+: (.{1,100}?)(?: \([0-9a-f:]+\)|\s*$)")
_MANY_AT_ONCE = re.compile("all_to|to_all|one_to|multinode")


class _Reader:
    def __init__(self, scan: Scan) -> None:
        self._scan = scan
        self._device: str | None = None
        self._test = ""
        self._matrices: list[tuple[str | None, CopyMatrix]] = []
        self._open: CopyMatrix | None = None
        self._skipped = 0

    def feed(self, line: str) -> None:
        if found := _RUNNING.search(line):
            self._test, self._open = found[1], None
        elif (found := _TITLE.search(line)) and not _MANY_AT_ONCE.search(self._test):
            name = self._test or f"{found[2]} {found[3]} GPU"
            self._open = CopyMatrix(name, found[2] == "CPU", found[3] == "<-")
            self._matrices.append((self._device, self._open))
        elif "(column)" in line:
            self._open, self._skipped = None, self._skipped + 1
        elif found := _DEVICE.search(line):
            self._device = found[1]
        elif self._open and self._open.take(line):
            self._scan.budget.spend()

    def finish(self) -> list[ParsedRun]:
        if self._skipped:
            self._scan.warnings.append(
                f"skipped {self._skipped} of nvbandwidth's matrices, which are not of one copy in "
                "one direction"
            )
        return [
            ParsedRun(
                tool=TOOL,
                collective=each.test,
                paths=tuple(each.paths),
                device_name=device,
                nodes=1,
            )
            for device, each in self._matrices
            if each.paths
        ]


TEXT = PrintedFormat(TOOL.name, _Reader, re.compile(r"\(row\) [<>-]+ GPU").search, is_rare=True)
