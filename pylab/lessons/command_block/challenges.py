"""Challenges: scripts to edit, each checked against the values of its variables after a run."""

import ast
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from pylab import files
from pylab.i18n import N_, _
from pylab.lab import Dataset, Job, Network, TrainingConfig, train
from pylab.lessons.command_block.reports import Triple, parse_report

MIN_SEED_COUNT, VERIFIED_SEED_COUNT = 20, 6
MIN_ISLAND_UNIT_COUNT = 3


class CheckResult(NamedTuple):
    is_passed: bool
    message: str


class Challenge(NamedTuple):
    """Text is untranslated. `probe` is an expression evaluated after the script, and `check` receives its JSON."""

    title: str
    task: str
    explanation: str
    hint: str
    probe: str
    check: Callable[[str], Job[CheckResult]]


@cache
def _read_script_dataset(script: str, name: str) -> Dataset:
    """Return the list `name` from the bundled `script`, so that editing the data cannot pass a challenge."""
    statements = ast.parse(files.read_asset(f"assets/scripts/{script}.py")).body
    assignments = {ast.unparse(node.targets[0]): node.value for node in statements if isinstance(node, ast.Assign)}
    return Dataset.from_rows(ast.literal_eval(assignments[name]))


def _wrap_as_job(check: Callable[[str], CheckResult]) -> Callable[[str], Job[CheckResult]]:
    def job(probe_json: str) -> Job[CheckResult]:
        yield 0.0
        return check(probe_json)

    return job


def _reject_unreadable() -> CheckResult:
    return CheckResult(False, _("I cannot find your answer. Keep the script's names as they were."))


def _check_score(dataset: Dataset, network: Network, perfect_result: CheckResult) -> CheckResult:
    """Return `perfect_result` if `network` classifies all of `dataset`, and otherwise a failure with its score."""
    metrics, message = dataset.evaluate(network), _("That gets {hits} out of {total}. Change it and run again!")
    return perfect_result if metrics.is_perfect else CheckResult(False, message.format(**metrics.counts))


@_wrap_as_job
def _check_weights(probe_json: str) -> CheckResult:
    if not (weights := parse_report(tuple[float, float, float], probe_json)):
        return _reject_unreadable()
    dataset = _read_script_dataset("be_the_trainer", "ANIMALS")
    success = CheckResult(True, _("You did it! Try, check, nudge: that is all training is."))
    return _check_score(dataset, Network([[list(weights)]], output_activation="step"), success)


@_wrap_as_job
def _check_output_rule(probe_json: str) -> CheckResult:
    """`probe_json` is a truth table, which must be that of AND."""
    if not (outputs := parse_report(tuple[bool, bool, bool, bool], probe_json)):
        return _reject_unreadable()
    if outputs != (False, False, False, True):
        return CheckResult(False, _("Not yet. Let an animal in only if both fences say safe."))
    return CheckResult(True, _("You did it! The real boss learns that rule by itself."))


@_wrap_as_job
def _check_island(probe_json: str) -> CheckResult:
    probe_type: Any = tuple[list[Triple], list[float] | None]
    hidden_units, output_unit = parse_report(probe_type, probe_json) or ([], None)
    count = len(hidden_units)
    if not count or (len(output_unit) != count + 1 if output_unit else count > 1):
        return _reject_unreadable()
    network = Network([list(map(list, hidden_units)), *([[output_unit]] if output_unit else [])])
    result = CheckResult(True, _("You did it! {count} fences pen the whole island.", count=count))
    if count > MIN_ISLAND_UNIT_COUNT:
        result = CheckResult(False, _("{count} fences work. But fewer can do it. Find the fewest!", count=count))
    return _check_score(_read_script_dataset("third_fence", "ISLAND"), network, result)


def _check_seeds(probe_json: str) -> Job[CheckResult]:
    """Retrain the `VERIFIED_SEED_COUNT` best seeds, to verify the reported scores."""
    scores = dict(parse_report(list[tuple[int, int]], probe_json) or ())
    if not scores:
        return _reject_unreadable()
    if len(scores) < MIN_SEED_COUNT:
        return CheckResult(False, _("That is too few to tell. Try {count} seeds or more.", count=MIN_SEED_COUNT))
    dataset = _read_script_dataset("day05_two_neurons", "ANIMALS")
    for seed in sorted(scores, key=lambda seed: -scores[seed])[:VERIFIED_SEED_COUNT]:
        run = yield from train(dataset, TrainingConfig((2,), learning_rate=2.5, step_count=360, seed=seed))
        if run.correct_count != scores[seed]:
            return CheckResult(False, _("I get another score for seed {seed}. Change only the seeds.", seed=seed))
    solved_count = list(scores.values()).count(len(dataset))
    message = _("You found out! {lucky} of your {total} seeds saved everyone.", lucky=solved_count, total=len(scores))
    return CheckResult(True, message)


CHALLENGES = {
    "be_the_trainer": Challenge(
        N_("Be the trainer"),
        N_("Change w1, w2 and b to save every sheep. Then press RUN!"),
        N_("A neuron is three numbers. w1 and w2 point towards its safe side, and b slides the fence along."),
        N_("The sheep are up and to the left. So x should count against an animal, and y for it."),
        "[w1, w2, b]",
        _check_weights,
    ),
    "be_the_boss": Challenge(
        N_("Be the boss"),
        N_("This boss lets zombies in! Fix its rule, then press RUN."),
        N_("The boss never sees the field, only two answers. All four pairs of answers are checked."),
        N_("Both fences must say safe. In Python that is: green and cyan"),
        "[bool(boss(green, cyan)) for green in (False, True) for cyan in (False, True)]",
        _check_output_rule,
    ),
    "third_fence": Challenge(
        N_("Pen the island"),
        N_("Zombies all around! Find how many fences it takes."),
        N_("Each hidden neuron adds one straight fence. It takes three straight lines to close a pen."),
        N_("Run it as it is, then set FENCES to 3."),
        "[fences, boss]",
        _check_island,
    ),
    "lucky_seed": Challenge(
        N_("How lucky was 43?"),
        N_("Seed 43 saved River Valley. Try lots of other seeds!"),
        N_("With this recipe, few starts reach 9 / 9 in 360 steps. So the game retries on a child's own field."),
        N_("Set SEEDS to range(1, 101) to try a hundred."),
        "list(scores.items())",
        _check_seeds,
    ),
}
