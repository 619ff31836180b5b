"""What the coach says of a hand, of a penalty that is kept, and of the doubles."""

from tablee.advice import Kind
from tablee.language import N_

REMARKS: dict[Kind, str] = {
    "guarded": N_("{card} is well guarded, with {suited} below it."),
    "no_catcher": N_(
        "You hold no heavy penalty such as {other}, nor a higher card of its suit to catch it."
    ),
    "low_in_suit": N_("You hold {suited} no higher than {top}, with which to duck that suit."),
    "few_high": N_("You hold only {cards} from {top} up, so you have few tricks to fear."),
    "low_cards": N_("You hold {cards} no higher than {top}, with which to stay under."),
    "short_suit": N_("With only {suited}, you will soon be able to discard."),
    "long_trumps": N_("Your {suited} make long trumps."),
    "high_cards": N_("You hold {cards} from {top} up, with which to take tricks."),
    "near_opening": N_("To lay your whole hand, you wait for only {cards} from the others."),
    "few_ends": N_("You hold only {cards} from the far ends of the series, which come out last."),
    "exposed": N_("{card} has only {suited} below it as a guard."),
    "catcher": N_("{card} has few low cards to guard it, and may catch {other}."),
    "high_in_suit": N_("You hold {suited} from {top} up, which may well take others."),
    "too_high": N_("You hold {cards} from {top} up, which are likely to take tricks."),
    "few_low": N_(
        "You hold only {cards} no higher than {top}, so little with which to stay under."
    ),
    "short_trumps": N_("With only {suited}, you are short of trumps."),
    "too_weak": N_("You hold only {cards} from {top} up, so little with which to take tricks."),
    "far_from_opening": N_("To lay your whole hand, you must wait for {cards} from the others."),
    "many_ends": N_("You hold {cards} from the far ends of the series, which come out last."),
    "kept_for_sweep": N_("Keep {card}: giving it away would end your sweep."),
    "kept_unled": N_("{card} is safe unless you lead it: nobody else has {suit}."),
    "kept_lowest": N_("{card} can wait: the others hold no lower {suit}."),
    "kept_covered": N_(
        "{card} is safe unless you lead it: the others have only {suited} left, and you have"
        " lower ones to follow with."
    ),
    "kept_for_doubled": N_(
        "Keep {card} for a trick of {name}’s, where the double makes it count again."
    ),
    "kept_guarded": N_("{card} can wait: you have {suited} below it as a guard."),
    "kept_low": N_("{card} can wait: the others hold {suited} to beat it."),
    "kept_at_risk": N_("Keeping {card} is a risk: you will need another chance to get rid of it."),
    "leaves_to_doubled": N_(
        "So far it goes to {name}, and the double between you makes its points count in your"
        " favour."
    ),
    "risks_own": N_("The risk is {card}, with only {suited} below it."),
    "risks_catching": N_("The risk is {card}, which may catch {other}."),
    "has_doubled": N_("By doubling, {name} has shown a good hand."),
    "has_passed": N_("By passing, {name} has hinted at a poor hand."),
    "has_chosen": N_("This contract was chosen by {name}, whose hand should suit it."),
}
