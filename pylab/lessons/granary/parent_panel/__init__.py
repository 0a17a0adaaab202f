"""The Granary's parent panel: mathematics, inspector and experiment card."""
