"""The current set and its classifier. Every change of a set goes through `Workspace`."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from pylab.i18n import _
from pylab.lab.doodles.drawing import Drawing
from pylab.lab.doodles.trainer import MAX_CLASS_SIZE, DrawingClassifier, Prediction, train_classifier
from pylab.lesson_framework import LessonRunner
from pylab.lessons.drawing_hut.state import MAX_SETS, SET_RECORD, DrawingSet, HutState, Pile, Trial
from pylab.runtime.gate_guard import load_gate_guard, save_gate_guard

Runner: TypeAlias = LessonRunner[HutState]
Classes: TypeAlias = tuple[tuple[Drawing, ...], ...]

SWAPPED_STEP_ID = "swapped-test"
"""The one step whose classifier is trained with the first two labels swapped."""
_MAX_CACHED_CLASSIFIERS = 3
_classifiers: dict[Classes, DrawingClassifier] = {}
"""Training is deterministic, so a classifier is cached by its training set."""


@dataclass
class _LoadedSet:
    set_id: int | None = None
    drawing_set: DrawingSet = field(default_factory=DrawingSet)


class Workspace:
    """Holds no state of its own, so it can be created wherever it is needed."""

    def __init__(self, runner: Runner) -> None:
        self.runner, self.session, self.state = runner, runner.session, runner.state

    # Sets.

    @property
    def drawing_set(self) -> DrawingSet:
        loaded, set_id = self.runner.get_transient_state(_LoadedSet), self.state.set_id
        if loaded.set_id != set_id:
            loaded.set_id, loaded.drawing_set = set_id, DrawingSet() if set_id is None else self.load_set(set_id)
        return loaded.drawing_set

    def load_set(self, set_id: int) -> DrawingSet:
        return self.session.store.get(self.runner.get_record_key(f"set/{set_id}"), SET_RECORD) or DrawingSet()

    def list_set_ids(self) -> list[int]:
        names = [key.rpartition("/")[2] for key in self.session.store.list_keys(self.runner.get_record_key("set/"))]
        return sorted(int(name) for name in names if name.isdecimal())

    def select_set(self, set_id: int | None) -> None:
        """Make `set_id` the current set. None starts a new one."""
        self.state.set_id = set_id
        self._forget_labels()
        self.start_training()

    def create_set(self, drawing_set: DrawingSet) -> None:
        """Store `drawing_set` and select it. At `MAX_SETS`, list the sets instead."""
        if len(set_ids := self.list_set_ids()) >= MAX_SETS:
            self.session.open_dialog("sets")
            self.session.notice = _("The hut holds {limit} sets. Throw one away first.", limit=MAX_SETS)
            return
        self.state.set_id = max(set_ids, default=0) + 1
        self._forget_labels()
        self._save(drawing_set.piles)

    def delete_set(self, set_id: int) -> None:
        self.session.store.delete(self.runner.get_record_key(f"set/{set_id}"))
        if (guard := load_gate_guard(self.session)).set_id == set_id:
            save_gate_guard(self.session, replace(guard, set_id=None))
        if self.state.set_id == set_id:
            self.select_set(max(self.list_set_ids(), default=None))

    def _save(self, piles: tuple[Pile, ...]) -> None:
        loaded = self.runner.get_transient_state(_LoadedSet)
        loaded.set_id, loaded.drawing_set = self.state.set_id, DrawingSet(piles)
        self.session.store.put(self.runner.get_record_key(f"set/{loaded.set_id}"), SET_RECORD, loaded.drawing_set)
        self.start_training()

    def _forget_labels(self) -> None:
        """Drop the state that refers to piles by their labels, which have changed."""
        state = self.state
        state.previous_label = state.previous_guess = None
        state.test_trials, state.friend_trials, state.second_friend_trials = [], [], []
        state.novel_trials, state.swapped_trials, state.quiz_trials, state.gate_trials = [], [], [], []
        state.has_learned_friend_trials = state.is_revealing = False

    # Piles.

    def add_pile(self, pile: Pile) -> None:
        if self.state.set_id is None:
            self.create_set(DrawingSet((pile,)))
            return
        if len(self.drawing_set.piles) < 2:  # Any trials are from a set that could not be read.
            self._forget_labels()
        self.state.previous_guess = None
        self._save((*self.drawing_set.piles, pile))

    def replace_pile(self, label: int, pile: Pile) -> None:
        piles = self.drawing_set.piles
        self._save((*piles[:label], pile, *piles[label + 1 :]))

    def delete_pile(self, label: int) -> None:
        piles, guard = self.drawing_set.piles, load_gate_guard(self.session)
        if guard.set_id == self.state.set_id and label == guard.admitted_label:
            save_gate_guard(self.session, replace(guard, set_id=None))
        elif guard.set_id == self.state.set_id and label < guard.admitted_label:
            save_gate_guard(self.session, replace(guard, admitted_label=guard.admitted_label - 1))
        self._forget_labels()
        self._save(piles[:label] + piles[label + 1 :])

    def add_drawing(self, label: int, drawing: Drawing) -> bool:
        """Add `drawing` to the pile `label`, and return whether there was room."""
        pile = self.drawing_set.piles[label]
        if len(pile.drawings) >= MAX_CLASS_SIZE:
            self.session.notice = _("That pile is full. It holds {limit} drawings.", limit=MAX_CLASS_SIZE)
            return False
        if any(drawing == other for other_label, other in self.drawing_set.examples if other_label != label):
            self.session.notice = _("That very drawing is in two piles now. I cannot tell them apart!")
        self.replace_pile(label, replace(pile, drawings=(*pile.drawings, drawing)))
        return True

    def add_trials(self, trials: Iterable[Trial]) -> None:
        """Add the drawing of each of `trials` to the pile of its true label."""
        for trial in trials:
            if trial.label is not None and trial.label < len(self.drawing_set.piles):
                self.add_drawing(trial.label, trial.drawing)

    def delete_drawing(self, label: int, index: int) -> None:
        pile = self.drawing_set.piles[label]
        self.state.previous_label = self.state.previous_guess = None
        self.replace_pile(label, replace(pile, drawings=pile.drawings[:index] + pile.drawings[index + 1 :]))

    # The draft.

    def add_draft_to_pile(self, label: int) -> bool:
        """Move the draft to the pile `label`, and return whether there was room."""
        prediction = self.predict_draft()
        if not self.add_drawing(label, self.state.draft):
            return False
        self.clear_draft()
        self.state.previous_label, self.state.previous_guess = label, prediction and prediction.label
        self.session.effects.play_sound("page" if not prediction else "right" if prediction.label == label else "train")
        return True

    def clear_draft(self, *, is_undoable: bool = True) -> None:
        state = self.state
        state.previous_draft, state.draft = state.draft if is_undoable else Drawing(), Drawing()
        state.previous_label = state.previous_guess = None

    def undo(self) -> None:
        """Remove the draft's last stroke. If it has none, restore the previous draft, taking it out of its pile."""
        state, label, piles = self.state, self.state.previous_label, self.drawing_set.piles
        if state.draft:
            state.draft = Drawing(state.draft.packed_strokes[:-1])
            return
        state.draft, state.previous_draft = state.previous_draft, Drawing()
        if label is not None and label < len(piles) and piles[label].drawings[-1:] == (state.draft,):
            self.delete_drawing(label, len(piles[label].drawings) - 1)

    # The classifier.

    @property
    def _classes(self) -> Classes:
        classes = tuple(pile.drawings for pile in self.drawing_set.piles)
        return (*classes[1::-1], *classes[2:]) if self.runner.step.id == SWAPPED_STEP_ID else classes

    @property
    def classifier(self) -> DrawingClassifier | None:
        """None until the current set has been trained."""
        return _classifiers.get(self._classes) if self.drawing_set.is_trainable else None

    def predict_draft(self) -> Prediction | None:
        classifier = self.classifier
        return classifier.predict(self.state.draft) if classifier and self.state.draft else None

    def start_training(self) -> None:
        """Train on the current set, unless it is incomplete or its classifier is cached."""
        self.session.jobs.cancel()
        if self.classifier or not self.drawing_set.is_trainable:
            return
        classes = self._classes

        def cache_classifier(classifier: DrawingClassifier) -> None:
            _classifiers[classes] = classifier
            if len(_classifiers) > _MAX_CACHED_CLASSIFIERS:
                del _classifiers[next(iter(_classifiers))]

        self.session.jobs.start(train_classifier(classes), cache_classifier)


def start_training(runner: Runner) -> None:
    """The `on_activate` of every step that needs the classifier."""
    Workspace(runner).start_training()
