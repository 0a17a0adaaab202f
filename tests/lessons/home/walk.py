"""The actions that play each of the Home Pen's nights, for a player who labels truthfully."""

from pylab.lessons.home import rounds
from pylab.lessons.home.controller import get_attempt
from pylab.lessons.home.creatures import WOOL, measure_creature
from pylab.lessons.home.nights import NIGHTS
from pylab.lessons.home.rules import Rule, require_high

OWN_RULE = Rule((require_high(WOOL),))
LABEL_ACTIONS = ("label-out", "label-in")


def play_round(driver):
    """Label the queue, mend whatever the last night showed, and watch the next night."""
    attempt = get_attempt(driver.runner)
    rule = rounds.get_night(attempt).rule or OWN_RULE
    while attempt.queue or (attempt.scores and rounds.diagnose_attempt(attempt) in ("ruler", "fence", "label")):
        if attempt.queue:
            driver.perform(LABEL_ACTIONS[rule.get_label(attempt.queue[0])])
        elif (diagnosis := rounds.diagnose_attempt(attempt)) == "label":
            creature = attempt.training_input.examples[rounds.find_mislabelled_indices(attempt)[0]] // 2
            driver.perform(measure_creature(creature, attempt.training_input.rulers))
            driver.perform(LABEL_ACTIONS[rule.get_label(creature)])
        else:
            axis = int(attempt.training_input.rulers[0] in rule.traits)
            driver.perform("fences" if diagnosis == "fence" else f"ruler-{axis}")
    driver.perform("fast-night")
    while attempt.phase == "night":
        index = len(attempt.result.labels)
        is_correct = attempt.result.predictions[index] == rule.get_label(attempt.result.creatures[index])
        driver.perform("answer-yes" if is_correct else "answer-no")


def play_until_star(driver):
    play_round(driver)
    while "next" not in driver.action_names:
        driver.perform("mend")
        play_round(driver)


CHAPTERS = {
    night_id: ["next", *(["answer-yes"] if night_id == "hill-flock" else []), play_until_star, "next", "next"]
    for night_id in NIGHTS
}
