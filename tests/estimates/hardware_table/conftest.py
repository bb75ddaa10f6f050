import pytest

from fabricbook import check


@pytest.fixture
def checked(tmp_path, catalog):
    """The rows of a table that is given as text or bytes."""

    def rows(content, records=catalog):
        path = tmp_path / "table.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return check(path, records=records).rows

    return rows


@pytest.fixture
def row(checked):
    """The verdict on one row."""

    def one(device, quantity, value):
        [only] = checked(f"device\tquantity\tvalue\n{device}\t{quantity}\t{value}\n")
        return only

    return one
