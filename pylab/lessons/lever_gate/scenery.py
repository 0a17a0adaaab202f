"""The gatehouse around the machine, in SVG units. It extends past the view box to fill any screen."""

import htpy as h
from htpy import Node

from pylab import ui

WIDTH, HEIGHT = 200, 152
_OVERSCAN, _WALL_TOP, _GROUND = 400, 16, 138


def _render_band(top: int, height: int, fill: str) -> Node:
    return h.rect(x=-_OVERSCAN, y=top, width=2 * _OVERSCAN + WIDTH, height=height, fill=fill)


def _render_tile_band(name: str, top: int, height: int, tile_width: int, tile_height: int) -> Node:
    """Render a horizontal band of the tile `name`."""
    tile = ui.render_svg_image(name, tile_width / 2, tile_height / 2, tile_width, tile_height)
    pattern = h.pattern(id=f"tile-{name}", patternUnits="userSpaceOnUse", y=top, width=tile_width, height=tile_height)
    return [pattern[tile], _render_band(top, height, f"url(#tile-{name})")]


@ui.memoize_html
def render_backdrop() -> Node:
    clouds = [(30, -4), (128, -22), (236, 0), (-44, -2), (60, -52)]
    road = f"M154 {_GROUND}h36v4h2v6h2v8h3v12h3v{_OVERSCAN}h-56v-{_OVERSCAN}h3v-12h3v-8h2v-6h2z"
    return h.g[
        _render_band(-_OVERSCAN, _OVERSCAN + _WALL_TOP, "#8fdcf2"),
        h.g(".clouds")[[ui.render_svg_image("gatehouse-cloud", x, y, 32, 12) for x, y in clouds]],
        ui.render_svg_image("gatehouse-flag", 176, 0, 16, 20),
        _render_band(_WALL_TOP, _OVERSCAN, "#666c8e"),
        _render_tile_band("gatehouse-battlement", _WALL_TOP - 8, 8, 24, 8),
        _render_tile_band("gatehouse-wall", _WALL_TOP, _OVERSCAN, 48, 32),
        h.g(".ground")[
            _render_band(_GROUND, _OVERSCAN, "#62b350"),
            _render_tile_band("gatehouse-lawn", _GROUND, _OVERSCAN, 48, 32),
            [ui.render_svg_image("gatehouse-ivy", x, _GROUND - 16, 16, 32) for x in (-10, 210, -58, 252)],
        ],
        [ui.render_svg_image("gatehouse-banner", x, 52, 16, 32) for x in (-22, 222)],
        h.g(".gateway")[
            h.path(d=road, fill="#e2c080"),
            ui.render_svg_image("gatehouse-garden", 172, 110, 40, 56),
            ui.render_svg_image("sheep", 172, 124, 16, 16, "sheep"),
        ],
    ]


@ui.memoize_html
def render_portcullis(is_open: bool) -> Node:
    """Render the gate and its winch."""
    chain_stroke = {"stroke": ui.INK, "stroke-width": "2.5", "stroke-dasharray": "3 1"}
    return h.g(class_=["gateway portcullis", is_open and "open"])[
        h.svg(x=152, y=82, width=40, height=56)[ui.render_svg_image("gatehouse-bars", 20, 28, 40, 56, "bars")],
        h.path(".chain.wide-layout", chain_stroke, d="M163 50V80M181 50V80"),
        ui.render_svg_image("gatehouse-arch", 172, 106, 52, 64),
        h.g(".winch.wide-layout")[ui.render_svg_image("gatehouse-cog", 172, 48, 24)],
        ui.render_svg_image("gatekeeper", 146, 137, 16, 24),
    ]


@ui.memoize_html
def render_cabinet(is_blueprint: bool) -> Node:
    """Render the board on which the machine is mounted: shadow, frame, backing and rivets."""
    return [
        h.rect(x=4, y=23, width=141, height=113, fill="#23203a50"),
        h.rect(x=2, y=21, width=141, height=114, fill="#c08a4e", stroke=ui.INK),
        h.rect(x=5, y=24, width=135, height=108, fill="#27499c" if is_blueprint else "#332e52", stroke="#57332e"),
        [h.rect(x=x, y=y, width=2, height=2, fill=ui.GOLD) for x in (6, 137) for y in (25, 129)],
    ]
