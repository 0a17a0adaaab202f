"""Parses the sprites' text grids, and packs them into an atlas.

A sprite is a line `== name`, then rows of palette letters, with `.` for transparent. Spaces separate its frames.
"""

from functools import cache

from PIL import Image

from tools.bootstrap import ROOT

_ATLAS_WIDTH, _GAP = 512, 2


@cache
def load_palette() -> dict[str, bytes]:
    lines = [line.split() for line in (ROOT / "assets/palette.txt").read_text("utf-8").splitlines() if line]
    return {".": bytes(4)} | {letter: bytes.fromhex(colour[1:].ljust(8, "f")) for letter, colour, *_name in lines}


def _parse_frame(name: str, rows: tuple[str, ...]) -> Image.Image:
    if len(set(map(len, rows))) != 1:
        raise ValueError(f"the rows of sprite {name} differ in length")
    if unknown_letters := set().union(*rows) - load_palette().keys():
        raise ValueError(f"sprite {name} uses letters that are not in the palette: {''.join(sorted(unknown_letters))}")
    return Image.frombytes("RGBA", (len(rows[0]), len(rows)), b"".join(load_palette()[c] for row in rows for c in row))


@cache
def load_sprites() -> dict[str, list[Image.Image]]:
    frames_by_name = {}
    for path in sorted((ROOT / "assets/sprites").glob("*.txt")):
        for block in path.read_text("utf-8").split("== ")[1:]:
            name, *lines = (line for line in block.splitlines() if line and not line.startswith("#"))
            if name in frames_by_name:
                raise ValueError(f"sprite {name} is defined twice")
            if len({len(line.split()) for line in lines}) != 1:
                raise ValueError(f"the rows of sprite {name} differ in their number of frames")
            frames_by_name[name] = [_parse_frame(name, rows) for rows in zip(*map(str.split, lines), strict=True)]
    return frames_by_name


def _convert_to_indexed(image: Image.Image) -> Image.Image:
    """Return `image` in palette mode, which halves its file size. Pillow's quantizer would change the colours."""
    colours = b"".join(load_palette().values())
    index_by_colour = {colour: i for i, colour in enumerate(memoryview(colours).cast("I"))}
    indexed = Image.frombytes("P", image.size, bytes(index_by_colour[p] for p in memoryview(image.tobytes()).cast("I")))
    indexed.putpalette(colours, "RGBA")
    return indexed


def build_atlas() -> tuple[Image.Image, dict[str, list[tuple[int, int, int, int]]]]:
    """Return the atlas image, and the (x, y, width, height) of each sprite's frames."""
    frames = [(name, frame) for name, sprite_frames in load_sprites().items() for frame in sprite_frames]
    boxes: dict[str, list[tuple[int, int, int, int]]] = {}
    image = Image.new("RGBA", (_ATLAS_WIDTH, 4096))
    x = y = _GAP
    bottom = 0
    for name, frame in sorted(frames, key=lambda entry: -entry[1].height):
        if x + frame.width + _GAP > _ATLAS_WIDTH:
            x, y = _GAP, bottom
        image.paste(frame, (x, y))
        boxes.setdefault(name, []).append((x, y, *frame.size))
        x, bottom = x + frame.width + _GAP, max(bottom, y + frame.height + _GAP)
    return _convert_to_indexed(image.crop((0, 0, _ATLAS_WIDTH, bottom))), boxes
