"""Drives the game without a browser, through the same JSON API as the page."""

import base64
import html
import json
import re

from pylab.app import GameApi


class HeadlessDriver:
    def __init__(self, link="", records=None, languages=("en",), base_url="https://example.org/game/"):
        self.records, self.languages, self.base_url = dict(records or {}), languages, base_url
        self.today, self.build_id, self.picked_file = "2027-01-02", "build1", b""
        self.reload(link)

    def reload(self, link=""):
        """Restart from the stored records alone."""
        options = {"keys": list(self.records), "link": link, "base_url": self.base_url}
        options |= {"today": self.today, "build_id": self.build_id, "languages": self.languages}
        self.api = GameApi(json.dumps(options))
        self.updates, self.effects, self.read_keys = {}, [], []
        self.tick(0)

    def tick(self, seconds, *inputs):
        """Send one tick, and answer its requests for records and file chunks as the page does."""
        while True:
            response = json.loads(self.api.tick(seconds, json.dumps(inputs)))
            self.updates |= response["updates"]
            self.effects += response["effects"]
            self.records = {
                key: text for key, text in (self.records | response["storage_writes"]).items() if text is not None
            }
            self.needs_tick = response["needs_tick"]
            seconds, inputs = 0, [self._read_chunk(e) for e in response["effects"] if e["name"] == "read-file"]
            if keys := response["storage_reads"]:
                self.read_keys += keys
                inputs.append({"records": {key: self.records.get(key) for key in keys}})
            if not inputs:
                return

    def _read_chunk(self, effect):
        chunk = self.picked_file[effect["offset"] : effect["offset"] + effect["byte_count"]]
        return {"request_id": effect["request_id"], "file_chunk": base64.b64encode(chunk).decode()}

    def wait_until_idle(self):
        """Tick until no tick is needed, and return the game seconds during which no job ran."""
        seconds = 0.0
        while self.needs_tick:
            session = self.game.session
            seconds += 0 if session.jobs.active_job or session.transfers.active_job else 0.25
            self.tick(0.25)
            assert seconds < 120, "the game is not idle after 120 s"
        return seconds

    def press(self, *names, value="", wait=True):
        for name in names:
            assert name in self.action_names, f"{name} is not among {self.action_names}, at: {self.speech}"
            self.tick(0, {"action": name, "value": str(value)})
            if wait:
                self.wait_until_idle()

    def perform(self, action):
        """Perform one entry of a walkthrough: an action name, a point to tap, a stroke, or a function of this driver.

        A stroke is a list of [x, y] fractions of the drawing pad, with y downwards.
        """
        if callable(action):
            action(self)
        elif isinstance(action, str):
            self.press(action)
        elif isinstance(action[0], list):
            self.press("stroke", value=" ".join(str(value) for point in action for value in point))
        else:
            self.tap(*action)
            self.wait_until_idle()

    def get_last_effect(self, name):
        return [effect for effect in self.effects if effect["name"] == name][-1]

    def tap(self, x, y):
        self.drag((x, y))

    def drag(self, *points):
        events = [("down", points[0]), *(("move", point) for point in points[1:]), ("up", points[-1])]
        for phase, (x, y) in events:
            self.tick(0, {"pointer": phase, "x": x, "y": y})

    def press_keys(self, *keys):
        for key in keys:
            self.tick(0, {"key": key})

    def get_text(self, *regions):
        """Return the text of `regions`, or by default of all but the toolbar."""
        markup = " ".join(
            self.updates[name] for name in regions or ("board", "score", "conversation", "sidebar", "dialog", "notice")
        )
        return " ".join(html.unescape(re.sub(r"<[^>]*>", "", re.sub(r"</(?!b>|span>)", " </", markup))).split())

    def get_items(self, item_type):
        return [item for item in self.updates["scene"].get("items", []) if item["type"] == item_type]

    @property
    def game(self):
        return self.api._game_loop

    @property
    def runner(self):
        return self.game.runner

    @property
    def step_id(self):
        return self.runner.step.id

    @property
    def action_names(self):
        return list(self.game.render_result.action_handlers)

    @property
    def speech(self):
        return html.unescape(re.search(r'id="speech-text"[^>]*>(.*?)</p>', self.updates["conversation"])[1])
