// What the server sends. tests/web/test_types.py holds these fields equal to the server's own.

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

interface View {
  seat: number | null;
  legal: Move[];
}
interface Trick {
  seat: number;
  leader: number;
  cards: string[];
  points: number;
}
interface DealScore {
  contract: string;
  chooser: number | null;
  scores: number[];
}
interface Domino {
  opening: number | null;
  series: string[][];
  turns: GameEvent[];
  finished: number[];
  after_ace: boolean;
}
interface BarbuView extends View {
  rules: Options;
  hand: string[];
  hand_sizes: number[];
  to_act: number | null;
  dealer: number;
  chooser: number | null;
  contract: string | null;
  remaining: string[];
  tricks: { leader: number; current: string[]; taken: Trick[] } | null;
  domino: Domino | null;
  points: number[];
  deals: DealScore[];
  deals_in_all: number;
  scores: number[];
  step: "dealing" | "choosing" | "naming" | "doubling" | "playing" | "over";
  declarer: number;
  leader: number;
  trumps: string | null;
  opening: number | null;
  doubles: [number, number][];
  owed: number[][];
}
interface BatailleView extends View {
  rules: Options;
  packs: number[];
  winnings: number[];
  piles: (string | null)[][];
  waiting: string[][];
  ties: number;
  hunted: number | null;
  face_down: number;
  supplier: number | null;
  to_flip: number[];
  rounds: number;
  flips: number;
  contenders: number[];
  places: number[];
}
interface EgyptienneView extends View {
  rules: Options;
  packs: number[];
  pile: string[];
  burnt: number;
  to_act: number | null;
  claimant: number | null;
  chances: number;
  mummies: number[];
  out: number[];
  barred: number[];
  places: number[];
  rounds: number;
  flips: number;
}

interface SeatState {
  person: boolean;
  bot: string | null;
  head_start_ms: number;
  slaps: { won: number; false: number; best_ms: number | null } | null;
  plays_as: string | null;
  latecomer: string | null;
  since_deal: number;
  given_back: number;
}
interface State<View = any> {
  id: string;
  game: GameName;
  status: "waiting" | "playing" | "ended" | "closed";
  revision: number;
  version: number;
  seat: number | null;
  players: string[];
  seats: SeatState[];
  rules: Options;
  ending: string | null;
  winners: number[];
  legal: Move[];
  view: View;
  host: boolean;
  pace_ms: number;
  hints: boolean;
  rematch: string | null;
  continued_at: string | null;
  paused: { seat: number | null; automatic: boolean } | null;
  one_device: boolean;
  forced: "openly" | "secretly" | null;
  may_take_back: boolean;
  handicap: number[];
  standings: number[];
  origin: TableOrigin | null;
  move_limit: number | null;
  awaited_seat: number | null;
  spare_places: number[][];
  events: GameEvent[];
  said: string[];
}
interface TableOrigin {
  kind: "retry" | "daily" | "sent" | "guided";
  key: string;
  sender: string;
  score: number;
  uneven?: "doubles" | "known_cards" | "other_rivals" | "unplayed" | null;
}
interface PresenceMessage {
  seats: number[];
  host: boolean;
  overdue: number[];
  absent: number[];
  host_away: boolean;
}
interface Checked {
  tokens: { seat: number | null; host: boolean; offered: number | null }[];
  state: State;
}
interface ResumingMessage {
  in_ms: number;
}
interface VerdictMessage {
  version: number;
  slaps: { seat: number; reaction_ms: number; head_start_ms: number }[];
}

/** One step of what a change looks like. It stays for `ms`, and the last has the state itself. */
interface Scene<View = any> {
  state: State<View>;
  ms: number;
  taker?: number;
  gathering?: boolean;
  news?: string;
  isBattleCry?: boolean;
  scored?: State<View>;
}

interface OptionText {
  name: string;
  title: string;
  line: string;
  house: boolean;
  default: any;
  many: boolean;
  between: [number, number] | null;
  choices: { value: any; title: string; house: boolean }[];
  group: OptionText[];
  examples: string[];
}
interface GameText {
  name: GameName;
  title: string;
  line: string;
  players: [number, number];
  presets: {
    name: string;
    title: string;
    line: string;
    rules: Options;
    players: number;
    lengths: Record<number, string>;
  }[];
  options: OptionText[];
  usual_players: number;
  has_choices: boolean;
  timing: Timing;
  counts: Counted;
  emblem: string[];
  rounds: string;
}
interface QuestionText {
  key: string;
  total: number;
  text: string;
  nouns: [string, string] | null;
}
interface ContractText {
  title: string;
  aim: string;
  cost: string;
  emblem: (string | null)[];
  played_as: "tricks" | "domino";
  total: number;
  questions: QuestionText[];
}
interface TableText {
  title: string;
  players: number;
  rules: Options;
  rules_file: string;
  sections: {
    title: string;
    paragraphs: { text: string; origin: string; cards: (string | null)[][] }[];
  }[];
  player_range: [number, number];
  cards: number;
  has_choices: boolean;
  has_slaps: boolean;
  timing: Timing;
  counts: Counted;
  contracts: Record<string, ContractText>;
  left_out: string[];
  decks: number;
  ranks: number[];
  loss: number;
  goal: string;
  declarers: number[];
}

interface DealText {
  title: string;
  notes: string[];
  seats: { lines: { text: string; points: number }[]; score: number }[];
}

interface RulesDraft {
  seats: number;
  rules: Options;
  base?: Options;
  spare_places?: number[][];
}
interface FormField {
  option: OptionText;
  value: any;
  remark: string;
}
interface FormPart {
  title: string;
  folded: boolean;
  fields: FormField[];
}
interface SaladRow {
  ingredients: { name: string; title: string; is_in: boolean }[];
  divisor: number | null;
}
interface ContractRow {
  name: string;
  title: string;
  cost: string;
  total: number;
  prices: { thing: string; title: string; price: number }[];
  warnings: string[];
  of_tricks: boolean;
  remark: string;
  own_title: string;
  built_in_title: string;
  trumps: string | null;
  sweep: boolean | null;
  salad: SaladRow | null;
  fields: FormField[];
}
interface ThingOffer {
  thing: string;
  title: string;
  kind: string;
}
interface ContractList {
  rows: ContractRow[];
  deals: number;
  others: { value: string; title: string }[];
  things: ThingOffer[];
  trumps: { value: string | null; title: string }[];
  max_price: number;
  max_title: number;
}
interface RulesForm {
  draft: RulesDraft;
  is_changed: boolean;
  notes: string[];
  table: TableText;
  parts: FormPart[];
  contracts: ContractList | null;
}

/** What each game's table is handed. */
interface TableProps<View> {
  scene: Scene<View>;
  table: import("./table/client.js").TableClient;
  text: TableText;
  menu: unknown;
}

interface Estimate {
  move: Move;
  name: string;
  points: number;
  figure: number;
  cost: number;
}
interface DealOffer {
  origin: TableOrigin;
  rules: Options;
  contract: string;
  players: number;
  rivals: string;
}
interface Judged {
  index: number;
  deal: number;
  contract: string;
  title: string;
  stake: number;
  cost: number;
  is_puzzle: boolean;
}
interface Answer {
  move: Move;
  name: string;
  is_right: boolean;
  text: string;
}
interface Puzzle {
  players: string[];
  rules: Options;
  view: BarbuView;
  question: string;
  answers: Answer[];
  refusals: Record<string, string>;
}
interface Lesson {
  name: string;
  title: string;
  motto: string;
  idea: string;
  puzzles: Puzzle[];
}
interface Hint {
  version: number;
  guide: string;
  move: Move;
  name: string;
  reason: string;
  then: Move[];
  also: string;
  estimates: Estimate[];
  legend: string;
}
interface CoachVerdict {
  best: Move;
  name: string;
  cost: number;
  reason: string;
  fault: string | null;
  estimates: Estimate[];
  legend: string;
}
interface DealEnd {
  hands: string[][];
  trick: { leader: number; cards: string[] } | null;
  domino: Domino | null;
  doubles: [number, number][];
  taker: number | null;
  report: DealText;
}
interface Step {
  index: number;
  move: Move;
  name: string;
  hands: string[][];
  points: number[];
  trick: { leader: number; cards: string[] } | null;
  domino: Domino | null;
  verdict: CoachVerdict | null;
  trumps: string | null;
  opening: number | null;
  doubles: [number, number][];
  end: DealEnd | null;
}

interface Tally {
  contract: string;
  counts?: Record<string, number[]>;
  order?: number[];
  doubles?: [number, number][];
  points?: number[];
  title?: string;
}
interface Correction {
  deal: string;
  stamp: string;
  tally: Tally;
  declarer?: number;
}
interface Edit {
  id: string;
  revision: number;
  action: "enter" | "remove" | "undo" | "redo" | "finish" | "resume" | "change";
  index?: number;
  tally?: Tally;
  deal?: string;
  stamp?: string;
  after?: string;
  declarer?: number;
  also?: Correction;
  players?: string[];
  rules?: Options;
}
interface Turn {
  dealer: number;
  chooser: number | null;
  leader: number;
  remaining: string[];
  declarer: number;
  list_number: number;
}
interface Tariff {
  prices: Record<string, number>;
  places: number[];
  sole_taker: number;
  declarer: [number, number];
  per_double: number;
  undoubled: number[] | null;
  doubles: [number, number][];
  redoubles: boolean;
}
interface Entered {
  tally: Tally;
  on_offer: string[];
  id: string;
  stamp: string;
  declarer: number;
}
interface Gap {
  id: string;
  stamp: string;
  declarer: number;
  contract: string;
  index: number;
}
interface UndoStep {
  id: string;
  did: "add" | "correct" | "swap" | "remove" | "skip" | "names" | "rules" | "finish" | "resume";
  number: number;
}
interface SheetState {
  id: string;
  revision: number;
  writable: boolean;
  players: string[];
  headings: string[];
  rules: Options;
  contracts: string[];
  stock: Record<string, Record<string, number>>;
  tariffs: Record<string, Tariff>;
  deals: DealScore[];
  entered: Entered[];
  gaps: Gap[];
  scores: number[];
  owed: number[][];
  deals_in_all: number;
  turns: Turn[];
  to_come: number[];
  over: boolean;
  stopped: boolean;
  winners: number[];
  can_undo: boolean;
  undo: UndoStep | null;
  redo: UndoStep | null;
  rematch: string | null;
  deal_limit: number | null;
}
interface ImportPreview {
  sheet: SheetState;
  notes: string[];
  warnings: string[];
}
/**
 * A deal being entered, with what its writer saw. `problem` is why it was refused.
 * The first release stored an `index` and a `revision` in place of the `deal`.
 */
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
  index?: number;
  revision?: number;
}
