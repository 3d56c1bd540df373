import * as v from 'valibot';
import { FORMAT } from './format.ts';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970, within what a Date can hold. */
const instant = v.pipe(count, v.maxValue(8e15));
const date = v.pipe(
  v.string(),
  v.check((text) => new Date(text).toJSON()?.slice(0, 10) === text),
);
const aid = v.picklist(['hint', 'undo', 'coach']);
const flag = v.optional(v.boolean());

/** Where an attempt came from, beyond its cards. */
const origin = v.object({
  /** The date whose Daily it is. */
  daily: v.optional(date),
  /** Set where the deal was proved winnable before it was dealt. */
  grade: v.optional(v.picklist(['easy', 'medium', 'hard'])),
  /** The statistics leave it out. */
  practice: flag,
  /** A link or a record named it. */
  linked: flag,
  /** A shuffle that the player did not ask for, which a winnable deal may replace. */
  standIn: flag,
});

/** One attempt, as it is kept on the table, in the log and in a backup. docs/storage.md describes each field. */
export const savedGame = v.object({
  format: v.literal(FORMAT),
  id: v.string(),
  game: v.string(),
  options: v.record(v.string(), v.string()),
  start: v.union([count, v.string()]),
  steps: v.string(),
  cursor: count,
  origin,
  midway: v.boolean(),
  played: v.boolean(),
  finished: v.boolean(),
  home: count,
  milliseconds: count,
  aids: v.array(aid),
  changed: instant,
  win: v.nullable(
    v.object({ at: instant, seconds: v.pipe(count, v.minValue(1)), moves: count, aids: v.array(aid), coached: flag }),
  ),
  // Version 1.0 wrote none of the rest, and passes them on untouched.
  restartedFrom: v.optional(count),
  coachedFrom: v.optional(count),
  abandoned: v.optional(v.array(v.object({ cursor: count, steps: v.string() }))),
  wonAgain: flag,
  stuck: flag,
  displacedBy: v.optional(v.picklist(['practice', 'link', 'elsewhere'])),
  removed: flag,
});

/** Names one version of a table: who wrote it, and how many they had written by then. */
export const stamp = v.object({ writer: v.string(), count });

export const savedTable = v.object({
  format: v.literal(FORMAT),
  stamp,
  current: savedGame,
  replaced: v.nullable(savedGame),
});

export type Aid = v.InferOutput<typeof aid>;
export type Origin = Readonly<v.InferOutput<typeof origin>>;
export type SavedGame = Readonly<v.InferOutput<typeof savedGame>>;
export type Stamp = v.InferOutput<typeof stamp>;

/** One game's attempt in progress, and the attempt that Bring back returns to. */
export interface Table {
  readonly current: SavedGame;
  readonly replaced: SavedGame | null;
}

export type SavedTable = v.InferOutput<typeof savedTable>;

/** The writer of a table that came from a backup file. */
export const BACKUP_WRITER = 'backup';

export function randomId(): string {
  // randomUUID is missing from pages served over plain HTTP.
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('-');
}

export function sameStamp(a: Stamp | null, b: Stamp | null): boolean {
  return a?.writer === b?.writer && a?.count === b?.count;
}

export function samePlay(a: SavedGame, b: SavedGame): boolean {
  return a.id === b.id && a.start === b.start && a.cursor === b.cursor && a.steps === b.steps;
}

/** Whether it has a move of the player's and is still to be won. */
export function isUnfinished({ played, finished, win, removed }: SavedGame): boolean {
  return played && !finished && !win && !removed;
}

/** A change that is no play. It is dated just after the last one, so that it wins over that copy and no later one. */
export function patched(saved: SavedGame, patch: Partial<SavedGame>): SavedGame {
  return { ...saved, ...patch, changed: saved.changed + 1 };
}
