"""SVG pictures: creatures, the gate, a rule and stars."""

from collections.abc import Sequence
from typing import Literal

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, ngettext
from pylab.lessons.home.creature_art import rasterize_creature
from pylab.lessons.home.creatures import Species, create_creature, describe_creature
from pylab.lessons.home.nights import MAX_STARS
from pylab.lessons.home.rules import Rule
from pylab.ui.png import encode_png

LABEL_SPRITES = ("home-out", "home-in")
_CROWD_COLUMNS = 4
Motion = Literal["waiting", "admitted", "refused", "entering", "leaving", "resting", "bumping", "queued"]
"""`admitted` and `refused` walk up to the gate first. `entering` and `leaving` start at it."""


@ui.memoize_html
def _render_image(species: Species, creature: int) -> Node:
    """Render `creature` as one SVG image, which the page updates much faster than a path per colour."""
    pixels = rasterize_creature(species, creature)
    columns, rows = (range(min(values), max(values) + 1) for values in zip(*pixels))
    indices = {colour: index for index, colour in enumerate(dict.fromkeys(pixels.values()))}
    image = [bytes([indices.get(pixels.get((x, y), ""), len(indices)) for x in columns]) for y in rows]
    url = encode_png(image, bytes.fromhex("".join(colour[1:] for colour in indices)))
    return h.image(href=url, x=columns.start, y=rows.start, width=len(columns), height=len(rows))


@ui.memoize_html
def render_creature(species: Species, creature: int, *, has_label: bool = False) -> Node:
    aria = {"role": "img", "aria-label": describe_creature(species, creature)} if has_label else {"aria-hidden": "true"}
    return h.svg(".creature", aria, viewBox="-19 -35 38 36")[_render_image(species, creature)]


def render_prototypes(species: Species, rule: Rule, label: int, *, has_label: bool = False) -> Node:
    return h.span(".prototypes")[
        [render_creature(species, creature, has_label=has_label) for creature in rule.get_prototypes(label)]
    ]


def render_rule_card(species: Species, rule: Rule) -> Node:
    """Render who is kept out and who is let in."""
    return h.div(".rule-card")[
        [
            h.figure(class_=f"label-{label}")[
                render_prototypes(species, rule, label, has_label=True),
                h.p[rule.describe_friends(species)] if label else None,
                h.figcaption[ui.render_sprite(LABEL_SPRITES[label]), _("Let in") if label else _("Keep out")],
            ]
            for label in (0, 1)
        ]
    ]


@ui.memoize_html
def render_stars(count: int) -> Node:
    return h.span(".home-stars", role="img", aria_label=ngettext("{n} star", "{n} stars", count))[
        [ui.render_sprite("icon-star" if index < count else "icon-star-empty") for index in range(MAX_STARS)]
    ]


def _render_sprite_at(name: str, x: int, width: int, height: int, css: str = "") -> Node:
    return h.use(href=f"#s-{name}", x=x, y=-height, width=width, height=height, class_=css or None)


def render_actor(
    species: Species, creature: int, motion: Motion, key: object, x: int = 0, mark: str = "", remark: str = ""
) -> Node:
    """Render a creature `x` pixels from its spot at the gate. A new `key` restarts its animation.

    The sprite `mark` and the translated `remark` appear once the gate has decided.
    """
    return h.g(id=f"actor-{motion}-{key}", transform=f"translate({x} 0)")[
        h.path(".beam", d="M43 -14L-14 -32V0Z") if motion in ("admitted", "refused") else None,
        h.g(class_=motion)[
            h.g(".hop")[_render_image(species, creature)],
            h.use(".verdict", href=f"#s-{mark}", x=-22, y=-26, width=10, height=10) if mark else None,
        ],
        h.text(".remark.verdict", x=38, y=-28)[remark] if remark else None,
    ]


@ui.memoize_html
def render_crowd(species: Species, creatures: tuple[int, ...]) -> Node:
    """Render the latest of `creatures` at half size, in two rows inside the pen."""
    indices = range(max(0, len(creatures) - 2 * _CROWD_COLUMNS), len(creatures))
    figures = []
    for index in sorted(indices, key=lambda index: index % 2):
        x, y = 64 + 11 * (index // 2 % _CROWD_COLUMNS) + 5 * (index % 2), 5 * (index % 2) - 3
        picture = h.g(".hop")[_render_image(species, creatures[index])]
        figures.append(h.g(id=f"crowd-{index}", transform=f"translate({x} {y}) scale(.5)")[picture])
    return h.g("#crowd")[figures]


@ui.memoize_html
def render_lurkers() -> Node:
    """Render the night's guests hiding behind shrubs, with only their ears in view."""
    return h.g("#lurkers")[
        [
            h.g(transform=f"translate({x} 2)")[
                h.g(".lurker")[h.g(transform="scale(.6)")[_render_image("sheep", create_creature(levels))]],
                _render_sprite_at("shrub", -10, 20, 17),
            ]
            for x, levels in ((-24, (0, 7, 5, 8)), (0, (7, 0, 4, 6)))
        ]
    ]


def render_gate(
    actors: Sequence[Node], description: str, css: str = "", key: object = "", overlay: Node = None
) -> Node:
    """Render the gate, with the outside on its left. `css` may hold `is-night`, `is-open` and `is-fast`."""
    return h.div(class_=["home-gate", css])[
        h.svg(viewBox="-56 -38 164 42", role="img", aria_label=description, preserveAspectRatio="xMidYMax meet")[
            h.rect(".lawn", x=-400, y=-5, width=800, height=10),
            h.rect(".pen-lawn", x=30, y=-5, width=400, height=10),
            h.use(
                ".sky-light",
                href=f"#s-{'icon-moon' if 'is-night' in css else 'home-sun'}",
                x=108,
                y=-37,
                width=12,
                height=12,
            ),
            _render_sprite_at("home-golem", 36, 22, 24),
            actors,
            h.g(id=f"gate-door-{key}")[_render_sprite_at("home-gate", 20, 14, 22, "door")],
        ],
        overlay,
    ]
