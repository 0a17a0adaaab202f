"""A seeded driver that sends random presses, pointer events, text and reloads."""

import base64
import html
import random
import re

from pylab.storage.store import QUARANTINE_MARK
from tests.headless_driver import HeadlessDriver

TEXTS = ["", "Dolly", "<b>&{0}%s'\"", "-1", "0", "2.5", "1e999", "nan", "٣", "🐑" * 300, "a,b,kind\n1,2,x\n3,4,y\n"]
FILES = [b"", b"\xff\xfe\x00", b"{}", b"x;y;kind\n0,1;0,2;sheep\n0,9;0,8;zombie\n0,5;0,1;sheep\n0,3;0,9;zombie\n"]
KEYS = ["left", "right", "up", "down", "activate"]
RARE_ACTIONS = ("leave", "explore", "menu", "back", "mute", "dad", "brain", "levels", "stop")
MAX_INPUTS_PER_STEP = 400


class Fuzzer(HeadlessDriver):
    def __init__(self, seed, link, **options):
        self.rng, self.input_count, self.visited_steps = random.Random(seed), 0, set()
        super().__init__(link, **options)

    @property
    def location(self):
        """(place id, step id), or None in the world."""
        return self.runner and (self.runner.place.id, self.step_id)

    def generate_action(self, name):
        """Return an input for the control `name`. Its value is usually one that the control could send."""
        page = "".join(markup for markup in self.updates.values() if isinstance(markup, str))
        match = re.search(rf'<(\w+) [^>]*data-action="{re.escape(name)}"[^>]*>', page)
        tag, value = match[0] if match else "", self.rng.choice(TEXTS)
        if 'type="file"' in tag:
            value = f"{base64.b64encode(self.rng.choice(FILES)).decode()} {value}.csv"
        elif "data-ink-pad" in tag and self.rng.random() < 0.9:
            value = " ".join(str(self.rng.uniform(-0.1, 1.1)) for _ in range(self.rng.randint(1, 12)))
        elif 'type="range"' in tag and self.rng.random() < 0.9:
            value = str(self.rng.uniform(*(float(re.search(f' {bound}="(.*?)"', tag)[1]) for bound in ("min", "max"))))
        elif tag.startswith("<select") and self.rng.random() < 0.9:
            options = re.findall('value="(.*?)"', page[match.end() : page.index("</select>", match.end())])
            value = html.unescape(self.rng.choice(options))
        return {"action": name, "value": value}

    def generate_pointer_event(self, scene_size):
        x, y = (self.rng.uniform(-0.1, 1.1) * scene_size for _ in "xy")
        return {"pointer": self.rng.choice(["down", "down", "move", "up"]), "x": x, "y": y}

    def generate_input(self):
        sample, choice, scene = self.rng.random(), self.rng.choice, self.updates["scene"]
        if scene["kind"] == "world" and sample < 0.4:
            held_directions = choice([self.rng.sample(KEYS, 2), []])
            return choice([{"held_directions": held_directions}] * 2 + [self.generate_pointer_event(50)])
        if scene.get("interactive") and sample < 0.3:
            return {"key": choice(KEYS)} if self.rng.random() < 0.25 else self.generate_pointer_event(1)
        if sample > 0.8:
            names = self._find_primary_actions()
        else:
            names = [name for name in self.action_names if sample > 0.72 or name not in RARE_ACTIONS]
        return self.generate_action(choice(names or self.action_names))

    def _find_primary_actions(self):
        return re.findall(
            r'data-action="([^"]*)" data-autofocus', self.updates["dialog"] or self.updates["conversation"]
        )

    def send_random_inputs(self, total_input_count, place_id):
        """Send inputs until `input_count` reaches `total_input_count`, returning to `place_id` at random."""
        while self.input_count < total_input_count:
            batch = [self.generate_input() for _ in range(self.rng.choice([1, 1, 1, 2]))]
            self.input_count += len(batch)
            self.tick(self.rng.choice([0, 0.016, 0.25]), *batch)
            for _ in range(self.rng.choice([0, 0, 1, 8])):
                if self.needs_tick:
                    self.tick(0.25)
            self.visited_steps.add(self.location)
            score = re.sub('<span class="pile-name">.*?</span>', "", self.updates["score"])  # A name may be "nan".
            assert not re.search(r"\b(nan|inf)\b", score), score
            if self.rng.random() < 0.004:
                self.check_reload()
            if self.rng.random() < 0.004:
                self.check_step_can_be_left()
            if self.runner and self.rng.random() < 0.003:
                prefix, chapter_id = (
                    self.rng.choice(["", "", "class/"]),
                    self.rng.choice(self.get_chapter_ids() or [""]),
                )
                self.tick(0, {"link": f"{prefix}{self.runner.place.id}/{chapter_id}"})
            if (not self.runner or self.runner.place.id != place_id) and self.rng.random() < 0.1:
                self.tick(0, {"link": place_id}, {"action": "close"}, {"action": "talk"})

    def get_chapter_ids(self):
        return list(self.runner.lesson.listed_chapters)

    def check_step_can_be_left(self):
        """Assert that the step's own controls lead to another step, without the toolbar or the sidebar."""
        start = self.location
        self.tick(0, {"action": "close"})
        for input_index in range(MAX_INPUTS_PER_STEP):
            if not start or self.location != start:
                return
            markup = self.updates["dialog"] or "".join(
                self.updates[name] for name in ("conversation", "board", "score")
            )
            names = re.findall(r'data-action="([^"]*)"', markup)
            if self.rng.random() < 0.5:
                names = self._find_primary_actions() or names
            if self.updates["scene"].get("interactive") and self.rng.random() < 0.3:
                self.tap(self.rng.random(), self.rng.random())
            elif "stroke" in self.action_names and self.rng.random() < 0.5:
                self.tick(0, self.generate_action("stroke"))
            elif names:
                self.tick(0, self.generate_action(self.rng.choice(names)))
            for _ in range(20):
                if self.needs_tick:
                    self.tick(0.25)
            if input_index > MAX_INPUTS_PER_STEP // 10:  # The way on may appear only after a long job.
                self.wait_until_idle()
        raise AssertionError(f"dead end: still at {start} after {MAX_INPUTS_PER_STEP} inputs")

    def check_reload(self):
        """Assert that a reload quarantines no record and restores the step."""
        self.tick(0, {"held_directions": []})
        expected_location = self.runner and not self.runner.overlay and self.location
        self.reload()
        assert not [key for key in self.records if QUARANTINE_MARK in key]
        assert not expected_location or self.location == expected_location
