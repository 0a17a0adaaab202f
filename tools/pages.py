"""Renders `web/index.html` for the site and as the single file, each with its Content-Security-Policy."""

from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from string import Template

from tools.bootstrap import ROOT
from tools.web_manifest import MANIFEST_FILENAME, render_icon


def compute_integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def _render_inline(tag: str, text: str, attributes: str = "") -> tuple[str, str]:
    """Return an inline element and its hash source for the policy."""
    text = text.replace("<!--", r"\x3C!--") if tag == "script" else text
    return f"<{tag}{attributes}>{text}</{tag}>", f"'{compute_integrity(text.encode())}'"


def _build_policy(bundles: Mapping[str, str], default_sources: str, script_sources: str, extra_directives: str) -> str:
    """The sandbox frame inherits this policy. Its worker, like the single file's, has a `data:` URL."""
    frame_hash = _render_inline("script", bundles["frame"])[1]
    return (
        f"default-src {default_sources}; script-src {script_sources} {frame_hash} 'wasm-unsafe-eval'; "
        f"{extra_directives}; object-src 'none'; base-uri 'none'; form-action 'none'"
    )


def _render_page(policy: str, head: str, foot: str) -> bytes:
    small_icon = f"data:image/png;base64,{b64encode(render_icon(64)).decode()}"
    template = Template((ROOT / "web/index.html").read_text("utf-8"))
    return template.substitute(policy=policy, icon=small_icon, head=head, foot=foot).encode()


def render_site_page(bundles: Mapping[str, str]) -> bytes:
    startup_check, startup_check_hash = _render_inline("script", bundles["startup_check"])
    head = (
        f'<link id="styles" rel="stylesheet" href="{bundles["styles"]}">'
        f'<script id="main" type="module" src="{bundles["main"]}"></script>'
        f'<link rel="manifest" href="{MANIFEST_FILENAME}"><link rel="apple-touch-icon" href="icon-192.png">'
    )
    extra_directives = "worker-src 'self' data:; img-src 'self' data:"
    return _render_page(
        _build_policy(bundles, "'self'", f"'self' {startup_check_hash}", extra_directives), head, startup_check
    )


def render_single_file(bundles: Mapping[str, str], packs: Mapping[str, bytes], notices: str) -> bytes:
    startup_check, startup_check_hash = _render_inline("script", bundles["startup_check"])
    main, main_hash = _render_inline("script", bundles["main"], ' type="module"')
    styles, styles_hash = _render_inline("style", bundles["styles"])
    texts = {"licences": notices} | {f"pack-{name}": b64encode(packed).decode() for name, packed in packs.items()}
    data = "\n".join(f'<script type="text/plain" id="{name}">{text}</script>' for name, text in texts.items())
    extra_directives = f"worker-src data:; style-src {styles_hash}; img-src data:; font-src data:"
    policy = _build_policy(bundles, "'none'", f"{startup_check_hash} {main_hash}", extra_directives)
    return _render_page(policy, styles, f"{startup_check}\n{main}\n{data}")
