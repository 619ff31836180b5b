"""The coach at a terminal's table. Asking draws nothing from the sitting's generators."""

from functools import partial

from tablee.bots.coach import hint, review_deal
from tablee.cli.kernels import stand_in_for, wait_for_kernels
from tablee.cli.terminal.advice_display import show_hint, show_review
from tablee.cli.terminal.sitting import Sitting
from tablee.games.barbu.view import BarbuView
from tablee.language import _
from tablee.service.advice import advise


def give_hint(sitting: Sitting, view: BarbuView) -> None:
    wait_for_kernels()
    ask = partial(hint, bot=stand_in_for("expert"))
    _found, advice = advise(view, sitting.names, ask)
    show_hint(sitting.screen, advice, sitting.names)


def review_last_deal(sitting: Sitting, view: BarbuView) -> None:
    if not view.deals or view.seat is None:
        return sitting.screen.say(_("No deal is finished yet."))
    wait_for_kernels()
    review = review_deal(sitting.game, len(view.deals) - 1, view.seat)
    return show_review(sitting.screen, sitting.game, sitting.names, review, 3)
