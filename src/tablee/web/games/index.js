// Each game's own part of the pages. For all else, they ask the server's description of the game.

import { BarbuResults } from "./barbu/results.js";
import { barbuScenes } from "./barbu/scenes.js";
import { BarbuTable } from "./barbu/table.js";
import { batailleScenes } from "./bataille/scenes.js";
import { BatailleTable } from "./bataille/table.js";
import { EgyptienneTable, egyptienneScenes } from "./egyptienne/table.js";
import { PileResults } from "./pile-results.js";

/**
 * @typedef {object} GamePages
 * @property {(props: TableProps<any>) => unknown} Table The game being played.
 * @property {(before: State, after: State, text?: TableText | null) => Scene[]} scenes Those that
 *   lead to a new state.
 * @property {(props: { state: State, text: TableText }) => unknown} Results Once ended or closed.
 */

/** @type {Record<GameName, GamePages>} */
export const GAMES = {
  barbu: { Table: BarbuTable, scenes: barbuScenes, Results: BarbuResults },
  bataille: { Table: BatailleTable, scenes: batailleScenes, Results: PileResults },
  egyptienne: { Table: EgyptienneTable, scenes: egyptienneScenes, Results: PileResults },
};
