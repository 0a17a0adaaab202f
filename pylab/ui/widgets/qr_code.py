"""QR codes as inline SVG."""

import htpy as h
from htpy import Node

from pylab.ui.widgets.controls import memoize_html

_QUIET_ZONE_MODULES = 4


@memoize_html
def render_qr_code(text: str, label: str) -> Node:
    """Render `text` as a QR code. `label` is its translated text alternative."""
    import segno  # Deferred, since start-up does not need it.

    rows = list(segno.make_qr(text, error="m").matrix_iter(border=_QUIET_ZONE_MODULES))
    path = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark)
    return h.svg(".qr", viewBox=f"0 0 {len(rows)} {len(rows)}", role="img", aria_label=label)[
        h.rect(width=len(rows), height=len(rows), fill="white"), h.path(d=path)
    ]
