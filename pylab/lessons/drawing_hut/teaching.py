"""The screens that add training examples: choosing classes, filling their piles, and correcting guesses."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lesson_framework import Callback
from pylab.lessons.drawing_hut.ideas import IDEAS
from pylab.lessons.drawing_hut.pad import get_visible_drawing, render_pad
from pylab.lessons.drawing_hut.state import HutState, Pile
from pylab.lessons.drawing_hut.views.piles import render_idea, render_piles, render_sign
from pylab.lessons.drawing_hut.workspace import Runner, Workspace

_IDEA_CARD_COUNT = 5
_CONFIDENT_PROBABILITY = 0.8
PAD_CSS = "has-pad"


def list_unused_ideas(workspace: Workspace) -> list[str]:
    """Return the ids of the ideas that no pile uses, starting from the state's `idea_offset`."""
    idea_ids, used_ids = list(IDEAS), {pile.idea_id for pile in workspace.drawing_set.piles}
    offset = workspace.state.idea_offset % len(idea_ids)
    return [idea_id for idea_id in idea_ids[offset:] + idea_ids[:offset] if idea_id not in used_ids]


def render_more_ideas_button(workspace: Workspace) -> Node:
    def advance_ideas() -> None:
        workspace.state.idea_offset += _IDEA_CARD_COUNT

    return ui.render_button("more-ideas", _("More ideas"), advance_ideas, icon="icon-dice")


def render_idea_cards(workspace: Workspace) -> Node:
    """Render a card per idea, which adds a pile for it. The last card adds a pile without an idea."""

    def add_pile(idea_id: str) -> None:
        workspace.session.open_dialog(None)
        workspace.session.effects.play_sound("tap")
        workspace.add_pile(Pile(idea_id=idea_id))

    names = {idea_id: _(IDEAS[idea_id].name) for idea_id in list_unused_ideas(workspace)[:_IDEA_CARD_COUNT]}
    return h.div(".cards.drawing-cards")[
        [
            ui.render_button(
                f"idea-{idea_id or 'own'}", [render_idea(idea_id), name], partial(add_pile, idea_id), css="card"
            )
            for idea_id, name in (names | {"": _("My own idea")}).items()
        ]
    ]


def render_done_button(workspace: Workspace, on_done: Callable[[], object], label: str = "") -> Node:
    """Render the button that submits the draft. On an empty pad it only says so."""

    def handle_press() -> None:
        if workspace.state.draft:
            on_done()
        else:
            workspace.session.notice = _("The page is empty. Draw something first!")

    is_primary = bool(workspace.state.draft)
    return ui.render_button("done", label or _("Done"), handle_press, icon="icon-yes", primary=is_primary)


def _select_pile(workspace: Workspace, label: int, on_added: Callable[[], object] | None = None) -> None:
    """Add the draft to the pile `label`. If the pad is empty, show the pile instead."""
    if not workspace.state.draft:
        workspace.session.open_dialog(f"pile/{label}")
    elif workspace.add_draft_to_pile(label) and on_added:
        on_added()


def _render_idea_screen(workspace: Workspace) -> ui.Screen:
    drawing_set = workspace.drawing_set
    speech = _("Good pick! Now pick one more.") if drawing_set.piles else _("What will you teach me? Pick two things.")
    open_sets = partial(workspace.session.open_dialog, "sets")
    controls = [
        render_more_ideas_button(workspace),
        ui.render_button("sets", _("My sets"), open_sets, icon="icon-shelf"),
    ]
    return ui.Screen(
        speech, controls, board=render_idea_cards(workspace), score=render_piles(drawing_set), is_question=True
    )


def _render_collection_screen(workspace: Workspace) -> ui.Screen:
    drawing_set = workspace.drawing_set
    label, pile = next((i, pile) for i, pile in enumerate(drawing_set.piles) if len(pile.drawings) < pile.min_size)
    values = {"name": drawing_set.get_name(label), "number": len(pile.drawings) + 1, "total": pile.min_size}
    if pile.drawings:
        speech = _("{name} again, a bit different! Drawing {number} of {total}.", **values)
    elif pile.idea_id:
        speech = _("Draw this for me: {name}. Then press Done.", **values)
    else:
        speech = _("Draw your own idea for {name}. Then press Done.", **values)
    return ui.Screen(
        speech,
        render_done_button(workspace, partial(workspace.add_draft_to_pile, label)),
        board=render_pad(workspace, render_idea(pile.idea_id) if pile.idea_id else render_sign(pile)),
        score=render_piles(drawing_set, highlighted_label=label, on_select=partial(_select_pile, workspace)),
        css=PAD_CSS,
    )


def _render_training_screen(workspace: Workspace, has_pad: bool) -> ui.Screen:
    jobs = workspace.session.jobs
    if jobs.active_job:
        speech, controls = (
            _("I am learning from your drawings…"),
            ui.render_button("stop", _("Stop"), jobs.cancel, icon="icon-stop"),
        )
    else:
        speech = _("I have not learned these yet. Press TRAIN.")
        controls = ui.render_button("train", _("TRAIN"), workspace.start_training, icon="icon-train", primary=True)
    board = render_pad(workspace) if has_pad else ui.render_sprite("golem-painter", "hero")
    piles = render_piles(workspace.drawing_set, on_select=partial(_select_pile, workspace))
    return ui.Screen(speech, controls, board=board, score=piles, css=PAD_CSS if has_pad else "")


def require_classifier(
    render: Callable[[Workspace], ui.Screen], *, has_pad: bool = True
) -> Callback[HutState, ui.Screen]:
    """Return a renderer that has the player complete the set, and waits for training, before it calls `render`."""

    def render_step(runner: Runner) -> ui.Screen:
        workspace = Workspace(runner)
        if len(workspace.drawing_set.piles) < 2:
            return _render_idea_screen(workspace)
        if not workspace.drawing_set.is_trainable:
            return _render_collection_screen(workspace)
        return render(workspace) if workspace.classifier else _render_training_screen(workspace, has_pad)

    return render_step


def _describe_previous_draft(workspace: Workspace) -> str:
    """Return what became of the drawing that was last added to a pile, if there was a guess for it."""
    state, classifier = workspace.state, workspace.classifier
    label = state.previous_label
    if not (classifier and state.previous_draft) or label is None or state.previous_guess is None:
        return ""
    if label == state.previous_guess:
        return _("Hooray, I got it! Draw me another.")
    if classifier.predict(state.previous_draft).label == label:
        return _("Oops, thank you! I learned again. Now I call it: {name}.", name=workspace.drawing_set.get_name(label))
    return _("I learned again, but that one still fools me. Draw more like it!")


def _describe_guess(name: str, probability: float) -> str:
    if probability >= _CONFIDENT_PROBABILITY:
        return _("I think it is: {name}! If not, tap the right pile.", name=name)
    return _("Hmm, maybe: {name}? If not, tap the right pile.", name=name)


def render_guessing_screen(
    workspace: Workspace, controls: Node, *, on_added: Callable[[], object] | None = None, extra_pile: Node = None
) -> ui.Screen:
    """Render the pad with a guess. `controls` are shown while the draft is empty.

    The bars and the badge follow an unfinished stroke. The speech waits for its end, since it may be read aloud.
    """
    drawing_set, classifier, drawing = workspace.drawing_set, workspace.classifier, get_visible_drawing(workspace)
    select_pile = partial(_select_pile, workspace, on_added=on_added)
    render_row = partial(render_piles, drawing_set, on_select=select_pile, extra=extra_pile)
    if classifier and drawing:
        label, probabilities, _activations = classifier.predict(drawing)
        badge = h.div(class_=f"thought label-{label}")[render_sign(drawing_set.piles[label])]
        piles = render_row(probabilities, highlighted_label=label)
    else:
        badge, piles = None, render_row()
    if prediction := workspace.predict_draft():
        speech = _describe_guess(drawing_set.get_name(prediction.label), max(prediction.probabilities))
        controls = ui.render_button(
            "agree", _("Yes, that is it!"), partial(select_pile, prediction.label), icon="icon-yes"
        )
    else:
        speech = _describe_previous_draft(workspace) or _("Draw one of your things. I will guess as you go!")
    board = render_pad(workspace, badge, reports_progress=True)
    return ui.Screen(speech, controls, board=board, score=piles, css=PAD_CSS)
