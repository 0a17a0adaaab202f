from tests.lessons.walks import open_step


def test_paused_animation_keeps_its_position_after_reload():
    driver = open_step("granary", "glide")
    assert (driver.runner.animation.fraction, "next" in driver.action_names) == (0, False)
    driver.press("share", value=0.5)
    driver.reload()
    assert (driver.runner.animation.fraction, "next" in driver.action_names) == (0.5, False)
    driver.press("glide")
    driver.reload()
    assert (driver.runner.animation.fraction, driver.action_names.count("glide")) == (1, 0)
