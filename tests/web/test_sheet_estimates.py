"""What the scorepad's page works out while it is offline, against the server."""

import msgspec
from hypothesis import given, settings

from tablee import new_game
from tablee.scorepad.edits import Edit, apply_edit
from tablee.scorepad.pad import Pad
from tablee.scorepad.state import sheet_state
from tests.length import examples
from tests.scorepad.scorer import watched_deals
from tests.strategies import SEEDED, TABLES, seeds

# Every deal waits, and each goes to the turn that the page takes to be next.
OFFLINE = """async (text) => {
  const [state, tallies] = JSON.parse(text);
  const { Evening } = await import("/static/scorepad/evening.js");
  const { mayDouble } = await import("/static/scorepad/estimate.js");
  const edits = [];
  let offered = true;
  for (const [number, tally] of tallies.entries()) {
    const { declarer } = new Evening(state, edits).next;
    edits.push({ action: "enter", id: `e${number}`, deal: `d${number}`, declarer, tally });
    for (const pair of tally.doubles ?? []) offered &&= mayDouble(tally, declarer, state, ...pair);
  }
  const { deals, totals, next, dealsInAll } = new Evening(state, edits);
  const each = deals.map((deal) => [deal.declarer, deal.scores]);
  return [each, totals, next?.declarer ?? null, dealsInAll, offered];
}"""


def test_waiting_deals_have_the_scores_and_the_turns_that_the_server_will_give(device):
    page = device()
    page.goto("/")

    @settings(SEEDED, max_examples=examples(120))
    @given(TABLES["barbu"], seeds)
    def one_evening(table, seed):
        game = new_game(*table)
        pad = Pad([f"P{seat}" for seat in range(game.players)], game.rules.to_options(), "digest")
        empty = sheet_state("id", 0, pad, None)
        tallies = [tally for _began, tally, _scored in watched_deals(game, seed, most=9)]
        for number, tally in enumerate(tallies):
            apply_edit(pad, Edit(str(number), 0, "enter", tally=tally), 0)
        full = sheet_state("id", 0, pad, None)
        deals = zip(full.entered, full.deals, strict=True)
        assert page.evaluate(OFFLINE, msgspec.json.encode([empty, tallies]).decode()) == [
            [[entered.declarer, list(deal.scores)] for entered, deal in deals],
            list(full.scores),
            None if full.over else full.turns[0].declarer,
            full.deals_in_all,
            True,
        ]

    one_evening()
