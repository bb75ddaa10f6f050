"""What p2pBandwidthLatencyTest of the CUDA samples prints."""

import re

from fabricbook.inputs.logs.copy_matrix import CopyMatrix
from fabricbook.inputs.logs.log_format import PrintedFormat, Scan
from fabricbook.inputs.logs.parsed import ParsedRun, Tool

TOOL = Tool(name="p2pBandwidthLatencyTest", kind="copy", rerun=lambda run: "nvidia-smi topo -m")

_TITLE = re.compile(
    r"(Uni|Bi)directional P2P=(Enabled|Disabled) Bandwidth (\(P2P Reads\) )?.*\(GB/s\)"
)
_DEVICE = re.compile(r"Device: \d+, (.{1,100}?), pciBusID")


class _Reader:
    """One run for each start: the one-way copies, with peer-to-peer on if it was tried."""

    def __init__(self, scan: Scan) -> None:
        self._budget = scan.budget
        self._runs: list[ParsedRun] = []
        self._device: str | None = None
        self._signs: set[str] = set()
        self._matrices: dict[str, CopyMatrix] = {}
        self._open: CopyMatrix | None = None

    def feed(self, line: str) -> None:
        if "[P2P (Peer-to-Peer)" in line:
            self._close()
        elif found := _DEVICE.search(line):
            self._device = found[1]
        elif "CANNOT Access Peer" in line:
            self._signs.add("no-peer-access")
        elif (found := _TITLE.search(line)) and found[1] == "Uni" and not found[3]:
            if found[2] in self._matrices:
                self._close()
            self._open = self._matrices[found[2]] = CopyMatrix(f"copy, P2P {found[2].lower()}")
        elif "Matrix" in line:
            self._open = None
        elif self._open and self._open.take(line):
            self._budget.spend()

    def finish(self) -> list[ParsedRun]:
        self._close()
        return self._runs

    def _close(self) -> None:
        matrix = self._matrices.get("Enabled") or self._matrices.get("Disabled")
        if matrix and matrix.paths:
            is_off = "Enabled" not in self._matrices
            run = ParsedRun(
                tool=TOOL,
                collective=matrix.test,
                paths=tuple(matrix.paths),
                device_name=self._device,
                nodes=1,
                signs=frozenset(self._signs),
                unjudged="Only the copies with peer-to-peer off are in the log."
                if is_off
                else None,
            )
            self._runs.append(run)
        self._matrices, self._open, self._signs = {}, None, set()


TEXT = PrintedFormat(TOOL.name, _Reader, _TITLE.search, is_rare=True)
