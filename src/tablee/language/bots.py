"""The words for the errors of the bots, the coach and the arena."""

from tablee.language import N_

ERRORS = {
    "no_legal_move": N_(
        "This view has no legal move. A bot needs that of the seat which is to act."
    ),
    "unknown_bot": N_("There is no bot called {given}."),
    "cannot_load_bot": N_("The bot {given} cannot be loaded: {reason}"),
    "bot_failed": N_("The bot {given} failed: {reason}"),
    "bot_move_illegal": N_("The bot {given} answered {move}, which is not one of view.legal."),
    "bot_count": N_("There are {count} seats, so --bots takes {count} names."),
    "worker_died": N_("A process of the arena stopped. With --jobs 1 you may see why."),
    "barbu_only": N_("The coach only knows Barbu: the Batailles leave nothing to choose."),
    "no_kernels": N_(
        "The coach and the bots strong and expert need Numba, which cannot run here. "
        "The bot casual does not."
    ),
    "deal_not_finished": N_("Deal {number} is not a finished deal of this game."),
    "unknown_player": N_("No player is called {given}."),
    "illegal_action": N_("Action {given} is not one that the action mask allows."),
}
