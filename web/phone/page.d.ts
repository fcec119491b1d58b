// What the host sends. crates/room/src/page.rs and picture.rs make it.

export interface Page {
  token: string;
  language: string;
  words: Record<string, string>;
  title: string;
  subtitle: string;
  isTurn: boolean;
  join: Join | null;
  stamp: number;
  picture: Picture | null;
  isFlipped: boolean;
  sides: { name: string; score: string; millis: number | null; isTicking: boolean }[];
  countdown: number | null;
  vote: Touches | null;
  notes: string[];
  buttons: { id: string; label: string; look: "plain" | "main" | "grave" }[];
  mayStand: boolean;
}

export interface Join {
  name: string | null;
  maxName: number;
  places: { id: string; group: string; name: string; state: string; isFree: boolean }[];
}

export interface Picture {
  files: number;
  ranks: number;
  points: [name: string, file: number, rank: number][];
  lines: [string, string][] | null;
  pieces: Record<string, { colour: string; glyphs: string[]; name: string } | undefined>;
  isGlued: boolean;
  last: string[];
  moves: [from: string[], to: string[]][];
  isLarge: boolean;
}

export type Touches = [from: string | null, to: string];
