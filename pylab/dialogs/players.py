"""The players dialog: switching, pictures, nicknames, deleting and erasing."""

from collections import Counter
from functools import partial

import htpy as h
from htpy import Node
from markupsafe import escape

from pylab.i18n import _
from pylab.runtime import players
from pylab.runtime.dialog_state import Dialog
from pylab.runtime.session import Session
from pylab.ui.widgets.controls import (
    build_confirmation_dialog,
    render_button,
    render_sprite,
    render_text_input,
    render_toggle_group,
)


def get_display_name(session: Session, player_id: str) -> str:
    profile = players.get_profile(session, player_id)
    return profile.nickname.strip() or _("Player {number}", number=profile.number)


def get_avatar_sprite(session: Session, player_id: str) -> str:
    return f"avatar-{players.get_profile(session, player_id).picture}"


def _render_labels(session: Session) -> dict[str, Node]:
    """Return a distinct label for each player: the name, the date of a restored copy, and a counter if needed."""
    labels: dict[str, Node] = {}
    counts = Counter[tuple[str, str]]()
    for player_id in players.list_player_ids(session):
        name, date = get_display_name(session, player_id), players.get_profile(session, player_id).backup_date
        counts[name, date] += 1
        suffix = f" ({counts[name, date]})" if counts[name, date] > 1 else ""
        date_label = h.small[escape(_("Copy of {date}")).format(date=h.time(".backup-date")[date])]
        labels[player_id] = h.span[name, suffix, [" ", h.br, date_label] if date else None]
    return labels


def _build_confirmation(session: Session, player_id: str, *, erases: bool) -> Dialog:
    def handle_answer(is_confirmed: bool) -> None:
        if is_confirmed and erases:
            players.erase_player(session, player_id)
        elif is_confirmed:
            players.delete_player(session)
        session.open_dialog("players")

    name = get_display_name(session, player_id)
    if erases:
        question = _("Erase all of {name}'s work for good? This cannot be undone.", name=name)
        return build_confirmation_dialog(question, _("Erase"), handle_answer)
    question = _("Delete {name}? You can bring them back later.", name=name)
    return build_confirmation_dialog(question, _("Delete"), handle_answer)


def _render_deleted_player(session: Session, player_id: str, label: Node) -> Node:
    undelete = partial(players.update_profile, session, player_id, deleted=False)
    confirm_erase = partial(session.open_dialog, partial(_build_confirmation, session, player_id, erases=True))
    return h.div(".button-group")[
        render_sprite(get_avatar_sprite(session, player_id)),
        label,
        render_button(f"bring-back-{player_id}", _("Bring back"), undelete, icon="icon-undo", css="small"),
        render_button(f"erase-{player_id}", _("Erase for good"), confirm_erase, icon="icon-trash", css="small"),
    ]


def build_players_dialog(session: Session) -> Dialog:
    labels, current_id = _render_labels(session), session.player_id
    profile = players.get_profile(session, current_id)
    deleted_ids = [key for key in labels if key != current_id and players.get_profile(session, key).deleted]

    def render_card(player_id: str) -> Node:
        return render_button(
            f"player-{player_id}",
            labels[player_id],
            partial(session.switch_player, player_id),
            icon=get_avatar_sprite(session, player_id),
            pressed=player_id == current_id,
            css="card",
        )

    def add_player() -> None:
        if len(labels) < players.MAX_PLAYER_COUNT:
            players.add_player(session)
        else:
            session.notice = _("A device holds {limit} players. Nothing was changed.", limit=players.MAX_PLAYER_COUNT)

    update = partial(players.update_profile, session, current_id)
    confirm_delete = partial(session.open_dialog, partial(_build_confirmation, session, current_id, erases=False))
    pictures = {
        index: render_sprite(f"avatar-{index}", label=_("Picture {number}", number=index + 1))
        for index in range(players.AVATAR_COUNT)
    }
    body: list[Node] = [
        h.div(".cards")[
            [render_card(player_id) for player_id in labels if player_id not in deleted_ids],
            render_button("new-player", _("New player"), add_player, icon="icon-plus", css="card"),
        ],
        h.h3[_("My picture")],
        render_toggle_group("picture", _("My picture"), pictures, profile.picture, lambda index: update(picture=index)),
        render_text_input(
            "nickname",
            _("My nickname (if I like)"),
            profile.nickname,
            lambda text: update(nickname=text),
            max_length=players.MAX_NICKNAME_LENGTH,
        ),
        h.div(".button-group")[
            render_button("delete", _("Delete this player"), confirm_delete, icon="icon-trash", css="small")
        ],
        h.h3[_("Deleted players")] if deleted_ids else None,
        [_render_deleted_player(session, player_id, labels[player_id]) for player_id in deleted_ids],
    ]
    return Dialog(_("Who is playing?"), body)
