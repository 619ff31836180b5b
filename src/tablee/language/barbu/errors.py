"""What Barbu refuses."""

from tablee.language import N_

ERRORS = {
    "two_decks_need_six": N_("Two decks need six players or more."),
    "tarot_king_needs_two_decks": N_("The tarot king needs two decks, and so six players or more."),
    "doubling_needs_chooser": N_("chooser_doubles needs a chooser: set order=chosen."),
    "no_contracts": N_("A match needs at least one contract."),
    "domino_points": N_("points.domino takes {count} figures, one for each player."),
    "bad_own": N_("own takes contracts by name, as in own.jacks.points.J=10."),
    "bad_sweep_points": N_("sweep_points takes figures by contract, as in sweep_points.tricks=70."),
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
    "two_kinds_of_doubling": N_(
        "The chooser's points cannot count double at a table where players double each other."
    ),
    "rank_not_in_deck": N_("Domino cannot open on {rank}: a deck of {count} cards has none."),
    "must_name_trumps": N_("The trumps must be named first."),
    "must_name_rank": N_("The rank that opens the domino must be named first."),
    "unknown_suit": N_("{given} is not a suit. The suits are C, D, H and S."),
    "unknown_rank": N_("{given} is not a rank of this deck."),
    "must_double_or_pass": N_("The doubling comes first: double someone, or pass."),
    "double_owed": N_("You owe {seat} a double, and cannot put it off any longer."),
    "cannot_double": N_("You may not double {seat} now."),
    "must_trump": N_("You cannot follow suit, so you must trump: play {suit}."),
    "must_overtrump": N_("You must overtrump: you hold a trump that wins the trick."),
    "must_shed": N_("You must play {card}: here a penalty falls at the first chance."),
    "must_shed_one": N_("You must play a penalty card: here one falls at the first chance."),
    "unequal_hands": N_("Every hand must have {count} cards."),
    "must_choose": N_("A contract must be chosen first."),
    "not_on_offer": N_("The contract {given} is not on offer."),
    "not_in_hand": N_("You do not hold {card}."),
    "must_follow": N_("You must follow {suit}."),
    "heart_lead": N_("You may not lead a heart while you hold another suit."),
    "must_lay": N_("You may not pass: one of your cards fits."),
    "does_not_fit": N_("{card} neither opens a series nor extends one."),
    # A deal that is only partly known
    "bad_debts": N_("The doubles owed are {count} figures from 0 to {high}, one for each player."),
    "card_not_dealt": N_("There is no {card} in the deck of this table."),
    "card_twice": N_("{card} is entered once too often."),
    "hand_too_long": N_("The hand of {seat} has more than {count} cards."),
    "hand_unknown": N_("The coach needs all {count} cards that were dealt to {seat}."),
    "card_played": N_("{card} has already been played."),
    "card_elsewhere": N_("{card} is in the hand of {seat}."),
    "card_not_his": N_("{card} is not in the hand of {seat}."),
    "contradicts_card": N_(
        "{seat} cannot hold {card}: with it, the rules would have forbidden the earlier"
        " {other_card}."
    ),
    "contradicts_pass": N_(
        "{seat} cannot hold {card}: it already fitted when {seat} had nothing to lay."
    ),
    "no_deal_fits": N_(
        "{seat} cannot have made this move: the hidden cards would no longer fit in the hands."
    ),
    "deal_over": N_("The deal is over."),
}

PLAIN_ERRORS = {
    "doubling_needs_chooser": N_("The chooser's points can only count double if someone chooses."),
    "domino_points": N_("The domino's figures are not for {count} players."),
    "bad_own": N_("The table's own contracts cannot be read."),
    "bad_contract_name": N_("The table's own contracts cannot be read."),
    "bad_sweep_points": N_("The figures for a sweep cannot be read."),
    "unknown_thing": N_("Only a card, a rank, a suit or a trick can have a price."),
    "not_of_tricks": N_("The domino has no tricks, so that rule cannot apply to it."),
}
