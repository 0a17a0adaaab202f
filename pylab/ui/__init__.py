"""Rendering shared by lessons and dialogs: widgets, canvas scenes and SVG plots."""
