import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathOf, runInAddress } from "../../src/tablee/web/lab/run.js";

const variants = [
  { seats: 2, rules: {} },
  { seats: 3, rules: { deck: 32 } },
];
const run = { game: "bataille", games: 30, seed: 7, variants, question: "aces" };

function opened(path) {
  globalThis.location = new URL(path, "http://localhost/");
  return runInAddress([{ name: "bataille" }]);
}

test("a run comes back whole from its address", () => {
  assert.deepEqual(opened(pathOf(run)), { run });
});

for (const [whole, damaged, reason] of [
  ["game=bataille", "game=belote", /no game/],
  ["seed=7", "seed=7x", /seed/],
  ["games=30", "games=9", /from 10 to 1,000,000/],
  ["32%7D", "32", /rules/],
])
  test(`an address with ${damaged} plays nothing, and says why`, () => {
    const found = opened(pathOf(run).replace(whole, damaged));
    assert.equal(found.run, null);
    assert.match(found.problem, reason);
  });
