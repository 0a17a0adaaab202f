"""Creates `.venv` and installs the locked dependencies. Imports only the standard library."""

import hashlib
import os
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV_BIN = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")
NPM_INSTALL_ARGUMENTS = ("ci", "--ignore-scripts", "--loglevel=error")


def run_in_venv(program: str, *arguments: str) -> int:
    """Run `program` from `.venv` in the repository root, and return its exit status."""
    environment = {**os.environ, "PATH": f"{VENV_BIN}{os.pathsep}{os.environ.get('PATH', '')}"}
    return subprocess.run([str(VENV_BIN / program), *arguments], cwd=ROOT, env=environment, check=False).returncode


def _install_once(lock_file: str, directory: str, command: list[str], *, include_dev: bool) -> None:
    """Run `command`, unless the stamp file in `directory` shows that `lock_file` is already installed."""
    stamp_path, digest = ROOT / directory / ".installed", hashlib.sha256((ROOT / lock_file).read_bytes()).hexdigest()
    expected_stamp = digest if include_dev else f"{digest} to build"
    if not stamp_path.exists() or stamp_path.read_text() not in (digest, expected_stamp):
        print(f"Installing the tools in {lock_file} ...", flush=True)
        if run_in_venv(*command):
            sys.exit(f"Could not install {lock_file}. Check the network, then run this again.")
        stamp_path.write_text(expected_stamp)


def _create_venv() -> None:
    try:
        venv.create(ROOT / ".venv", symlinks=os.name != "nt", with_pip=True)
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("This Python cannot make a virtual environment. On Debian and Ubuntu, install python3-venv.")


def install_dependencies(*, include_dev: bool) -> None:
    """Install the build dependencies and, if `include_dev`, those of the tests and benchmarks."""
    if not any(VENV_BIN.glob("pip*")):
        _create_venv()
    build_requirements = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"]["requires"]
    requirements = ["-r", "requirements.lock"] if include_dev else ["-c", "requirements.lock", *build_requirements]
    pip = ["python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *requirements]
    _install_once("requirements.lock", ".venv", pip, include_dev=include_dev)
    npm = ["npm", *NPM_INSTALL_ARGUMENTS, "--include=dev" if include_dev else "--omit=dev"]
    _install_once("package-lock.json", "node_modules", npm, include_dev=include_dev)
