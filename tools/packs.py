"""A pack is an archive for Pyodide's file system: a line of JSON that lists paths and sizes, then the contents.

`web/python/pyodide-loader.js` extracts it. Unlike zip imports, several packs can contribute to one package.
Packs are served in the zlib format, because some hosts detect gzip by content and have the browser decompress it.
"""

import json
from collections.abc import Mapping
from itertools import accumulate

Files = dict[str, bytes]
PACK_SUFFIX = ".bin"
"""IIS serves only extensions that it has a content type for."""


def encode_pack(files: Mapping[str, bytes]) -> bytes:
    paths = sorted(files)
    index = json.dumps([(path, len(files[path])) for path in paths]).encode()
    return b"".join([index, b"\n", *(files[path] for path in paths)])


def decode_pack(pack: bytes) -> Files:
    index, _newline, contents = pack.partition(b"\n")
    entries = json.loads(index)
    end_offsets = accumulate(size for _path, size in entries)
    return {path: contents[end - size : end] for (path, size), end in zip(entries, end_offsets)}
