"""The web app manifest and its icons."""

import json
from io import BytesIO

from PIL import Image

from tools.packs import Files
from tools.sprites import load_sprites

MANIFEST_FILENAME = "craftlab-manifest.json"
"""IIS has no default content type for `.webmanifest`."""
_ICON_SIZES = (192, 512)
_SAFE_ZONE_FRACTION = 0.7
"""The fraction of a maskable icon that no launcher crops."""


def render_icon(size: int) -> bytes:
    """Return a PNG of the Golem, `size` pixels square."""
    golem, image = load_sprites()["golem"][0], Image.new("RGBA", (size, size), "#a9c94f")
    scale = max(1, round(size * _SAFE_ZONE_FRACTION / max(golem.size)))
    scaled = golem.resize((golem.width * scale, golem.height * scale), Image.Resampling.NEAREST)
    image.alpha_composite(scaled, ((size - scaled.width) // 2, (size - scaled.height) // 2))
    image.save(png := BytesIO(), "PNG")
    return png.getvalue()


def build_manifest_files() -> Files:
    manifest = {
        "name": "Craft Lab World",
        "short_name": "Craft Lab",
        "start_url": ".",
        "display": "standalone",
        "background_color": "#2c5a40",
        "theme_color": "#4f3122",
        "icons": [
            {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size in _ICON_SIZES
            for purpose in ("any", "maskable")
        ],
    }
    return {
        MANIFEST_FILENAME: json.dumps(manifest).encode(),
        **{f"icon-{size}.png": render_icon(size) for size in _ICON_SIZES},
    }
