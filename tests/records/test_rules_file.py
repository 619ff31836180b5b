import pytest

from tablee import BarbuRules, BatailleRules, EgyptienneRules, Points, read_rules, write_rules
from tablee.games import GAMES, presets
from tablee.records.rules_file import MAX_RULES_FILE, parse_rules
from tests.helpers import play_out, refused


@pytest.fixture
def path(tmp_path):
    return tmp_path / "family.toml"


def test_rules_of_several_games_read_back_as_written(path):
    rules = {
        "barbu": BarbuRules(stop_early=False, points=Points(king=50, domino=(-1, 0, 1))),
        "bataille": BatailleRules(),
        "egyptienne": EgyptienneRules(slaps=()),
    }
    write_rules(path, *rules.values())
    assert {game: read_rules(path, game) for game in rules} == rules


def test_rules_file_has_one_table_a_game_and_no_defaults(path):
    write_rules(path, BarbuRules(order="chosen"))
    assert path.read_text() == '[barbu]\norder = "chosen"\n'


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_rules_file_saved_on_windows_reads_like_a_clean_one(path, encoding):
    path.write_bytes('# Chez Zoé\r\n[barbu]\r\norder = "chosen"\r\n'.encode(encoding))
    assert read_rules(path, "barbu") == BarbuRules(order="chosen")


def test_capitals_and_word_processor_quotes_read_like_clean_ones():
    rules = parse_rules("[Barbu]\nOrder\xa0= “CHOSEN”\nchooser_doubles = True\npoints.king = −5")
    meant = BarbuRules(order="chosen", chooser_doubles=True, points=Points(king=-5))
    assert rules == {"barbu": meant}


@pytest.mark.parametrize(
    ("content", "code", "saying"),
    [
        ("", "empty_file", "empty"),
        ("# nothing yet", "empty_file", "empty"),
        ("\0\1\2", "binary_file", "not a text file"),
        ('[barbu]\nordre = "chosen"', "unknown_option", "Did you mean “order”?"),
        ('[barbu]\norder = "choosen"', "bad_value", "Did you mean “chosen”?"),
        ("[barbue]", "unknown_game", "Did you mean “barbu”?"),
        ("[barbu]\n[bataille]\ndek = 32", "unknown_option", "Did you mean “deck”?"),
        ('order = "chosen"', "outside_table", "[barbu]"),
        ("[bataille]", "no_table_for_game", "no [barbu] table"),
        ("[barbu]\norder = chosen\ndeck = 32", "bad_toml", "Line 2"),
        ('[barbu]\norder = "cho', "bad_toml", "Line 2"),
        ("[barbu]\ndeck = " + "[" * 5000, "too_deep", "too deep"),
        ("[barbu]\n" + "a." * 50 + "b = 1", "too_deep", "too deep"),
        ("[barbu]\n" + "#" * MAX_RULES_FILE, "too_large", "40,000"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_bad_rules_file_is_refused_with_its_cause(path, content, code, saying):
    path.write_text(content)
    with refused(code, saying):
        read_rules(path, "barbu")


@pytest.mark.parametrize("game", GAMES)
def test_first_preset_is_the_rules_of_the_sources(game):
    assert next(iter(presets(game).items())) == ("classic", GAMES[game].rules_type())


@pytest.mark.parametrize(("game", "name"), [(g, name) for g in GAMES for name in presets(g)])
def test_every_preset_plays_to_its_end(game, name):
    players = 6 if name == "big-table" else None
    assert play_out(GAMES[game](players, read_rules(name, game))).is_over


@pytest.mark.parametrize(
    ("name", "game", "rules"),
    [
        ("face-down", "bataille", BatailleRules(battle="escalating")),
        ("beggar-my-neighbour", "egyptienne", EgyptienneRules(slaps=())),
        ("chosen", "barbu", BarbuRules(order="chosen")),
        ("doubled", "barbu", BarbuRules(order="chosen", chooser_doubles=True)),
        ("Big_Table", "barbu", BarbuRules(decks=2, tarot_king=True)),
    ],
)
def test_variants_of_the_sources_ship_as_presets(name, game, rules):
    assert read_rules(name, game) == rules


def test_all_contracts_preset_has_the_eight():
    assert len(read_rules("all-contracts", "barbu").contracts) == 8


def test_misspelt_preset_is_refused_with_the_nearest_name():
    with refused("unknown_preset", "Did you mean “doubled”?"):
        read_rules("dubled", "barbu")


def test_preset_of_another_game_is_refused():
    with refused("unknown_preset", "Choose from: classic"):
        read_rules("face-down", "barbu")


def test_file_comes_before_a_preset_of_the_same_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_rules("classic", BarbuRules(deck=32))
    assert read_rules("classic", "barbu").deck == 32


def test_two_tables_for_one_game_lose_nothing():
    text = '[barbu]\norder = "chosen"\npoints.king = 1\n[Barbu]\ndeck = 32\npoints.queen = 2\n'
    expected = BarbuRules(order="chosen", deck=32, points={"king": 1, "queen": 2})
    assert parse_rules(text) == {"barbu": expected}
    with refused("set_twice", "Order"):
        parse_rules(text + 'Order = "fixed"')


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ('"L’as “noir”, −5 = TRUE"', "L’as “noir”, −5 = TRUE"),
        ("“L’as “noir” de Mamie”", "L’as “noir” de Mamie"),
        ("«\xa0L'as\xa0»", "L'as"),
        ("‘L’as’  # d’hier", "L’as"),
        ('"Dix\xa0!”', "Dix\xa0!"),
    ],
)
def test_a_title_keeps_its_own_quotes_whatever_quotes_surround_it(written, title):
    text = f"[barbu]\nstop_early\xa0= FALSE\nown.a.points.J = −5\nown.a.title = {written}\n"
    rules = parse_rules(text)["barbu"]
    assert (rules.own["a"].title, rules.own["a"].points, rules.stop_early) == (
        title,
        {"J": -5},
        False,
    )
