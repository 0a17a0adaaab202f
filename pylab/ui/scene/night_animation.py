"""The night animation of each example, determined by the network's output."""

from math import dist

from pylab.animals import SHEEP
from pylab.lab.dataset import Dataset, Point
from pylab.nn.network import Network
from pylab.ui.scene.items import Animation

_SAMPLE_COUNT = 24


def _interpolate(start: Point, end: Point, fraction: float) -> Point:
    return start[0] + fraction * (end[0] - start[0]), start[1] + fraction * (end[1] - start[1])


def plan_night_animations(dataset: Dataset, network: Network) -> list[tuple[Animation, Point | None]]:
    """Return an animation and its target for each row of `dataset`.

    A sheep hops if classified correctly, and otherwise shivers. A zombie runs towards the nearest sheep and stops
    at the decision boundary. A correctly classified zombie with no boundary on its path stays idle.
    """
    correctness = dataset.check_predictions(network)
    points = [(x, y) for x, y, _ in dataset.rows]
    sheep = [point for point, label in zip(points, dataset.labels) if label == SHEEP]
    animations: list[tuple[Animation, Point | None]] = []
    for point, label, is_correct in zip(points, dataset.labels, correctness):
        if label == SHEEP or not sheep:
            animations.append(("hop" if is_correct else "shiver", None))
            continue
        goal = min((dist(point, other), other) for other in sheep)[1]
        path = [
            _interpolate(point, goal, 0.75 * sample_index / _SAMPLE_COUNT) for sample_index in range(_SAMPLE_COUNT + 1)
        ]
        outputs = network.predict_proba(list(zip(*path)))
        boundary_index = next((sample_index for sample_index, p in enumerate(outputs) if p >= 0.5), None)
        if not is_correct:
            animations.append(("dash", path[-1]))
        else:
            animations.append(("idle", None) if boundary_index is None else ("bump", path[max(0, boundary_index - 3)]))
    return animations
