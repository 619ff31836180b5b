import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  puzzlesDue,
  runningMean,
  studiedDeals,
  trendOf,
} from "../../src/tablee/web/training/figures.js";

const around = (middle, spread) =>
  Array.from({ length: 10 }, (_none, place) => middle + (place % 2 ? spread : -spread));

test("a trend needs twenty deals, and a gap of two standard errors", () => {
  assert.equal(trendOf([...around(30, 1), ...around(10, 1).slice(1)]), null);
  const clear = { count: 10, before: 30, now: 20, isClear: true };
  assert.deepEqual(trendOf([...around(30, 10), ...around(20, 10)]), clear);
  assert.equal(trendOf([...around(30, 11), ...around(20, 11)]).isClear, false);
});

test("a running mean starts once it has enough figures", () => {
  assert.deepEqual(runningMean([1, 3, 8], 2).flat(), [2, 2, 3, 5.5]);
});

test("only a first go that was studied whole counts", () => {
  const game = (key, lost, next = null) => ({
    origin: { key },
    study: { next, deals: { 0: { lost, stake: 80 } } },
  });
  const deals = studiedDeals([game("a", 1), game("a", 2), game("b", 3, 7), game("c", 4)]);
  assert.deepEqual(
    deals.map((deal) => deal.lost),
    [1, 4],
  );
});

test("the costliest puzzle comes first, one that was missed last, and a solved one never", () => {
  const puzzles = [10, 40, 20, 30].map((cost, index) => ({ index, deal: 0, cost }));
  const tries = { 1: { at: 5, solved: false }, 2: { at: 6, solved: true } };
  const due = puzzlesDue([{ study: { puzzles, deals: { 0: { stake: 80 } } }, tries }]);
  assert.deepEqual(
    due.map((one) => one.index),
    [3, 0, 1],
  );
});
