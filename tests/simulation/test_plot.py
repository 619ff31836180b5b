from itertools import combinations

import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg

from tablee import new_game, read_rules, simulate, speaking
from tablee.simulation.plot import draw
from tablee.simulation.remarks import rules_name
from tablee.simulation.result import seat_names


def drawn(game, players, presets, games):
    tables = [new_game(game, players, read_rules(preset, game)) for preset in presets]
    runs = [simulate(table, games, seed=1) for table in tables]
    with speaking("fr"):
        sheet = draw(runs, seat_names(runs[0].plan))
        FigureCanvasAgg(sheet).draw()
    return sheet


@pytest.mark.parametrize(
    "table",
    [
        ("bataille", 2, ["classic", "schoolyard"], 30_000),
        ("egyptienne", 10, ["big-table", "big-table"], 300),
        ("barbu", 4, ["club"], 10),
    ],
)
def test_every_axis_has_a_title_and_no_label_meets_another_or_leaves_the_sheet(table):
    sheet, labels = drawn(*table), []
    for panel in sheet.axes:
        assert panel.get_xlabel()
        assert panel.get_ylabel()
        labels += [*panel.texts, panel.xaxis.label, panel.yaxis.label]
    boxes = [label.get_window_extent() for label in labels]
    assert len(boxes) > 15
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all(box.x0 >= 0 and box.x1 <= sheet.bbox.x1 for box in boxes)


def test_the_legend_names_the_rules_and_the_tail_that_is_left_off():
    sheet = drawn("bataille", 2, ["classic", "schoolyard"], 3000)
    names = [text.get_text() for text in sheet.subfigs[0].legends[0].texts]
    assert names == ["(1) Classique", "(2) Cour de récré"]
    assert "hors du cadre" in sheet.axes[0].get_legend().texts[1].get_text()


def test_rules_that_are_no_preset_are_named_by_what_was_changed():
    own = {"jacks": {"points": {"J": 10}, "title": "No jacks"}}
    rules = {"contracts": ["barbu", "jacks"], "points": {"king": 50}, "own": own}
    assert rules_name(new_game("barbu", 4, rules | {"sweep": ["jacks"]})) == (
        "Contracts: Barbu, No jacks · Sweep: No jacks · The king of hearts: 50"
        " · Your own contracts: No jacks (10 points per jack)"
    )
