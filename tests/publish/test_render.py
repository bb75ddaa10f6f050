import html
import re

import markdown
from hypothesis import given
from hypothesis import strategies as st

from fabricbook.output.as_data import to_csv
from fabricbook.output.as_markdown import to_markdown
from fabricbook.output.as_text import to_text
from fabricbook.output.blocks import Hyperlink, Paragraph, Table

TRICKY = st.lists(
    st.sampled_from([*"*_`[]()<>&|{}#!-+=~\\:.1a ", "<script>", "[x](javascript:y)", "12. "]),
    min_size=1,
).map(lambda parts: " ".join("".join(parts).split()))


@given(TRICKY.filter(bool))
def test_text_stays_text_in_markdown(text):
    extensions = ["tables", "attr_list", "admonition"]
    page = markdown.markdown(to_markdown([Paragraph(text)]), extensions=extensions)
    assert html.unescape(re.fullmatch(r"<p>([^<]*)</p>", page)[1]) == text
    table = markdown.markdown(to_markdown([Table(["h"], [[text]])]), extensions=extensions)
    assert [html.unescape(cell) for cell in re.findall(r"<td>([^<]*)</td>", table)] == [text]


def test_only_web_addresses_become_links():
    assert to_markdown([Paragraph(Hyperlink("x", "javascript:alert(1)"))]) == "x\n"
    assert "%29" in to_markdown([Paragraph(Hyperlink("x", "https://example.com/a)b"))])


def test_an_exclamation_mark_does_not_make_the_next_link_an_image():
    report = [Paragraph(["Wow!", Hyperlink("x", "https://example.com")])]
    page = html.unescape(markdown.markdown(to_markdown(report)))
    assert page == '<p>Wow!<a href="https://example.com">x</a></p>'


def test_a_spreadsheet_runs_no_text_cell():
    rows = [{"a": "=1+1", "b": -2}, {"a": " @x", "b": None}]
    assert to_csv("ab", rows) == "a,b\n'=1+1,-2\n' @x,\n"


def test_control_codes_never_reach_the_terminal():
    assert "\x1b" not in to_text([Paragraph("a\x1b[2Jb"), Table(["h"], [["\x1b]0;x"]])])
