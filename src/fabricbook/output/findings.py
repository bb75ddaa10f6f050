"""Audit findings for a terminal, a pasted comment and GitHub's annotations."""

from fabricbook.output.blocks import Paragraph, Report, Table, one_line
from fabricbook_validators.audit import AuditResult
from fabricbook_validators.findings import Finding


def summary(result: AuditResult) -> str:
    errors, warnings = len(result.errors), len(result.findings) - len(result.errors)
    counts = [
        f"{n} {word}{'s' * (n > 1)}" for n, word in ((errors, "error"), (warnings, "warning")) if n
    ]
    checked = f"{result.record_count} record{'s' * (result.record_count != 1)} checked"
    return f"{checked}: {', '.join(counts) or 'no findings'}."


def findings_text(result: AuditResult) -> str:
    """One unwrapped `file:line:column` line a finding, which editors can follow."""
    lines = []
    for each in result.findings:
        lines += [
            f"{_place(each)}: {each.severity} [{each.rule}] {each.message}",
            f"    {each.hint}",
        ]
    return "".join(f"{one_line(line)}\n" for line in (*lines, summary(result)))


def findings_report(result: AuditResult) -> Report:
    rows = [(_place(f), f.severity, f.rule, f.message, f.hint) for f in result.findings]
    table = [Table(("Where", "Severity", "Rule", "What is wrong", "Fix"), rows)] if rows else []
    return [*table, Paragraph(summary(result))]


def findings_annotations(result: AuditResult) -> str:
    """Workflow commands, escaped as GitHub's runner unescapes them."""
    lines = [
        f"::{f.severity} file={_property(f.file)},line={f.line},col={f.column},"
        f"title={_property(f.rule)}::{_data(f.message)}%0A{_data(f.hint)}\n"
        for f in result.findings
    ]
    return "".join(lines) + summary(result) + "\n"


def _place(finding: Finding) -> str:
    return f"{finding.file}:{finding.line}:{finding.column}"


def _data(text: str) -> str:
    return one_line(text).replace("%", "%25")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
