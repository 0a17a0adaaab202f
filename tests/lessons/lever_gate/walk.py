"""The actions that play each of the Lever Gate's chapters."""

SUMS = {"00": (-0.5, -1.5, -0.5), "01": (0.5, -0.5, 0.5), "10": (0.5, -0.5, 0.5)}
PULLS = {"00": ["grab-lever-0", "lever-1"], "01": ["grab-lever-1"], "10": ["lever-0"]}
CLAIM_VERDICTS = ("accept", "reject", "accept", "reject", "reject", "accept", "reject", "reject")


def get_row_actions(row_id):
    predictions = [[f"answer-{total}", "answer-lit" if total >= 0 else "answer-dark"] for total in SUMS[row_id]]
    return [*(action for pair in predictions for action in pair), *PULLS[row_id], "next"]


HALVE_WEIGHT = ["answer-yes", "turn", "grab-dial", "test", "next", "next"]
CLAIM_ANSWERS = [f"answer-{verdict}" for verdict in CLAIM_VERDICTS]

CHAPTERS = {
    "arrive": [
        *("grab-lever-1", "next", "answer-open", "lever-0", "next"),
        *("lever-0", "next", "lever-0", "next", "answer-1", "next"),
    ],
    "lamps": ["next"] * 5,
    "row-00-sum-0": [*(action for row_id in SUMS for action in get_row_actions(row_id)), "next"],
    "dial": [
        *HALVE_WEIGHT,
        *("answer-zero", "turn", "test", "next", "answer-row-11", "next"),
        *("turn", "turn", "turn", "test", "next"),
    ],
    "one-line": ["answer-no", "next", *CLAIM_ANSWERS, "next"],
    "inspection": ["next"],
}
