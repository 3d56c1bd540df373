import { effect, signal, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { unwrap } from '../../core/result.ts';
import { variantOf, type Variant } from '../../core/rules/variant.ts';
import type { Game } from '../../core/rules/game.ts';
import type { Options } from '../../core/rules/vocabulary.ts';
import { FORMAT, isNewer, parseJson, type Trouble } from './format.ts';
import { readLocal, writeLocal } from './local.ts';
import { SETTINGS_KEY, wearLook } from './look.ts';
import { DEFAULT_SETTINGS, type Settings } from './setting-values.ts';

const flag = v.exactOptional(v.boolean());

/** A setting that is left out has its default, so a new one needs no new format. */
export const storedSettings = v.object({
  format: v.literal(FORMAT),
  theme: v.exactOptional(v.picklist(['felt', 'midnight', 'linen', 'contrast'])),
  fourColours: flag,
  back: v.exactOptional(v.picklist(['moon', 'lattice', 'stars', 'waves'])),
  faces: v.exactOptional(v.picklist(['large', 'traditional'])),
  table: v.exactOptional(v.picklist(['columns', 'traditional'])),
  largeCards: flag,
  leftHanded: flag,
  animation: v.exactOptional(v.picklist(['off', 'fast', 'normal', 'slow'])),
  sounds: flag,
  clock: flag,
  oneTap: flag,
  autoMove: flag,
  pointers: flag,
  liveCoach: flag,
  deals: v.exactOptional(v.picklist(['any', 'easy', 'medium', 'hard'])),
  options: v.exactOptional(v.record(v.string(), v.record(v.string(), v.string()))),
  introduced: v.exactOptional(v.array(v.string())),
  introducing: v.exactOptional(v.record(v.string(), v.number())),
});

const current = signal(DEFAULT_SETTINGS);
const trouble = signal<Trouble | null>(null);

export const settings: ReadonlySignal<Settings> = current;
export const settingsTrouble: ReadonlySignal<Trouble | null> = trouble;

function load(): void {
  const text = readLocal(SETTINGS_KEY);
  if (text === null) return;
  const stored = parseJson(text);
  const read = v.safeParse(storedSettings, stored);
  if (read.success) current.value = { ...DEFAULT_SETTINGS, ...read.output };
  else if (isNewer(stored)) trouble.value = 'newer';
  else trouble.value = 'damaged-settings';
}

export function changeSettings(patch: Partial<Settings>): void {
  current.value = { ...current.peek(), ...patch };
  if (trouble.peek() === 'newer') return;
  if (!writeLocal(SETTINGS_KEY, JSON.stringify({ format: FORMAT, ...current.peek() }))) trouble.value = 'refused';
}

/** Moves damaged settings out of the way. It waits for a page that can tell the player. */
export function setAsideDamagedSettings(): void {
  if (trouble.peek() !== 'damaged-settings') return;
  if (writeLocal(`${SETTINGS_KEY}.set-aside.${Date.now()}`, readLocal(SETTINGS_KEY))) writeLocal(SETTINGS_KEY, null);
}

/** Dresses the page in the chosen theme and deck, now and whenever they change. */
export function applyLook(): void {
  effect(() => wearLook(current.value));
}

export function chooseRules(game: Game, chosen: Options): void {
  changeSettings({ options: { ...current.peek().options, [game.id]: { ...nextVariant(game).options, ...chosen } } });
}

/** The game under the rule options chosen for its next deal. Until a newcomer has chosen, they are its gentlest. */
export function nextVariant(game: Game): Variant {
  const { options, introduced } = current.value;
  const gentle = game.options.flatMap(({ name, firstVisit }) => (firstVisit ? [[name, firstVisit] as const] : []));
  const chosen = variantOf(game, options[game.id] ?? (introduced.includes(game.id) ? {} : Object.fromEntries(gentle)));
  return unwrap(chosen.ok ? chosen : variantOf(game));
}

if (typeof window !== 'undefined') {
  load();
  addEventListener('storage', ({ key }) => key === SETTINGS_KEY && load());
  // A page that comes back from the browser's history has heard nothing while it was away.
  addEventListener('pageshow', ({ persisted }) => persisted && load());
}
