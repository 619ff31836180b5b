// `test_under_node.py` writes the evenings, with what the server makes of each.

import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { readFileSync } from "node:fs";
import { mayDouble } from "../../src/tablee/web/scorepad/estimate.js";
import { Evening } from "../../src/tablee/web/scorepad/evening.js";

const file = process.env.TABLEE_EVENINGS_FILE;
const skip = !file && "pytest writes its cases";

test("waiting deals have the scores and the turns that the server will give", { skip }, () => {
  const evenings = JSON.parse(readFileSync(file, "utf8"));
  assert.ok(evenings.length > 30);
  for (const [empty, tallies, full] of evenings) {
    const edits = [];
    for (const [number, tally] of tallies.entries()) {
      const { declarer } = new Evening(empty, edits).next;
      edits.push({ action: "enter", id: `e${number}`, deal: `d${number}`, declarer, tally });
      for (const pair of tally.doubles ?? []) assert.ok(mayDouble(tally, declarer, empty, ...pair));
    }
    const { deals, totals, next, dealsInAll } = new Evening(empty, edits);
    const expected = full.entered.map(({ declarer }, place) => [
      declarer,
      full.deals[place].scores,
    ]);
    // Through JSON, where there is no negative zero
    assert.equal(
      JSON.stringify([deals.map((deal) => [deal.declarer, deal.scores]), totals]),
      JSON.stringify([expected, full.scores]),
    );
    assert.equal(next?.declarer, full.over ? undefined : full.turns[0].declarer);
    assert.equal(dealsInAll, full.deals_in_all);
  }
});
