"""A simulation in words, for the terminal and the plots: its rules, and what its figures show."""

from tablee.games import AnyGame
from tablee.language import _
from tablee.language.games import preset_title
from tablee.language.simulation import percent, rules_in_words
from tablee.simulation.rates import Rate, means_differ, rates_differ, seats_differ
from tablee.simulation.result import Simulation


def rules_name(game: AnyGame) -> str:
    """The title of the preset that has these rules; or else the options that were changed."""
    return preset_title(game) or rules_in_words(game)


def on_seats(run: Simulation) -> list[str]:
    if is_repeated(run):
        remarks = [_("These rules leave nothing to chance: a deal gives the same game each time.")]
    elif not run.wins.any():
        remarks = []
    elif seats_differ(run.wins.tolist()):
        remarks = [_("The gap between the seats is too wide for chance alone: there is an edge.")]
    else:
        remarks = [_("The gap between the seats may be noise: chance alone often makes as much.")]
    if run.shared_wins:
        share = percent(run.shared_wins / run.games)
        remarks += [_("{share} of games are tied, and count as a win for each.", share=share)]
    return remarks


def is_repeated(run: Simulation) -> bool:
    """Then its games are no sample, and intervals would claim too much."""
    return run.plan.times > 1 and run.plan.game.can_loop


def on_both(one: Simulation, other: Simulation) -> list[str]:
    if is_repeated(one) or is_repeated(other):
        return []
    wins = [Rate(int(run.wins[0]), run.games) for run in (one, other)]
    remarks = [
        _("The first seat's wins differ between the two rules by more than chance would make.")
        if rates_differ(*wins)
        else _("The gap in the first seat's wins between the two rules may be noise.")
    ]
    if one.flips.size and other.flips.size:
        lengths = [run.flips.summary() for run in (one, other)]
        remarks += [
            _("The mean lengths differ by more than chance would make.")
            if means_differ(*lengths)
            else _("The gap between the mean lengths may be noise.")
        ]
    return remarks
