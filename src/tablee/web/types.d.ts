// The pages' own types. Those of the routes are written by `python -m scripts.page_types`.

/** What the static site's page says of itself. */
type Site = { engine: string; bytes: number; source: string | null };
/** What a service worker is to keep. Python writes it at the top of the script. */
declare const BUILD: Record<string, any>;

type GameName = string;
type Timing = "turns" | "together" | "real-time";
type Counted = "points" | "cards";
type Options = Record<string, any>;
type Move = {
  type: string;
  seat: number;
  card?: string;
  contract?: string;
  suit?: string;
  rank?: string;
  other?: number;
  reaction_ms?: number;
};
type GameEvent = { type: string } & Record<string, any>;
type Typed = { currentTarget: HTMLInputElement };

/** A table as its socket sends it. Once a game has begun, every seat has a name. */
type State<GameView = any> = Omit<TableState, "view" | "players"> & {
  view: GameView;
  players: string[];
  events: GameEvent[];
  said: string[];
};

/** One step of what a change looks like. It stays for `ms`, and the last has the state itself. */
interface Scene<View = any> {
  state: State<View>;
  ms: number;
  taker?: number;
  gathering?: boolean;
  news?: string;
  isBattleCry?: boolean;
  moment?: string;
  scored?: State<View>;
}

/** What each game's table is handed. */
interface TableProps<View> {
  scene: Scene<View>;
  table: import("./table/client.js").TableClient;
  text: TableText;
  menu: unknown;
}

/** A deal being entered, with what its writer saw. `problem` is why it was refused. */
interface Draft {
  tally: Tally;
  deal?: string;
  stamp?: string;
  after?: string;
  declarer?: number;
  also?: Correction;
  problem?: string;
  /** As the form was opened. */
  was?: { tally: Tally; declarer?: number };
  /** What was entered under the contracts that were left. */
  aside?: Tally[];
}
