// Written by `make types` from the Python declarations. Do not edit.

export interface PlayerCount {
  players: number;
  options: Record<string, boolean | number | string>;
  recommended: Record<string, boolean | number | string>;
}

export interface ValueListing {
  value: boolean | number | string;
  words: string | null;
}

export interface IdleListing {
  reason: string;
  when: Record<string, (boolean | number | string)[]>;
  unless: Record<string, (boolean | number | string)[]>;
  lacking: Record<string, string[]>;
}

export interface OptionListing {
  name: string;
  meaning: string;
  default: boolean | number | string;
  values: ValueListing[];
  is_list: boolean;
  idle: IdleListing[];
}

export interface RungListing {
  level: string;
  name: string;
  rating: number;
  manner: string;
}

export interface GameListing {
  id: string;
  title: string;
  blurb: string;
  credit: string;
  rules: string;
  players: number;
  player_counts: PlayerCount[];
  options: OptionListing[];
  short: Record<string, boolean | number | string>;
  alone: Record<string, boolean | number | string>;
  bots: string[];
  custom_bots: string[];
  default_bot: string;
  ladder: RungListing[];
  rated: Record<string, boolean | number | string>;
  playtest_seats: number;
}

export interface LinkedOptions {
  options: Record<string, boolean | number | string>;
  bots: string | null;
}

export interface PrintData {
  game: GameListing;
  options: Record<string, boolean | number | string>;
  box: Record<string, number>;
  summary: string;
}

export interface ComponentList {
  value: string;
  description: string;
}

export interface Created {
  seat: number;
  token: string;
  id: string;
}

export interface Joined {
  seat: number;
  token: string;
}

export interface Wifi {
  is_open: boolean;
  switch: string;
}

export interface Invite {
  url: string;
  qr: string[] | null;
  is_public: boolean;
  wifi: Wifi | null;
  tunnel: "off" | "up" | "down" | null;
}

export interface HandedOver {
  id: string;
  notes: Record<string, string>;
}

export interface Par {
  score: number;
  place: number;
}

export interface SeatView {
  name: string | null;
  kind: string;
  connected: boolean;
}

export interface PersonView {
  name: string;
  seat: number | null;
  kept_seat: number | null;
  connected: boolean;
  is_host: boolean;
  is_here: boolean;
  has_stand_in: boolean;
  claims: string | null;
}

export interface StandingView {
  name: string;
  games: number;
  wins: number;
  has_left: boolean;
}

export interface NextTable {
  id: string;
  game: string;
}

export interface RoomView {
  id: string | null;
  people: PersonView[];
  tally: StandingView[];
  acting_host: string | null;
  turn_clock: number;
  stand_ins_wait: boolean;
  is_time_stopped: boolean;
  failed_bots: number[];
  may_fill: boolean;
  next_table: NextTable | null;
  is_playtest: boolean;
}

export interface DailyOrigin {
  kind: "daily";
  day: string;
}

export interface RatedOrigin {
  kind: "rated";
}

export interface RetryOrigin {
  kind: "retry";
  move: number;
  events: number;
}

export interface Outcome {
  winners: number[];
  scores: number[];
}

export interface EntryView {
  number: number;
  after: number;
  what: "given" | "moved" | "removed" | "left" | "renamed" | "stand_in" | "stand_in_ended" | "timed_out" | "claimed" | "host";
  seat: number | null;
  name: string;
  name_before: string;
}

export interface Snapshot {
  game: string;
  options: Record<string, boolean | number | string>;
  seat: number | null;
  seats: SeatView[];
  room: RoomView;
  caution: string | null;
  origin: DailyOrigin | RatedOrigin | RetryOrigin | null;
  status: "waiting" | "playing" | "over";
  version: number;
  seq: number;
  to_act: number[];
  seconds_left: number | null;
  legal_actions: string[];
  view: Record<string, unknown> | null;
  events: Record<string, unknown>[];
  result: Outcome | null;
  previews: Record<string, unknown>;
  notice: string | null;
  seat_log: EntryView[];
}

export interface Summary {
  record: Record<string, unknown>;
  seat: number | null;
  places: number[];
  scores: number[] | null;
  resigned: number[];
  origin: DailyOrigin | RatedOrigin | RetryOrigin | null;
}

export interface RatingView {
  value: number;
  deviation: number;
  level: string;
}

export interface CueView {
  rule: string;
  text: string;
  actions: string[];
  nudge: string;
  aid: unknown;
}

export interface LessonStep {
  view: Record<string, unknown>;
  events: Record<string, unknown>[];
  previews: Record<string, unknown>;
  cue: CueView | null;
}

export interface LessonData {
  options: Record<string, boolean | number | string>;
  names: string[];
  steps: LessonStep[];
  ending: string;
}

export interface ReviewPosition {
  view: Record<string, unknown>;
  events: Record<string, unknown>[];
}

export interface Review {
  game: string;
  options: Record<string, boolean | number | string>;
  names: string[];
  bots: (string | null)[];
  contenders: number[];
  can_try_again: boolean;
  positions: ReviewPosition[];
}

export interface Remark {
  move: number;
  after: number;
  label: string;
  text: string;
  value: number | null;
  best: number | null;
  figure: string;
  played: string | null;
  better: string | null;
}

export interface Insight {
  title: string;
  summary: string;
  caption: string;
  remarks: Remark[];
}

export interface Hint {
  text: string;
  question: string | null;
  gems: Record<string, number[][]>;
}

export interface AnswerData {
  question: string;
  exit: string | null;
  colour: string;
}

export interface Findings {
  empty: string[];
  gems: Record<string, number[][]>;
  lines: Record<string, string[]>;
}

export interface ProvedStep {
  text: string;
  answers: AnswerData[];
  known: Findings;
  found: Findings;
  builds_on: ("cells" | "gems")[];
  then_empty: string[];
  routes: number[][][];
  is_fewest: boolean;
  is_choice: boolean;
}

export interface End {
  reason: "solved" | "open" | "contradiction" | "unknown";
  text: string;
  known: Findings;
}

export interface Explanation {
  steps: ProvedStep[];
  end: End | null;
}

export interface NoteData {
  question: string;
  exit: string | null;
  colour: string;
  line: number;
}

export interface Analysis {
  notes: NoteData[];
  count: number;
  exact: boolean;
  interval: number[];
  solved: boolean;
  mines: Record<string, number[][]>[];
  certain: Record<string, number[][]>;
  odds: Record<string, Record<string, number>>;
  bits: Record<string, number>;
  best_question: string | null;
  sampled: number | null;
  suspects: number[];
  all_suspects: boolean;
  chances: number[];
  corrections: string[];
  suspect_pairs: number[][];
}

export interface Puzzle {
  grade: "easy" | "medium" | "hard";
  number: number;
  answers: AnswerData[];
  effort: number;
}

export interface Calls {
  games: { args: Record<string, never>; reply: GameListing[] };
  clues_stacks: { args: Record<string, never>; reply: Record<string, number[]> };
  caution: { args: { game: string; seats: string[]; options?: Record<string, unknown> | null }; reply: Record<"caution", string | null> };
  read_link: { args: { game_id: string; query: string }; reply: LinkedOptions };
  print_data: { args: { game_id: string; query: string }; reply: PrintData };
  read_components: { args: { game_id: string; file: Blob; name?: string }; reply: ComponentList };
  write_components: { args: { game_id: string; query: string }; reply: string };
  sit_down: { args: { table_id: string }; reply: null };
  seat_sharer: { args: { table_id: string; name: string }; reply: null };
  fill_seat: { args: { table_id: string; seat: number; kind: string }; reply: null };
  give_seat: { args: { table_id: string; seat: number; name: string }; reply: null };
  set_stand_in: { args: { table_id: string; seat: number; on: boolean }; reply: null };
  set_clock: { args: { table_id: string; seconds: number }; reply: null };
  create_table: { args: { name?: string | null; token?: string | null; game: string; options?: Record<string, unknown> | null; seats: string[] }; reply: Created };
  open_room: { args: { game: string; seats: string[]; options?: Record<string, unknown> | null; name?: string | null; token?: string | null; turn_clock?: number; sharers?: string[]; sharer_seats?: number[]; is_rated?: boolean }; reply: Created };
  join: { args: { table_id: string; name?: string | null; token?: string | null }; reply: Joined };
  join_as_guest: { args: { table_id: string; name?: string | null; token?: string | null }; reply: Record<"token", string> };
  invite: { args: { table_id: string; review?: boolean }; reply: Invite };
  next_game: { args: { table_id: string; game: string; seats: string[]; options?: Record<string, unknown> | null; turn_clock?: number; sharers?: string[]; sharer_seats?: number[]; is_rated?: boolean }; reply: Record<"id", string> };
  rematch: { args: { table_id: string }; reply: Record<"id", string> };
  offer_handover: { args: { table_id: string; notes: Record<string, string>; name?: string | null }; reply: Invite };
  claim_handover: { args: { table_id: string; code: string; token: string }; reply: HandedOver };
  open_daily: { args: { game_id: string; day: string; name?: string | null; token?: string | null }; reply: Created };
  daily_par: { args: { game_id: string; day: string }; reply: Record<"par", Par | null> };
  look: { args: { table_id: string; since?: number }; reply: Snapshot };
  move: { args: { table_id: string; seq: number; actions: string[]; since?: number }; reply: Snapshot };
  why_not: { args: { table_id: string; action: string }; reply: Record<"reason", string | null> };
  resign: { args: { table_id: string }; reply: null };
  record: { args: { table_id: string }; reply: Record<string, unknown> };
  summary: { args: { table_id: string }; reply: Summary };
  rate: { args: { game_id: string; opponents: string[][]; places: number[][]; before?: number[] | null }; reply: RatingView[] };
  lesson: { args: { game_id: string }; reply: LessonData };
  rename: { args: { table_id: string; new_name: string; name?: string | null }; reply: null };
  set_host: { args: { table_id: string; name: string }; reply: null };
  leave_seat: { args: { table_id: string; name?: string | null; key?: string | null }; reply: null };
  leave_room: { args: { table_id: string; name?: string | null }; reply: null };
  remove_person: { args: { table_id: string; name: string; key?: string | null }; reply: null };
  claim_place: { args: { table_id: string; place: string | null; name?: string | null; key?: string | null }; reply: null };
  answer_claim: { args: { table_id: string; name: string; place: string; is_granted: boolean; key?: string | null }; reply: null };
  open_playtest: { args: { people: number; name?: string | null; token?: string | null }; reply: Created };
  give_feedback: { args: { table_id: string; rating?: number | null; comment?: string }; reply: null };
  review: { args: { file: Blob }; reply: Review };
  insight: { args: { game_id: string; seat: number; file: Blob; own_seat?: number | null }; reply: Insight | null };
  study_record: { args: { row: string }; reply: Record<string, unknown> };
  try_again: { args: { game_id: string; seat: number; move: number; file: Blob; level?: string; name?: string | null }; reply: Created };
  waves_hint: { args: { table_id: string; step: "conflict" | "question" | "piece"; draft: Record<string, number[][]> }; reply: Hint };
  waves_deduction: { args: { table_id: string; empty: string[]; gems: Record<string, number[][]>; lines: Record<string, string[]> }; reply: Explanation };
  waves_notes_text: { args: { base64: string }; reply: Record<"text", string> };
  waves_analysis: { args: { notes: string; diamond?: boolean; blackbody?: boolean }; reply: Analysis };
  waves_steps: { args: { notes: string; diamond?: boolean; blackbody?: boolean }; reply: Explanation };
  waves_next_step: { args: { notes: string; empty: string[]; gems: Record<string, number[][]>; lines: Record<string, string[]> }; reply: Explanation };
  waves_puzzle: { args: { grade: "easy" | "medium" | "hard"; number: number }; reply: Puzzle };
  waves_daily_answer: { args: { day: string; question: string }; reply: AnswerData };
  waves_daily_check: { args: { day: string; mine: Record<string, number[][]> }; reply: Record<"right", boolean> };
  waves_daily_mine: { args: { day: string }; reply: Record<"mine", Record<string, number[][]>> };
}
