"""Options and output that the commands share."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

import click

from fabricbook.output.as_data import to_json
from fabricbook.output.blocks import Report

_Command = TypeVar("_Command", bound=Callable[..., Any])

FOUND_SOMETHING = 1


def common_options(*extra_formats: str) -> Callable[[_Command], _Command]:
    """`--format` (as `output_format`) and `--records`."""
    formats = click.Choice(["text", "json", "markdown", *extra_formats], case_sensitive=False)
    return stack(
        click.option(
            "--format", "output_format", type=formats, default="text", help="Output form."
        ),
        click.option("--records", metavar="DIR", help="Use this folder of records."),
    )


def machine_options(*, required: bool = True) -> Callable[[_Command], _Command]:
    """`--system`, `--pcie`, `--nics` and `--nic-rate`."""
    system = "A system, an accelerator, or the path of your own system file."
    return stack(
        click.option("--system", required=required, metavar="NAME", help=system),
        click.option("--pcie", metavar="GxW", help="The slots' generation and width, like 4x8."),
        click.option("--nics", type=int, help="Network adapters a node."),
        click.option("--nic-rate", metavar="RATE", help="One adapter's rate, like 400Gb/s."),
    )


def emit(output_format: str, result: object, report: Callable[[], Report]) -> None:
    """Print the result as JSON, or its report as text or Markdown."""
    if isinstance(collected := click.get_current_context().obj, list):
        collected.append((result, report()))  # a page of the site shows it
    elif output_format == "json":
        write(to_json(result))
    elif output_format == "markdown":
        from fabricbook.output.as_markdown import to_markdown

        write(to_markdown(report()))
    else:
        from fabricbook.output.as_text import to_text

        write(to_text(report()))


def write(text: str) -> None:
    # Not click.echo, which writes UTF-8 to a terminal that asked for ASCII.
    sys.stdout.write(text)
    sys.stdout.flush()


def stack(*options: Callable[[_Command], _Command]) -> Callable[[_Command], _Command]:
    def decorate(command: _Command) -> _Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate
