"""The strength of the bots and their cost, on a seed that no tuning used.

    python benchmarks/bots.py [WORD ...]

Only the rows whose title has one of the words are run. One bot sits among three copies of a rival,
and plays each match from every seat, as in `tablee arena`. Its cost is its CPU time, over the
moves where it had a choice. `expert` plays for points, except in the row `winning`.
"""

import sys
from functools import partial
from random import Random
from statistics import fmean, stdev

import rivals

from tablee import Barbu, BarbuRules, make_bot
from tablee.bots import BOTS, warmup
from tablee.bots.arena import Arena, play_match
from tablee.bots.knowledge import at_stake
from tablee.games import presets
from tablee.games.barbu.charges import THINGS
from tablee.games.barbu.setup import setup_for
from tablee.intervals import margin_of_mean

SEED, CLUB_SEED = 3001, 3002
DEFAULT, CLUB = BarbuRules(), presets("barbu")["club"]
PLAYERS = BOTS | {
    "expert": rivals.for_points,
    "never": rivals.NeverDoubles,
    "always": rivals.AlwaysDoubles,
    "steady": rivals.Steady,
}


def duplicates(bot, rival, matches, rules=DEFAULT, seed=SEED):
    """For each match, the bot's points and its rivals' mean; and the time of each of its moves."""
    times: list[float] = []
    BOTS["measured"] = lambda rng: rivals.Timed(PLAYERS[bot](rng), times)
    BOTS["rival"] = PLAYERS[rival]
    arena = Arena(["measured", *["rival"] * 3], rules, seed)
    rows = [match.points for match in arena.play(matches)]
    return [row[0] for row in rows], [fmean(row[1:]) for row in rows], times


def interval(values) -> str:
    """The mean, and the half-width of its 95% interval."""
    values = list(values)
    return f"{fmean(values):.1f} ± {margin_of_mean(stdev(values), len(values)):.1f}"


def gaps(own, theirs) -> list[float]:
    return [a - b for a, b in zip(own, theirs, strict=True)]


def cost(times) -> str:
    return f"{fmean(times):.1f} ms a move, at most {max(times):.0f}"


def among(bot, rival, matches, rules=DEFAULT) -> str:
    seed = CLUB_SEED if rules == CLUB else SEED
    own, theirs, times = duplicates(bot, rival, matches, rules, seed)
    return (
        f"{matches} matches: {bot} {interval(own)}, {rival} {fmean(theirs):.1f},"
        f" gap {interval(gaps(own, theirs))}; {cost(times)}"
    )


def made_up_rules(number: int) -> BarbuRules:
    """Two to five things of any kinds, at prices of which a quarter are gains."""
    rng, points = Random(f"{SEED} contract {number}"), {}
    for kind in rng.choices(sorted(set(THINGS.values())), k=rng.randint(2, 5)):
        thing = rng.choice([thing for thing in THINGS if THINGS[thing] == kind])
        most = {"tricks": 8, "suit": 8, "rank": 25}.get(kind, 80)
        points[thing] = rng.choice([1, 1, 1, -1]) * rng.randint(1, most)
    own = {"points": points} | rng.choice([{}, {}, {"trumps": "named"}, {"trumps": "S"}])
    return BarbuRules.from_options({"contracts": ["made-up"], "own": {"made-up": own}})


def made_up(bot, rival, matches) -> str:
    """The gap in each of twenty contracts, as a percentage of all that it has at stake."""
    means = []
    for number in range(20):
        rules = made_up_rules(number)
        own, theirs, _ = duplicates(bot, rival, matches, rules, seed=SEED + number)
        stake = at_stake(setup_for(4, rules).contracts["made-up"])
        means.append(100 * fmean(gaps(own, theirs)) / stake)
    ahead = sum(mean < 0 for mean in means)
    return f"{matches} deals each: gap {interval(means)}% of the stake, ahead in {ahead} of 20"


def winning(matches) -> str:
    """Only the last deal of the default match is late. So four `strong` play the others once,
    and then `expert` plays the last from each seat, to win and for points."""
    wins, points = {True: [], False: []}, {True: [], False: []}
    for match in range(matches):
        game, rng = Barbu(), Random(f"{SEED} {match}")
        strong = make_bot("strong", rng)
        while len(game.view(None).deals) < len(DEFAULT.contracts) - 1:
            game.apply(game.draw_chance(rng) or strong.choose(game.view(game.to_act)))
        for to_win, expert in ((True, BOTS["expert"]), (False, rivals.for_points)):
            ends = [last_deal(game, seat, expert, f"{SEED} {match} last") for seat in range(4)]
            wins[to_win].append(fmean(100 * share for share, _ in ends))
            points[to_win].append(fmean(total for _, total in ends))
    return (
        f"{matches} matches: won {interval(wins[True])}% to win, {interval(wins[False])}% for"
        f" points, gap {interval(gaps(*wins.values()))}; {interval(gaps(*points.values()))} points"
    )


def last_deal(game, seat, expert, seed) -> tuple[float, float]:
    """The seat's share of the win, and its total."""
    game = game.rewound(len(game.moves))
    bots = [
        (expert if one == seat else BOTS["strong"])(Random(f"{seed} {one}")) for one in range(4)
    ]
    play_match(game, bots, Random(seed))
    return (seat in game.winners) / len(game.winners), game.scores[seat]


ROWS = {
    "ladder casual": partial(among, "casual", "random", 200),
    "ladder strong": partial(among, "strong", "casual", 40),
    "ladder expert": partial(among, "expert", "strong", 30),
    "ladder baseline": partial(among, "expert", "baseline", 60),
    "made-up strong": partial(made_up, "strong", "casual", 40),
    "made-up expert": partial(made_up, "expert", "strong", 12),
    "club strong": partial(among, "strong", "casual", 12, CLUB),
    "club expert": partial(among, "expert", "strong", 10, CLUB),
    "club never": partial(among, "steady", "never", 16, CLUB),
    "club always": partial(among, "steady", "always", 10, CLUB),
    "winning": partial(winning, 420),
}

if __name__ == "__main__":
    warmup.wait()
    for title, measure in ROWS.items():
        if any(word in title for word in sys.argv[1:] or [""]):
            print(f"{title:18}{measure()}", flush=True)
