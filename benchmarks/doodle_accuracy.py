"""Few-shot accuracy of the Drawing Hut's classifier: `python -m benchmarks.doodle_accuracy FILE.ndjson`.

An episode picks classes at random, trains on a few drawings of each, and is scored on all their other drawings.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil, dist, sin, sqrt
from pathlib import Path
from random import Random
from statistics import mean, stdev

from pylab.lab.dataset import Dataset, Point
from pylab.lab.doodles.drawing import Drawing, Polyline, scale_to_fit
from pylab.lab.doodles.features import compute_features
from pylab.lab.doodles.ndjson import read_examples
from pylab.lab.doodles.trainer import train_on_features
from pylab.lab.jobs import run_to_completion
from pylab.nn.columns import Column

PEER_ACCURACIES = {(3, 1): 0.74, (3, 5): 0.91, (5, 5): 0.85}
"""Teachable Machine's method on 100 classes of Quick, Draw!, by class count and training drawings per class."""
HALVES = {"held-out": slice(1, None, 2), "tuning": slice(0, None, 2), "all": slice(None)}
"""Slices of the classes in alphabetical order."""


def _shake_stroke(stroke: Polyline, rng: Random) -> list[Point]:
    """Add a wobble of amplitude 3 and noise of deviation 1.5, on a drawing of size 255."""
    points = [stroke[0]]
    for (x0, y0), (x1, y1) in pairwise(stroke):
        count = max(1, ceil(dist((x0, y0), (x1, y1)) / 4))
        points += [(x0 + (x1 - x0) * i / count, y0 + (y1 - y0) * i / count) for i in range(1, count + 1)]
    phase = rng.uniform(0, 7)
    return [
        (x + 3 * sin(0.7 * i + phase) + rng.gauss(0, 1.5), y + 3 * sin(0.5 * i - phase) + rng.gauss(0, 1.5))
        for i, (x, y) in enumerate(points)
    ]


def _slant_strokes(strokes: Sequence[Polyline], rng: Random) -> list[list[Point]]:
    """Shear by up to 20 degrees either way."""
    shear = rng.uniform(-0.36, 0.36)
    return scale_to_fit([[(x + shear * y, y) for x, y in stroke] for stroke in strokes])


DISTORTIONS: dict[str, Callable[[Sequence[Polyline], Random], Sequence[Polyline]]] = {
    "as drawn": lambda strokes, _rng: strokes,
    "shaky": lambda strokes, rng: scale_to_fit([_shake_stroke(stroke, rng) for stroke in strokes]),
    "tiny": lambda strokes, _rng: [[(x / 10, y / 10) for x, y in stroke] for stroke in strokes],
    "slanted": _slant_strokes,
}


def _run_episode(classes: Sequence[Sequence[Column]], class_count: int, shot_count: int, seed: int) -> float:
    rng = Random(seed)
    chosen = [rng.sample(vectors, len(vectors)) for vectors in rng.sample(classes, class_count)]
    classifier = run_to_completion(train_on_features([vectors[:shot_count] for vectors in chosen]))
    rows = [
        (*classifier.projection.apply(v), label) for label, vectors in enumerate(chosen) for v in vectors[shot_count:]
    ]
    return Dataset.from_rows(rows, class_count).evaluate(classifier.network).accuracy


def report_accuracy() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--episodes", type=int, default=150)
    parser.add_argument("--classes", choices=HALVES, default="held-out")
    parser.add_argument("--strokes", choices=DISTORTIONS, nargs="+", default=list(DISTORTIONS))
    arguments, drawings = parser.parse_args(), defaultdict[str, list[Drawing]](list)
    for example in read_examples(arguments.file.read_bytes()):
        drawings[example.class_name].append(example.drawing)
    for distortion_name in arguments.strokes:
        distort, rng = DISTORTIONS[distortion_name], Random(1)
        classes = [
            [compute_features(Drawing.from_strokes(distort(drawing.strokes, rng))) for drawing in drawings[name]]
            for name in sorted(drawings)[HALVES[arguments.classes]]
        ]
        for (class_count, shot_count), peer_accuracy in PEER_ACCURACIES.items():
            eligible = [vectors for vectors in classes if len(vectors) > shot_count]
            if len(eligible) < class_count:
                parser.error(
                    f"{len(eligible)} classes have over {shot_count} drawings; expected at least {class_count}"
                )
            scores = [_run_episode(eligible, class_count, shot_count, seed) for seed in range(arguments.episodes)]
            result = f"{mean(scores):.1%} ± {stdev(scores) / sqrt(len(scores)):.1%}"
            peer = f" (peer: {peer_accuracy:.0%})" if distortion_name == "as drawn" else ""
            print(f"{distortion_name}, {class_count} classes of {shot_count}: {result}{peer}", flush=True)


if __name__ == "__main__":
    report_accuracy()
