"""The `craftlab` command."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from io import TextIOWrapper

from pylab.cli import doodles, hosting, train

EXIT_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command in `argv` and return its exit status."""
    parser = ArgumentParser(prog="craftlab", description="Craft Lab World: a game about neurons and hidden layers.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    hosting.add_commands(commands)
    train.add_command(commands)
    doodles.add_command(commands)
    arguments = parser.parse_args(argv)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # The terminal may not encode every character of a table.
    try:
        status: int = arguments.run(arguments)
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except BrokenPipeError:  # The pipe was closed, as by `head`. Without this, the flush at exit would fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
