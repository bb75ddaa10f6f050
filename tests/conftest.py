"""Every test runs on the frozen catalog, so that a right change to a record fails none."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

import fabricbook
from fabricbook import locations

ROOT = Path(__file__).resolve().parents[1]
FROZEN = ROOT / "tests" / "catalog"
LIVE = tuple(f"{ROOT / name}{os.sep}" for name in ("records", "generated"))

# The frozen records stand in for the bundled ones. This precedes the imports that copy the paths.
locations.BUNDLED_RECORDS = FROZEN / "records"
locations.BUNDLED_GENERATED = FROZEN / "generated"

pytest_plugins = ["log_fixtures"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
# Hypothesis also draws on the constants of the modules loaded so far, which vary with test order.
providers._get_local_constants = providers.Constants


def refuse_live_records(event, arguments):
    is_opened = event == "open" and str(arguments[0]).startswith(LIVE)
    if is_opened and "test_live_records.py" not in os.environ.get("PYTEST_CURRENT_TEST", ""):
        pytest.fail(f"only test_live_records.py may open {arguments[0]}; use the frozen catalog")


sys.addaudithook(refuse_live_records)


@pytest.fixture(scope="session", autouse=True)
def outside_the_checkout(tmp_path_factory):
    """In a checkout, `audit` and `build` would find `./records`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("elsewhere"))
        yield


@pytest.fixture(scope="session")
def catalog():
    """The frozen records, by way of the audit."""
    return fabricbook.load_catalog(FROZEN / "records")


@pytest.fixture
def records(tmp_path) -> Path:
    """A copy of the frozen records that a test may change."""
    return Path(shutil.copytree(FROZEN / "records", tmp_path / "records"))
