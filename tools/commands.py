"""Implements the commands of `build.py`. Runs inside `.venv`."""

import sys
from concurrent.futures import ThreadPoolExecutor

from tools.bootstrap import run_in_venv
from tools.site import SINGLE_FILE, SITE_DIRECTORY, build_site

PYTHON_CHECKS = (("ruff", "check"), ("ruff", "format", "--check", "--quiet"), ("mypy",), ("lint-imports", "--no-cache"))
JAVASCRIPT_CHECKS = (("npx", "biome", "check"), ("npx", "tsc"))
TEST_WORKER_COUNT = 3
"""One more than CI has cores, because browser tests spend much of their time waiting."""


def _count_failures(checks: tuple[tuple[str, ...], ...]) -> int:
    return sum(run_in_venv(*check) != 0 for check in checks)


def _run_tests(*pytest_arguments: str) -> int:
    """Build the site, run the static checks and then pytest. Return 0 if all pass."""
    with ThreadPoolExecutor() as executor:
        python_failures = executor.submit(_count_failures, PYTHON_CHECKS)
        build_site()
        failure_count = _count_failures(JAVASCRIPT_CHECKS) + python_failures.result()
    options = ("-q", "-n", str(TEST_WORKER_COUNT), "--dist", "worksteal")
    return run_in_venv("python", "-m", "pytest", *options, *pytest_arguments) or failure_count


def main(command: str, *arguments: str) -> int:
    if command == "test":
        return _run_tests(*arguments)
    build_site()
    if command == "play":
        return run_in_venv("python", "-m", "pylab", "play", *arguments)
    if command == "bench":
        return run_in_venv("python", "-m", "benchmarks", *arguments)
    print(f"Wrote {SITE_DIRECTORY} and {SINGLE_FILE}")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
