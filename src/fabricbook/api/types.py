"""The core's names that are part of the public API."""

from fabricbook_core.catalog import Catalog
from fabricbook_core.errors import InputError
from fabricbook_core.plain import to_plain
from fabricbook_core.records import (
    Accelerator,
    Fabric,
    Measurement,
    Model,
    Record,
    ServingRun,
    System,
)
from fabricbook_core.wiring.rates import GroupRate

__all__ = [
    "Accelerator",
    "Catalog",
    "Fabric",
    "GroupRate",
    "InputError",
    "Measurement",
    "Model",
    "Record",
    "ServingRun",
    "System",
    "to_plain",
]
