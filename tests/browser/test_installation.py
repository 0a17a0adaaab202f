"""Installs the game in three ways from a copy of the repository, and starts it outside this checkout."""

import os
import re
import shutil
import signal
import subprocess
import sys
import venv
import zipfile
from contextlib import contextmanager

import pytest

from tools.bootstrap import ROOT, VENV_BIN
from tools.static_server import serve_directory

pytestmark = [
    pytest.mark.extended,
    pytest.mark.skipif(os.name == "nt", reason="the server is stopped by a POSIX signal"),
]


@pytest.fixture
def repository(tmp_path):
    """A repository of the files as they are now, committed or not."""
    directory = tmp_path / "craft lab"
    listing = subprocess.check_output(["git", "ls-files", "-z", "-co", "--exclude-standard"], cwd=ROOT, text=True)
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, directory / name)
    for command in ("init -q", "add -A", "-c user.name=Test -c user.email=test@example.org commit -qm Copy"):
        subprocess.run(["git", *command.split()], cwd=directory, check=True)
    return directory


def install_package(package, tmp_path):
    venv.create(tmp_path / "env", symlinks=True)
    bin_directory = tmp_path / "env/bin"
    subprocess.run(
        [VENV_BIN / "python", "-m", "pip", "--python", bin_directory / "python", "install", "-q", package], check=True
    )
    assert not (bin_directory / "node").exists()
    return bin_directory / "craftlab"


def restore_sigint_handler():
    """A background job ignores SIGINT, and its child processes inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def run_play_command(*command, cwd):
    """Yield the URL that `command play` serves, and then stop it with SIGINT."""
    argv = [*command, "play", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        argv, cwd=cwd, stdout=subprocess.PIPE, text=True, start_new_session=True, preexec_fn=restore_sigint_handler
    ) as server:
        try:
            yield next(match[0] for line in server.stdout if (match := re.search(r"http://\S+", line)))
        finally:
            os.killpg(server.pid, signal.SIGINT)


def check_game_starts(tab, url):
    tab.open(f"{url}#pasture")
    tab.press("talk")
    assert tab.page.locator(".lesson-pasture").count() == 1


def check_play_and_site_commands(craftlab, tab, tmp_path):
    with run_play_command(craftlab, cwd=tmp_path) as url:
        check_game_starts(tab, url)
    subprocess.run([craftlab, "site", "www"], cwd=tmp_path, check=True)
    with serve_directory(tmp_path / "www") as server:
        check_game_starts(tab, server.url)


def test_fresh_clone_builds_and_serves_game(repository, tab):
    with run_play_command(sys._base_executable, "build.py", cwd=repository) as url:
        check_game_starts(tab, url)


def test_wheel_installs_and_serves_game_without_node(repository, tab, tmp_path):
    subprocess.run([VENV_BIN / "uv", "build", "-q", "--system-certs", "-o", tmp_path], cwd=repository, check=True)
    wheel = next(tmp_path.glob("*.whl"))
    assert "pylab/site/craftlab.html" in zipfile.ZipFile(wheel).namelist()
    assert any(name.endswith("licenses/tools/licences/libffi.txt") for name in zipfile.ZipFile(wheel).namelist())
    shutil.rmtree(repository)
    check_play_and_site_commands(install_package(wheel, tmp_path), tab, tmp_path)


def test_git_url_installs_and_serves_game(repository, tab, tmp_path):
    craftlab = install_package(f"git+{repository.as_uri()}", tmp_path)
    shutil.rmtree(repository)
    check_play_and_site_commands(craftlab, tab, tmp_path)
