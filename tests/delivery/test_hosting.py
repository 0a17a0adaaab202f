import socket
from argparse import ArgumentParser

import pytest

from pylab.cli.hosting import add_commands
from tools.site import SITE_DIRECTORY


def run_cli(*argv):
    parser = ArgumentParser()
    add_commands(parser.add_subparsers())
    arguments = parser.parse_args(map(str, argv))
    return arguments.run(arguments)


def test_play_reports_port_in_use(capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert run_cli("play", "--no-browser", "--port", other.getsockname()[1]) == 1
    assert "is in use" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["-1", "65536", "eighty"])
def test_play_rejects_invalid_port(port, capsys):
    with pytest.raises(SystemExit):
        run_cli("play", f"--port={port}")
    assert "0 to 65535" in capsys.readouterr().err


def test_site_overwrites_copy_of_first_release(tmp_path):
    for name in ("craftlab.webmanifest", "index.html"):
        (tmp_path / name).write_text("old")
    assert run_cli("site", tmp_path) == 0
    assert (tmp_path / "index.html").read_bytes() == (SITE_DIRECTORY / "index.html").read_bytes()


def test_site_overwrites_its_own_copy(tmp_path):
    for _ in range(2):
        assert run_cli("site", tmp_path / "www/game") == 0
    assert {path.name for path in (tmp_path / "www/game").iterdir()} == {path.name for path in SITE_DIRECTORY.iterdir()}


def test_site_refuses_to_overwrite_unrelated_files(tmp_path, capsys):
    (tmp_path / "index.html").write_text("Our school")
    assert run_cli("site", tmp_path) == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Our school"]
    assert run_cli("site", tmp_path / "index.html") == 1
    assert "cannot write" in capsys.readouterr().err
