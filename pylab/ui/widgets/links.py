"""Links for other devices, and the button that copies them."""

from htpy import Node

from pylab.i18n import _
from pylab.runtime.session import Session
from pylab.ui.widgets.actions import bind_action
from pylab.ui.widgets.controls import render_button


def get_public_url(page_url: str) -> str:
    """Return `page_url` without its credentials, query and fragment, or "" if it is a file or a loopback address."""
    scheme, _separator, remainder = page_url.partition("#")[0].partition("?")[0].partition("://")
    authority, _slash, path = remainder.partition("/")
    host = authority.rpartition("@")[2]
    hostname = host.partition(":")[0]
    is_ipv4_loopback = hostname.startswith("127.") and hostname.replace(".", "").isdecimal()
    is_local = is_ipv4_loopback or host.startswith("[::1]") or hostname.rpartition(".")[2] in ("localhost", "")
    return f"{scheme}://{host}/{path}" if scheme in ("http", "https") and not is_local else ""


def build_link(session: Session, route: str) -> str:
    """Return the URL of `route`. If the game is not on a public host, return only `#route`, as a code to paste."""
    return f"{get_public_url(session.base_url)}#{route}"


def is_code(link: str) -> bool:
    """Return whether `link`, from `build_link`, is a code rather than a URL."""
    return link.startswith("#")


def describe_code() -> str:
    return _("Open the other game's menu. Paste this code there.")


def render_copy_button(session: Session, name: str, link: str, *, primary: bool = False, css: str = "") -> Node:
    """Return a button that copies `link`, and shows a notice once the page reports whether that worked."""
    result_action = f"{name}-result"

    def copy_link() -> None:
        session.effects.emit("copy", text=link, result_action=result_action)

    def show_result(result: str) -> None:
        if result == "copied":
            session.notice = _("Copied! Now paste it in a message.")
        else:
            session.notice = _("This browser would not copy it. Select it and copy it yourself.")

    label = _("Copy the code") if is_code(link) else _("Copy the link")
    button = render_button(name, label, copy_link, icon="icon-copy", primary=primary, css=css)
    return bind_action(result_action, show_result, button)
