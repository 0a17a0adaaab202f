"""What a lesson declares: steps, grouped into chapters. Ids are stored in saves and links, so they never change."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from htpy import Node

from pylab.i18n import _
from pylab.lab.jobs import Job
from pylab.lab.run import TrainingRun
from pylab.lesson_framework.parent_text import DiscussionPrompt, ExperimentCard, LabNotes
from pylab.runtime.screen import Scene, Screen, Speaker
from pylab.runtime.session import Dialog
from pylab.runtime.theme import PASTURE_THEME, DatasetTheme
from pylab.storage.records import RecordType
from pylab.ui.widgets.actions import RenderedHtml, render_html

S = TypeVar("S")
T = TypeVar("T")

if TYPE_CHECKING:
    from pylab.lesson_framework.runner import LessonRunner
else:

    class LessonRunner(Generic[S]):
        """A placeholder that lets the aliases below be subscripted. The real class imports this module."""


Callback: TypeAlias = Callable[[LessonRunner[S]], T]
Speech: TypeAlias = str | Callable[[LessonRunner[S]], str]
"""An untranslated message, or a function that returns translated text."""


View: TypeAlias = Callable[[LessonRunner[S]], Screen | Scene | Node]
"""Returns a step's picture: a canvas scene, HTML, or a `Screen` with more parts. The step adds speech and controls."""


class MissingRunError(LookupError):
    """The slot is empty."""


class RequiredRun(NamedTuple):
    """A run that a step reads. If `slot` is empty, the runner fills it from `create_job` first."""

    slot: str
    create_job: Callable[[Any], Job[TrainingRun]]


def render_view(view: View[S], runner: LessonRunner[S]) -> Screen:
    picture = view(runner)
    if isinstance(picture, Screen):
        return picture
    return Screen(scene=picture) if isinstance(picture, Scene) else Screen(board=picture)


def resolve_speech(speech: Speech[S], runner: LessonRunner[S]) -> str:
    """Return `speech` as translated text."""
    return _(speech) if isinstance(speech, str) else speech(runner)


class Finding(NamedTuple):
    """One line of a class card: a question, the player's first answer, and the outcome. Translated."""

    question: str
    answer: str
    result: str


@dataclass(frozen=True)
class Step(Generic[S]):
    """The base of the step types in `pylab.lesson_framework.steps`."""

    id: str
    _: KW_ONLY
    prompt: DiscussionPrompt | None = None
    """Default: that of the nearest earlier step."""
    run_slot: str = ""
    """The slot whose run is displayed. Default: that of the first of `required_runs`."""
    required_runs: Sequence[RequiredRun] = ()
    theme: DatasetTheme | None = None
    speaker: Speaker | None = None
    on_enter: Callback[S, object] | None = None
    """Called on moving forward to this step; not on Back or a reload. It may change the state."""
    on_activate: Callback[S, object] | None = None
    """Called whenever the step appears, to set up what is not saved. It must not change the state."""
    render_maths: Callback[S, Node] | None = None
    """Overrides the lesson's own."""
    is_win: Callable[[TrainingRun], bool] | None = None
    """Whether a run is a success for the player. Default: it reaches the theme's target accuracy."""
    undo_fields: Sequence[str] = ()
    """The state fields that this step's undo history covers."""
    render_extra_controls: Callback[S, Node] | None = None
    """Returns controls that precede the step's own."""
    is_optional: bool = False
    """If True, the chapter can be completed without this step."""
    describes_checkpoint: bool = False
    """True if the speech follows the displayed checkpoint. Otherwise the runner replaces it while scrubbed."""

    is_modal: bool = False
    """For an overlay: whether the browser's Back button leaves the lesson instead of closing it."""

    grants_reward: ClassVar[bool] = False

    def __post_init__(self) -> None:
        if self.required_runs and not self.run_slot:
            object.__setattr__(self, "run_slot", self.required_runs[0].slot)

    def compose_screen(self, runner: LessonRunner[S], view: View[S], speech: str, controls: Node) -> Screen:
        """Add `speech` and `controls` to `view`. Its own speech takes precedence; its controls go once satisfied."""
        picture = render_view(view, runner)
        view_controls = None if self.is_satisfied(runner) else picture.controls
        extra_controls = self.render_extra_controls and self.render_extra_controls(runner)
        return replace(picture, speech=picture.speech or speech, controls=[extra_controls, controls, view_controls])

    def render(self, runner: LessonRunner[S]) -> Screen:
        raise NotImplementedError

    def render_review(self, runner: LessonRunner[S], controls: Node, on_input: Callable[[Any], object]) -> Screen:
        """Render the step read-only, with `controls` instead of its own. Other input goes to `on_input`."""
        screen = self.render(runner)
        html, handlers = render_html(screen.board)
        board = screen.board and RenderedHtml(html, dict.fromkeys(handlers, on_input)).to_node()
        scene = screen.scene and replace(screen.scene, on_pointer=screen.scene.on_pointer and on_input, on_key=None)
        return replace(screen, controls=controls, tools=None, board=board, scene=scene, is_question=False)

    def enter(self, runner: LessonRunner[S]) -> None:
        """Handle a move forward to this step."""
        if self.on_enter:
            self.on_enter(runner)

    def is_satisfied(self, runner: LessonRunner[S]) -> bool:
        """Return whether leaving the step now completes it."""
        return True

    def is_resumable(self, runner: LessonRunner[S]) -> bool:
        """Return whether Back makes the step live again, instead of showing it read-only."""
        return False

    def reveals_prediction(self, step: "Step[S]", following_step: "Step[S] | None") -> bool:
        """Return whether `step` shows the result of this step's prediction."""
        return False

    def get_finding(self, runner: LessonRunner[S]) -> Finding | None:
        return None

    @property
    def is_required(self) -> bool:
        """Whether the chapter is incomplete until this step is."""
        return False

    @property
    def produces_run(self) -> bool:
        """Whether the run in `run_slot` belongs to this step's chapter attempt."""
        return False

    @property
    def referenced_step_ids(self) -> Sequence[str]:
        return ()


def configure_steps(*steps: Step[S], **fields: Any) -> list[Step[S]]:
    """Return `steps`, each with the same `fields`, such as `theme` or `required_runs`."""
    return [replace(step, **fields) for step in steps]


@dataclass(frozen=True)
class Chapter(Generic[S]):
    """A sequence of steps that can be linked to (`#place/id`) and replayed."""

    id: str
    title: str
    """Untranslated. A chapter without a title is not listed and has no link."""
    steps: Sequence[Step[S]]
    _: KW_ONLY
    is_required: bool = True
    """Whether the lesson's reward requires it."""
    state_fields: Sequence[str] = ()
    """The state fields that a new attempt resets to their defaults."""
    run_slots: Sequence[str] = ()
    """The slots that a new attempt empties, besides those of its training steps."""


@dataclass(frozen=True)
class LessonDefinition(Generic[S]):
    """Exported as `LESSON` by the `lesson` module of a lesson's package."""

    state_record: RecordType[S]
    """The lesson's own state: a dataclass with defaults, saved after every action."""
    chapters: Sequence[Chapter[S]]
    _: KW_ONLY
    render_maths: Callback[S, Node] | None = None
    """The mathematics of the displayed run, for the parent panel."""
    render_inspector: Callable[[LessonRunner[S], Screen], Node] | None = None
    """Replaces the default inspector."""
    has_inspector: bool = True
    theme: DatasetTheme = PASTURE_THEME
    experiment_card: ExperimentCard | None = None
    lab_notes: LabNotes | None = None
    open_link: Callable[[LessonRunner[S], str], object] | None = None
    """Handles `#place/subpath` where the subpath is not a chapter id."""
    dialogs: Mapping[str, Callable[[LessonRunner[S], str], Dialog | None]] = field(default_factory=dict)
    """Builders by name, for `session.open_dialog("name/argument")`. None means that the dialog no longer applies."""
    animate: Callable[[LessonRunner[S], float], bool] | None = None
    """Advances the lesson's own animation by some seconds, and returns whether it is still running."""

    def __post_init__(self) -> None:
        if problems := list(self._iter_problems()):
            raise ValueError(f"invalid lesson definition: {'; '.join(problems)}")

    @cached_property
    def steps(self) -> dict[str, Step[S]]:
        """Every step by id, in order."""
        return {step.id: step for chapter in self.chapters for step in chapter.steps}

    @cached_property
    def chapters_by_step_id(self) -> dict[str, Chapter[S]]:
        return {step.id: chapter for chapter in self.chapters for step in chapter.steps}

    @cached_property
    def listed_chapters(self) -> dict[str, Chapter[S]]:
        """The chapters that have a link, by id."""
        return {chapter.id: chapter for chapter in self.chapters if chapter.title}

    @cached_property
    def reward_chapter(self) -> Chapter[S] | None:
        """The chapter that grants the reward. It can be entered only when the required ones are complete."""
        return next((each for each in self.chapters if any(step.grants_reward for step in each.steps)), None)

    def get_following_step(self, step: Step[S]) -> Step[S] | None:
        """Return the step after `step` in its chapter, if any."""
        steps = self.chapters_by_step_id[step.id].steps
        return next((following for previous, following in pairwise(steps) if previous.id == step.id), None)

    def get_prompt(self, step: Step[S]) -> DiscussionPrompt | None:
        """Return the discussion prompt of `step`, or of the nearest earlier step that has one."""
        steps = list(self.steps.values())
        earlier = steps[: list(self.steps).index(step.id)] if step.id in self.steps else []
        return next((candidate.prompt for candidate in [step, *reversed(earlier)] if candidate.prompt), None)

    def _iter_problems(self) -> Iterator[str]:
        steps = [step for chapter in self.chapters for step in chapter.steps]
        for noun, ids in (("step", [step.id for step in steps]), ("chapter", [each.id for each in self.chapters])):
            yield from (f"{noun} id {id_!r} is used {count} times" for id_, count in Counter(ids).items() if count > 1)
        state = self.state_record.value_type()
        for chapter in self.chapters:
            names = [*chapter.state_fields, *(name for step in chapter.steps for name in step.undo_fields)]
            yield from (f"the state has no field {name!r}" for name in names if not hasattr(state, name))
            if not chapter.steps:
                yield f"chapter {chapter.id!r} has no steps"
            if chapter.is_required and any(step.grants_reward for step in chapter.steps):
                yield f"chapter {chapter.id!r} grants the reward, so it needs is_required=False"
        for step in steps:
            unknown_ids = [step_id for step_id in step.referenced_step_ids if step_id not in self.steps]
            yield from (f"step {step.id!r} refers to the unknown step {step_id!r}" for step_id in unknown_ids)
