"""HTML controls and small inline graphics."""
