import type { Tuning, Weights } from '../../src/core/rules/game.ts';
import { writtenOptions, type Variant } from '../../src/core/rules/variant.ts';
import type { SearcherName } from './searchers.ts';

const LINE_LENGTH = 116;

/** Where a variant's weights stand in its game's file: under its option, or the last of several, or as `usual`. */
function entryName(variant: Variant): string {
  return writtenOptions(variant).at(-1) ?? 'usual';
}

/** The game's weights, with those of the tuned ones that differ from `before` put in to two figures. */
export function retuned(variant: Variant, name: SearcherName, before: Weights, tuned: Weights): Tuning {
  const tuning: Readonly<Record<string, Partial<Weights>>> = variant.game.weights[name];
  const changed = Object.entries(tuned)
    .filter(([weight, value]) => value !== before[weight])
    .map(([weight, value]): [string, number] => [weight, Number(value.toPrecision(2))]);
  const entry = entryName(variant);
  return { usual: tuning.usual, ...tuning, [entry]: { ...tuning[entry], ...Object.fromEntries(changed) } };
}

function spellEntry(entry: string, weights: Partial<Weights>): string {
  const lines: string[] = [];
  for (const [weight, value] of Object.entries(weights)) {
    const words = `${weight}: ${value},`;
    const joined = `${lines.at(-1)} ${words}`;
    if (lines.length > 0 && joined.length <= LINE_LENGTH) lines[lines.length - 1] = joined;
    else lines.push(words);
  }
  const key = entry === 'usual' ? entry : `'${entry}'`;
  return `  ${key}: {\n${lines.map((line) => `    ${line}\n`).join('')}  },\n`;
}

/** The text of a weights file with new weights. Its imports and the type that checks their names stay. */
export function rewritten(text: string, tuning: Tuning): string {
  const declared = /^(?:\/\/ prettier-ignore\n)?(export const \w+: Tuning<\w+> =)/m.exec(text);
  if (!declared) throw new Error('the file declares no typed weights');
  const entries = Object.entries<Partial<Weights>>(tuning).map(([entry, weights]) => spellEntry(entry, weights));
  return `${text.slice(0, declared.index)}// prettier-ignore\n${declared[1]} {\n${entries.join('')}};\n`;
}
