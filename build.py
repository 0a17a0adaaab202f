"""Builds, plays, tests and benchmarks Craft Lab World. A fresh clone needs only Python 3.11 or later."""

import argparse
import sys

if sys.version_info < (3, 11):  # noqa: UP036 - older versions need this message
    sys.exit("Craft Lab World needs Python 3.11 or later.")

from tools import bootstrap


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs="?", default="build", choices=["build", "play", "test", "bench"])
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="passed on to the server, pytest or the benchmarks")
    options = parser.parse_args()
    bootstrap.install_dependencies(include_dev=options.command in ("test", "bench"))
    return bootstrap.run_in_venv("python", "-m", "tools.commands", options.command, *options.arguments)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
