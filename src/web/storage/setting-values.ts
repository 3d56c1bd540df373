import type { Options } from '../../core/rules/vocabulary.ts';
import { FORMAT } from './format.ts';

/** The settings that are a choice among names. */
const CHOICES = {
  theme: ['felt', 'midnight', 'linen', 'contrast'],
  back: ['moon', 'lattice', 'stars', 'waves'],
  faces: ['large', 'traditional'],
  table: ['columns', 'traditional'],
  animation: ['off', 'fast', 'normal', 'slow'],
  deals: ['any', 'easy', 'medium', 'hard'],
} as const;

type Choice<Name extends keyof typeof CHOICES> = (typeof CHOICES)[Name][number];

export interface Settings {
  readonly theme: Choice<'theme'>;
  readonly fourColours: boolean;
  readonly back: Choice<'back'>;
  readonly faces: Choice<'faces'>;
  /** How piles are laid out in a game that has a traditional table. */
  readonly table: Choice<'table'>;
  readonly largeCards: boolean;
  readonly leftHanded: boolean;
  readonly animation: Choice<'animation'>;
  readonly sounds: boolean;
  readonly clock: boolean;
  readonly oneTap: boolean;
  readonly autoMove: boolean;
  /** Whether pointing at a card marks its twin and the cards that follow it. */
  readonly pointers: boolean;
  /** Whether the Coach answers after every move. */
  readonly liveCoach: boolean;
  /** What New deals: any shuffle, or a winnable one of that grade. */
  readonly deals: Choice<'deals'>;
  /** By game: the rule options for the next deal. */
  readonly options: Readonly<Record<string, Options>>;
  /** The games whose guided start is over. */
  readonly introduced: readonly string[];
  /** By game: how many steps of its guided start are behind the player, until it is over. */
  readonly introducing: Readonly<Record<string, number>>;
}

export const DEFAULT_SETTINGS: Settings = {
  theme: 'felt',
  fourColours: false,
  back: 'moon',
  faces: 'large',
  table: 'columns',
  largeCards: false,
  leftHanded: false,
  animation: 'normal',
  sounds: false,
  clock: true,
  oneTap: false,
  autoMove: false,
  pointers: false,
  liveCoach: false,
  deals: 'any',
  options: {},
  introduced: [],
  introducing: {},
};

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isRecordOf(type: 'string' | 'number', value: unknown): boolean {
  return isRecord(value) && Object.values(value).every((each) => typeof each === type);
}

function isSound(name: string, value: unknown): boolean {
  if (name in CHOICES) return CHOICES[name as keyof typeof CHOICES].some((choice) => choice === value);
  if (name === 'options') return isRecord(value) && Object.values(value).every((each) => isRecordOf('string', each));
  if (name === 'introduced') return Array.isArray(value) && value.every((id) => typeof id === 'string');
  return name === 'introducing' ? isRecordOf('number', value) : typeof value === 'boolean';
}

/**
 * The settings that were stored, or null if they are damaged. One that is left out has its default, so a new setting
 * needs no new format. They are checked without a schema library because the first cards wait for them.
 */
export function readSettings(stored: unknown): Partial<Settings> | null {
  if (!isRecord(stored) || stored.format !== FORMAT) return null;
  const known = Object.keys(DEFAULT_SETTINGS).filter((name) => name in stored);
  if (!known.every((name) => isSound(name, stored[name]))) return null;
  return Object.fromEntries(known.map((name) => [name, stored[name]]));
}
