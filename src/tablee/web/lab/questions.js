// Ready questions to start from. Each is a run, and the topic of its results that answers it.

import { html } from "../vendor/preact.js";
import { linkTo, site } from "../lib/address.js";
import { _ } from "../lib/language.js";
import { pathOf } from "./run.js";

const SEED = 1; // the same for all, so that a class sees the same figures

/**
 * A variant is a preset's name, or rules. `games` is for a server, then for a device alone.
 * @returns {Record<string, { title: string, topic: string, game: GameName,
 *   variants: (string | Options)[], games: [number, number] }>}
 */
export const questions = () => ({
  aces: {
    title: _("Do four aces win a Bataille?"),
    topic: "aces",
    game: "bataille",
    variants: ["classic", "schoolyard"],
    games: [100_000, 300],
  },
  first: {
    title: _("Does the first player have an edge in the Bataille égyptienne?"),
    topic: "wins",
    game: "egyptienne",
    variants: ["classic"],
    games: [100_000, 300],
  },
  sample: {
    title: _("How many games does it take to trust a frequency?"),
    topic: "running",
    game: "bataille",
    variants: ["short"],
    games: [1000, 1000],
  },
  length: {
    title: _("How long does a Bataille last?"),
    topic: "lengths",
    game: "bataille",
    variants: ["classic", "schoolyard"],
    games: [10_000, 100],
  },
  endless: {
    title: _("Can a Bataille go on for ever?"),
    topic: "endings",
    game: "bataille",
    variants: [{ deck: 32 }, { deck: 32, winnings: "under", pickup: "seat-order" }],
    games: [10_000, 100],
  },
});

/** @param {{ games: GameText[] }} props */
export function Questions({ games }) {
  const links = Object.entries(questions()).flatMap(([question, asked]) => {
    const game = games.find((one) => one.name === asked.game);
    if (!game) return [];
    const variants = asked.variants.map((given) => ({
      seats: game.usual_players,
      rules:
        typeof given === "string"
          ? (game.presets.find((preset) => preset.name === given)?.rules ?? {})
          : given,
    }));
    const run = { game: game.name, games: asked.games[site ? 1 : 0], seed: SEED, variants };
    return html`<li><a href=${linkTo(pathOf({ ...run, question }))}>${asked.title}</a></li>`;
  });
  return html`<section class="panel questions on-screen">
    <h2>${_("Start from a question")}</h2>
    <ul>${links}</ul>
  </section>`;
}
