"""The correction in CONTRIBUTING works as told."""

import re
import textwrap

import fabricbook
from support import ROOT, commit_all


def test_the_correction_in_contributing(records):
    guide = (ROOT / "CONTRIBUTING.md").read_text("utf-8")
    corrected = textwrap.dedent(re.search(r"```yaml\n(.*?) *```", guide, re.DOTALL)[1])
    path = records / re.search(r"`records/(\S+\.yaml)`", guide)[1]
    commit_all(records.parent)
    entries = re.compile(r"^  bandwidth:\n(    .*\n)+", re.MULTILINE)
    path.write_text(entries.sub(textwrap.indent(corrected, "  "), path.read_text("utf-8")), "utf-8")
    assert fabricbook.audit(records).findings == ()
    assert "b_star" in {change.kind for change in fabricbook.diff("HEAD", records=records).changes}
