"""Telling apart the hosts or tasks whose lines pdsh or `srun --label` has mixed into one file."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from fabricbook.inputs.logs.log_format import LineReader, Scan
from fabricbook.inputs.logs.parsed import ParsedRun, PathMatrix

_LABEL = re.compile(r" *([\w.-]{1,253}):(?: |$)")
# The first words of a tool's own output. Any other rank of an MPI job prints none of these.
_OPENING = re.compile(
    r"# (?:[nr]ccl-tests version|Collective test starting|nThread|minBytes|OSU )|GPU \d+: .*UUID"
    r"|nvbandwidth Version|Running \w+\.$|\[P2P \(|\s*GPU0 +GPU1|.*(?:BW|Latency) Test\s*$"
    r"|\s*size\(B\) |Environment:|\| payload"
)
# nccl-tests starts a failure with its host, so a label before that is a launcher's.
_EARLY_FAILURE = re.compile(r"\S+: Test (?:NCCL|CUDA|HIP) failure")
_PDSH_ERROR = re.compile(r"pdsh@\S+: ([\w.-]{1,253}): (.{1,200})")
_DIGITS = re.compile(r"\d+")
_MOST_SILENT_LABELS = 100_000
_ALONE = "Each labelled task ran by itself. If they were meant as one job, build with MPI=1."


class Streams:
    """Gives each label that opens a tool's output readers of its own. The rest go to the first."""

    def __init__(self, start: Callable[[], list[LineReader]], scan: Scan) -> None:
        self._start, self._scan = start, scan
        self._first = start()
        self._labelled: dict[str, list[LineReader]] = {}
        # The first words of each label that has opened nothing, and the hosts that pdsh lost.
        self._unopened: dict[str, str] = {}
        self._lost: dict[str, str] = {}

    def feed(self, line: str) -> None:
        readers = self._first
        if label := _LABEL.match(line):
            if label[1] not in self._labelled:
                self._meet(label[1], line[label.end() :])
            readers = self._labelled.get(label[1], readers)
        elif lost := _PDSH_ERROR.match(line):
            self._lost.setdefault(lost[1], lost[2])
        for reader in readers:
            if reader.feed(line):
                break

    def finish(self) -> Sequence[ParsedRun | PathMatrix]:
        streams = self._labelled or {"": self._first}
        found = [(k, x) for k, readers in streams.items() for r in readers for x in r.finish()]
        runs = [each for _, each in found if isinstance(each, ParsedRun)]
        found += self._never_ran(runs)
        if len({*streams, *(label for label, _ in found)}) == 1:
            return [each for _, each in found]
        if len(runs) > 1 and all(run.ranks == 1 for run in runs):
            hosts = {device.host for run in runs for device in run.devices}
            return [replace(runs[0], communicators=len(runs), nodes=len(hosts) or None)]
        return [_from(k, each) if isinstance(each, ParsedRun) else each for k, each in found]

    def _meet(self, label: str, words: str) -> None:
        # Under one opened task, the other tasks are its ranks, and their failures are its own.
        is_apart = not label.isdecimal() or len(self._labelled) > 1
        if _OPENING.match(words) or (is_apart and _EARLY_FAILURE.match(words)):
            self._open(label)
        elif words.strip() and len(self._unopened) < _MOST_SILENT_LABELS:
            self._unopened.setdefault(label, words.strip()[:200])

    def _never_ran(self, runs: list[ParsedRun]) -> list[tuple[str, ParsedRun]]:
        """Where each host runs alone, one that is named like them and printed no run has failed."""
        forms = {_DIGITS.sub("0", label) for label in self._labelled if not label.isdecimal()}
        if not forms or {run.nodes for run in runs} - {None} != {1}:
            return []
        alike = {k: words for k, words in self._unopened.items() if _DIGITS.sub("0", k) in forms}
        return [
            (host, ParsedRun(tool=runs[0].tool, failure=words))
            for host, words in (self._lost | alike).items()
            if host not in self._labelled
        ]

    def _open(self, label: str) -> None:
        self._labelled[label] = self._start() if self._labelled else self._first
        if len(self._labelled) > 1:
            # One host's debug line looks like another's once the digits are gone.
            self._scan.repeats.stop()


def _from(label: str, run: ParsedRun) -> ParsedRun:
    """pdsh labels a line with its host, which a container may not know; Slurm, with a task."""
    if label.isdecimal():
        return replace(run, notes=(*run.notes, _ALONE) if run.devices else run.notes)
    return replace(run, label=label) if (run.nodes or 1) == 1 else run
