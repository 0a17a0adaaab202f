import re

import pytest

from tests.lessons.walks import load_walk

# A sprite's bounding box is that of the whole atlas, so its centre comes from its attributes.
GET_CENTRE = """sprite => {
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map(name => Number(sprite.getAttribute(name)));
  const centre = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(sprite.ownerSVGElement.getScreenCTM());
  return [centre.x, centre.y];
}"""


@pytest.mark.extended
def test_record_prints_on_at_most_two_pages(open_game):
    game = open_game("lever-gate/arrive", reduced_motion="reduce")
    for action in load_walk("lever-gate")[:-1]:
        game.perform(action)
    game.page.evaluate("() => { window.print = () => {} }")
    game.press("record")
    assert game.find_accessibility_violations() == []
    game.press("print")
    assert "FAIL" in game.get_text("#print-area")
    assert 1 <= len(re.findall(rb"/Type /Page\b", game.page.pdf(format="A4"))) <= 2


@pytest.mark.extended
def test_touch_targets_match_drawn_levers(open_game):
    game = open_game("lever-gate/end", size="phone", input_device="touch")
    for levers_up, is_open in ((2, True), (1, False)):
        levers = game.page.locator(".machine-diagram use[href='#s-gatehouse-lever-up']")
        assert levers.count() == levers_up
        game.page.touchscreen.tap(*levers.first.evaluate(GET_CENTRE))
        game.wait_until_idle()
        assert game.page.locator(".portcullis.open").count() == is_open
    for handle in game.page.locator(".handle").all():
        assert min(handle.bounding_box()[side] for side in ("width", "height")) >= 48
    game.press("record")
    assert game.page.evaluate("[...document.querySelectorAll('.table')].every(t => t.scrollWidth <= t.clientWidth)")
