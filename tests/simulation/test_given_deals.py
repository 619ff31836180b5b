import io
from itertools import count, cycle
from random import Random

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings

from tablee import Barbu, Bataille, TableeError, new_game, simulate
from tablee.cards import RANKS
from tablee.simulation.deals import MAX_LINE
from tablee.simulation.plan import Plan
from tablee.simulation.run import GivenDeals
from tests.simulation.published import CASELLA, KLEBER, NESSLER, SMALL_DEALS, WHOLE_DEALS
from tests.strategies import SEEDED, bataille_tables, egyptienne_tables, seeds

BEGGAR = new_game("egyptienne", 2, {"slaps": []})


def rows(game, *games, **keywords):
    csv = io.StringIO()
    found = simulate(game, *games, csv=csv, **keywords)
    return found.summary(), csv.getvalue()


def assert_as_by_the_rules(game, deals, seed, cap):
    by_the_kernel = rows(game, 2, deals=deals, seed=seed, cap=cap)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tablee.kernels.can_compile", lambda: False)
        assert rows(game, 2, deals=deals, seed=seed, cap=cap) == by_the_kernel


def any_deal(rng, players, most):
    ranks = rng.sample(RANKS, rng.randint(2, 13))
    return "/".join("".join(rng.choices(ranks, k=rng.randint(1, most))) for _ in range(players))


@settings(SEEDED, max_examples=90)
@given(bataille_tables() | egyptienne_tables(), seeds)
def test_deals_of_any_cards_and_split_end_as_the_rules_say(table, seed):
    rng = Random(seed)
    deals = [any_deal(rng, table[1], rng.choice([2, 5, 11])) for _ in range(6)]
    assert_as_by_the_rules(new_game(*table), deals, seed, rng.randint(1, 60))


@pytest.mark.parametrize(
    ("game", "sizes"),
    [(BEGGAR, (63, 64, 65, 300)), (Bataille(), (63, 64, 65, 300)), (Bataille(), (3000,))],
)
def test_so_do_deals_of_more_cards_than_two_decks(game, sizes):
    rng = Random(1)
    for size in sizes:
        deal = "/".join("".join(rng.choices(RANKS, k=n)) for n in (2 * size - 30, 30))
        assert_as_by_the_rules(game, ["K2/A", deal], 1, 600)


def test_the_published_deals_in_one_run():
    deals, *expected = zip(*SMALL_DEALS, *WHOLE_DEALS, strict=True)
    found = simulate(BEGGAR, deals=np.array(deals), keep=True)
    assert [tuple(found.arrays[key]) for key in ("ending", "flips", "rounds")] == expected
    assert [game["deal"] for game in found.summary()["longest_games"][:2]] == [NESSLER, KLEBER]
    assert found.longest().game.flips == 8344
    with pytest.raises(TableeError, match="longest"):
        found.record(deals.index(CASELLA))


def test_each_deal_is_played_so_many_times_running_whatever_the_jobs():
    deals = [any_deal(Random(n), 2, 26) for n in range(40)]
    summary, csv = rows(Bataille(), 70, deals=deals, seed=1)
    assert rows(Bataille(), 70, deals=iter(deals), seed=1, jobs=3) == (summary, csv)
    games = pd.read_csv(io.StringIO(csv))
    assert games["deal"].tolist() == [number // 70 for number in range(2800)]
    assert (summary["games"], summary["deals"]) == (2800, 40)
    by_deal = games[games["ending"] == "won"].groupby("deal")["flips"].max().nlargest(5)
    assert [(game["deal"], game["flips"]) for game in summary["longest_games"]] == [
        (deals[deal], flips) for deal, flips in by_deal.items()
    ]


@pytest.mark.parametrize("times", [1, 3, 10])
def test_chunks_of_any_sizes_hold_each_game_once_with_its_own_deal(times):
    supply = GivenDeals(Plan.checked(BEGGAR, 1), iter("abcdefg"), times)
    sizes, found = cycle([1, 4, 2, 9]), ""
    while games := supply.take(next(sizes)):
        assert games.first == len(found)
        found += "".join(games.plan.deal_of(games.first + n) for n in range(games.how_many))
    assert found == "".join(deal * times for deal in "abcdefg")


def test_deals_are_read_only_as_they_are_played():
    read = count()
    endless = ("J/-J" for _ in read)
    found = simulate(BEGGAR, deals=endless, progress=lambda so_far: so_far.games > 1000)
    assert next(read) == found.games


def test_deals_may_be_one_string_a_path_or_an_open_file(tmp_path):
    path = tmp_path / "deals.txt"
    path.write_text(f"# the record\n\n{NESSLER}\n")
    with path.open() as file:
        for source in (NESSLER, path, str(path), file):
            assert simulate(BEGGAR, deals=source).flips.values.tolist() == [8344]


@pytest.mark.parametrize(
    ("game", "deals", "code", "start"),
    [
        (BEGGAR, ["J/-", "", "J/H"], "bad_deal_rank", "Line 3: “H”"),
        (BEGGAR, ["J/-", "J/-/-"], "deal_for_seats", "Line 2"),
        (BEGGAR, ["J/" + "-" * MAX_LINE], "too_large", "Line 1"),
        (BEGGAR, ["", "# none"], "no_deals", "There"),
        (BEGGAR, [("J", "-")], "wrong_kind", "deals takes"),
        (BEGGAR, {"J/-"}, "wrong_kind", "deals takes"),
        (Bataille(), ["K/-"], "plain_card_needs_rank", "Line 1"),
        (Barbu(), ["2/3/4/5"], "deal_needs_bataille", "Only"),
    ],
)
def test_a_bad_deal_is_refused_by_its_line(game, deals, code, start):
    with pytest.raises(TableeError) as refusal:
        simulate(game, deals=deals)
    assert refusal.value.code == code
    assert str(refusal.value).startswith(start)


@pytest.mark.parametrize("game", [BEGGAR, new_game("bataille", 3, {"winnings": "under"})])
def test_the_longest_shuffled_games_are_listed_as_deals_that_give_them_again(game):
    found = simulate(game, 2000, seed=2, cap=3000, keep=True)
    longest = found.summary()["longest_games"]
    won = found.arrays["flips"][found.arrays["ending"] == "won"]
    again = simulate(game, deals=[one["deal"] for one in longest], keep=True).arrays["flips"]
    assert [one["flips"] for one in longest] == sorted(won)[:-6:-1] == again.tolist()


@pytest.mark.parametrize("game", [Bataille(3), Barbu()])
def test_the_columns_are_those_of_the_csv(game):
    csv = io.StringIO()
    frame = pd.DataFrame(simulate(game, 50, seed=1, keep=True, csv=csv).columns())
    written = pd.read_csv(io.StringIO(csv.getvalue()), dtype={"winners": str})
    assert frame["won_1"].tolist() == written.pop("winners").str.contains("1").tolist()
    assert frame[written.columns].to_numpy().tolist() == written.to_numpy().tolist()


def test_with_no_winner_the_longest_game_is_the_first():
    assert simulate(BEGGAR, deals=[CASELLA, "J--/-J-"]).longest().game.flips == 474
