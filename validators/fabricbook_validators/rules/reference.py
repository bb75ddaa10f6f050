"""Every id that a record mentions is a record of the right kind.

A former id that is kept as an alias still resolves.

## Given

```yaml title="fabrics/example.yaml"
name: ExampleLink
```

## Bad

```yaml title="accelerators/x2.yaml"
links:
  - {fabric: exampel, count: 12, source: guide}
```

## Good

```yaml title="accelerators/x2.yaml"
links:
  - {fabric: example, count: 12, source: guide}
```
"""

from collections.abc import Iterator
from difflib import get_close_matches

from fabricbook_validators.drafts import Draft, Shelf
from fabricbook_validators.findings import Problem, about
from fabricbook_validators.slots import names_in, references

NAME = "reference"


def check(draft: Draft, shelf: Shelf) -> Iterator[Problem]:
    for node, key, kind in references(draft.root):
        for name in [each for each in names_in(node[key]) if not shelf.named(kind, each)][:1]:
            ids = [other.id for other in shelf.drafts if other.kind == kind]
            close = get_close_matches(name, ids, 3)
            hint = f"Did you mean {' or '.join(close)}?" if close else f"Add that {kind}'s record."
            yield about(node, key, f"there is no {kind} '{name}'", hint)
