"""The drawer's rendering. `screen.render_screen` composes the other modules."""
