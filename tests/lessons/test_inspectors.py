import pytest

from tests.headless_driver import HeadlessDriver


@pytest.mark.parametrize(
    ("link", "actions", "expected"),
    [
        ("granary/last-desk", [], "Boss 1.00; 1.00 −1.50"),
        ("observatory/one-neuron", ["answer-giant"], "0.50; 0.50 0.10 0.95 0.72"),
        ("observatory/count-guess", [], "Boss 0.06; 0.87; 0.60 –"),
        ("granary/two-rows", ["answer-75", "train"], "safe side of both fences. Near a fence"),
    ],
)
def test_inspector_shows_displayed_network(link, actions, expected):
    driver = HeadlessDriver(link)
    driver.press(*actions, "dad", "tab-brain")
    assert expected in driver.get_text("sidebar")
