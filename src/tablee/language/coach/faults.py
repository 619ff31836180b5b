"""What the coach says against a move."""

from tablee.advice import Kind
from tablee.language import N_

FAULTS: dict[Kind, str] = {
    "drops_sweep": N_(
        "{card} puts your sweep at risk, when nobody else has taken anything that counts."
    ),
    "lets_sweep": N_("{card} leaves {name} on the way to a sweep."),
    "dead_suit": N_(
        "Nobody else has {suit}: {card} takes the trick, with all that the others throw on it."
    ),
    "takes_penalty": N_("With {card} you take {other}: this trick costs you {points}."),
    "takes_own": N_("{card} takes the trick, so you keep its penalty of {points}."),
    "keeps_points": N_("{card} misses the chance to get rid of {other}, a penalty of {points}."),
    "risks_penalty": N_(
        "With {card} you risk taking {other}, in a trick that would cost you {points}."
    ),
    "bares_penalty": N_("By playing {card}, you lose a guard of {other}, a penalty of {points}."),
    "own_penalty": N_("{card} may come back to you, with its penalty of {points}."),
    "gives_prize": N_("{card} earns {points}, and may well go to someone else here."),
    "forgoes_prize": N_(
        "By playing {card}, you lose a card that could have caught {other}, which earns points."
    ),
    "into_void": N_(
        "{card} may take the trick, and {name} has no {suit}, so could throw {other} on it."
    ),
    "may_catch": N_("{card} may take the trick, and {other} could still fall on it."),
    "may_catch_suit": N_("{card} may take the trick, and {other_suit} could still fall on it."),
    "keeps_catcher": N_("{card} leaves you with a card high enough to catch {other} later."),
    "takes_trick": N_("{card} takes this trick, which costs you {points}."),
    "risks_trick": N_("{card} runs more risk of taking this trick, which would cost you {points}."),
    "hoards_points": N_(
        "{card} leaves you with {other}, a penalty of {points} that someone else might have taken"
        " now."
    ),
    "misses_gain": N_("{card} gives up a trick that could earn you {points}."),
    "leaves_trumps": N_("{card} leaves the others {trumps} with which to take your tricks."),
    "too_low": N_("{card} is easier to beat than {other}, in a trick that is worth taking."),
    "wastes_high": N_("{card} is wasted here: {other} would do as much on this trick."),
    "spends_trump": N_("{card} spends a trump that could take a later trick."),
    "too_soon": N_("{card} comes too soon: it can still be beaten on this trick."),
    "ducks_low": N_("{card} wastes a lower card: {other} would have stayed under too."),
    "unguards": N_("By playing {card}, you lose a guard of {other}."),
    "keeps_high": N_(
        "{card} leaves you with {other}, which may take a trick later: the others hold {cards}"
        " below it."
    ),
    "takes_lead": N_("{card} risks taking the trick, and so having to lead the next one."),
    "lets_hide": N_(
        "{card} does nothing to draw out {other}, which its holder may later throw on a trick of"
        " yours."
    ),
    "stays_long": N_(
        "{card} comes from a longer suit than {other_suit}, where you hold only {cards} and could"
        " soon be void."
    ),
    "could_wait": N_("{card} could wait: you hold {suited} below it as a guard."),
    "spends_exit": N_("{card} spends an exit, which you may need in order to lose a later trick."),
    "sets_up_nothing": N_(
        "{card} does nothing for your {other_suit}, where you have tricks to set up."
    ),
    "opens_far": N_(
        "Opening on {ranks}, you wait for {cards} from the others, where {against} could be enough."
    ),
    "holds_up_less": N_(
        "Opening on {ranks}, you would have had the {other_ranks} that come next in {n} suits, and"
        " held up {against} of the others’ cards."
    ),
    "opens_few": N_(
        "Opening on {ranks}, you hold only {cards} with which to start a series, where you could"
        " hold {against}."
    ),
    "passes": N_("By passing, you miss the chance to lay one more card."),
    "misses_ace": N_("{card} ends your turn, whereas {other} would let you lay again."),
    "frees": N_("{card} advances a series in which the others have {cards} waiting."),
    "neglects": N_(
        "{card} does nothing for your {other}, which still needs {cards} from the others."
    ),
    "leaves_own": N_("No card of yours follows {card}, whereas you could have freed {other}."),
    "fewer_trumps": N_("In {suit} you have only {trumps}, where you could have {against}."),
    "lower_trumps": N_("Your {suit} lack height: you hold higher cards in another suit."),
    "more_trumps": N_(
        "Tricks cost here, and in {suit} you have {trumps}, where you could have only {against}."
    ),
    "suits_less": N_(
        "This contract scores about {score} with this hand, against {later} if left for later:"
        " another has a better gap."
    ),
    "missed_double": N_("By passing, you miss a double against {name} that pays on average."),
    "wrong_double": N_("A double against {name} promises more."),
    "rash_double": N_("On average, doubling {name} loses points with this hand."),
    "missed_redouble": N_("By passing, you miss a redouble against {name} that pays on average."),
    "wrong_redouble": N_("A redouble against {name} promises more."),
    "rash_redouble": N_("On average, redoubling {name} loses points with this hand."),
    "does_worse": N_("Over the deals imagined, this move loses {points} on average."),
}
