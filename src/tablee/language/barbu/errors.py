"""What Barbu refuses."""

from tablee.language import N_

ERRORS = {
    "two_decks_need_six": N_("Two decks need six players or more."),
    "tarot_king_needs_two_decks": N_("The tarot king needs two decks, and so six players or more."),
    "doubling_needs_chooser": N_("chooser_doubles needs a chooser: set order=chosen."),
    "no_contracts": N_("A match needs at least one contract."),
    "domino_points": N_("points.domino takes {count} figures, one for each player."),
    "bad_own": N_("own takes contracts by name, as in own.jacks.points.J=10."),
    "too_many_contracts": N_("A table may have {limit} contracts of its own at most."),
    "bad_contract_name": N_(
        "{given} cannot name a contract. A name has 1 to {limit} small letters, digits and "
        "hyphens; its title may be any text."
    ),
    "not_of_tricks": N_("{given} is not a contract of tricks."),
    "no_prices": N_("Give a price to at least one card, rank, suit or trick."),
    "unknown_thing": N_(
        "{given} cannot have a price. Name a card (KH), a rank (J), a suit (hearts), every trick "
        "(trick) or one of them (first, last, second-last, third-last)."
    ),
    "bad_title": N_("A title is a text of {limit} characters at most."),
    "unequal_hands": N_("Every hand must have {count} cards."),
    "must_choose": N_("A contract must be chosen first."),
    "not_on_offer": N_("The contract {given} is not on offer."),
    "not_in_hand": N_("You do not hold {card}."),
    "must_follow": N_("You must follow {suit}."),
    "heart_lead": N_("You may not lead a heart while you hold another suit."),
    "must_lay": N_("You may not pass: one of your cards fits."),
    "does_not_fit": N_("{card} neither opens a series nor extends one."),
}
