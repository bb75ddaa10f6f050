"""A figure from a repository's file gives its `lines`, and the file is pinned to a commit.

`fabricbook verify` can then show the figure in its source, for good. A single figure spans at most
ten lines; a geometry, a curve or a serving result may span more. Only `audit --evidence` asks this.

## Bad

```yaml title="fabrics/example.yaml"
rates:
  - {value: 25 GB/s, bandwidth_basis: per-direction, scope: link, source: spec}
sources:
  spec:
    title: Specification
    url: https://github.com/example/link/blob/0123456789abcdef0123456789abcdef01234567/spec.md
    kind: primary
    accessed: 2026-12-25
```

## Good

```yaml title="fabrics/example.yaml"
rates:
  - {value: 25 GB/s, bandwidth_basis: per-direction, scope: link, source: spec, lines: 23}
sources:
  spec:
    title: Specification
    url: https://github.com/example/link/blob/0123456789abcdef0123456789abcdef01234567/spec.md
    kind: primary
    accessed: 2026-12-25
```
"""

from collections.abc import Iterator

from fabricbook_core.addresses import is_pinned, line_range, repository_file
from fabricbook_validators.drafts import Draft, Shelf
from fabricbook_validators.findings import Problem, about

NAME = "place"

_MOST_LINES = 10
_MAY_SPAN_MORE = ("geometry", "points", "result")


def check(draft: Draft, _shelf: Shelf) -> Iterator[Problem]:
    for key, source in draft.root.child("sources").items():
        if (file := repository_file(source["url"])) and not file.is_pinned:
            message = f"the source '{key}' is on the branch '{file.revision}', which moves"
            hint = "Give the address at a commit; on GitHub, press y on the file's page."
            yield Problem(source.at("url"), message, hint)
    for citation in draft.citations:
        node = citation.node
        if citation.lines is None:
            if is_pinned(citation.url or ""):
                hint = "Add `lines: 23` or `lines: 23-25`, and in a table the `part`."
                yield about(node, "source", f"{citation.value} has no `lines` in its source", hint)
            continue
        first, last = line_range(citation.lines)
        if last < first:
            yield about(node, "lines", f"the lines {citation.lines} run backwards", "Swap them.")
        elif last - first >= _MOST_LINES and citation.kind not in _MAY_SPAN_MORE:
            message = f"{last - first + 1} lines are too many to show one figure"
            yield about(node, "lines", message, "Give the line on which it stands.")
