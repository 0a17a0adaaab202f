import ast
import json
import math
import re
from itertools import combinations, pairwise

import pytest

from pylab.lessons import load_places
from pylab.runtime.playback import NIGHT_SECONDS
from pylab.world.tile_map import load_world
from tools import world_image
from tools.bootstrap import ROOT
from tools.sprites import build_atlas, load_sprites

SOURCES = [ast.parse(path.read_text("utf-8")) for path in ROOT.glob("pylab/**/*.py")]
NODES = [node for tree in SOURCES for node in ast.walk(tree)]
CALLS = [node for node in NODES if isinstance(node, ast.Call)]


def get_string_literals(node):
    """Return the strings that `node` can evaluate to, if it is a literal or a conditional of literals."""
    match node:
        case ast.Constant(value=str(text)) if text:
            return {text}
        case ast.IfExp():
            return get_string_literals(node.body) | get_string_literals(node.orelse)
    return set()


def find_string_arguments(function, position):
    """Return the literals passed at `position` to the functions whose names match the pattern `function`."""
    calls = [call for call in CALLS if re.fullmatch(function, ast.unparse(call.func))]
    return {
        text
        for call in calls
        for argument in call.args[position : position + 1]
        for text in get_string_literals(argument)
    }


def test_sprites_named_in_python_exist():
    keywords = [keyword for call in CALLS for keyword in call.keywords]
    fstring_part_ids = {id(part) for node in NODES if isinstance(node, ast.JoinedStr) for part in node.values}
    sprite_names = {
        text
        for node in NODES
        if id(node) not in fstring_part_ids
        for text in get_string_literals(node)
        if text.startswith("icon-")
    }
    sprite_names |= {
        t
        for keyword in keywords
        if keyword.arg in ("icon", "sprite", "worn")
        for t in get_string_literals(keyword.value)
    }
    scenes = [
        keyword for call in CALLS if ast.unparse(call.func) in ("Scene", "DatasetTheme") for keyword in call.keywords
    ]
    sprite_names |= {
        text
        for keyword in scenes
        if keyword.arg in ("ground", "surround")
        for text in get_string_literals(keyword.value)
    }
    keyed_calls = [
        call for call in CALLS if len(call.args) > 2 and get_string_literals(call.args[1]) & load_sprites().keys()
    ]
    keys = {text for call in keyed_calls for text in get_string_literals(call.args[0])}
    sprite_names |= (
        find_string_arguments(r"render_sprite", 0) - keys
    )  # A sprite on the field has a key before its name.
    sprite_names |= find_string_arguments(r"items\.sprite|Speaker|render_portrait", 1)
    assert {"icon-talk", "golem", "totem"} <= sprite_names
    assert sprite_names - load_sprites().keys() == set()


def test_sprites_named_in_map_and_canvas_code_exist():
    plan = load_world().definition
    sprite_names = {
        name for terrain in plan.legend.values() for name in (terrain.ground, *terrain.props, *terrain.decals)
    }
    sprite_names |= {thing.sprite for thing in plan.objects if not thing.hosted_place}
    sprite_names |= {place.host.sprite for place in load_places(load_world())}
    sprite_names |= {f"{kind}-{way}" for kind in ("player", "sign", "icon") for way in ("left", "right", "up", "down")}
    for path in ROOT.glob("web/canvas/**/*.js"):
        sprite_names |= set(re.findall(r'(?:drawSprite\(context,|\{ name:) "([\w-]+)"', path.read_text("utf-8")))
    assert sprite_names - load_sprites().keys() == set()


def test_named_sounds_exist_and_volume_is_at_most_half():
    sounds = json.loads((ROOT / "assets/sounds.json").read_text("utf-8"))
    assert {"train", "solved"} <= find_string_arguments(r".*\.play_sound", 0) <= sounds.keys()
    assert all(0 < volume <= 0.5 for notes in sounds.values() for _delay, volume, *_rest in notes)
    night_delays = [note[0] for name, notes in sounds.items() if name.startswith("night") for note in notes]
    assert max(night_delays) < NIGHT_SECONDS


def test_sprite_has_at_most_eight_colours():
    def get_colours(frames):
        return {colour for frame in frames for _count, colour in frame.getcolors() if colour[3]}

    assert [name for name, frames in load_sprites().items() if len(get_colours(frames)) > 8] == []


def test_icons_are_one_tile_and_frames_share_one_size():
    assert {frames[0].size for name, frames in load_sprites().items() if name.startswith("icon-")} == {(16, 16)}
    assert [name for name, frames in load_sprites().items() if len({frame.size for frame in frames}) > 1] == []


@pytest.mark.parametrize("pair", list(combinations(("sheep", "zombie", "boss"), 2)))
def test_animal_silhouettes_differ(pair):
    one, other = (load_sprites()[name][0].getchannel("A").tobytes() for name in pair)
    assert sum(a != b for a, b in zip(one, other, strict=True)) > 32


def test_build_atlas_preserves_every_frame():
    picture, boxes = build_atlas()
    for name, frames in load_sprites().items():
        packed = [picture.crop((x, y, x + w, y + h)).convert("RGBA").tobytes() for x, y, w, h in boxes[name]]
        assert packed == [frame.tobytes() for frame in frames], name


def test_render_ground_paints_each_terrain_in_its_own_colours():
    tile_map, image = load_world(), world_image.render_ground().convert("RGB")
    assert image.size == (16 * len(tile_map.rows[0]), 16 * len(tile_map.rows))
    for ground in ("water", "grass", "paving"):
        colours = {colour[:3] for frame in load_sprites()[ground] for _count, colour in frame.getcolors()}
        tiles = [tile for tile, terrain in tile_map.terrain.items() if terrain.ground == ground and not terrain.props]
        pixels = [image.getpixel((16 * x + 8, 16 * y + 8)) for x, y in tiles]
        matches = [any(math.dist(pixel, colour) < 12 for colour in colours) for pixel in pixels]
        assert sum(matches) > 0.7 * len(matches), ground


def test_build_scenery_lists_one_prop_per_terrain_tile_from_north_to_south():
    props = world_image.build_scenery()["props"]
    placed = {(int(prop["position"][0]), int(prop["position"][1]), prop["name"]) for prop in props}
    for (x, y), terrain in load_world().terrain.items():
        assert not terrain.props or sum((x, y, name) in placed for name in set(terrain.props)) == 1
    assert all(north["position"][1] <= south["position"][1] for north, south in pairwise(props))
