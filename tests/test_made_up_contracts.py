"""A contract is data: one that nobody has seen before goes through every layer."""

import io
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tablee import Record, events, make_bot, new_game, speaking
from tablee.bots import BOTS
from tablee.language.coach import describe_move
from tablee.language.events import describe_event
from tablee.records.rules_file import format_rules, parse_rules
from tablee.scorepad.edits import Edit, apply_edit
from tablee.scorepad.files.export import write_sheet
from tablee.scorepad.files.reading import read_sheet
from tablee.scorepad.pad import Pad
from tablee.service.catalogue import describe_table
from tests.helpers import random_move
from tests.kernels.agreement import check_kernel_agrees
from tests.length import examples
from tests.scorepad.scorer import takers, what_happened
from tests.strategies import SEEDED, own_contracts, seeds

BOTS_TURNS = 0.15  # the share of the moves that a bot makes; the others are quick and random


@settings(SEEDED, max_examples=examples(30))
@given(own_contracts, st.integers(3, 10), st.sampled_from([52, 32]), st.booleans(), seeds)
def test_a_made_up_contract_needs_no_code_of_its_own(made_up, players, deck, guarded, seed):
    made_up["title"] = "Le “piège” <b>{n}</b>"
    options = {"contracts": ["trap"], "own": {"trap": made_up}, "order": "chosen", "deck": deck}
    options |= {"tarot_king": players > 7, "heart_lead": "last-resort" if guarded else "free"}
    game, names = new_game("barbu", players, options), [f"P{seat}" for seat in range(players)]
    happened = play_with_every_bot(game, Random(seed))

    tricks = [event for event in happened if isinstance(event, events.TrickTaken)]
    scores = [0] * players
    for thing, price in made_up["points"].items():
        for seat in takers(thing, tricks, len(game.cards) // players):
            scores[seat] += price
    assert list(game.scores) == scores

    check_kernel_agrees(game.rewound(0), seed)

    text = describe_table(game).contracts["trap"]
    pad = Pad(names, game.rules.to_options(), "digest")
    tally = what_happened("trap", [question.key for question in text.questions], happened)
    apply_edit(pad, Edit("id", 0, "enter", tally=tally), 0)
    exported = write_sheet(pad).encode()
    assert read_sheet(io.BytesIO(exported), game.rules).totals() == scores

    for language in ("en", "fr"):
        with speaking(language):
            check_the_words(game, made_up, happened, names)

    assert Record.from_json(Record(game, names).to_json()).game.summary() == game.summary()
    assert parse_rules(format_rules(game.rules))["barbu"].own["trap"].points == made_up["points"]


def play_with_every_bot(game, rng):
    happened, waiting = [], list(BOTS)
    while not game.is_over:
        if len(game.legal_moves()) > 1 and (waiting or rng.random() < BOTS_TURNS):
            bot = make_bot(waiting.pop() if waiting else rng.choice(list(BOTS)), rng)
            happened += game.apply(bot.choose(game.view(game.to_act)))
        else:
            happened += game.apply(random_move(game, rng))
    return happened


def check_the_words(game, made_up, happened, names):
    table = describe_table(game)
    text, section = table.contracts["trap"], table.sections[-1]
    assert text.title == section.title == describe_move(game.moves[1], game.view(None))
    assert text.title == made_up["title"]
    assert text.title in describe_event(happened[1], game, names)
    assert 1 <= len(text.emblem) <= 3
    assert section.paragraphs[0].text == text.aim
    assert section.paragraphs[1].text.startswith(text.cost)
    for question in text.questions:
        assert str(abs(made_up["points"][question.key])) in text.cost
