import base64
import io

from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from pylab.ui.png import encode_png

PIXELS = [(255, 0, 0, 255), (0, 128, 64, 255), (0, 0, 0, 0)]


@given(st.lists(st.lists(st.integers(0, 2), min_size=3, max_size=3), min_size=1, max_size=5))
def test_encode_png_matches_pillow(rows):
    url = encode_png([bytes(row) for row in rows], bytes([255, 0, 0, 0, 128, 64]))
    image = Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGBA")
    assert image.size == (3, len(rows))
    assert image.tobytes() == bytes(channel for row in rows for index in row for channel in PIXELS[index])
