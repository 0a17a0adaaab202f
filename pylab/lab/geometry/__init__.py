"""The 2D geometry of networks: decision boundaries, viewports and projections."""
