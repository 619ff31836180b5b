"""What the coach says in place of a sentence that would count to zero."""

from tablee.advice import Kind
from tablee.language import N_

IF_NONE: dict[Kind, str] = {
    "few_high": N_("You hold no card from {top} up."),
    "too_weak": N_("You hold no card from {top} up."),
    "few_low": N_("You hold no card as low as {top}."),
    "short_suit": N_("With no {suit}, you can discard as soon as they are led."),
    "short_trumps": N_("You hold no trump."),
    "fewer_trumps": N_("In {suit} you have no trump, where you could have {against}."),
    "names_few_trumps": N_("Tricks cost here, and trumps take them: you hold no {suit}."),
    "few_ends": N_("You hold no card from the far ends of the series, which come out last."),
    "exposed": N_("{card} has no lower card to guard it."),
    "risks_own": N_("The risk is {card}, with no lower card to guard it."),
    "opens_few": N_(
        "You hold none of the {ranks} that open the series, where you could hold {against}."
    ),
}
