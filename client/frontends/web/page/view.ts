// What the core shows, and what it takes. client/core/view.h and board.h say what each part means.

export type Style = string;

export interface Span {
  kind: "text" | "symbol" | "gauge" | "cell" | "lastCell";
  style: Style;
  text?: string;
  share?: number;
}

export interface Line {
  spans: Span[];
  isInner?: true;
  look?: string;
}

export interface Choice {
  name: string;
  label: Line;
  key?: string;
  id?: string;
  verb?: string;
  disabled?: string;
  acts?: true;
  isHeading?: true;
  isOnRow?: true;
  isSelected?: true;
  isAtHand?: true;
}

export interface TreeNode {
  label: string;
  state: "locked" | "open" | "done";
  tier: number;
  parents: number[];
  group?: string;
  id?: string;
  look?: string;
  isMine?: true;
  isFocused?: true;
}

export interface Tree {
  kind: "path" | "bracket" | "jobs";
  nodes: TreeNode[];
}

export type Place = "top" | "left" | "right" | "bottom";

export interface Pane {
  place: Place;
  title: Line;
  picture?: "title" | "golems" | "victory" | "defeat" | "draw" | "portrait";
  look?: string;
  facts: { label: string; value: string }[];
  lines: Line[];
  tree?: Tree;
  isCentred?: true;
  isLog?: true;
  leads?: true;
  isAboutRow?: true;
}

export interface TextBox {
  label: string;
  initial?: string;
  limitBytes: number;
  isSecret?: true;
  picksFile?: true;
}

export interface Point {
  x: number;
  y: number;
}

export interface Unit {
  name: string;
  givenName: string;
  summary: string;
  look: string;
  colour: string;
  size: number;
  side: number;
  owner?: string;
  at: Point;
  hp: number;
  maxHp: number;
  mp: number;
  maxMp: number;
  badges: string[];
  weakness?: string;
  isStanding?: true;
  isListed?: true;
  isScenery?: true;
  isBoss?: true;
  isWard?: true;
  isLeader?: true;
  /** The HP that marked attacks will take, and the shoves that would stagger it. */
  incoming: number;
  poise: number;
  aim?: Point;
  shovedTo?: Point;
  isOpen?: true;
  isActing?: true;
  hitPercent: number;
  hpChange: number;
  mayFall?: true;
}

export interface Cue {
  kind:
    | "walk"
    | "slide"
    | "windUp"
    | "tech"
    | "strike"
    | "phase"
    | "hit"
    | "miss"
    | "heal"
    | "fall"
    | "rise"
    | "oneMore"
    | "note";
  shape: "bolt" | "beam" | "burst" | "rain" | "swirl" | "flash" | "shake";
  style: Style;
  text: string;
  startMs: number;
  lengthMs: number;
  from: Point;
  to: Point;
  area: Point[];
  rises?: true;
  isWeakness?: true;
  isCritical?: true;
}

export const enum Overlay {
  Reach = 1 << 0,
  Path = 1 << 1,
  Range = 1 << 2,
  Area = 1 << 3,
  Danger = 1 << 4,
  FoeMark = 1 << 5,
  AllyMark = 1 << 6,
  Ping = 1 << 7,
  Goal = 1 << 8,
  Arrival = 1 << 9,
  Reacts = 1 << 10,
  Due = 1 << 11,
}

export interface Board {
  kind: "battle" | "replay" | "dungeon";
  region: string;
  width: number;
  height: number;
  /** Row by row. A terrain that is not explored yet is "". */
  terrains: string[];
  overlays: number[];
  sides: string[];
  units: Unit[];
  turns: { unit: number; gaugePercent: number; isNow?: true }[];
  things: { look: string; at: Point; word: string }[];
  cues: Cue[];
  log: { number: number; line: Line }[];
  played: number;
  commandCount: number;
  lightRadius: number;
  cursor?: Point;
  goal?: string;
  speech?: { speaker: string; look: string; text: string };
  hint?: string;
  awaited?: string;
  verdict?: string;
  /** Present while a tile is being chosen. */
  confirmVerb?: string;
  isLost?: true;
  isPast?: true;
}

export interface Scene {
  hash: number;
  width: number;
  height: number;
}

export interface View {
  screen: number;
  layout: "columns" | "poster" | "dialog";
  title: Line;
  status: Line;
  listTitle: Line;
  listPlace: "left" | "right";
  tabs: Choice[];
  rows: Choice[];
  keys: Choice[];
  cursor: number;
  panes: Pane[];
  textBox?: TextBox;
  board?: Board;
  scene?: Scene;
  link?: string;
  qr?: string;
  place?: string;
  /** What going back does. Absent where there is no way back. */
  back?: string;
  explainsRows?: true;
  isHelp?: true;
}

export interface Frame {
  view: View;
  dialog?: View;
  banner?: Line;
  artEdition: number;
  isLight: boolean;
  isColourBlind: boolean;
  isCalm: boolean;
  isLoggedIn: boolean;
}

export type List = "rows" | "keys" | "tabs";

export type Input =
  | { kind: "key"; key: string }
  | { kind: "point" | "choose"; list: List; name: string; index: number }
  | { kind: "text"; text: string }
  | { kind: "hover" | "tap"; x: number; y: number }
  | { kind: "seek"; number: number }
  | { kind: "follow"; link: string };
