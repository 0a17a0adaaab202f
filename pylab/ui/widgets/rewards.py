"""How an earned reward is shown."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from pylab.i18n import _
from pylab.runtime.session import Session
from pylab.ui.widgets.controls import render_sprite
from pylab.world.place import Place, Reward


def get_host_sprite(session: Session, place: Place) -> str:
    """Return the sprite of the host of `place`, which its reward may replace."""
    reward_sprite = place.reward.host_sprite if place.reward and place.id in session.progress.finished else ""
    return reward_sprite or place.host.sprite


def render_reward_card(reward: Reward, *, is_new: bool = False) -> Node:
    """Render the item and the achievement of `reward`. With `is_new`, each is announced."""
    return h.article(".reward")[
        h.div(".plinth")[render_sprite(reward.sprite)],
        h.div[
            h.p(".announcement")[_("Item crafted!")] if is_new else None,
            h.h2[_(reward.item)],
            h.ul(".enchantments")[[h.li[_(enchantment)] for enchantment in reward.enchantments]],
            h.p(".memento")[_(reward.description)],
        ],
        h.p(".achievement")[
            render_sprite("icon-star"),
            h.span[
                h.span(".announcement")[_("Achievement Get!"), " "] if is_new else None,
                h.b[_(reward.achievement)],
                " ",
                _(reward.achievement_description),
            ],
        ],
    ]


def render_reward_ceremony(reward: Reward, host: str, guests: Sequence[str]) -> Node:
    """Render `reward` with its animation, between the sprites `host` and `guests`."""
    crowd = [
        *map(render_sprite, guests),
        render_sprite(reward.host_sprite or host, "presenter"),
        *map(render_sprite, reversed(guests)),
    ]
    stars = h.div(".particles")[[render_sprite("icon-star")] * 8]
    crafting = h.div(".crafting")[render_sprite("icon-hammer", "hammer"), render_sprite(reward.sprite, "silhouette")]
    return h.div(".prize")[stars, crafting, render_reward_card(reward, is_new=True), h.div(".audience")[crowd]]
