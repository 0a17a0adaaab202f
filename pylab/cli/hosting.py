"""`craftlab play` and `craftlab site`: serve the built game, or copy it out for a static host."""

import errno
import shutil
import sys
from argparse import ArgumentTypeError, Namespace
from pathlib import Path
from typing import Any

from pylab.cli.serve import DEFAULT_PORT, serve_site

_PACKAGE_DIRECTORY = Path(__file__).resolve().parent.parent
_SITE_DIRECTORIES = (_PACKAGE_DIRECTORY / "site", _PACKAGE_DIRECTORY.parent / "dist/site")
"""The site's location in a wheel, and in a checkout."""
_MANIFEST_PATTERN = "craftlab*manifest*"
"""Matches the web app manifest of every version, and so identifies a directory as a copy of the game."""


def add_commands(subparsers: Any) -> None:
    play = subparsers.add_parser("play", help="serve the game on this computer and open it in the browser")
    play.add_argument(
        "--port", type=_parse_port, default=DEFAULT_PORT, help="saves belong to the port (default: %(default)s)"
    )
    play.add_argument("--no-browser", action="store_true", help="only print the address")
    play.set_defaults(run=_run_play_command)
    site = subparsers.add_parser("site", help="copy the game into a folder, for any static host")
    site.add_argument(
        "output_directory", metavar="DIR", type=Path, help="new, empty, or holding an earlier copy of the game"
    )
    site.set_defaults(run=_run_site_command)


def _parse_port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError("a port is a whole number from 0 to 65535")
    return int(text)


def _report_error(message: str) -> int:
    print(f"craftlab: {message}", file=sys.stderr)
    return 1


def _find_built_site() -> Path:
    for site in _SITE_DIRECTORIES:
        if (site / "index.html").exists():
            return site
    raise SystemExit("craftlab: the game is not built yet. Run `python3 build.py` in the checkout.")


def _run_play_command(arguments: Namespace) -> int:
    try:
        serve_site(_find_built_site(), arguments.port, open_browser=not arguments.no_browser)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            return _report_error(
                f"cannot serve on port {arguments.port}: {error.strerror}. Choose another with --port."
            )
        return _report_error(
            f"port {arguments.port} is in use. If the game is running, open http://127.0.0.1:{arguments.port}/. "
            "If not, choose another port with --port; each port has its own saves."
        )
    return 0


def _run_site_command(arguments: Namespace) -> int:
    site, output_directory = _find_built_site(), arguments.output_directory
    try:
        conflicts = [path.name for path in site.iterdir() if (output_directory / path.name).exists()]
        if conflicts and not any(output_directory.glob(_MANIFEST_PATTERN)):
            return _report_error(
                f"{output_directory} already holds {conflicts[0]}, and is not a copy of the game. "
                "Choose another folder."
            )
        shutil.copytree(site, output_directory, dirs_exist_ok=True)
    except OSError as error:
        return _report_error(f"cannot write to {output_directory}: {error}")
    print(f"Copied the game to {output_directory}. Put that folder on any static host.")
    return 0
