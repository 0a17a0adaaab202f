"""SVG and MathML output: network diagrams, charts, thumbnails and equations."""
