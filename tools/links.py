"""Checks that every source's address still answers. It runs weekly, and gates nothing."""

import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote, urldefrag
from urllib.request import Request, urlopen

import click

from fabricbook import load_catalog
from fabricbook.output.as_markdown import to_markdown
from fabricbook.output.blocks import Paragraph, Report, Table

# These turn a robot away or report a passing fault, and say nothing of the page.
_UNDECIDED_STATUSES = {401, 403, 405, 406, 408, 429, 451}
_WORKERS = 4


@dataclass(frozen=True)
class Answer:
    verdict: str  # ok, undecided or broken
    detail: str = ""


def visit(url: str, timeout_s: float) -> Answer:
    address = quote(urldefrag(url).url, safe="%/:?=&+,;@~")
    try:
        request = Request(address, headers={"User-Agent": "fabricbook-link-check"})
        with urlopen(request, timeout=timeout_s):
            return Answer("ok")
    except HTTPError as error:
        error.close()
        is_undecided = error.code in _UNDECIDED_STATUSES or error.code >= 500
        return Answer("undecided" if is_undecided else "broken", f"HTTP {error.code}")
    except (OSError, HTTPException, ValueError) as error:
        reason = getattr(error, "reason", error)
        return Answer("undecided" if isinstance(reason, TimeoutError) else "broken", str(reason))


def _visit_twice(url: str, timeout_s: float) -> Answer:
    answer = visit(url, timeout_s)
    return answer if answer.verdict == "ok" else visit(url, timeout_s)


@click.command()
@click.option("--records", type=Path, default="records")
@click.option("--timeout", "timeout_s", type=float, default=30, help="Seconds for each address.")
def main(records: Path, timeout_s: float) -> None:
    citers: dict[str, set[str]] = defaultdict(set)
    for record in load_catalog(records).records():
        for source in record.sources:
            citers[source.url].add(record.id)
    urls = sorted(citers)
    with ThreadPoolExecutor(_WORKERS) as pool:
        answers = list(pool.map(lambda url: _visit_twice(url, timeout_s), urls))
    rows = sorted(
        (answer.verdict, url, answer.detail, ", ".join(sorted(citers[url])))
        for url, answer in zip(urls, answers, strict=True)
        if answer.verdict != "ok"
    )
    broken = sum(row[0] == "broken" for row in rows)
    report: Report = [
        Paragraph(f"Addresses: {len(urls)}. Broken: {broken}. Undecided: {len(rows) - broken}.")
    ]
    if rows:
        report.append(Table(("Verdict", "Address", "Answer", "Cited by"), rows))
    click.echo(to_markdown(report))
    sys.exit(1 if broken else 0)


if __name__ == "__main__":
    main()
