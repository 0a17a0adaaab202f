"""The machine as an SVG: levers, wires, lamps and the gate."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lessons.lever_gate import scenery
from pylab.lessons.lever_gate.labels import LAMP_NAMES, LAMP_SPRITES, LEVER_SPRITES, format_half
from pylab.lessons.lever_gate.network import DIAL_WEIGHTS, GATE_LAMP, INITIAL_WEIGHT, Levers, evaluate_row, get_unit
from pylab.lessons.lever_gate.notebook import LEVER_NAMES

_LEVERS = ((20, 50), (20, 104))
_LAMPS = ((77, 52), (77, 106), (124, 74))
_DIAL = (108, 114)
_WIRES = (
    (("M30 52H70", (52, 52)), ("M30 106H36L63 56H70", (44, 90))),
    (("M30 52H36L63 102H70", (44, 68)), ("M30 106H70", (52, 106))),
    (("M84 52H100V71H117", (100, 52)), ("M84 106H92L100 114H104V106L100 102V78H117", None)),
)
"""For each lamp, the path of each wire into it, and where its weight is written."""


@dataclass
class MachineView:
    """The first `known_count` lamps show their true values; the others show the player's predictions, if any."""

    levers: Levers
    dial: float = INITIAL_WEIGHT
    known_count: int = 3
    is_covered: bool = False
    shows_numbers: bool = True
    is_blueprint: bool = False
    """Whether the machine is drawn as a plan on blue paper."""
    focused_lamp: int | None = None
    """The lamp that the speech is about."""
    sums: Sequence[float | None] = (None, None, None)
    lamps: Sequence[int | None] = (None, None, None)
    lever_handlers: Mapping[int, Callable[[], object]] = field(default_factory=dict)
    """The handler of each lever that can be pulled."""
    on_turn: Callable[[], object] | None = None
    highlighted_handle: str = ""
    """The handle to use next: `lever-0`, `lever-1` or `dial`."""

    def get_activation(self, lamp: int) -> int | None:
        return evaluate_row(self.levers, self.dial).lamps[lamp] if lamp < self.known_count else self.lamps[lamp]

    def get_sum(self, lamp: int) -> float | None:
        return evaluate_row(self.levers, self.dial).sums[lamp] if lamp < self.known_count else self.sums[lamp]

    def get_inputs(self, lamp: int) -> Sequence[int]:
        """Return the displayed inputs of `lamp`. An activation without a prediction counts as 0."""
        return [self.get_activation(i) or 0 for i in range(GATE_LAMP)] if lamp == GATE_LAMP else self.levers

    @property
    def is_open(self) -> bool:
        return self.known_count > GATE_LAMP and bool(self.get_activation(GATE_LAMP))


@ui.memoize_html
def _render_plate(css: str, x: int, y: int, width: int, text: str, indent: int = 0) -> Node:
    background = h.rect(x=x - width // 2, y=y - 5, width=width, height=10)
    return h.g(class_=["plate", css])[background, h.text(x=x + indent, y=y + 3)[text]]


@ui.memoize_html
def _render_wire(path: str, is_live: bool, is_negative: bool = False) -> Node:
    colour, width = ("#ff7a6b" if is_negative else ui.GOLD, "2.6") if is_live else ("#969eb6", "1.4")
    return h.g(fill="none", stroke_linejoin="round", stroke_width=width)[
        h.path(d=path, stroke="#16132a", stroke_width=4),
        h.path(d=path, stroke=colour),
        is_live and h.path(".sparks", d=path, stroke="white", stroke_dasharray="2 6"),
    ]


def _render_wiring(view: MachineView) -> Node:
    wires, tags = [], []
    for lamp, pair in enumerate(_WIRES):
        group = h.g(opacity=None if view.focused_lamp in (None, lamp) else "0.55")
        for (path, position), source, weight in zip(pair, view.get_inputs(lamp), get_unit(lamp, view.dial)):
            is_live = bool(source) and (view.is_blueprint or view.known_count > 0)
            wires.append(group[_render_wire(path, is_live, weight < 0)])
            if position and view.shows_numbers:
                tags.append(_render_plate("active" if is_live else "", *position, 14, f"+{format_half(weight)}"))
    return [wires, tags]


def _render_lamp(view: MachineView, lamp: int) -> Node:
    (x, y), activation, total = _LAMPS[lamp], view.get_activation(lamp), view.get_sum(lamp)
    is_predicted, prediction = lamp >= view.known_count, view.lamps[lamp]
    bulb = ui.render_svg_image(LAMP_SPRITES[activation or 0], x, y, 18, 24)
    glow = h.circle(cx=x, cy=y, r=15, fill="#ffcf3f55", stroke="#ffcf3f28", stroke_width=7)
    numbers = [
        _render_plate("sum", x, y - 19, 26, "?" if total is None else format_half(total)),
        _render_plate("bias", x, y + 18, 28, format_half(get_unit(lamp)[-1]), indent=4),
        ui.render_svg_image("gatehouse-coin", x - 10, y + 18, 8),
    ]
    mark = ui.render_svg_image("mark-right" if prediction == activation else "mark-wrong", x + 11, y - 7, 10)
    badge = ui.render_svg_badge(lamp, x - 10, y - 8, 4.5)
    return h.g(class_=["lamp", bool(activation) and "lit", is_predicted and "predicted"])[
        glow if activation and not is_predicted else None,
        view.focused_lamp == lamp and ui.render_svg_rectangle("focus", x - 17, y - 27, 34, 52),
        h.g(opacity="0.45" if activation is None else None)[bulb],
        is_predicted and h.text(".question-mark", x=x, y=y + 4)["?"],
        badge if lamp < GATE_LAMP else ui.render_svg_image("gatehouse-open", x - 11, y - 7, 10),
        view.shows_numbers and numbers,
        not is_predicted and prediction is not None and mark,
    ]


def _render_dial(view: MachineView) -> Node:
    x, y = _DIAL
    needle = h.path(d=f"M{x - 3} {y - 7}l3 -7l3 7z", fill="#b3263a", stroke=ui.INK, stroke_width="0.6")
    is_focused = view.highlighted_handle == "dial" and not view.on_turn
    return [
        is_focused and ui.render_svg_rectangle("focus", x - 15, y - 15, 30, 30),
        ui.render_svg_image("gatehouse-dial", x, y, 28),
        h.g(class_=f"needle notch-{DIAL_WEIGHTS.index(view.dial)}")[needle],
        view.shows_numbers and h.text(".dial-value", x=x, y=y + 3)[format_half(view.dial)],
    ]


def _render_lever(view: MachineView, lever: int) -> Node:
    (x, y), pulled = _LEVERS[lever], view.levers[lever]
    text = f"{'AB'[lever]} = {pulled}" if view.shows_numbers else "AB"[lever]
    plate = _render_plate("active" if pulled else "", x, y + 22, 26, text)
    return [ui.render_svg_image(LEVER_SPRITES[pulled], x, y, 24, 32), plate]


def _iter_descriptions(view: MachineView) -> Iterator[str]:
    """Yield the sentences of the picture's text alternative."""
    yield _("Lever A is {a}. Lever B is {b}.", a=view.levers[0], b=view.levers[1])
    for lamp in range(0 if view.is_covered else len(_LAMPS)):
        first, second, bias = map(format_half, get_unit(lamp, view.dial))
        name, total, is_lit = _(LAMP_NAMES[lamp]), format_half(view.get_sum(lamp) or 0), view.get_activation(lamp)
        yield _("{lamp}: wires {first} and {second}, toll {toll}.", lamp=name, first=first, second=second, toll=bias)
        if lamp < view.known_count:
            message = _("Its sum is {sum}. It is lit.") if is_lit else _("Its sum is {sum}. It is dark.")
            yield message.format(sum=total)
    yield _("The gate is open.") if view.is_open else _("The gate is shut.")


def _render_handles(view: MachineView) -> Iterator[Node]:
    """Render transparent buttons over the levers and the dial."""

    def render_handle(name: str, label: str, on_press: Callable[[], object], pressed: bool | None = None) -> Node:
        css = f"handle handle-{name}" + " highlighted" * (view.highlighted_handle == name)
        return ui.render_overlay_button(f"grab-{name}", label, on_press, css, pressed=pressed)

    for i, on_pull in view.lever_handlers.items():
        yield render_handle(f"lever-{i}", _(LEVER_NAMES[i]), on_pull, bool(view.levers[i]))
    if view.on_turn:
        yield render_handle("dial", _("Turn the dial"), view.on_turn)


def render_machine(view: MachineView) -> Node:
    mechanism = [_render_wiring(view), [_render_lamp(view, lamp) for lamp in range(len(_LAMPS))], _render_dial(view)]
    leads = [_render_wire(f"M30 {y + 2}H44", bool(pulled)) for (_x, y), pulled in zip(_LEVERS, view.levers)]
    parts = [
        scenery.render_backdrop(),
        scenery.render_cabinet(view.is_blueprint),
        h.g(".wide-layout")[_render_wire("M131 74H149V48H162", view.is_open)],
        h.g(".narrow-layout")[_render_wire("M131 74H143V158H128", view.is_open)],
        scenery.render_portcullis(view.is_open),
        h.g[[leads, ui.render_svg_image("gatehouse-lid", 90, 78, 100, 108)] if view.is_covered else mechanism],
        [_render_lever(view, lever) for lever in range(len(_LEVERS))],
    ]
    picture = ui.render_svg("", scenery.WIDTH, scenery.HEIGHT, " ".join(_iter_descriptions(view)), parts)
    css = ["machine-diagram", view.is_blueprint and "blueprint"]
    return h.div(class_=css)[picture, h.div[_render_handles(view)]]
