import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { initialsOf } from "../../src/tablee/web/lib/names.js";

test("initials take a second letter only where one would not do", () => {
  assert.deepEqual(initialsOf(["Léa", "Léo", "Bo", "Joueur 4"]), ["La", "Lo", "B", "4"]);
});

test("no two players have the same initials, accents aside", () => {
  const repeats = Array.from({ length: 10 }, (_none, count) => "A".repeat(count + 1));
  for (const names of [["Éva", "Eva", "Ev", "E"], repeats]) {
    const bare = initialsOf(names).map((one) => one.replace("É", "E"));
    assert.equal(new Set(bare.filter(Boolean)).size, names.length);
  }
});
