import json
import re
import shutil
import subprocess
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.bootstrap import ROOT
from tools.packs import decode_pack, encode_pack
from tools.site import SINGLE_FILE, SITE_DIRECTORY

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
LOCKED_NPM_PACKAGES = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]


def list_licensed_components():
    return set(re.findall(r"={80}\n(.*)\n={80}", (SITE_DIRECTORY / "licences.txt").read_text("utf-8")))


@given(st.dictionaries(st.text(), st.binary()))
def test_decode_pack_inverts_encode_pack(files):
    assert decode_pack(encode_pack(files)) == files


def test_single_file_is_at_most_14_mb():
    assert SINGLE_FILE.stat().st_size <= 14_000_000


@pytest.mark.parametrize("path", [SITE_DIRECTORY / "index.html", SINGLE_FILE])
def test_content_security_policy_allows_no_other_origin_or_unhashed_script(path):
    policy = re.search('Content-Security-Policy" content="(.*?)"', path.read_text("utf-8"))[1]
    allowed = {source for rule in policy.split(";") for source in rule.split()[1:] if not source.startswith("'sha256-")}
    assert "default-src" in policy
    assert allowed <= {"'self'", "'none'", "'wasm-unsafe-eval'", "data:", "blob:"}
    assert not {"data:", "blob:"} & set(re.search("script-src ([^;]*)", policy)[1].split())


def test_licence_notices_cover_packages_and_libraries_in_the_wasm():
    packages = {"Pyodide", "Python", "htpy", "idiomorph", "workbox-precaching", "@fontsource/andika"}
    libraries = {"libffi", "mpdecimal", "Expat", "Zstandard", "bzip2", "HACL", "zlib", "XZ-Utils", "SQLite"}
    assert packages | libraries <= list_licensed_components()
    assert b"Stefan Krah" in SINGLE_FILE.read_bytes()


def test_wheel_declares_licence_of_every_shipped_component():
    declared = set(PYPROJECT["project"]["license"].split(" AND "))
    npm_packages = [LOCKED_NPM_PACKAGES.get(f"node_modules/{name}") for name in list_licensed_components()]
    assert {package["license"] for package in npm_packages if package} <= declared
    assert {"MPL-2.0", "Python-2.0", "BSD-2-Clause", "BSD-3-Clause", "bzip2-1.0.6", "Zlib"} <= declared


def test_build_requirements_match_lock_file():
    assert set(PYPROJECT["build-system"]["requires"]) <= set((ROOT / "requirements.lock").read_text().splitlines())


def test_lock_files_name_no_registry():
    assert not any("resolved" in package for package in LOCKED_NPM_PACKAGES.values())
    assert "://" not in (ROOT / "requirements.lock").read_text()


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_workflow_passes_actionlint():
    subprocess.run(["actionlint", *ROOT.glob(".github/workflows/*.yml")], cwd=ROOT, check=True)
