"""The measure of a layout finds the faults that are planted for it, and no others."""

from tests.web.measuring import LONG_NAMES, faults_on

CUT = "display:block; overflow:hidden; white-space:nowrap;"
OVER = "position:absolute; top:0; left:0; pointer-events:none;"
VEIL = f"<div style='{OVER} width:200px; height:200px; background:red'></div>"
NAME = LONG_NAMES[0]


def card(left=0, width=60):
    return f"""<svg class='card bold' viewBox='0 0 100 140' width={width}
      style='{OVER} left:{left}px'>
      <rect width=100 height=140 fill=white /><path class=index d='M8 8h9' /></svg>"""


def tile(style, size=9):
    return f"""<span class=tile style='display:inline-block; {style}'>
      <svg width={size} height={size}></svg><svg width=9 height=9></svg></span>"""


PLANTED = {
    "clipped": [
        "<p style='margin-left:340px; white-space:nowrap'>Off the screen</p>",
        f"<p style='{CUT} width:60px; text-overflow:ellipsis'>This is no name</p>",
        f"<bdi style='{CUT} width:20px; text-overflow:ellipsis'>{NAME}</bdi>",
        f"<bdi style='{CUT} width:90px'>{NAME}</bdi>",
        "<p style='height:20px; overflow:auto'>Too low<br>to scroll</p>",
        card(left=330),
        tile("height:6px"),
    ],
    "covered": [
        f"Veiled{VEIL}",
        f"Words<span style='{OVER}'>Others</span>",
        f"<p style='width:90px; margin-top:60px; rotate:90deg'>Turned</p>{VEIL}",
        card() + card(left=10),
        card() + VEIL,
    ],
    "broken": ["<p style='width:30px; overflow-wrap:anywhere'>Players</p>"],
    "small": [
        "<p style='font-size:10px'>Tiny</p>",
        card(width=30),
        tile("", size=6),
        "<button style='height:30px'>Press</button>",
    ],
}
SOUND = [
    f"<bdi style='{CUT} width:90px; text-overflow:ellipsis'>{NAME}</bdi>",
    f"<p style='height:60px; overflow:auto'>{'A line<br>' * 90}</p>",
    card() + card(left=24),
    f"<div data-pile>{card()}{card()}</div>",
    f"Behind glass<div style='{OVER} width:200px; height:200px'></div>",
]


def test_each_planted_fault_is_found_and_a_sound_layout_has_none(device):
    page = device()

    def kinds_in(markup):
        page.set_content(f"""<!doctype html><meta name=viewport content='width=device-width'>
          <main class=table style='position:fixed; inset:0'>{markup}</main>""")
        return {fault.partition(":")[0] for fault in faults_on(page)}

    for kind, markups in PLANTED.items():
        for markup in markups:
            assert kinds_in(markup) == {kind}, markup
    for markup in SOUND:
        assert kinds_in(markup) == set(), markup
