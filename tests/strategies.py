"""Hypothesis strategies for tables: a number of players, and options that suit it.

Each table is `(game name, players, options)`, ready for `new_game(*table)`.
"""

from hypothesis import settings
from hypothesis import strategies as st

from tablee import BarbuRules, BatailleRules, EgyptienneRules, Points

# The same examples on every run and every machine.
SEEDED = settings(derandomize=True, database=None, deadline=None)

seeds = st.integers(0, 2**32 - 1)


def _values(option):
    one = st.integers(*option.between) if option.between else st.sampled_from(option.choices)
    return st.lists(one, unique=True) if option.many else one


def _options(rules_type, **special):
    """Every declared option, so that a new one is drawn without a change here."""
    declared = rules_type.options()
    usual = {name: _values(option) for name, option in declared.items() if name not in special}
    return st.fixed_dictionaries(usual | special)


@st.composite
def bataille_tables(draw):
    return "bataille", 2, draw(_options(BatailleRules, max_rounds=st.just(0) | st.integers(1, 60)))


@st.composite
def egyptienne_tables(draw):
    options = draw(_options(EgyptienneRules))
    return "egyptienne", draw(st.integers(2, 5 * options["decks"])), options


@st.composite
def barbu_tables(draw):
    players = draw(st.integers(3, 10))
    figure = st.integers(-99, 99)
    points = dict.fromkeys(Points.options(), figure)
    points["domino"] = st.lists(figure, min_size=players, max_size=players)
    options = draw(
        _options(
            BarbuRules,
            contracts=_values(BarbuRules.options()["contracts"]).filter(bool),
            decks=st.sampled_from([2, 1] if players > 5 else [1]),
            points=st.fixed_dictionaries({}, optional=points),
        )
    )
    options["tarot_king"] &= options["decks"] == 2
    options["chooser_doubles"] &= options["order"] != "fixed"
    return "barbu", players, options


TABLES = {
    "bataille": bataille_tables(),
    "egyptienne": egyptienne_tables(),
    "barbu": barbu_tables(),
}
