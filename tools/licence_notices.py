"""Collects the licences of everything that is sent to the browser."""

import re
from collections.abc import Iterable
from importlib.metadata import distribution

from tools.bootstrap import ROOT
from tools.runtime import BUNDLED_PACKAGES

_LICENCE_FILENAME = re.compile(r"licen[sc]e", re.IGNORECASE)
_NPM_PACKAGE = re.compile(r"node_modules/((?:@[^/]+/)?[^/]+)")


def build_licence_notices(bundled_sources: Iterable[str]) -> str:
    """Return the text of licences.txt. `bundled_sources` are the paths of the bundler's inputs.

    Pyodide's npm package has no licence files, so `tools/licences/` holds those of its components.
    """
    texts = {"Craft Lab World": (ROOT / "LICENSE").read_text("utf-8")}
    texts |= {path.stem: path.read_text("utf-8") for path in sorted((ROOT / "tools/licences").iterdir())}
    for name in BUNDLED_PACKAGES:
        texts[name] = "\n".join(
            file.read_text() for file in distribution(name).files or () if _LICENCE_FILENAME.match(file.name)
        )
    for name in sorted({name for source in bundled_sources for name in _NPM_PACKAGE.findall(source)} - {"pyodide"}):
        files = sorted((ROOT / "node_modules" / name).iterdir())
        texts[name] = "\n".join(file.read_text("utf-8") for file in files if _LICENCE_FILENAME.match(file.name))
    if missing := [name for name, text in texts.items() if not text]:
        raise SystemExit(f"No licence was found for {', '.join(missing)}.")
    return "\n".join(f"{'=' * 80}\n{name}\n{'=' * 80}\n\n{text.strip()}\n" for name, text in texts.items())
