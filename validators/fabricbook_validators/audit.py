"""Runs the rules over a folder, so that one mistake gives one finding."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from fabricbook_core.catalog import Catalog
from fabricbook_core.errors import InputError
from fabricbook_core.plain import to_plain
from fabricbook_core.records import System
from fabricbook_validators import rules
from fabricbook_validators.blame import Earlier, Edits, Report, assign_blame, unknown_history
from fabricbook_validators.boards import inherit
from fabricbook_validators.drafts import Draft, Shelf, read_draft
from fabricbook_validators.findings import Finding, Problem
from fabricbook_validators.folder import list_files
from fabricbook_validators.grouping import group_entries
from fabricbook_validators.measured import add_witnesses
from fabricbook_validators.nodes import Node
from fabricbook_validators.normalise import normalise
from fabricbook_validators.rules import Rule, file_name, unfilled, waiver

Progress = Callable[[str, int, int], None]


@dataclass(frozen=True)
class AuditResult:
    """Every finding in order of file and line, and the number of records checked."""

    _exported = ("passed",)

    findings: tuple[Finding, ...]
    record_count: int
    _catalog: Catalog = field(default_factory=Catalog, repr=False, compare=False)

    @property
    def errors(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.severity == "error")

    @property
    def passed(self) -> bool:
        return not self.errors


def _no_progress(_stage: str, _done: int, _total: int) -> None:
    pass


def audit_folder(
    folder: Path,
    progress: Progress = _no_progress,
    *,
    evidence: bool = False,
    earlier: Earlier = unknown_history,
) -> AuditResult:
    files, strays = list_files(folder)
    drafts = []
    for kind, path in files:
        drafts.append(read_draft(kind, path))
        progress("Reading records", len(drafts), len(files))
    return audit_drafts(drafts, strays, progress, evidence=evidence, earlier=earlier)


def audit_drafts(
    drafts: Sequence[Draft],
    strays: Sequence[Path] = (),
    progress: Progress = _no_progress,
    *,
    evidence: bool = False,
    earlier: Earlier = unknown_history,
) -> AuditResult:
    """`earlier` is asked, only once something is wrong, what the contributor has changed."""
    shelf, edits = Shelf(drafts), Edits(earlier)
    skipped = () if evidence else rules.EVIDENCE
    reviews = [_Review(draft, shelf, edits, skipped) for draft in shelf.drafts]
    stages = (
        ("Checking form", _Review.check_form),
        ("Checking figures", _Review.check_meaning),
        ("Checking status", _Review.check_standing),
    )
    for label, stage in stages:
        for done, review in enumerate(reviews, 1):
            stage(review)
            progress(label, done, len(reviews))
        if stage is _Review.check_meaning:
            add_witnesses(shelf)
    reports = [report for review in reviews for report in review.reports]
    blamed = assign_blame(reports, shelf, edits)
    findings = [_finding(rule, draft.path, problem) for rule, draft, problem in blamed]
    findings += [_finding(file_name.NAME, path, file_name.stray()) for path in strays]
    findings.sort(key=lambda finding: (finding.file, finding.line, finding.column))
    return AuditResult(tuple(findings), len(drafts), shelf.passed)


def audit_own_system(path: Path, catalog: Catalog) -> AuditResult:
    """Check a user's system file against a catalog. It needs no name, source or status."""
    draft = read_draft("system", path)
    if draft.load_error is None:
        draft.root.setdefault("name", path.stem)
        draft.root["generic"] = True
        draft.root.pop("status", None)
    board = _take_board(draft, catalog)
    shelf = Shelf([draft], catalog)
    review = _Review(draft, shelf, Edits(unknown_history), skipped=(file_name,))
    review.check_form()
    review.check_meaning()
    if isinstance(draft.record, System):
        shelf.accept(draft, replace(draft.record, like=board, _is_own_file=True))
    findings = tuple(_finding(rule, path, problem) for rule, _, problem in review.reports)
    return AuditResult(findings, 1, shelf.passed)


def _take_board(draft: Draft, catalog: Catalog) -> str | None:
    """A user's file may be like any system, an instance too. Returns the id of its board."""
    if not isinstance(draft.root.get("like"), str):
        return None
    try:
        system = catalog.system(draft.root.pop("like"))
    except InputError as error:
        raise InputError(f"{draft.path}: `like`: {error}") from None
    inherit(draft.root, to_plain(system))
    return system._board


def _finding(rule: str, path: Path, problem: Problem) -> Finding:
    line, column = problem.position
    return Finding(rule, problem.severity, str(path), line, column, problem.message, problem.hint)


class _Review:
    """One draft's passage through the stages. Each needs the one before it to have passed."""

    def __init__(self, draft: Draft, shelf: Shelf, edits: Edits, skipped: tuple[Rule, ...]) -> None:
        self.draft, self.shelf, self._edits, self._skipped = draft, shelf, edits, skipped
        self.reports: list[Report] = []
        self._explained: set[int] = set()
        self._used_waivers: set[int] = set()
        self._failed: set[str] = set()

    def check_form(self) -> None:
        self._run(rules.READING)
        if self.draft.load_error is None and unfilled.NAME not in self._failed:
            self._run(rules.FORM)
            self.draft.fits_schema = rules.schema.NAME not in self._failed

    def check_meaning(self) -> None:
        draft, shelf = self.draft, self.shelf
        if draft.fits_schema:
            is_edited = partial(self._edits.touch, draft)
            groups = group_entries(draft.root, draft.slots, shelf.passed, is_edited)
            draft.groups = [group for group in groups if not group.condition]
            draft.asides = [group for group in groups if group.condition]
            self._run(rules.MEANING)
            # A fault of bookkeeping leaves the figures fit for checking other records against.
            if not self._failed - rules.BOOKKEEPING and (record := normalise(draft, shelf)):
                shelf.accept(draft, record)

    def check_standing(self) -> None:
        if self.draft.record is not None and not self._failed:
            self._run((*rules.ACROSS, *rules.STANDING, *rules.EVIDENCE))
            if not self._failed:
                for problem in waiver.unneeded(self.draft, self._used_waivers):
                    self._report(waiver.NAME, problem)

    def _run(self, stage: Iterable[Rule]) -> None:
        for rule in stage:
            if rule in self._skipped:
                continue
            explained: set[int] = set()
            for problem in rule.check(self.draft, self.shelf):
                conflict = {id(problem.conflict)} if problem.conflict else set()
                subjects = {id(node) for node in problem.nodes} | conflict
                if subjects & self._explained:
                    continue
                if rule in rules.WAIVABLE and self._is_waived(rule.NAME, problem.nodes):
                    explained |= conflict
                else:
                    explained |= subjects
                    self._report(rule.NAME, problem)
            self._explained |= explained

    def _is_waived(self, rule: str, nodes: tuple[Node, ...]) -> bool:
        for node in (*nodes, self.draft.root):
            for candidate in node.children("waivers"):
                if candidate["rule"] == rule:
                    self._used_waivers.add(id(candidate))
                    return True
        return False

    def _report(self, rule: str, problem: Problem) -> None:
        self.reports.append(Report(rule, self.draft, problem))
        if problem.severity == "error":
            self._failed.add(rule)
