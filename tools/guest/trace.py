"""Runs inside Pyodide: records which files are in use after each stage of the game's start-up."""

import _ast  # Built in. Importing `ast` would add it to the traced files.
import json
import sys
from contextlib import suppress
from importlib import import_module

# The standard library imports these in functions that the game cannot reach.
TERMINAL_MODULES = (
    *("argparse", "asyncio", "doctest", "pdb", "pydoc", "_pyrepl", "rlcompleter"),
    *("subprocess", "unittest", "webbrowser"),
)

opened_paths: set[str] = set()
sys.addaudithook(lambda event, arguments: opened_paths.add(str(arguments[0])) if event == "open" else None)


def list_used_paths() -> list[str]:
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return sorted(opened_paths | {spec.origin for spec in specs if spec and spec.origin})


def list_nested_imports(bytecode_path: str) -> list[str]:
    """Return the modules named by the indented absolute imports in the source of `bytecode_path`."""
    with open(f"/job/sources{bytecode_path}", "rb") as source:
        nodes = [compile(source.read(), bytecode_path, "exec", _ast.PyCF_ONLY_AST)]
    names = []
    for node in nodes:
        nodes += [
            child for name in ("body", "orelse", "finalbody", "handlers", "cases") for child in getattr(node, name, ())
        ]
        if isinstance(node, _ast.Import) and node.col_offset:
            names += [alias.name for alias in node.names]
        elif isinstance(node, _ast.ImportFrom) and node.col_offset and node.module and not node.level:
            names.append(node.module)
    return [name for name in names if not name.startswith(TERMINAL_MODULES)]


with open("/job/options.json") as file:
    options = json.load(file)
stages = {"boot": list_used_paths()}

for link in ("", options["first_place_id"]):
    api = import_module("pylab.app").GameApi(json.dumps({"records": {}, "link": link, "languages": ["en"]}))
    api.tick(0, "[]")
api.tick(0, json.dumps([{"action": "talk"}]))
stages["game"] = list_used_paths()

for name in options["modules"]:
    import_module(name)
# An import inside a function has not run yet, but its module must be shipped.
for path in list_used_paths():
    for name in list_nested_imports(path) if path.endswith(".pyc") and "__pycache__" not in path else ():
        with suppress(ImportError):
            import_module(name)
stages["deferred"] = list_used_paths()

with open("/job/out/stages", "w") as output:
    json.dump(stages, output)
