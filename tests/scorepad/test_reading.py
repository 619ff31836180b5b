import cProfile
import pstats
from contextlib import suppress

import pytest

from tablee import TableeError
from tablee.scorepad.files.cells import read_points
from tablee.scorepad.files.grid import MAX_SHEET
from tests.helpers import refused
from tests.scorepad.files import marked
from tests.scorepad.files import sure_sheet as read

CLEAN = "contract,Ana,Zoé,Cy\nhearts,65,0,0\nmost-tricks,-25,-12.5,-35\ndomino,-40,0,40\n"
FRENCH = "Contrat;Ana;Zoé;Cy\nPas de cœurs;65;0;0\nPlus de levées;-25;-12,5;-35\nDomino;-40;0;40\n"


def deals_of(sheet):
    return [(deal.contract, deal.scores) for deal in sheet.deals]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (FRENCH, "cp1252"),
        (FRENCH.replace(";", "\t").replace("\n", "\r\n"), "utf-16"),
        ("sep=;\n" + FRENCH, "utf-8-sig"),
        (FRENCH.replace("\n", "\r"), "utf-8"),
        (CLEAN.replace("-12.5", '"-12,5"'), "utf-8"),
        ("Noël, première manche;;;\n\n;;;\n" + FRENCH, "utf-8"),
        ("".join(f";{line};;\n;;;\n" for line in FRENCH.replace(";", ";;").splitlines()), "utf-8"),
        (FRENCH.replace(";0", ";"), "utf-8"),
        (FRENCH.replace(";0", ";-"), "utf-8"),
        (FRENCH.replace("-25", "– 25").replace("-35", "−35").replace(";40", ";+40"), "utf-8"),
        (FRENCH + "TOTAL;0;-12,5;5\n", "utf-8"),
        (FRENCH.replace("Pas de cœurs", "PAS DE COEURS").replace("levées", "levees"), "utf-8"),
        (FRENCH.replace("Contrat", "MANCHE").replace(";", " ; "), "utf-8"),
        (FRENCH.replace("Zoé", "Zoe\u0301"), "utf-8"),
        (FRENCH + "Salade;;;\nMerci Mamie\n", "utf-8"),
        ("".join(f"{n or 'Manche'};{row}\n" for n, row in enumerate(FRENCH.splitlines())), "utf-8"),
        ("".join(f"{n or ''},{row}\n" for n, row in enumerate(CLEAN.splitlines())), "utf-8"),
    ],
)
def test_a_sheet_as_people_save_it_reads_like_a_clean_one(text, encoding):
    sheet, clean = read(text, encoding=encoding), read(CLEAN)
    assert (sheet.players, deals_of(sheet)) == (clean.players, deals_of(clean))
    assert sheet.totals() == [0, -12.5, 5]


@pytest.mark.parametrize(
    ("text", "value"),
    [("(25)", -25), ("25-", -25), ("1 200", 1200), ("1.234,5", 1234.5), ("2½", 2.5), ("5,00", 5)],
)
def test_other_ways_to_write_points(text, value):
    assert read_points(text) == value


@pytest.mark.parametrize(
    ("text", "code", "saying"),
    [
        (CLEAN.replace("65", "6x5"), "bad_points", "Cell B2 (Ana): “6x5”"),
        (CLEAN.replace("65", "nan"), "bad_points", "Cell B2"),
        (CLEAN.replace("65", "6.3"), "bad_points", "Cell B2"),
        (CLEAN.replace("65", "1.500"), "ambiguous_points", "Cell B2"),
        (CLEAN.replace("-12.5", "-12,5"), "no_heading", "Cell E3"),
        ("contract,A,B,C,D\nbarbu,80,0,0,1O\n", "bad_points", "Cell E2"),
        ("contract,A,B,notes\nbarbu,80,0,\n", "player_count", "not 2"),
        (CLEAN.replace("domino", ""), "in_doubt", "deal 4"),
        (CLEAN.replace("Cy", "Ana"), "name_taken", "Cell D1"),
        (CLEAN + "Total,0,-12.5,6\n", "wrong_total", "Cell D5 (Cy)"),
        ("contract,A,B,C,Total\nbarbu,80,0,0,70\n", "wrong_total", "Cell E2"),
        ("contract,chooser,A,B,C\nbarbu,D,80,0,0\n", "unknown_chooser", "Cell B2"),
        ("Dear Ana, Bo and Cy,\nsee you at 8, then\n", "no_header", ""),
        (CLEAN.replace("65", "#DIV/0!"), "broken_formula", "Cell B2 (Ana)"),
        ("\n\n", "empty_file", ""),
        ("PK\x03\x04\x00\x00", "bad_workbook", ""),
        ("\x00\x01\x02\x03\x00", "binary_file", ""),
        pytest.param(CLEAN + "barbu,80,0,0\n" * 500, "too_many_deals", "500", id="long"),
        pytest.param(CLEAN + "1," * 60_000, "too_many_cells", "50,000", id="wide"),
        pytest.param(CLEAN + " " * MAX_SHEET, "too_large", "2,000,000", id="large"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_place(text, code, saying):
    with refused(code, saying):
        read(text)


DEALS = "Plis;20;15;30;0\nCœurs;5;30;10;20\nDames;20;20;20;20\n"
HEADER = "Contrat;Ana;Bo;Cy;Di\n"
RUNNING = "Plis;20;15;30;0\nCœurs;25;45;40;20\nDames;45;65;60;40\n"


def beside(heading, *cells):
    rows = zip((HEADER + DEALS).splitlines(), (heading, *cells), strict=True)
    return "".join(f"{row};{cell}\n" for row, cell in rows)


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        (HEADER.replace("Contrat", "") + DEALS, ""),
        ("Barbu de Noël\n" + HEADER.replace("Contrat", "Jeu") + DEALS, ""),
        (HEADER + DEALS.replace("Dames", HEADER + "Dames"), ""),
        (HEADER + DEALS.replace("Dames", "\nPage 2\n" + HEADER + "Dames"), "5:out"),
        ("Contrat;Prix\nPlis;5\nDames;20\n\n" + HEADER + DEALS, ""),
        (beside("Observations", "", "", ""), "F:out"),
        (beside("Vérif.", "OK", "OK", "OK"), "F:out"),
        (beside("Total manche", 65, 65, 80), "F:total"),
        (beside("Contrôle", 65, 65, 80), "F:total"),
        (beside("Tout le monde", 65, 65, 80), "F:total"),
        (beside("Écart", 0, 0, 0), "F:out"),
        (beside("Eve", "", "", ""), "F:out"),  # the deals add up for four, and not for five
        (beside("Qui a triché", "Bo", "", "personne"), "F:out"),
        (beside("Bon", "VRAI", "VRAI", "✓"), "F:out"),
        (HEADER + DEALS + "Classement;2e;4e;3e;1er\n", "5:out"),
        (HEADER + DEALS + ";2;4;3;1\n", "5:out"),
        (HEADER + DEALS + "Total;45;65;60;40\nPodium;2;4;3;1\n", "5:total 6:out"),
        (HEADER + DEALS + "Écart;5;25;20;0\nTotal;45;65;60;40\n", "5:out 6:total"),
        (HEADER + DEALS + "Moyenne;15;21,67;20;13,33\n", "5:out"),
        (HEADER + DEALS + "Résultat;45;65;60;40\n", "5:total"),
        (HEADER + DEALS + ";45;65;60;40\n", "5:total"),
        (
            HEADER
            + DEALS.replace("Dames", "Sous-total 1;25;45;40;20\nDames")
            + "Sous-total 2;20;20;20;20\nTotal général;45;65;60;40\n",
            "4:total 6:total 7:total",
        ),
        (
            HEADER + DEALS.replace("Dames", "Cumul;25;45;40;20\nDames") + "Cumul;45;65;60;40\n",
            "4:total 6:total",
        ),
        (HEADER + RUNNING, ""),
        (HEADER + RUNNING + "Total;45;65;60;40\n", "5:total"),
        (
            ";Ana;;Bo;;Cy;;Di;\n;Pts;Total;Pts;Total;Pts;Total;Pts;Total\n"
            "Plis;20;20;15;15;30;30;0;0\nCœurs;5;25;30;45;10;40;20;20\n"
            "Dames;20;45;20;65;20;60;20;40\n",
            "2:out C:total E:total G:total I:total",
        ),
        (";Plis;Cœurs;Dames\nAna;20;5;20\nBo;15;30;20\nCy;30;10;20\nDi;0;20;20\n", ""),
        (
            "N°;Joueur;Plis;Cœurs;Dames;Total;Rang\n1;Ana;20;5;20;45;2\n2;Bo;15;30;20;65;4\n"
            "3;Cy;30;10;20;60;3\n4;Di;0;20;20;40;1\n;Total;65;65;80;210;\n",
            "A:out F:total G:out 6:total",
        ),
        ("Contrat;Plis;Cœurs;Dames\nAna;20;25;45\nBo;15;45;65\nCy;30;40;60\nDi;0;20;40\n", ""),
    ],
)
def test_other_layouts_give_the_same_deals_and_mark_what_is_not_counted(text, marks):
    sheet = read(text)
    assert (sheet.players, deals_of(sheet)) == (
        ["Ana", "Bo", "Cy", "Di"],
        deals_of(read(HEADER + DEALS)),
    )
    assert marked(sheet) == marks


OWN_PRICES = "Plis;4;3;5;1\nCœurs;4;6;10;6\nDames;6;0;12;6\n"
DATED = "".join(f"{day} mai;{row}\n" for day in (3, 10) for row in DEALS.splitlines())


@pytest.mark.parametrize(
    ("text", "doubt", "answers", "totals"),
    [
        (HEADER.replace("Di", "Note") + OWN_PRICES, "player E", {"E": "player"}, [14, 9, 27, 13]),
        (HEADER.replace("Di", "Note") + OWN_PRICES, "player E", {"E": "out"}, [14, 9, 27]),
        (HEADER.replace("Di", "Di;Ed") + OWN_PRICES, "player F", {"F": "out"}, [14, 9, 27, 13]),
        (
            HEADER + DEALS + "Total;45;65;60;40\nBonus;0;0;9;0",
            "deal 6",
            {"_6": "deal"},
            [45, 65, 69, 40],
        ),
        (HEADER + DEALS + "Bonus;45;65;60;40", "deal 5", {"_5": "out"}, [45, 65, 60, 40]),
        (HEADER + DEALS + "\n" + HEADER + DEALS, "evening", {"evening": "all"}, [90, 130, 120, 80]),
        ("Date;" + HEADER + DATED, "evening", {"evening": "2"}, [45, 65, 60, 40]),
        (";A;B;C\nX;1;5;7\nY;4;1;7\nZ;8;3;2", "players", {"players": "rows"}, [13, 12, 13]),
        (
            HEADER + RUNNING + "Total;90;125;130;60",
            "running",
            {"running": "no"},
            [90, 125, 130, 60],
        ),
        (HEADER + "Plis;3;3;3;4\nCœurs;9;3;5;9", "running", {"running": "yes"}, [9, 3, 5, 9]),
        (HEADER + "Plis;3;3;3;4\nCœurs;9;3;5;9", "running", {"running": "no"}, [12, 6, 8, 13]),
    ],
)
def test_what_has_two_readings_is_asked_and_read_as_answered(text, doubt, answers, totals):
    with refused("in_doubt", doubt):
        read(text)
    assert read(text, **answers).totals() == totals


def test_any_mark_can_be_changed_and_a_false_total_is_refused():
    assert read(HEADER + DEALS, _3="out", E="out", running="no").totals() == [40, 35, 50]
    with refused("wrong_total", "Cell B4"):
        read(HEADER + DEALS, _4="total")
    with refused("bad_field", "answers.running"):
        read(HEADER + DEALS, running="perhaps")


@pytest.mark.parametrize(
    ("second", "evening", "code"),
    [
        (HEADER + DEALS, "3", "no_such_evening"),
        (HEADER.replace("Di", "Ed") + DEALS, "all", "other_players"),
        (HEADER + RUNNING, "all", "running_evenings"),
    ],
)
def test_evenings_that_cannot_be_added_up_are_refused(second, evening, code):
    with refused(code):
        read(HEADER + DEALS + "\n" + second, evening=evening)


@pytest.mark.parametrize(
    ("rows", "totals"),
    [
        ("Plis;-2;-4;-6;-14\nAtout;18;11;14;-4\nDames;12;5;8;-10\n", [12, 5, 8, -10]),
        ("Plis;20;15;30;0\nBarbu;;95;;\n", [20, 95, 30, 0]),
        ("Plis;3;3;3;4\nCœurs;9;3;5;9\nDames;9;7;9;9\n", [9, 7, 9, 9]),
    ],
)
def test_running_totals_are_known_at_the_club_with_gaps_and_at_unknown_prices(rows, totals):
    assert read(HEADER + rows).totals() == totals


def test_deals_that_only_happen_to_rise_are_not_running_totals():
    sheet = read(HEADER + "Plis;15;15;15;20\nDames;20;20;20;20\nSalade;70;70;70;80\n")
    assert (sheet.totals(), sheet.notes) == ([105, 105, 105, 120], [])


def test_an_empty_column_that_could_be_a_players_is_counted_and_named():
    sheet = read(HEADER.replace("Di", "Di;Eve") + "Plis;20;15;15;0\nDames;20;20;20;20\n")
    assert (sheet.players[-1], len(sheet.notes)) == ("Eve", 1)
    assert "“Eve” has no points at all" in str(sheet.notes[0])


def test_a_clubs_price_does_not_put_a_fifth_player_in_doubt():
    sheet = read("contract,A,B,C,D,E\nbarbu,-20,0,0,0,0\n")
    assert (sheet.players, sheet.asked.doubts) == (list("ABCDE"), [])


@pytest.mark.parametrize(
    "text",
    [
        "Contrat;Ana;Bo;Note;Cy\nPlis;0;40;30;10\nBarbu;0;40;130;10\nDames;10;40;140;30\n",
        ";Tour;Éva;Bo;Ana\nAlles;10;0;16;0\nSchoppen;40;0;40;0\nKlaveren;70;50;112;20\n",
        ";Max;Bo;Inès;Léo;Noé\nBukken;0;35;0;0;30\nHeer;0;0;0;0;80\nTroef;35;0;65;160;15\n",
        ";Troef;Boeren;Alles;Ensemble\nInès;30;0;25;55\nZoé;7;0;50;57\nLéo;0;100;25;125\n"
        "Di;156;0;0;156\nTom;27;0;0;27\n",
        ";Alles;Heer;Troef;Bukken\nDi;30;0;0;75\n007;30;0;80;70\nTom;25;80;0;165\n",
    ],
)
def test_a_few_deals_are_too_few_to_be_sure_by_their_figures(text):
    with refused("in_doubt"):
        read(text)


@pytest.mark.parametrize("name", ["Barbu", "Rang", "Check", "Nom de plume", "Tablée"])
def test_a_player_keeps_his_column_whatever_he_is_called(name):
    assert read(HEADER.replace("Di", name) + DEALS).players[-1] == name


@pytest.mark.parametrize("name", ["Obs", "Tour"])
def test_a_total_of_zero_shows_a_player_with_no_points_whatever_he_is_called(name):
    sheet = read(f"Manche;Ana;{name};Bo;Cy\n1;50;-;5;10\n2;15;-;25;-\nTotal;65;0;30;10\n")
    assert (sheet.players, sheet.totals()) == (["Ana", name, "Bo", "Cy"], [65, 0, 30, 10])


def test_the_gaps_to_the_leader_never_make_the_first_deal_a_total():
    deals = "Boeren;20;20;20;20\nZeven;0;80;0;0\nAlles;110;225;15;5\nBukken;15;20;5;25\n"
    assert read(HEADER + deals + "Écart;-105;-305;0;-10\n").totals() == [145, 345, 40, 50]


def test_a_lone_figure_that_the_next_deals_add_up_to_is_a_deal():
    deals = "".join(f"Plis;{n};{57 - n};0;8\n" for n in (5, 40, 12, 0, 33, 21, 50, 9, 2, 28, 14))
    assert read(HEADER + "Bukken;;;;80\n" + deals).totals() == [214, 413, 0, 168]


def test_a_player_with_no_points_is_not_the_running_total_of_another():
    sheet = read("Contrat;Ana;Bo;Obs;Cy\nBarbu;0;0;0;16\nPlis;15;0;0;15\nDames;8;0;0;8\n")
    assert sheet.players == ["Ana", "Bo", "Obs", "Cy"]


def test_an_error_among_players_in_rows_has_its_place_in_the_file():
    with refused("bad_points", "Cell B3 (Bo)"):
        read(";Plis;Dames\nAna;20;20\nBo;1x;20\nCy;30;40\n")


@pytest.mark.parametrize("heading", ["contract", "note", "P{}"])
def test_reading_is_linear(heading):
    def calls(size):
        header = ",".join(["contract,A,B,C", *(heading.format(size + n) for n in range(size))])
        profile = cProfile.Profile()
        with profile, suppress(TableeError):
            read(header + "\n" + "barbu,80,0,0\n" * (size // 4))
        return pstats.Stats(profile).total_calls

    calls(40)  # fills the caches
    assert calls(1000) < 5 * calls(250)


IN_ROWS = ["Joueur;Plis;Dames", "Ana;20;40", "Bo;15;0", "Cy;30;40"]


@pytest.mark.parametrize(
    "lines",
    [
        [*IN_ROWS, "Imprimé le 24 décembre"],
        ["```", *IN_ROWS, "```"],
        [";".join(line.split(";")[1:] + line.split(";")[:1]) for line in IN_ROWS],
    ],
    ids=["footer", "fenced", "names last"],
)
def test_players_in_rows_are_found_whatever_stands_round_them(lines):
    sheet = read("\n".join(lines))
    assert (sheet.players, sheet.totals()) == (["Ana", "Bo", "Cy"], [60, 15, 70])


def test_players_in_rows_need_names():
    with refused("no_header"):
        read("\n".join(line.split(";", 1)[1] for line in IN_ROWS))


def test_a_column_of_figures_is_never_taken_for_notes():
    rows = "Plis;20;15;0;{}\nCœurs;5;30;10;{}\n"
    assert read(HEADER + rows.format("3,0E+01", "2.00E+01")).totals() == [25, 45, 10, 50]
    with refused("bad_points", "Di"):
        read(HEADER + rows.format("30 %", "20 %"))
