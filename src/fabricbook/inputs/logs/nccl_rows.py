"""One row of an nccl-tests table, which is printed in pieces with other output between them."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from fabricbook.inputs.logs.parsed import Cells, ParsedRow

# Longer names come first, since other text may be glued to a name's end.
TYPE_BYTES = {
    **dict.fromkeys(("int64", "uint64", "double"), 8),
    **dict.fromkeys(("bfloat16", "half", "bf16"), 2),
    **dict.fromkeys(("int8", "uint8", "char", "f8e4m3", "f8e5m2", "fp8_e4m3", "fp8_e5m2"), 1),
    **dict.fromkeys(("int32", "uint32", "float", "int"), 4),
}
_START = re.compile(
    rf"(?<![\w.])(\d{{1,19}})\s++(\d{{1,19}})\s++({'|'.join(TYPE_BYTES)})"
    r"(?:\s++(sum|prod|max|min|avg|mulsum|none))?",
    re.ASCII,
)
_NUMBER = r"(?:\d{1,15}(?:\.\d{1,9})?(?:e[-+]\d\d)?|-?nan|inf)"
_IS_NUMBER = re.compile(_NUMBER, re.ASCII).fullmatch
# These cells end a piece, so a host name may follow with no space. None has a leading zero.
_ROOT = re.compile(r"-1|0|[1-9]\d{0,8}", re.ASCII)
_CHECK = re.compile(r"N/A|(?:0|[1-9]\d{0,15})(?:\.\d+)?(?:e[-+]\d\d)?\*?|-?nan|inf", re.ASCII)
_PLAIN_CELL = re.compile(r"[\w.%+/-]+")
_PIECE = re.compile(rf"(?<![^\s:|\]]){_NUMBER}\s++{_NUMBER}\s++{_NUMBER}\s++(?:N/A|\d)", re.ASCII)
# With no heading, only the notation tells a count of wrong values from a deviation.
_COUNT = re.compile(r"\d+|[\d.]+e\+(?:0[6-9]|[1-9]\d)")
_CELL_READERS = {"root": _ROOT.match, "check": _CHECK.match}
_CELL_READERS |= dict.fromkeys(("time", "algbw", "busbw"), _IS_NUMBER)
_ROLES = {"cputime": "time", "#wrong": "check", "error": "check", "res": "check"}
_BLOCK = ("time", "algbw", "busbw", "check")
_PER_ITERATION = ("i_min", "i_max", "i_p99", "i_cv%")


@dataclass(frozen=True)
class ColumnRoles:
    """The columns after the type and the operation, by role."""

    columns: tuple[str, ...]
    has_redop: bool
    counts_wrong: bool
    cpu_time: bool
    in_milliseconds: bool


def read_heading(line: str) -> ColumnRoles | None:
    words = line.lower().split()
    if not {"type", "algbw", "busbw"} <= set(words):
        return None
    names = words[words.index("type") + 1 :]
    columns = tuple(_ROLES.get(name, name) for name in names if name not in ("redop", "op"))
    if not set(_BLOCK) <= set(columns):
        return None
    return ColumnRoles(
        columns, "redop" in names, "#wrong" in names, "cputime" in names, "res" in names
    )


@dataclass
class OpenRow:
    """A row that may still get more cells."""

    size: int
    count: int
    data_type: str
    redop: str | None
    label: str
    heading: ColumnRoles | None
    columns: tuple[str, ...]
    values: list[str] = field(default_factory=list)

    @property
    def is_full(self) -> bool:
        return len(self.values) == len(self.columns)

    def resume(self, line: str) -> bool:
        """Take the line's cells if it is the next piece of this row."""
        piece = _PIECE.search(line)
        if piece is None or "." not in piece[0] or self.columns[len(self.values)] != "time":
            return False
        if _shape(line[: piece.start()]) not in ("", _shape(self.label)):
            return False
        self.take(line[piece.start() :].split())
        return True

    def take(self, words: list[str]) -> None:
        for role, word in zip(self.columns[len(self.values) :], words, strict=False):
            cell = _CELL_READERS.get(role, _PLAIN_CELL.match)(word)
            if cell is None:
                return
            self.values.append(cell[0])
            if cell[0] != word:
                return

    def cells(self, role: str) -> list[str]:
        read = len(self.values)
        return [self.values[place] for place in _places(self.columns)[role] if place < read]

    def timing(self) -> tuple[float, float, float] | None:
        """The first block's time, algbw and busbw as printed, if that block is whole."""
        places, values = _places(self.columns), self.values
        time, algbw, busbw, check = (places[role][0] for role in _BLOCK)
        if max(time, algbw, busbw, check) >= len(values):
            return None
        return float(values[time]), float(values[algbw]), float(values[busbw])

    def telling_cells(self) -> Cells:
        checks = self.cells("check")
        checked = checks[0] != "N/A"
        return Cells(
            redop=self.redop,
            rooted=self.cells("root") not in ([], ["-1"]),
            shares=shares(self.size, self.count, self.data_type),
            checked=checked and len(checks) > 1,
            in_place_unchecked=checked and checks[1:] == ["N/A"],
        )

    def has_wrong_values(self) -> bool:
        """The old `error` column is a rounding deviation; RCCL stars one that is too large."""
        for check in self.cells("check"):
            if check in ("0", "N/A"):
                continue
            counts = self.heading.counts_wrong if self.heading else _COUNT.fullmatch(check)
            if check.endswith("*") or (counts and float(check) >= 1):
                return True
        return False


def start_row(line: str, heading: ColumnRoles | None) -> OpenRow | None:
    found = _START.search(line)
    if found is None:
        return None
    rest = line[found.end() :]
    words = rest.split() if rest[:1].isspace() else []
    columns = heading.columns if heading else _guess_columns(words)
    label = line[: found.start()]
    row = OpenRow(int(found[1]), int(found[2]), found[3], found[4], label, heading, columns)
    row.take(words)
    # Prose can start like a row, as in "2 4 interfaces".
    return row if row.values or row.redop or not rest.strip() or "NCCL " in rest else None


def timed_row(size: int, time_us: float, algbw: float, busbw: float) -> ParsedRow | None:
    """From microseconds and GB/s. None if one of them is `nan` or `inf`."""
    if not time_us + algbw + busbw < 1e18:
        return None
    return ParsedRow(size, time_us / 1e6, algbw * 1e9, busbw * 1e9)


def shares(size: int, count: int, data_type: str) -> int | None:
    """How many times the buffer holds `count` elements: the ranks, for the gather family."""
    share = count * TYPE_BYTES.get(data_type, 0)
    return size // share if size > 0 and share > 0 and size % share == 0 else None


@lru_cache(maxsize=16)
def _places(columns: tuple[str, ...]) -> dict[str, list[int]]:
    roles = (*_BLOCK, "root", "algo")
    return {role: [i for i, name in enumerate(columns) if name == role] for role in roles}


def _guess_columns(words: list[str]) -> tuple[str, ...]:
    cells = next((i for i, w in enumerate(words) if not (_IS_NUMBER(w) or w == "N/A")), len(words))
    if words and words[0].startswith("-1"):
        has_root, cells = True, sum(bool(_IS_NUMBER(w)) or w == "N/A" for w in words[:17])
    else:
        # A root is followed by a time and two rates; a time by two rates and the check.
        fourth = words[3] if cells > 3 else ""
        has_root = bool(words) and "." not in words[0][:8] and (cells < 2 or "." in fourth)
    block = _BLOCK + _PER_ITERATION if cells >= 16 else _BLOCK
    return ("root",) * has_root + block * 2


def _shape(label: str) -> str:
    """A launcher's label without its digits, which change from line to line in a timestamp."""
    return re.sub(r"[\d\s]+", "", label)
