"""Matches under random rules, and the ways in which people write them down."""

import csv
import io
from itertools import accumulate
from random import Random
from typing import NamedTuple

import openpyxl

from tablee import Barbu, BarbuRules, speaking
from tablee.games.barbu.contracts import BUILT_IN, CLASSIC
from tablee.language.barbu.contracts import contract_title
from tests.scorepad.scorer import watched_deals

NAMES = [
    "Ana",
    "Bo",
    "Cy",
    "Di",
    "Zoé",
    "Léo",
    "Mamie",
    "Papa",
    "Jean-Luc",
    "Inès",
    "Tom",
    "Max",
    "Éva",
    "Noé",
    "Lou",
]
ODD_NAMES = [
    "Note",
    "Barbu",
    "Rang",
    "Tour",
    "Joueur 2",
    "007",
    "N",
    "Le Roi",
    "Der",
    "Obs",
    "J.B.",
]
UNKNOWN = [
    "Bukken",
    "Klaveren",
    "Vrouwen",
    "Heer",
    "Slagen",
    "Schoppen",
    "Boeren",
    "Troef",
    "Laatste",
    "Alles",
    "Zeven",
]
PRICES = {
    "trick": [1, 2, 5, 10],
    "heart": [1, 2, 5, 10],
    "queen": [4, 6, 10, 20, 25],
    "king": [16, 20, 40, 50, 80, 100],
    "first": [10, 20, 40],
    "last": [10, 20, 40],
}


class Match(NamedTuple):
    rules: BarbuRules
    deals: list
    totals: list
    winners: list


def random_match(rng):
    """At least two contracts in three are penalties."""
    others = [name for name in BUILT_IN if name not in CLASSIC]
    gains = {"most-tricks", "trumps", "domino"}
    contracts = list(gains)
    while 3 * len(gains & set(contracts)) > len(contracts):
        contracts = rng.sample(CLASSIC, rng.choice([3, 4, 5, 5, 5]))
        contracts += rng.sample(others, rng.choice([0, 0, 1, 2, 3]))
    if rng.random() < 0.6:
        contracts.sort(key=list(BUILT_IN).index)
    winner = rng.choice(["lowest", "highest"])
    order = rng.choice(["fixed", "fixed", "chosen", "chosen", "chosen-by-all"])
    options = {"contracts": contracts, "winner": winner, "order": order}
    options["deck"] = rng.choice([52, 52, 32])
    if order != "fixed":
        options |= rng.choice([{}, {"chooser_doubles": True}, {"doubling": "club"}])
    if rng.random() < 0.5:
        sign = 1 if winner == "lowest" else -1
        options["points"] = {key: sign * rng.choice(each) for key, each in PRICES.items()}
    if rng.random() < 0.2:
        options["sweep"] = [name for name in ("hearts", "tricks") if name in contracts]
    game = Barbu(rng.choice([3, 4, 4, 4, 4, 5, 6]), BarbuRules.from_options(options))
    deals = [scored for *_, scored in watched_deals(game, rng.random(), most=100)]
    summary = game.summary()
    return Match(game.rules, deals, list(summary["scores"]), list(summary["winners"]))


class Written(NamedTuple):
    file: bytes
    names: list
    is_running: bool
    is_turned: bool
    text: str


def written_down(match, rng):
    seats, is_running, is_turned = range(len(match.totals)), rng.random() < 0.3, rng.random() < 0.3
    names = rng.sample(NAMES, len(seats))
    if rng.random() < 0.15:
        names[rng.choice(seats)] = rng.choice(ODD_NAMES)
    elif rng.random() < 0.05:
        names = [f"Joueur {seat + 1}" for seat in seats]
    points = [[deal.scores[seat] for deal in match.deals] for seat in seats]
    if is_running:
        points = [list(accumulate(column)) for column in points]
    corner, titles = _titles(match, is_turned, rng)
    columns = [[corner, *titles]]
    has_two_each, zero = not is_running and rng.random() < 0.06, rng.choice([0, 0, 0, "", "-"])
    for name, column in zip(names, points, strict=True):
        columns.append([name, *(one or (0 if is_running else zero) for one in column)])
        columns += [["Cumul", *accumulate(column)]] * has_two_each
    before, after = _extra_columns(match, names, points, rng)
    rows = [list(row) for row in zip(*before, *columns, *after, strict=True)]

    def beside_the_deals(title, figures):
        cells = [cell for one in figures for cell in [one, *[""] * has_two_each]]
        return [""] * len(before) + [title, *cells] + [""] * len(after)

    if rng.random() < 0.4:
        title = rng.choice(["Total", "TOTAL", "Totaux", "Résultat", "Score final", "Ensemble"])
        rows.insert(1 if rng.random() < 0.15 else len(rows), beside_the_deals(title, match.totals))
    best = match.totals[match.winners[0]]
    gaps = [abs(total - best) for total in match.totals]
    ranks = [1 + sum(other < gap for other in gaps) for gap in gaps]
    for title, figures in (("Écart", gaps), (rng.choice(["Rang", "Classement"]), ranks)):
        rows += [beside_the_deals(title, figures)] * (rng.random() < 0.1)
    if is_turned:
        rows = [list(row) for row in zip(*rows, strict=True)]
    if rng.random() < 0.1:
        rng.choice(rows[1:]).extend(["", "encore le roi !"])
    above = [[], [], [["Barbu"]], [["Barbu de Noël", "", "chez Mamie"], []], [["Soirée", 3]]]
    rows = rng.choice(above) + rows + rng.choice([[], [], [], [[], ["Merci à tous !"]]])
    margin = [""] * (rng.random() < 0.15)
    rows = [margin + row for row in rows]
    text = _as_csv(rows, ";")
    file = _as_workbook(rows) if rng.random() < 0.2 else _as_csv(rows, rng.choice(";,\t")).encode()
    return Written(file, names, is_running, is_turned, text)


def _titles(match, is_turned, rng):
    numbers, kind = range(1, len(match.deals) + 1), rng.random()
    corners = ["", "Joueur", "Nom"] if is_turned else ["", "Contrat", "contract", "Jeu"]
    if kind < 0.2:
        numbered = rng.choice([list(numbers), [f"Manche {n}" for n in numbers]])
        return rng.choice(["", "Manche", "Round"]), numbered
    if kind < 0.35:
        own = dict(zip(BUILT_IN, rng.sample(UNKNOWN, len(BUILT_IN)), strict=True))
        return rng.choice(corners), [own[deal.contract] for deal in match.deals]
    with speaking(rng.choice(["en", "fr"])):
        titles = [contract_title(deal.contract, match.rules) for deal in match.deals]
    return rng.choice([*corners, "Contrat", "Barbu", "Date 3 mai"]), titles


def _extra_columns(match, names, points, rng):
    numbers = range(1, len(match.deals) + 1)
    setup = Barbu(len(names), match.rules).setup
    charges = [setup.contracts[deal.contract].charges for deal in match.deals]
    prices = [abs(one[0].price) if sum(bool(c.items) for c in one) == 1 else "" for one in charges]
    choosers = [names[(n - 1) % len(names)] for n in numbers]
    before = [["N°", *numbers], ["Partie", *(1 for _ in numbers)], ["Donneur", *choosers]]
    after = [
        [
            rng.choice(["Total", "Somme", "Contrôle", "Ensemble"]),
            *map(sum, zip(*points, strict=True)),
        ],
        ["Points", *prices],
        ["Choisi par", *choosers],
        ["Remarques", *(rng.choice(["", "", "bien joué"]) for _ in numbers)],
    ]
    return [[column for column in each if rng.random() < 0.1] for each in (before, after)]


def _as_csv(rows, separator):
    mark, text = "." if separator == "," else ",", io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [f"{cell:g}".replace(".", mark) if isinstance(cell, float) else cell for cell in row]
        for row in rows
    )
    return text.getvalue()


def _as_workbook(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append([None if cell == "" else cell for cell in row])
    book.save(file)
    return file.getvalue()


def sheets(seed, matches, ways):
    rng = Random(seed)
    for _ in range(matches):
        match = random_match(rng)
        for _ in range(ways):
            yield match, written_down(match, rng)
