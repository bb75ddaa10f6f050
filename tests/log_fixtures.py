from itertools import count

import pytest

from fabricbook.api.read import read
from fabricbook.inputs.logs import parse_log


@pytest.fixture
def save(tmp_path):
    numbers = count()

    def write(content, name=None):
        path = tmp_path / (name or f"{next(numbers)}.log")
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def parsed(save):
    """The one run in a text."""

    def parse(content, name=None):
        [run] = parse_log(save(content, name))
        return run

    return parse


@pytest.fixture
def reading(save, catalog):
    return lambda *texts, **options: read(*map(save, texts), records=catalog, **options)


@pytest.fixture
def judged(reading):
    """The one run in some texts, with its verdict."""

    def judge(*texts, **options):
        [run] = reading(*texts, **options).runs
        return run

    return judge
