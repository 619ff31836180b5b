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
    "live_bot_in_jobs": N_(
        "A live bot plays in this process. For several jobs, name its class as module:Class."
    ),
    "barbu_only": N_("The coach only knows Barbu: the Batailles leave nothing to choose."),
    "no_kernels": N_(
        "The coach and the bots strong and expert need Numba, which cannot run here. "
        "The bot casual does not."
    ),
    "deal_not_finished": N_("Deal {number} is not a finished deal of this game."),
    "unknown_player": N_("No player is called {given}."),
    "illegal_action": N_("Action {given} is not one that the action mask allows."),
    "illegal_action_in": N_("In match {number}, action {given} is not one that the mask allows."),
    "action_count": N_("A step takes {count} whole numbers: an action for each match."),
    "vector_needs_kernels": N_(
        "The vector environment needs Numba, which cannot run here. barbu_env does not."
    ),
    "reset_first": N_("Call reset before the first step."),
}
