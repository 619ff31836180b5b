"""What the rules form does with each change."""

import re

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee import new_game, speaking
from tablee.games import GAMES, presets
from tablee.service.form import FormQuestion, fill_form
from tablee.service.form.price_list import PriceList
from tests.language.test_plain_errors import code_names_in
from tests.length import examples
from tests.strategies import SEEDED, barbu_tables

PRESETS = {name: rules.to_options() for name, rules in presets("barbu").items()}


def filled(rules, *changes, game="barbu", seats=4):
    draft = {"seats": seats, "rules": PRESETS[rules] if isinstance(rules, str) else rules}
    question = {"game": game, "draft": draft, "changes": changes}
    return fill_form(msgspec.convert(question, FormQuestion))


def do(action, contract=None, value=None, **rest):
    given = {"contract": contract} if contract else {}
    return {"action": action, **given, **({} if value is None else {"value": value}), **rest}


def price(contract, thing, value):
    return do("price", contract, value, thing=thing)


def put(option, value):
    return {"action": "set", "option": option, "value": value}


def start(preset, keep_changes=True, seats=4):
    return do("start", rules=PRESETS[preset], seats=seats, keep_changes=keep_changes)


def prices(form, name):
    return next({p.thing: p.price for p in r.prices} for r in form.contracts.rows if r.name == name)


def shown(form):
    rows = form.contracts.rows if form.contracts else []
    return {field.option.name: field for part in [*form.parts, *rows] for field in part.fields}


# Prices


def test_a_plain_new_price_is_written_in_points_and_the_salad_follows_it():
    form = filled("classic", price("hearts", "hearts", 10))
    assert form.draft.rules == {"points": {"heart": 10}}
    assert prices(form, "salad")["hearts"] == 10


def test_a_price_put_back_to_the_usual_one_leaves_nothing_behind():
    form = filled("classic", price("salad", "Q", 7), price("salad", "Q", 20))
    assert (form.draft.rules, form.is_changed) == ({}, False)


def test_two_contracts_that_share_a_key_are_priced_apart():
    form = filled({"contracts": ["last", "last-two", "first-last"]}, price("last", "last", 25))
    assert [prices(form, name)["last"] for name in ("last", "last-two", "first-last")] == [
        25,
        40,
        40,
    ]


def test_the_salad_keeps_a_figure_of_its_own_and_follows_the_others():
    changes = price("salad", "Q", 7), price("queens", "Q", 30), price("tricks", "trick", 1)
    assert prices(filled("classic", *changes), "salad") == {
        "trick": 1,
        "hearts": 5,
        "Q": 7,
        "KH": 80,
    }


def test_a_salad_at_half_price_stays_so_and_says_when_it_rounds():
    form = filled(
        "family-32", do("divide", value=2), do("include", "last", True), price("queens", "Q", -30)
    )
    assert prices(form, "salad") == {"trick": -3, "hearts": -3, "Q": -15, "KH": -40, "last": -20}
    assert "rounded" in form.notes[0]


def test_a_dearer_ace_goes_into_the_salad_and_out_of_it_with_the_hearts():
    dearer = do("name", "hearts", True, thing="AH"), price("hearts", "AH", 4)
    assert prices(filled("classic", *dearer), "salad")["AH"] == 4
    assert filled("classic", *dearer, do("name", "hearts", False, thing="AH")).draft.rules == {}


def test_a_new_salad_has_the_prices_of_the_table():
    salad = prices(filled("club", do("add", "salad")), "salad")
    assert salad == {"trick": -2, "hearts": -2, "AH": -4, "Q": -6, "KH": -20}


def test_an_invented_contract_does_not_move_the_salad():
    form = filled("classic", do("invent", title="Mine", thing="Q"), price("mine", "Q", 3))
    assert prices(form, "salad")["Q"] == 20


@pytest.mark.parametrize("title", ["Domino", "💥", "Чемпион", "<b>é</b>" * 5, "No hearts"])
def test_any_title_makes_a_new_contract_even_twice(title):
    form = filled("classic", *[do("invent", title=title, thing="J")] * 2)
    assert [row.title for row in form.contracts.rows[5:]] == [title, title]
    assert form.contracts.rows[-1].warnings == ["Another contract has the same title."]


def test_a_removed_contract_comes_back_with_its_figures():
    form = filled("club", do("remove", "hearts"), do("add", "hearts"))
    assert prices(form, "hearts") == {"hearts": -2, "AH": -4}


def test_a_thing_that_the_deal_does_not_have_is_warned_of_and_not_offered():
    form = filled("classic", do("invent", title="Twos", thing="2"), put("deck", 32))
    assert "Twos: not in the deal" in form.contracts.rows[-1].warnings[0]
    assert "2" not in [offer.thing for offer in form.contracts.things]


@settings(SEEDED, max_examples=examples(60))
@given(barbu_tables())
def test_a_price_list_written_back_is_worth_the_same(table):
    def worth(game):
        return {n: (c.prices, c.trumps, c.can_be_swept) for n, c in game.setup.contracts.items()}

    game = new_game(*table)
    assert worth(type(game)(game.players, PriceList(game.setup).to_rules())) == worth(game)


# What one change does to others


def test_every_figure_changes_sign_with_the_winner():
    club, turned = filled("club"), filled("club", put("winner", "lowest"))
    assert [row.total for row in turned.contracts.rows] == [-r.total for r in club.contracts.rows]
    assert "changed sign" in turned.notes[0]


def test_the_figures_of_domino_wait_for_their_number_of_players():
    five = filled("club", do("resize", value=5), put("winner", "lowest"))
    assert list(prices(five, "domino").values()) == [-50, -25, 0, 25, 50]
    assert "were for 4 players" in five.notes[0]
    question = {"game": "barbu", "draft": five.draft, "changes": [do("resize", value=4)]}
    four = fill_form(msgspec.convert(question, FormQuestion))
    assert list(prices(four, "domino").values()) == [-45, -20, -5, 5]


def test_a_price_that_follows_the_second_deck_is_noted():
    form = filled({"contracts": ["last", "tricks"]}, do("resize", value=6))
    assert form.notes == ["“No last trick” is now: 80 points for the last trick."]


def test_a_sweeps_figure_and_the_duty_to_shed_are_carried_and_go_with_their_contract():
    changes = do("sweep", "hearts", True), do("reward", "hearts", -99), do("shed", "hearts", True)
    form = filled("classic", *changes, start("club"))
    rules, (row,) = form.draft.rules, [row for row in form.contracts.rows if row.name == "hearts"]
    assert (rules["sweep_points"], rules["must_shed"]) == ({"hearts": 99}, ["hearts"])
    assert (row.sweep_score, row.must_shed) == (99, True)
    assert form.contracts.rows[0].must_shed is None  # no card costs anything in "tricks"
    removed = filled("classic", *changes, do("remove", "hearts")).draft.rules
    assert removed.keys() == {"contracts"}


def test_a_sweep_follows_the_prices_unless_it_has_a_figure_of_its_own():
    def figure(*changes):
        form = filled({"contracts": ["queens"]}, do("sweep", "queens", True), *changes)
        return form.contracts.rows[0].sweep_score

    own, usual = do("reward", "queens", -99), do("reward", "queens", -80)
    cheaper = price("queens", "Q", 10)
    assert (figure(cheaper), figure(own, cheaper), figure(own, usual, cheaper)) == (-40, -99, -40)


@pytest.mark.parametrize(
    ("seats", "battle", "offered"),
    [
        (2, "match", ["supplied", "loses"]),
        (2, "one-down", ["supplied", "loses", "last-card"]),
        (3, "one-down", ["supplied", "last-card"]),
    ],
)
def test_of_two_ways_to_run_out_that_come_to_the_same_one_is_offered(seats, battle, offered):
    field = shown(filled({"battle": battle}, game="bataille", seats=seats))["running_out"]
    assert [choice.value for choice in field.option.choices] == offered


def test_a_reworked_salad_gains_and_loses_the_tarot_king():
    changes = price("salad", "Q", 7), put("tarot_king", True)
    assert prices(filled("classic", *changes, seats=6), "salad")["XH"] == 160
    assert "XH" not in prices(filled("classic", *changes, do("resize", value=5), seats=6), "salad")


@pytest.mark.parametrize(
    ("rules", "change", "outcome"),
    [
        ({}, put("chooser_doubles", True), {"chooser_doubles": True, "order": "chosen"}),
        ("doubled", put("order", "fixed"), {}),
        ("doubled", put("doubling", "club"), {"order": "chosen", "doubling": "club"}),
        ({"domino_start": "5"}, put("deck", 32), {"deck": 32}),
    ],
)
def test_an_option_sets_what_it_needs_and_says_so(rules, change, outcome):
    form = filled(rules, change)
    assert form.draft.rules == outcome
    assert "is now" in form.notes[0]


def test_six_at_the_egyptienne_get_two_decks_and_are_told_why():
    form = filled({}, do("resize", value=6), game="egyptienne")
    assert form.draft.rules == {"decks": 2}
    assert shown(form)["decks"].remark == "More than five players need two decks."


def test_a_refused_change_is_noted_and_the_next_is_made():
    form = filled({"contracts": ["barbu"]}, do("remove", "barbu"), price("barbu", "KH", 9))
    assert form.notes == ["A match needs at least one contract."]
    assert prices(form, "barbu") == {"KH": 9}


def test_what_can_be_read_of_damaged_rules_is_kept():
    form = filled({"contracts": 5, "deck": 32, "own": [1], "colour": "red"})
    assert form.draft.rules == {"deck": 32}
    assert "damaged" in form.notes[0]


# Presets


def test_a_preset_replaces_another_without_a_word():
    form = filled("club", start("family"))
    assert (form.draft.rules, form.notes) == (PRESETS["family"], [])


def test_changes_are_carried_to_another_preset_with_its_signs():
    changes = [
        put("deck", 32),
        price("hearts", "hearts", 7),
        do("remove", "queens"),
        do("invent", title="Jacks", thing="J"),
        do("sweep", "hearts", True),
    ]
    form = filled("classic", *changes, start("club"))
    rules = form.draft.rules
    assert rules["contracts"] == [
        "tricks",
        "hearts",
        "barbu",
        "last-two",
        "trumps",
        "domino",
        "jacks",
    ]
    assert (rules["deck"], rules["doubling"], rules["sweep"]) == (32, "club", ["hearts"])
    assert (prices(form, "hearts"), prices(form, "jacks")) == ({"hearts": -7, "AH": -4}, {"J": -10})
    assert form.notes[-1] == "Your changes are kept."
    assert filled("classic", *changes, start("club", False)).draft.rules == PRESETS["club"]


def test_a_reworked_salad_and_a_new_order_are_carried_too():
    changes = do("include", "last", True), price("queens", "Q", -10), do("reorder", "barbu", 0)
    form = filled("family-32", *changes, start("classic"))
    assert form.draft.rules["contracts"] == ["barbu", "tricks", "hearts", "queens", "salad"]
    assert prices(form, "salad") == {"trick": 5, "hearts": 5, "Q": 10, "KH": 80, "last": 40}


@pytest.mark.parametrize(
    "away", [[start("big-table", seats=6)], [do("resize", value=5), start("club", seats=5)]]
)
def test_the_figures_of_domino_outlast_a_preset_for_other_numbers(away):
    mine = do("add", "domino"), price("domino", "1", -77)
    form = filled("classic", *mine, *away, do("resize", value=4))
    assert abs(prices(form, "domino")["1"]) == 77


def test_an_option_is_carried_to_another_preset_of_bataille():
    short = presets("bataille")["short"].to_options()
    change = do("start", rules=short, seats=2, keep_changes=True)
    form = filled({}, put("max_rounds", 9), change, game="bataille", seats=2)
    assert form.draft.rules == short | {"max_rounds": 9}


# What is shown


def test_an_option_with_nothing_to_act_on_is_hidden():
    assert set(shown(filled({"contracts": ["tricks"]}))) == {
        "deck",
        "order",
        "winner",
        "contracts",
        "doubling",
        "chooser_doubles",
    }


@pytest.mark.parametrize(
    ("game", "seats", "rules"),
    [("barbu", 6, "club"), ("bataille", 2, {"winnings": "under"}), ("egyptienne", 2, {})],
)
def test_every_option_can_be_reached(game, seats, rules):
    in_the_list = {"points", "own", "must_shed", "sweep", "sweep_points"}
    form = filled(rules, game=game, seats=seats)
    assert set(shown(form)) == GAMES[game].rules_type.options().keys() - in_the_list


_contracts = st.sampled_from(
    ["tricks", "hearts", "barbu", "salad", "last", "last-two", "trumps", "domino", "x"]
)
_things = st.sampled_from(["trick", "hearts", "KH", "XH", "2", "last", "1", "junk"])
_figures = st.sampled_from([0, 1, 2, -5, 40, 10**6])
_CHANGES = st.one_of(
    st.builds(do, st.sampled_from(["add", "remove"]), _contracts),
    st.builds(do, st.sampled_from(["sweep", "shed", "include"]), _contracts, st.booleans()),
    st.builds(do, st.just("reward"), _contracts, _figures),
    st.builds(do, st.just("name"), _contracts, st.booleans(), thing=_things),
    st.builds(do, st.just("reorder"), _contracts, _figures),
    st.builds(do, st.sampled_from(["retitle", "trumps"]), _contracts, st.sampled_from("H é")),
    st.builds(do, st.just("invent"), title=st.just("X"), thing=_things),
    st.builds(do, st.sampled_from(["resize", "divide"]), value=st.integers(0, 11)),
    st.builds(price, _contracts, _things, _figures),
    st.builds(start, st.sampled_from(list(PRESETS)), st.booleans(), st.integers(3, 7)),
    st.sampled_from(
        [
            put(name, value)
            for name, option in GAMES["barbu"].rules_type.options().items()
            for value in (*option.choices[:3], "junk")
        ]
    ),
)


@settings(SEEDED, max_examples=examples(150))
@given(
    st.sampled_from(list(PRESETS)),
    st.lists(_CHANGES, min_size=4, max_size=14),
    st.sampled_from(["en", "fr"]),
)
def test_any_changes_leave_rules_that_can_be_played_and_notes_with_no_code_name(
    preset, changes, language
):
    with speaking(language):
        form = filled(preset, *changes)
    game = new_game("barbu", form.draft.seats, form.draft.rules)
    assert [row.name for row in form.contracts.rows] == list(game.rules.contracts)
    assert [name for note in form.notes for name in code_names_in(note)] == []
    assert not re.search("[{}]", "".join(form.notes))


@pytest.mark.parametrize(("loss", "expected"), [(1, -10), (-1, 10), (None, 10)])
def test_a_price_turns_with_the_signs_of_the_form_where_it_was_typed(loss, expected):
    form = filled({}, start("club"), do("price", "queens", 10, thing="Q", loss=loss))
    assert prices(form, "queens") == {"Q": expected}
