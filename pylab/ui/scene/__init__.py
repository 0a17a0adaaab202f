"""Canvas scenes: fields, decision boundaries and their text descriptions."""
