"""The lab's charts are read back from the screen, and held to the games in its CSV."""

import re
from itertools import accumulate
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.web.devices import DESK, button, pick_preset
from tests.web.lab import address, csv_of, drawn, saved, topic

SHORT = {"battle": "one-down", "deck": 32, "max_rounds": 25}


def assert_shows(page, name, samples):
    """Every game is in a bar of the right height, or in the note under the chart."""
    notes = " ".join(topic(page, name).locator(".plot small").all_inner_texts())
    tails = re.findall(r"(\d+) games? \(.*?\) (?:is|are) off the chart, at ([\d,]+) or more", notes)
    widths, left_off = set(), []
    for series, values in zip(drawn(page, name), samples, strict=True):
        edges = [(round(bar["left"]), round(bar["right"])) for bar in series["bars"]]
        counts = [sum(left <= value < right for value in values) for left, right in edges]
        heights = [bar["percent"] for bar in series["bars"]]
        assert heights == pytest.approx([100 * n / len(values) for n in counts], abs=0.02)
        assert all(abs(bar["foot"]) < 0.02 for bar in series["bars"])
        widths |= {right - left for left, right in edges}
        if missing := len(values) - sum(counts):
            left_off.append((missing, values))
    assert len(widths) == 1
    for (missing, values), (count, end) in zip(left_off, tails, strict=True):
        assert missing == int(count) == sum(v >= int(end.replace(",", "")) for v in values)
    return len(tails)


@pytest.mark.parametrize("other", [None, "Short, for children"], ids=["default", "short"])
def test_the_lengths_of_two_variants_are_drawn_as_the_csv_has_them(device, other):
    desk = device(DESK)
    desk.goto("/lab")
    button(desk, "Compare with other rules").click()
    if other:
        variant = desk.locator(".variant").nth(1)
        variant.locator("> summary").click()
        pick_preset(variant, other)
    desk.get_by_label("Seed").fill("1")
    button(desk, "Play them all").click()
    topic(desk, "lengths")

    files = dict(csv_of(desk, letter) for letter in "AB")
    lengths = [[int(r["Cards turned"]) for r in rows if r["Won by"]] for rows in files.values()]
    shorter, longer = sorted(sum(flips) / len(flips) for flips in lengths)
    assert longer > 2 * shorter
    assert assert_shows(desk, "lengths", lengths) > 0


def test_the_aces_and_the_running_frequency_are_drawn_as_the_csv_has_them(device):
    phone = device()
    phone.goto(address("bataille", 100, {}, SHORT))
    charts = zip("AB", drawn(phone, "aces"), drawn(phone, "running"), strict=True)
    for column, (letter, aces, running) in enumerate(charts):
        rows = csv_of(phone, letter)[1]
        packs = [
            (int(row[f"Aces of player {n}"]), f"Player {n}" in row["Won by"])
            for row in rows
            for n in (1, 2)
        ]
        assert len(aces["bars"]) == 5
        for bar in aces["bars"]:
            count = round((bar["left"] + bar["right"]) / 2)
            wins = [won for dealt, won in packs if dealt == count]
            assert bar["percent"] == pytest.approx(100 * sum(wins) / len(wins), abs=0.6)  # a stroke
            cell = phone.get_by_role("row", name=f"With {count} ace").locator("td").nth(column)
            expect(cell).to_contain_text(f"{sum(wins)} of {len(wins)}")

        so_far = accumulate("Player 1" in row["Won by"] for row in rows)
        expected = [(games, 100 * wins / games) for games, wins in enumerate(so_far, 1)]
        assert running["curve"] == [pytest.approx(point, abs=0.05) for point in expected]


def test_barbus_scores_are_drawn_as_the_csv_has_them_and_its_ties_are_told(device):
    phone = device()
    queens = {"contracts": ["queens"], "deck": 32}
    phone.goto(address("barbu", 300, queens, {"winner": "highest"}, seats=4))
    wins = topic(phone, "wins")
    files = [csv_of(phone, letter)[1] for letter in "AB"]
    assert_shows(phone, "scores", [[float(r["Score of player 1"]) for r in rows] for rows in files])

    ties = sum("+" in row["Won by"] for row in files[0])
    assert ties > 0
    expect(wins.get_by_role("row", name="Ties").locator("td").first).to_contain_text(
        f"{ties} of 300"
    )
    expect(wins).to_contain_text("can add up to more than 100%")


def test_a_saved_chart_stands_alone_and_the_page_prints_without_its_controls(device):
    desk = device(DESK, locale="fr")
    desk.goto(address("bataille", 30, {}, {"deck": 32}, seed=42))
    topic(desk, "lengths")
    files = [saved(save) for save in button(desk, "Enregistrer ce graphique").all()]
    assert len({file.suggested_filename for file in files}) == 3
    for file, title in zip(files, desk.locator("figcaption").all_inner_texts(), strict=True):
        picture = ElementTree.parse(file.path()).getroot()
        assert picture.tag == "{http://www.w3.org/2000/svg}svg"
        text = " ".join(one.text for one in picture.findall(".//{*}text"))
        for words in f"Bataille · {title}", "A · Classique", "32 cartes", "30 parties, graine 42":
            assert words in text
        series = [g for g in picture.findall(".//{*}g") if "series" in g.get("class", "")]
        assert len({g.get("stroke") for g in series if len(g)}) == 2

    desk.emulate_media(media="print")
    expect(desk.locator("button:visible, input:visible, a:visible")).to_have_count(0)
    expect(desk.locator(".plot > svg:visible")).to_have_count(3)
    expect(desk.get_by_text(desk.url)).to_be_visible()
