"""Each reason is checked against the game itself, with all the hands open."""

from functools import cache
from typing import get_args

import pytest

from tablee import Choose, Pass, Play, speaking
from tablee.bots.reasons import reason_for
from tablee.cards import RANK, SUIT, TAROT_KING
from tablee.games.barbu.tricks import winning_place
from tablee.language.coach import Kind, describe_reason
from tablee.language.names import card_label
from tests.bots.positions import hands_of, positions

TABLES = [
    ("barbu", players, {"contracts": contracts} | options)
    for contracts in (["salad", "most-tricks"], ["hearts", "first-last"], ["domino", "queens"])
    for players, options in [
        (3, {"heart_lead": "last-resort"}),
        (4, {"order": "chosen"}),
        (4, {"points": {"heart": -7, "trick": 1}}),
        (7, {"tarot_king": True}),
    ]
] + [
    ("barbu", 4, {"contracts": ["trumps", "domino"], "winner": "highest", "domino_start": "named"}),
    ("barbu", 4, {"contracts": ["queens", "trumps"], "doubling": "club", "owed_doubles": 1}),
]


class Facts:
    """A move in its position."""

    def __init__(self, game, move):
        self.view, self.move, self.card = game.view(move.seat), move, getattr(move, "card", None)
        self.hand, self.players = self.view.hand, game.players
        self.others = [c for s, hand in enumerate(hands_of(game)) if s != move.seat for c in hand]
        self.playable = [m.card for m in self.view.legal if isinstance(m, Play)]
        if self.view.tricks:
            self.trick = self.view.tricks.current
            prices, after = (
                game.setup.contracts[self.view.contract].costs,
                [*self.trick, self.card],
            )
            self.price = prices.get(self.card, 0)
            self.pot = prices.get(len(self.view.tricks.taken), 0)
            self.pot += sum(prices.get(card, 0) for card in after)
            self.is_void = all(SUIT[card] != SUIT[after[0]] for card in self.hand)
            self.is_last, self.top = (
                len(after) == game.players,
                after[winning_place(after, self.view.trumps)],
            )
            self.wins = self.would_win(self.card)
            self.suit = [card for card in self.others if SUIT[card] == SUIT[self.card]]
            self.beaten_by = sum(winning_place([self.card, card]) for card in self.suit)
            self.threats = sum(winning_place([self.card, c], self.view.trumps) for c in self.others)
            self.is_alone = [SUIT[card] for card in self.hand].count(SUIT[self.card]) == 1
            self.is_sure = self.wins and (self.is_last or not self.threats)

    def would_win(self, card):
        return winning_place([*self.trick, card], self.view.trumps) == len(self.trick)

    def waiting_for(self, card, cards):
        """Those of `cards` whose way back to the opening rank goes through `card`."""
        opening = self.view.domino.opening
        return sum(
            RANK[card] in range(opening, RANK[c], 1 if RANK[c] > opening else -1)
            for c in cards
            if SUIT[c] == SUIT[card] and card != TAROT_KING
        )


CLAIMS = {
    "forced": lambda f, r: f.view.legal == (f.move,),
    "high_cards": lambda f, r: r.count == sum(card[0] in "JQKXA" for card in f.hand),
    "sheds_points": lambda f, r: f.is_void and not f.wins and r.points == f.price > 0,
    "empties_suit": lambda f, r: f.is_void and f.is_alone,
    "sheds_winner": lambda f, r: f.is_void and r.count == len(f.suit) - f.beaten_by > 0,
    "discards": lambda f, r: f.is_void and not f.wins,
    "ducks_with_points": lambda f, r: not f.wins and r.other == f.top and r.points == f.price > 0,
    "ducks": lambda f, r: not (f.wins or f.is_void) and r.other == f.top,
    "gives_up": lambda f, r: not f.wins and r.other == f.top,
    "earns": lambda f, r: f.is_sure and r.points == -f.pot > 0,
    "cannot_be_beaten": lambda f, r: f.is_sure,
    "takes_for_free": lambda f, r: f.wins and f.is_last and f.pot == 0,
    "takes_anyway": lambda f, r: f.is_last and all(map(f.would_win, f.playable)),
    "takes_now": lambda f, r: f.wins and f.is_last and r.points == f.pot,
    "safe_lead": lambda f, r: not f.trick and f.beaten_by == len(f.suit) > 0,
    "leads_last_of_suit": lambda f, r: f.is_alone and r.count == f.threats > 0,
    "can_be_beaten": lambda f, r: f.wins and not f.is_last and r.count == f.threats > 0,
    "opens": lambda f, r: (
        not (f.view.domino and f.view.domino.series)
        and r.count == [RANK[c] for c in f.hand].count(RANK[f.card or f.move.rank + "S"])
    ),
    "ace": lambda f, r: f.card[0] == "A" and f.view.rules.domino_ace == "again",
    "trumps": lambda f, r: f.is_void and f.wins and SUIT[f.card] == f.view.trumps,
    "names_trumps": lambda f, r: r.count == [SUIT[c] for c in f.hand].count(f.move.suit),
    "doubles": lambda f, r: f.move.type == "double",
    "pays_a_double": lambda f, r: r.count == f.view.owed[f.move.seat][f.move.other] > 0,
    "doubles_nobody": lambda f, r: (f.view.step, f.move.type) == ("doubling", "pass"),
    "leads_to_own": lambda f, r: r.count == f.waiting_for(f.card, f.hand) > 0,
    "frees_nothing": lambda f, r: not f.waiting_for(f.card, f.others),
    "frees": lambda f, r: r.count == f.waiting_for(f.card, f.others) > 0,
    "holds_back": lambda f, r: (
        r.other in set(f.playable) - {f.card} and r.count == f.waiting_for(r.other, f.others) > 0
    ),
    "waits": lambda f, r: isinstance(f.move, Pass) and f.view.domino.after_ace and f.playable,
}


@cache
def cases():
    return [
        (facts := Facts(game, move), reason_for(facts.view, move))
        for seed, table in enumerate(TABLES * 2)
        for game in positions(table, seed)
        for move in game.legal_moves()
    ]


def test_every_kind_of_reason_has_its_check():
    assert {*CLAIMS, "suits_hand"} == set(get_args(Kind))  # that one is an estimate: see the coach


@pytest.mark.parametrize("kind", CLAIMS)
def test_a_reason_is_true_of_its_position_and_its_words_give_its_facts(kind):
    found = [(facts, reason) for facts, reason in cases() if reason.kind == kind]
    assert found
    for facts, reason in found:
        assert CLAIMS[kind](facts, reason), (facts.view, facts.move, reason)
        assert reason.card in (None, facts.card) or facts.view.step == "naming"
        assert (kind == "high_cards") <= isinstance(facts.move, Choose)
    for language in ("en", "fr"):
        for _, reason in found[:20]:
            with speaking(language):
                words = describe_reason(reason)
                assert "{" not in words
                assert not reason.other or card_label(reason.other) in words
                assert all(str(n) in words for n in (reason.count, reason.points) if n)
