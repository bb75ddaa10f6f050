"""The limit on a file's result rows."""

from fabricbook.inputs.logs.stream import read_blocks, whole_lines
from fabricbook.inputs.origin import Origin, can_reread
from fabricbook_core.errors import InputError

MOST_ROWS = 1_000_000
_LOOK_AHEAD_AT = 2000


class RowBudget:
    """Counts rows as they are read. Parsing a million is slow, so a long file is counted ahead."""

    def __init__(self, origin: Origin) -> None:
        self._origin = origin
        self.spent = 0

    def spend(self, mark: str | None = None) -> None:
        """`mark` is text that only a row like this one holds, and holds once."""
        self.spent += 1
        if self.spent > MOST_ROWS or (self.spent == _LOOK_AHEAD_AT and self._will_exceed(mark)):
            raise InputError(f"it is over the limit of {MOST_ROWS:,} result rows")

    def _will_exceed(self, mark: str | None) -> bool:
        if mark is None or not can_reread(self._origin):
            return False
        count = 0
        for block in whole_lines(read_blocks(self._origin), []):
            count += block.count(mark)
            if count > MOST_ROWS:
                return True
        return False
