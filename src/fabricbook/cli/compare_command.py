import os
from typing import Any

import click

from fabricbook.api.compare import compare
from fabricbook.cli.common import common_options, emit
from fabricbook.cli.serving import MODEL_OPTION, service_options
from fabricbook.output.comparison import comparison_report
from fabricbook_core.errors import InputError


@click.command("compare", context_settings={"show_default": True})
@MODEL_OPTION
@click.option(
    "--system",
    "systems",
    required=True,
    multiple=True,
    metavar="NAME",
    help="A system, an accelerator or a system file. Repeat it, or list several after it.",
)
@click.argument("more", nargs=-1, metavar="[NAME]...")
@click.option("--gpus", metavar="N", help="Accelerators of each system. By default, one node's.")
@click.option(
    "--price",
    "prices",
    multiple=True,
    metavar="[NAME=]PRICE",
    help="The price of a GPU for an hour, or of a node as in 20/node. Give one for all systems, "
    "or one for each.",
)
@click.option("--nics", type=int, help="Adapters a node, for systems that have none on record.")
@click.option("--nic-rate", metavar="RATE", help="One such adapter's rate, like 400Gb/s.")
@service_options(
    batch="By default, the most that each layout can take.", goal="By default throughput."
)
@common_options()
def command(
    output_format: str,
    systems: tuple[str, ...],
    more: tuple[str, ...],
    prices: tuple[str, ...],
    goal: str | None,
    **options: Any,
) -> None:
    """Compare systems for serving one model."""
    names = [name for text in (*systems, *more) for name in _listed(text)]
    result = compare(
        systems=names, prices=_prices(prices, names), goal=goal or "throughput", **options
    )
    emit(output_format, result, lambda: comparison_report(result))


def _listed(text: str) -> list[str]:
    return [text] if os.path.exists(text) else [x.strip() for x in text.split(",") if x.strip()]


def _prices(given: tuple[str, ...], names: list[str]) -> dict[str, str]:
    """Prices with no name go with the systems in order, and a single one with all of them."""
    bare = [each for each in given if "=" not in each]
    if len(bare) not in (0, 1, len(names)):
        raise InputError(
            f"there are {len(bare)} prices for {len(names)} systems; write each as --price "
            "NAME=2.50"
        )
    named = (each.rpartition("=") for each in given if "=" in each)
    in_order = dict(zip(names, bare * len(names), strict=False))
    return in_order | {name: price for name, _, price in named}
