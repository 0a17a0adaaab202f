"""Runs inside Pyodide: compiles each source file, since bytecode is specific to one version of Python."""

import json
import marshal
from importlib.util import MAGIC_NUMBER

with open("/job/sources.json") as listing:
    for index, (path, optimization_level) in enumerate(json.load(listing)):
        with open(f"/job/{index}", "rb") as source, open(f"/job/out/{index}", "wb") as target:
            code = compile(source.read(), path, "exec", dont_inherit=True, optimize=optimization_level)
            target.write(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
