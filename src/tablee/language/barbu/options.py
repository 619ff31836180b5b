"""Barbu's options and presets."""

from tablee.language import N_
from tablee.language.barbu.contracts import TITLES
from tablee.language.words import BIG_TABLE, CLASSIC, DECK, DECKS, OptionWords

OPTIONS = {
    "contracts": OptionWords(
        N_("Contracts"), N_("Which ones are played, and in what order."), TITLES
    ),
    "order": OptionWords(
        N_("Order"),
        N_("Who decides the contract of each deal."),
        {
            "fixed": N_("As listed"),
            "chosen": N_("Chosen in turn, each contract once"),
            "chosen-by-all": N_("Everyone chooses every contract"),
        },
    ),
    "chooser_doubles": OptionWords(
        N_("Chooser doubles"),
        N_("The chooser's points count double, or half if they are negative."),
    ),
    "decks": DECKS,
    "tarot_king": OptionWords(
        N_("Tarot king"), N_("One more king of hearts, dearer still. Needs two decks.")
    ),
    "deck": DECK,
    "heart_lead": OptionWords(
        N_("Leading hearts"),
        N_("In the contracts where hearts cost points."),
        {"free": N_("At any time"), "last-resort": N_("Only with nothing else")},
    ),
    "stop_early": OptionWords(
        N_("Stop early"), N_("End a deal once every card to avoid is taken.")
    ),
    "points": OptionWords(N_("House points"), N_("Your own figures, in place of the usual ones.")),
    "points.trick": OptionWords(N_("A trick")),
    "points.heart": OptionWords(N_("A heart")),
    "points.queen": OptionWords(N_("A queen")),
    "points.king": OptionWords(N_("The king of hearts")),
    "points.tarot_king": OptionWords(N_("The tarot king")),
    "points.most_tricks": OptionWords(N_("A trick in Most tricks")),
    "points.first": OptionWords(N_("The first trick")),
    "points.last": OptionWords(N_("The last trick")),
    "points.domino": OptionWords(
        N_("Domino places"), N_("One figure for each player, first place first.")
    ),
    "own": OptionWords(
        N_("Your own contracts"),
        N_("Each gives a price to cards, ranks, suits or tricks, and may have a title."),
    ),
}

PRESETS = {
    "classic": CLASSIC,
    "all-contracts": (N_("All eight contracts"), N_("The classic five, and the three added ones.")),
    "chosen": (N_("Chosen contracts"), N_("Look at your hand, then choose the contract.")),
    "doubled": (N_("Chosen and doubled"), N_("Whoever chooses plays for double points.")),
    "big-table": BIG_TABLE,
}
