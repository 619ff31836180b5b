import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { convertedEdit, hasNoKnownDeal } from "../../src/tablee/web/scorepad/old-edits.js";

const sheet = {
  revision: 2,
  entered: [
    { id: "a", stamp: "1" },
    { id: "b", stamp: "2" },
  ],
};
const removal = { id: "e", action: "remove", revision: 2 };

test("an edit by index gets the deal that its writer saw", () => {
  const converted = convertedEdit({ ...removal, index: 1 }, sheet);
  assert.deepEqual(converted, { ...removal, deal: "b", stamp: "2" });
  assert.equal(hasNoKnownDeal(converted), false);
});

test("on another revision, or past the end, it gets no deal", () => {
  for (const seen of [{ revision: 1, index: 1 }, { revision: 3, index: 1 }, { index: 2 }])
    assert.equal(hasNoKnownDeal(convertedEdit({ ...removal, ...seen }, sheet)), true);
});
