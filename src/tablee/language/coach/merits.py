"""What the coach says for a move."""

from tablee.advice import Kind
from tablee.language import N_

MERITS: dict[Kind, str] = {
    "forced": N_("You have no other move."),
    "alike": N_("The cards that you may play are equals: no card still out comes between them."),
    "same": N_("Nothing tells these moves apart: on average, they come to the same."),
    "does_better": N_("Over the deals imagined, this move gains {points} on average."),
    "no_reason": N_("No simple rule sets this move above the others."),
    "sheds_points": N_("You cannot follow suit: get rid of {card}, a penalty of {points}."),
    "ducks_with_points": N_(
        "{card} slips under {other}, and its penalty of {points} goes to someone else."
    ),
    "leads_points": N_(
        "All the {suit} still out beat {card}: its penalty of {points} goes to someone else."
    ),
    "offers_points": N_(
        "Try to pass on {card} and its penalty of {points}: the others hold {suited} to beat it."
    ),
    "spares_points": N_(
        "Play {card} rather than {other}, which would cost you {points} by taking the trick."
    ),
    "ducks_penalty": N_(
        "{card} keeps you from taking {other}: this trick would cost you {points}."
    ),
    "ducks_void": N_(
        "{card} stays out of this trick, where {name} has no {suit} and could throw {other}."
    ),
    "ducks_danger": N_("{card} stays out of this trick, on which {other} could still fall."),
    "ducks_suit": N_("{card} stays out of this trick, on which {other_suit} could still fall."),
    "ducks": N_("{card} leaves this trick to {other}: taking it would cost you {points}."),
    "avoids_lead": N_("{card} leaves this trick to someone else, so you will not have to lead."),
    "draws_out": N_("Lead {suit} to draw out {other}: all of yours are below it."),
    "safe_lead": N_(
        "The others hold {suit}, but nothing under {card}: one of them must take the trick."
    ),
    "stays_below": N_(
        "{card} stays below {other}, which is still out and could fall under a higher card."
    ),
    "can_be_beaten": N_(
        "{card} leaves the others room to take this trick, with {suited} still out to beat it."
    ),
    "live_suit": N_("The others still hold {suit}, whereas nobody could take {other} from you."),
    "avoids_void": N_("Lead {suit} rather than {other_suit}, on which {name} would discard."),
    "takes_anyway": N_("You take this trick whatever you play, so use it to get rid of {card}."),
    "takes_for_free": N_("This trick can cost you nothing: use it to get rid of {card}."),
    "high_before_the_end": N_(
        "This trick costs nothing: get rid of {card}, and keep your low cards for the end."
    ),
    "takes_now": N_(
        "{card} is likely to take a trick sooner or later: better this one, at only {points}."
    ),
    "high_while_safe": N_(
        "Get rid of {card} while the risk is small: with {suited} still out, the others should"
        " follow suit."
    ),
    "sheds_catcher": N_("Get rid of {card} on this trick: later, it could catch {other}."),
    "sheds_winner": N_(
        "Throw {card}, which could take a trick later: the others hold {suited} below it."
    ),
    "ducks_high": N_("Go under {other} with {card}, and keep your lower cards for later."),
    "sheds_bare": N_("Throw {card}, which has fewer low cards to guard it than {other}."),
    "empties_suit": N_(
        "{card} is the last of your {suit}: after it, you can discard when they are led."
    ),
    "shortens": N_(
        "{card} shortens your {suit}: after {cards} more, you can discard when they are led."
    ),
    "keeps_guard": N_("With {card}, you keep the low cards that guard {other}."),
    "keeps_exit": N_("Play {card} and keep {other} as an exit, with which to lose a later trick."),
    "earns_card": N_("{card} is sure to bring home {other}: this trick earns you {points}."),
    "earns": N_("{card} is sure to take this trick, which earns you {points}."),
    "cashes": N_("Nobody can beat {card}: cash this trick, which earns you {points}."),
    "trumps": N_("You cannot follow suit: trump with {card}, for a trick that earns {points}."),
    "plays_master": N_(
        "Nobody has higher {suit} than {card}: it takes the trick unless it is trumped."
    ),
    "fights": N_("{card} gives you a better chance of taking this trick, which earns {points}."),
    "keeps_prize": N_("With {card}, you keep {other}, which earns {points} for whoever takes it."),
    "awaits_prize": N_(
        "Play {card}, and keep a card high enough to catch {other}, which earns points."
    ),
    "wins_cheaply": N_("{card} is enough to take this trick, and you keep {other} for another."),
    "gives_up": N_(
        "{card} is the card to give up on this trick: {other} has more chance of taking a later"
        " one."
    ),
    "saves_trump": N_("Play {card}, and keep your trump {other} for a later trick."),
    "saves_high": N_("Play {card} and keep {other}, which could still be beaten on this trick."),
    "draws_trumps": N_(
        "Draw trumps with {card}: you hold {n}, and the others {against} between them."
    ),
    "drives_out": N_(
        "{card} helps to drive out the one card above {other}, which will then be master."
    ),
    "sets_up": N_(
        "Lead your long {suit} ({cards}): once the others have none, even the low ones can take"
        " tricks."
    ),
    "prepares_to_trump": N_("{card} shortens your {suit}, so that you can trump them sooner."),
    "goes_for_sweep": N_(
        "Nobody else has taken anything that counts: {card} plays for the sweep, which earns"
        " {points}."
    ),
    "stops_sweep": N_(
        "So far {name} has taken all that counts: {card} takes this trick and stops the sweep."
    ),
    "opens_near": N_(
        "Opening on {ranks} suits your hand: to lay it all, you wait for only {cards} from the"
        " others."
    ),
    "opens_behind": N_(
        "Opening on {ranks}, you have the {other_ranks} that come next in {n} suits, and so hold up"
        " {against} of the others’ cards."
    ),
    "opens": N_("Every series will open with {ranks}, and you hold {n} of them."),
    "ace": N_("{card} lets you lay again at once, in the same turn."),
    "lays_again": N_("The ace lets you lay {card} too: that is one card fewer in your hand."),
    "waits": N_("Pass, and hold up {other}: the others have {cards} waiting behind it."),
    "works_towards": N_(
        "{card} moves the series towards your {other}, which still needs {cards} from the others."
    ),
    "leads_to_own": N_("{card} opens the way to your own {other}."),
    "holds_back": N_("Lay {card} and hold up {other}: the others have {cards} waiting behind it."),
    "frees_nothing": N_(
        "{card} opens nothing to the others, and you hold up {other}, with {cards} of theirs"
        " behind it."
    ),
    "names_trumps": N_(
        "With {suited}, you have the length to draw trumps and to trump other suits."
    ),
    "names_high_trumps": N_("Your {suit} have the height to win tricks: {cards}, headed by {top}."),
    "names_solid_trumps": N_("Your {suit} have the most height: {cards} from {top} up."),
    "names_few_trumps": N_("Tricks cost here, and trumps take them: you hold only {suited}."),
    "suits_hand": N_(
        "Expect about {score} with this hand, against {later} if the contract is left for later:"
        " that is the best gap."
    ),
    "suits_as_usual": N_(
        "Expect about {score} with this hand, as with any other later. No other contract suits it"
        " better."
    ),
    "suits_least_badly": N_(
        "No contract suits this hand, and this one loses least: about {score} now, against {later}"
        " later."
    ),
    "doubles": N_("Doubling bets that you will do better than {name}."),
    "redoubles": N_("Redoubling bets that you will do better than {name}."),
    "pays_a_double": N_(
        "You still owe {name} {doubles}: pay one on this hand, rather than on one that you have"
        " not seen."
    ),
    "doubles_nobody": N_("A double only pays if you do better than the player doubled."),
    "redoubles_nobody": N_("A redouble only pays if you do better than the player who doubled."),
    "doubles_no_more": N_("Stop there: against the others, you would gain nothing on average."),
}
