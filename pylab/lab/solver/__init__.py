"""The solver, which searches for a network that classifies every row. `search.solve` is its entry point."""
