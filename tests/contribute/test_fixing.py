import fabricbook
from examples import complete
from support import run

CLEAN = complete(
    "fabrics/example.yaml",
    """
    # A comment that stays.
    rates:
      - value: 1,800 GB/s  # and another
        bandwidth_basis: per-direction
        scope: device
        source: guide
      - {value: "14400 Gb/s", bandwidth_basis: per-direction, scope: device, source: post}
    """,
)


def write(tmp_path, content):
    (tmp_path / "fabrics").mkdir()
    (path := tmp_path / "fabrics/example.yaml").write_bytes(content)
    return path


def test_spelling_and_layout_become_canonical_and_comments_stay(tmp_path):
    messy = CLEAN.replace("1,800 GB/s", "1,800GBps").replace(" Gb/s", "\u00a0Gbps")
    messy = messy.replace("per-direction", "Per Direction").replace("\n", " \r\n")
    path = write(tmp_path, messy.encode("utf-16"))
    assert run("audit", "--fix", "--records", tmp_path).exit_code == 0
    assert path.read_bytes() == CLEAN.encode()
    assert fabricbook.fix(tmp_path) == []


def test_a_wrong_basis_and_an_ambiguous_unit_are_left_for_a_person(tmp_path):
    wrong = CLEAN.replace("per-direction", "bidirectional", 1).replace("Gb/s", "gbps").encode()
    path = write(tmp_path, wrong)
    assert run("audit", "--fix", "--records", tmp_path).exit_code == 1
    assert path.read_bytes() == wrong


def test_a_broken_file_is_untouched(tmp_path):
    path = write(tmp_path, b"name: [broken  \r\n")
    assert fabricbook.fix(tmp_path) == []
    assert path.read_bytes() == b"name: [broken  \r\n"


def test_the_real_records_are_already_tidy(records):
    assert fabricbook.fix(records) == []
