"""From outcomes to counts. Counts add up exactly, so how a run is cut up changes nothing."""

import numpy as np

from tablee.cards import ACE, RANK
from tablee.simulation.frequencies import Frequencies
from tablee.simulation.outcomes import ENDINGS, Outcomes
from tablee.simulation.plan import Plan
from tablee.simulation.result import Simulation


def counted(plan: Plan, outcomes: Outcomes) -> Simulation:
    winners, figures, seats = outcomes.winners, outcomes.figures, range(plan.game.players)
    endings = {name: np.count_nonzero(outcomes.ending == code) for code, name in enumerate(ENDINGS)}
    won = [winners >> seat & 1 for seat in seats]
    rounds, flips, longest, aces = Frequencies(), Frequencies(), 0, np.zeros((0, 2), np.int64)
    if "aces" in figures:
        decided = slice(None) if winners.all() else winners != 0
        rounds, flips = (
            Frequencies.of(figures["rounds"][decided]),
            Frequencies.of(figures["flips"][decided]),
        )
        longest = int((figures["flips"] * (winners != 0)).argmax())
        cells = 2 + 2 * sum(RANK[card] == ACE for card in plan.game.cards)
        each = [np.bincount(2 * figures["aces"][s] + won[s], minlength=cells) for s in seats]
        aces = np.sum(each, axis=0).reshape(-1, 2)
        aces[:, 0] += aces[:, 1]  # from lost and won, to dealt and won
    return Simulation(
        plan,
        games=len(winners),
        endings={name: int(games) for name, games in endings.items()},
        wins=np.array([games.sum() for games in won]),
        rounds=rounds,
        flips=flips,
        scores=tuple(map(Frequencies.of, figures.get("scores", ()))),
        aces=aces,
        longest_game=outcomes.first + longest,
        shared_wins=int(np.count_nonzero(winners & (winners - 1))),
    )


def merged(early: Simulation | None, late: Simulation) -> Simulation:
    if early is None:
        return late
    is_longer = late.flips.values.max(initial=0) > early.flips.values.max(initial=0)
    return Simulation(
        early.plan,
        games=early.games + late.games,
        endings={name: early.endings[name] + late.endings[name] for name in ENDINGS},
        wins=early.wins + late.wins,
        rounds=early.rounds + late.rounds,
        flips=early.flips + late.flips,
        scores=tuple(one + other for one, other in zip(early.scores, late.scores, strict=True)),
        aces=early.aces + late.aces,
        longest_game=late.longest_game if is_longer else early.longest_game,
        shared_wins=early.shared_wins + late.shared_wins,
    )
