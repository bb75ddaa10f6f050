"""The `fabricbook` command. Each subcommand is a `*_command` module here, loaded when used."""

import os
import signal
import sys
from importlib import import_module
from pathlib import Path

import click

from fabricbook.cli.streams import prepare_streams
from fabricbook.output.blocks import one_line
from fabricbook_core.errors import InputError

_SUFFIX = "_command"


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = (path.stem for path in Path(__file__).parent.glob(f"*{_SUFFIX}.py"))
        return sorted(name.removesuffix(_SUFFIX) for name in modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"fabricbook.cli.{cmd_name}{_SUFFIX}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except InputError as error:
            message = str(error)
        except KeyboardInterrupt:
            sys.exit(128 + signal.SIGINT)  # Click would exit 1, which means a finding
        except BrokenPipeError:
            raise  # Click ends quietly
        except OSError as error:
            message = f"{error.filename or 'cannot write the output'}: {error.strerror}"
            if error.filename is None:
                # Python would try to flush the same output again on the way out.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        click.echo(f"Error: {one_line(message)}", err=True)
        raise click.exceptions.Exit(2)


@click.group("fabricbook", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="fabricbook")
def commands() -> None:
    """A sourced, machine-checked reference for accelerator interconnects."""


def run() -> None:
    prepare_streams()
    commands(prog_name="fabricbook")
