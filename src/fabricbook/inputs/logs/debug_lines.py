"""What NCCL's debug lines reveal, and passing over their repeats quickly."""

import re
from collections.abc import Iterator

ALGORITHMS = {"ring": "Ring", "tree": "Tree", "nvls": "NVLS", "collnet": "CollNet"}

_SIGNS = {
    "sockets": ("Using network Socket", "via NET/Socket"),
    "rdma": ("Using network IB", "Using network AWS", "Using network Libfabric"),
    "no-rdma-device": ("NET/IB : No device found",),
    "network": ("via NET/",),
    "gpudirect": ("/GDRDMA",),
    "gpudirect-disabled": ("GPU Direct RDMA Disabled",),
    "shared-memory": ("via SHM", "via direct shared memory"),
    "no-nvls": ("NVLS multicast support is not available",),
    # Older releases print the algorithm's number.
    "tree": ("-> Algo TREE", "-> Algo Tree", "-> Algo 0 "),
    "ring": ("-> Algo RING", "-> Algo Ring", "-> Algo 1 "),
    "collnet": ("-> Algo COLLNET", "-> Algo CollNet", "-> Algo 2 ", "-> Algo 3 "),
    "nvls": ("-> Algo NVLS", "-> Algo 4 ", "-> Algo 5 "),
}
# Only these variables are kept, so that a report repeats nothing else of the environment.
_SETTING = re.compile(
    r"(NCCL_(?:ALGO|P2P_DISABLE|P2P_LEVEL|SHM_DISABLE|IB_DISABLE|IB_HCA|NET_GDR_LEVEL"
    r"|PXN_DISABLE|NVLS_ENABLE|MAX_NCHANNELS)) set (?:by environment )?to (\S{1,200})"
)
_DIGITS = b"0123456789abcdef"
_MOST_FORMS = 10_000
_LONGEST_FORM = 1000


class DebugLines:
    """The signs and settings of one run."""

    def __init__(self) -> None:
        self.signs: set[str] = set()
        self.settings: dict[str, str] = {}

    def read(self, line: str) -> bool:
        """Whether another line that differs only in its numbers would add nothing."""
        if setting := _SETTING.search(line):
            self.settings[setting[1]] = setting[2].rstrip(".")
            return False
        self.signs.update(name for name, marks in _SIGNS.items() if any(m in line for m in marks))
        return True


class Repeats:
    """A huge log is a few debug messages over and over, with other numbers and addresses.

    Without its digits a line has one of few forms, so a whole block is tested in one set operation.
    """

    def __init__(self) -> None:
        self._forms: set[bytes] = set()
        self._current = b""
        self._longest = _LONGEST_FORM

    def new_lines(self, text: str) -> Iterator[str]:
        """The lines of a block that ends in a line break, without those marked as repeats."""
        forms = text.encode().translate(None, _DIGITS).split(b"\n")
        forms.pop()
        if self._forms.issuperset(forms):
            return
        for line, form in zip(text.split("\n"), forms, strict=False):
            if form not in self._forms:
                self._current = form
                yield line

    def mark(self) -> None:
        """Pass over lines like the one last given out."""
        if len(self._forms) >= _MOST_FORMS:
            self.forget()
        if len(self._current) <= self._longest:
            self._forms.add(self._current)

    def forget(self) -> None:
        self._forms.clear()

    def stop(self) -> None:
        """From here on, no line is passed over."""
        self.forget()
        self._longest = 0
