"""`table`: B* for every pairing."""

from fabricbook.api.machines import own_log
from fabricbook.api.options import Amount, parse_library, whole
from fabricbook.api.records import resolve_model
from fabricbook.estimates.bstar.table import DEFAULT_MODEL, BStarTable, tabulate
from fabricbook.estimates.bstar.tp_columns import DEFAULT_BATCH
from fabricbook.inputs.catalog import Records, load_catalog
from fabricbook.locations import StrPath
from fabricbook_core.errors import InputError
from fabricbook_core.records import Model


def table(
    model: StrPath | Model = DEFAULT_MODEL,
    *,
    accelerator: str | None = None,
    fabric: str | None = None,
    tp: int | None = None,
    batch: Amount | None = None,
    library: str | None = None,
    measured: StrPath | None = None,
    records: Records = None,
) -> BStarTable:
    """B* for every pairing, or for those named. A pair that does not ship gives a what-if row.

    `tp` adds the verdict on that degree at `batch` requests, by default 32, with the crossovers and
    communication shares. They use `library`, by default vLLM's all-reduce, or the nccl-tests log
    `measured` for one accelerator.
    """
    if tp is None and (library is not None or measured is not None):
        raise InputError("--library and --measured go with --tp")
    if tp is None and batch is not None:
        raise InputError("--batch goes with --tp, since B* depends on neither")
    if measured is not None and accelerator is None:
        raise InputError("--measured needs --accelerator, the part that the log was run on")
    catalog = load_catalog(records)
    return tabulate(
        catalog,
        resolve_model(catalog, model),
        None if tp is None else whole(tp, "--tp"),
        None if accelerator is None else catalog.accelerator(accelerator),
        None if fabric is None else catalog.fabric(fabric),
        parse_library(library) if library else None,
        own_log(measured),
        DEFAULT_BATCH if batch is None else whole(batch, "--batch"),
    )
