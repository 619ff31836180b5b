"""What each lesson says. `training/lessons.toml` has its positions, in the same order.

Hector plays just after the solver, then Judith, then Lancelot.
"""

from typing import NamedTuple

from tablee.language import N_


class PositionWords(NamedTuple):
    question: str
    clue: str  # after any wrong move
    why: str  # after any right move


class LessonWords(NamedTuple):
    motto: str
    idea: str
    positions: tuple[PositionWords, ...]


LESSONS: dict[str, LessonWords] = {
    "tricks": LessonWords(
        N_("Play the highest card that loses"),
        N_(
            "High cards take tricks, so get rid of them whenever it costs nothing extra. Play your "
            "highest card that still loses the trick. If the trick is yours whatever you do, take "
            "it with your highest."
        ),
        (
            PositionWords(
                N_("You play last, and the J♣ is winning the trick. Which club do you play?"),
                N_(
                    "Two of your clubs lose to the J♣. Which of the two would be more of a danger "
                    "later?"
                ),
                N_(
                    "The 10♣ loses to the J♣ just as the 4♣ would, and you still have the 4♣ to "
                    "lose another trick."
                ),
            ),
            PositionWords(
                N_("You play last again, and the 5♥ is winning. Which heart do you play?"),
                N_(
                    "Both your hearts beat the 5♥, so this trick is yours. Which one would you "
                    "rather be left with?"
                ),
                N_(
                    "The trick was yours anyway. The Q♥ is gone at no extra cost, and the 6♥ has a "
                    "far better chance of losing the next heart trick."
                ),
            ),
            PositionWords(
                N_(
                    "Lancelot leads the K♠, and two players come after you. Which spade do you "
                    "play?"
                ),
                N_(
                    "Any spade under the K♠ loses, whatever the others play. Leave him the trick, "
                    "and think of the next spade trick."
                ),
                N_(
                    "The 9♠ cannot win under the K♠. You keep the 3♠, which will go under almost "
                    "any spade."
                ),
            ),
        ),
    ),
    "hearts": LessonWords(
        N_("Shed high hearts, keep low ones"),
        N_(
            "A heart costs whoever takes it, not whoever holds it. High hearts take tricks full of "
            "hearts: shed them when you cannot follow suit, or under a higher heart. A very low "
            "heart protects you: keep it, and throw a high card of another suit instead."
        ),
        (
            PositionWords(
                N_(
                    "Lancelot leads the 2♣. You have no club, so you may throw any card: which one?"
                ),
                N_(
                    "No card of yours can take this trick. Which one could later bring you four "
                    "hearts at once?"
                ),
                N_(
                    "The A♥ would have taken a whole trick of hearts. Now someone else pays for "
                    "it, and you keep the 4♥ for when hearts are led."
                ),
            ),
            PositionWords(
                N_(
                    "Hearts are led, and you play last. The Q♥ is winning: which heart do you play?"
                ),
                N_(
                    "This trick will cost 20 points. Leave it to the Q♥, but do not waste your "
                    "best protection on it."
                ),
                N_(
                    "The J♥ goes safely under the Q♥. You keep the 4♥, so that you need not play "
                    "the K♥ on the next heart trick."
                ),
            ),
            PositionWords(
                N_(
                    "Diamonds are led and you have none left. Five hearts are still in the other "
                    "hands. What do you throw?"
                ),
                N_(
                    "Your only heart is too low to be a worry. Which of your cards could take a "
                    "trick that the others throw hearts on?"
                ),
                N_(
                    "Your two clubs beat every club still out, so they were the danger. The 3♥ can "
                    "stay: only the 2♥ is lower."
                ),
            ),
        ),
    ),
    "queens": LessonWords(
        N_("Guard your queen until she can go"),
        N_(
            "Your own queen is safe to play under the king or ace of her suit, or when you cannot "
            "follow suit. Until that chance comes, keep low cards of her suit to play in her "
            "place. A queen left alone must be played when her suit is led, and may well take the "
            "trick."
        ),
        (
            PositionWords(
                N_("Lancelot leads the K♥. Which heart do you play?"),
                N_(
                    "If you stay under the K♥, Lancelot takes this trick with all that is in it. "
                    "What would you most like to give him?"
                ),
                N_("The Q♥ slips under the K♥, and her 20 points go to Lancelot."),
            ),
            PositionWords(
                N_(
                    "Spades are led and you have none left. You hold two queens. What do you throw?"
                ),
                N_(
                    "This is a chance to give a queen away. Which of the two has no low card to "
                    "guard her?"
                ),
                N_(
                    "The Q♣ was alone: the next club lead would have forced her out. The Q♥ can "
                    "wait, with five lower hearts to guard her."
                ),
            ),
            PositionWords(
                N_(
                    "You play last, and the J♦ is winning. There is no queen in the trick so far. "
                    "Which diamond do you play?"
                ),
                N_(
                    "A trick with no queen in it costs nothing. Find the card that neither makes "
                    "you take your queen nor leaves her without a low guard."
                ),
                N_("The A♦ takes a trick that costs nothing, and the 3♦ stays to guard your Q♦."),
            ),
        ),
    ),
    "barbu": LessonWords(
        N_("Look who plays after you"),
        N_(
            "Only the trick with the K♥ in it costs. Before you play high, look who is still to "
            "play: the king could fall on your card, as a heart or as a discard. When you play "
            "last and he is not in the trick, you can safely get rid of a high card."
        ),
        (
            PositionWords(
                N_(
                    "Lancelot leads the 7♥, and the K♥ has not been played yet. Which heart do you "
                    "play?"
                ),
                N_(
                    "Hector and Judith play after you. If one of them holds the K♥, what will "
                    "happen on your card?"
                ),
                N_(
                    "The 6♥ cannot take this trick. On the A♥, Hector or Judith could have dropped "
                    "the K♥, and its 80 points."
                ),
            ),
            PositionWords(
                N_("Hearts are led again, but this time you play last. Which heart do you play?"),
                N_(
                    "The K♥ is not in this trick, and nobody plays after you. Which of your hearts "
                    "could catch him next time?"
                ),
                N_(
                    "This trick costs nothing, and you are rid of the A♥: the only heart that "
                    "beats the K♥."
                ),
            ),
            PositionWords(
                N_(
                    "Lancelot leads the 6♦. Judith has no diamond left, and the K♥ has not been "
                    "played yet. Which diamond do you play?"
                ),
                N_(
                    "Judith plays after you, and may throw any card she likes. Can you make sure "
                    "that this trick is not yours?"
                ),
                N_(
                    "The 3♦ stays under the 6♦. If Judith throws the K♥ on this trick, someone "
                    "else takes him."
                ),
            ),
        ),
    ),
    "salad": LessonWords(
        N_("Pay a little to avoid a lot"),
        N_(
            "Everything costs, but not the same: a plain trick is 5 points, one with a queen at "
            "least 25, one with the K♥ at least 90. So compare prices, and deal with the biggest "
            "danger first. A cheap trick can be worth taking to get rid of a high card."
        ),
        (
            PositionWords(
                N_("Lancelot leads the 3♣, and you have no club left. What do you throw?"),
                N_(
                    "Several of your cards carry a penalty, and only one can go now. Compare their "
                    "prices."
                ),
                N_(
                    "The K♥ costs 85 points: 80 as the Barbu and 5 as a heart. That is over four "
                    "times the price of the Q♦."
                ),
            ),
            PositionWords(
                N_(
                    "You play last, and the 7♣ is winning. Work out what this trick costs, then "
                    "choose a club."
                ),
                N_(
                    "This trick costs only 5 points. A later club trick could hold the Q♣, or "
                    "discarded hearts: which clubs do you want then?"
                ),
                N_(
                    "For 5 points, you are rid of a club that could have caught the Q♣, and you "
                    "keep both low clubs for dearer tricks."
                ),
            ),
            PositionWords(
                N_("You play last again, and this time the Q♣ is winning. Which club do you play?"),
                N_(
                    "Add it up: 5 for the trick and 20 for the queen. Is that still a cheap way to "
                    "get rid of a high card?"
                ),
                N_(
                    "At 25 points, this trick is too dear. Any of your low clubs leaves it to "
                    "Hector."
                ),
            ),
        ),
    ),
    "most-tricks": LessonWords(
        N_("Never spend more than you need"),
        N_(
            "Now you want tricks, and each high card may be worth one. When you play last, win "
            "with the lowest card that is enough. When you cannot win, give up a card that has "
            "little hope of winning later."
        ),
        (
            PositionWords(
                N_("You play last, and the 10♠ is winning. Which spade do you play?"),
                N_("You can take this trick and still keep a winner for the next spade trick."),
                N_(
                    "The J♠ is enough to beat the 10♠, and you still have the A♠ for another trick."
                ),
            ),
            PositionWords(
                N_("Hector leads the A♦, and you play last. Which diamond do you play?"),
                N_("Nothing beats the A♦. Once it is gone, which diamond will be the highest?"),
                N_(
                    "This trick was lost anyway. You keep the K♦, which is now the highest diamond."
                ),
            ),
            PositionWords(
                N_(
                    "Hearts are led and you have none left, so you cannot take this trick. What do "
                    "you throw?"
                ),
                N_(
                    "No opponent can beat that card in its suit. Only one card in your hand is not "
                    "a winner."
                ),
                N_("The 7♠ was your only card that an opponent could beat. You keep six winners."),
            ),
        ),
    ),
    "trumps": LessonWords(
        N_("A small trump beats an ace"),
        N_(
            "One suit is named as trumps, and its smallest card beats any card of the other suits. "
            "You must still follow suit, but when you cannot, a trump can take the trick. So "
            "having many trumps matters more than having high ones."
        ),
        (
            PositionWords(
                N_(
                    "You have seen your hand, and it is for you to name trumps. Which suit do you "
                    "choose?"
                ),
                N_(
                    "In that suit, the others would hold at least ten of the thirteen trumps. "
                    "Count your cards in each suit."
                ),
                N_(
                    "With six hearts, you hold almost half the trumps, and even small ones can "
                    "take tricks. Your aces can win without being trumps."
                ),
            ),
            PositionWords(
                N_(
                    "Hearts are trumps. You play last and have no spade left, so the rules make "
                    "you trump this trick. With which heart?"
                ),
                N_(
                    "There is no trump in this trick, so either of yours takes it. Which one will "
                    "you need against other trumps?"
                ),
                N_(
                    "The 6♥ is enough to beat any spade. You keep the K♥, the highest trump now "
                    "that the A♥ has been played."
                ),
            ),
            PositionWords(
                N_(
                    "Clubs are trumps. Diamonds are led, and Lancelot trumps with the 8♣. Which "
                    "diamond do you play?"
                ),
                N_("Look at what is winning this trick. Can any diamond beat a trump?"),
                N_(
                    "Even the A♦ would lose to the 8♣. You give up a small diamond, and the ace "
                    "may take a later trick."
                ),
            ),
        ),
    ),
    "first-last": LessonWords(
        N_("The middle tricks are free"),
        N_(
            "Only the first and last tricks cost. Stay low on the first. Then use the eleven free "
            "tricks to get rid of your high cards, even by taking tricks, so that you have only "
            "low cards at the end."
        ),
        (
            PositionWords(
                N_(
                    "This is the first trick. You play last, and the 9♥ is winning. Which heart do "
                    "you play?"
                ),
                N_(
                    "The first trick costs 40 points. Your high cards can wait for the free tricks."
                ),
                N_(
                    "You stay under the 9♥, and Judith pays the 40 points. The K♥ can go on a free "
                    "trick."
                ),
            ),
            PositionWords(
                N_(
                    "This is the second trick. You play last, and the Q♠ is winning. Which spade "
                    "do you play?"
                ),
                N_(
                    "There is no need to avoid this trick: it costs nothing. Which spade would you "
                    "least like to hold at the end?"
                ),
                N_(
                    "The K♠ takes a trick that costs nothing, and your lower spades stay for the "
                    "end."
                ),
            ),
            PositionWords(
                N_("Three tricks are left. Hearts are led and you have none. What do you throw?"),
                N_(
                    "You have this trick and the next to get rid of two cards. Which one do you "
                    "want for the last trick?"
                ),
                N_(
                    "One high spade goes now, and the other can go on the next trick. That keeps "
                    "the 2♠ for the last."
                ),
            ),
        ),
    ),
    "last": LessonWords(
        N_("Even a 2 can take it"),
        N_(
            "At the end, suits run out, and a card that nobody can follow takes the trick, however "
            "low it is. So with two cards left, picture the last trick. Who will lead it, and will "
            "anyone have a higher card of your suit?"
        ),
        (
            PositionWords(
                N_(
                    "Two tricks are left, and Hector leads the 3♦. Nobody else has a diamond now. "
                    "Which diamond do you play?"
                ),
                N_(
                    "If you take this trick, you must lead the last one with a diamond. Who could "
                    "beat it?"
                ),
                N_(
                    "Hector takes this trick, and must lead another suit to the last one. Your 4♦ "
                    "will be a mere discard."
                ),
            ),
            PositionWords(
                N_(
                    "Two tricks are left, and you lead. The only other heart still out is the 7♥. "
                    "Which heart do you lead?"
                ),
                N_(
                    "The 7♥ must fall on this trick. If you beat it, who leads the last trick, and "
                    "who can follow?"
                ),
                N_(
                    "The 7♥ has to take your 2♥. Its holder then leads another suit, and you throw "
                    "the 9♥ on the last trick."
                ),
            ),
            PositionWords(
                N_(
                    "Two tricks are left, and Judith leads the 5♦. The only other diamond still "
                    "out is the 3♦, and she holds it. Which diamond do you play?"
                ),
                N_(
                    "Whoever takes this trick, the last one will be your diamond against Judith's "
                    "3♦. Which do you want to have then?"
                ),
                N_(
                    "The 7♦ takes a trick that costs nothing. Then you lead the 2♦, and Judith "
                    "must take the last trick with her 3♦."
                ),
            ),
        ),
    ),
    "last-two": LessonWords(
        N_("Better 20 points than 40"),
        N_(
            "Two tricks cost now, and the last costs twice as much as the one before. Follow each "
            "of your cards to the end: will it bring you neither, one or both? If you must take "
            "one, take the cheaper on purpose."
        ),
        (
            PositionWords(
                N_(
                    "Three tricks are left, so this one is still free. Hector leads the 5♦, and "
                    "nobody else has a diamond now. Which diamond do you play?"
                ),
                N_(
                    "If you take this trick, you have only diamonds to lead, and nobody can "
                    "follow. What will the last two tricks cost you?"
                ),
                N_(
                    "Hector keeps the lead, and nobody can lead a diamond again. You pay nothing, "
                    "where taking this trick would have led to 60 points."
                ),
            ),
            PositionWords(
                N_(
                    "Two tricks are left, and Hector leads the 4♣. The only other club still out "
                    "is the 5♣, and he holds it. Which club do you play?"
                ),
                N_(
                    "If Hector takes this trick, he leads the 5♣ next. What will you have left to "
                    "play on it, and at what price?"
                ),
                N_(
                    "Your 6♣ had to take one of the two tricks. You pay 20 now, and Hector's 5♣ "
                    "takes your 3♣ in the trick that costs 40."
                ),
            ),
            PositionWords(
                N_(
                    "Two tricks are left, and Hector leads the 4♦. The only other diamond still "
                    "out is the 7♦. Which diamond do you play?"
                ),
                N_(
                    "Before you pay 20 points, check that you have to. If Hector keeps the lead, "
                    "could you take the last trick at all?"
                ),
                N_(
                    "Hector takes this trick, and your 5♦ cannot take the last: he will lead "
                    "either the 7♦ or another suit. You pay nothing."
                ),
            ),
        ),
    ),
    "domino": LessonWords(
        N_("Open the way for your own cards"),
        N_(
            "There are no tricks: each suit is laid in a row, one card at a time, up and down from "
            "the rank that opened. Each card you lay lets the next one be laid. So play towards "
            "the cards you still hold, and hold back those that only help the others."
        ),
        (
            PositionWords(
                N_("You can lay the Q♦, the 7♦ or the 7♥. Which one?"),
                N_(
                    "You hold nothing beyond that card in its row, so it only helps the others. "
                    "Look for one that frees cards of your own."
                ),
                N_(
                    "The Q♦ frees your K♦, which will free your A♦. Meanwhile, your two 7s keep "
                    "the lower diamonds and hearts blocked."
                ),
            ),
            PositionWords(
                N_(
                    "You can lay the 5♠, the 6♦ or the 7♥. None of them frees a card of yours at "
                    "once. Which one do you lay?"
                ),
                N_(
                    "No card of yours is waiting behind that one. In which row do you need the "
                    "others to get moving?"
                ),
                N_(
                    "Your 4♥ and 3♥ are waiting for the 6♥ and 5♥, which the others cannot lay "
                    "before your 7♥ is down."
                ),
            ),
            PositionWords(
                N_("You can lay the 8♠, the 10♥ or the K♣. Which one?"),
                N_(
                    "That card brings none of yours any nearer. Find the cards that you cannot lay "
                    "yet, and see which one you can help."
                ),
                N_(
                    "Your A♥ still needs the J♥, Q♥ and K♥ from the others, so open the way early. "
                    "The 8♠ and the K♣ would do nothing for your own cards."
                ),
            ),
        ),
    ),
    "doubling": LessonWords(
        N_("Double when your hand suits the contract"),
        N_(
            "At some tables, before the play, you may double the declarer (the player after the "
            "dealer), betting that you will do better. The gap between your two scores is then "
            "taken off the lower one and added to the higher. With 5 points against 25, you end on "
            "−15 and the declarer on 45."
        ),
        (
            PositionWords(
                N_("Lancelot is the declarer, and each trick costs 5 points. Do you double him?"),
                N_(
                    "How many tricks will cards as low as these take? Is Lancelot likely to take "
                    "fewer?"
                ),
                N_(
                    "With low cards in every suit, you should take hardly any tricks. Lancelot "
                    "will very likely take more, and the gap will be in your favour."
                ),
            ),
            PositionWords(
                N_(
                    "You have the same hand, but now the aim is to take the most tricks. Lancelot "
                    "is the declarer: do you double him?"
                ),
                N_(
                    "A double also works against you if you do worse than Lancelot. Which of your "
                    "cards will take tricks?"
                ),
                N_(
                    "With nothing above a 9, you should take fewer tricks than Lancelot. A double "
                    "would make you pay the gap on top."
                ),
            ),
            PositionWords(
                N_(
                    "You are the declarer, the aim is to take the most tricks, and Judith has "
                    "doubled you. A redouble counts the gap between you once more. Do you "
                    "redouble?"
                ),
                N_(
                    "Count your aces, and the high cards just below them. Can Judith expect as "
                    "many tricks as you?"
                ),
                N_(
                    "With four aces and the top four spades, you should take far more tricks than "
                    "Judith. The redouble pays you that gap twice."
                ),
            ),
        ),
    ),
}
