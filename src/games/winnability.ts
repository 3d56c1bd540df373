import type { Variant } from '../core/variant.ts';
import type { Options } from '../core/vocabulary.ts';
import surveys from './winnability.json' with { type: 'json' };

/** What the solver made of a run of deals, seeing every card. */
export interface Winnability {
  readonly game: string;
  /** Those left out have their defaults. */
  readonly options: Partial<Options>;
  readonly deals: number;
  /** The time allowed for each deal. */
  readonly seconds: number;
  readonly winnable: number;
  readonly unwinnable: number;
  readonly unknown: number;
}

export const winnability: readonly Winnability[] = surveys;

export function winnabilityOf({ game, options }: Variant, rows = winnability): Winnability | undefined {
  return rows.find(
    (row) =>
      row.game === game.id &&
      game.options.every(({ name, values }) => (row.options[name] ?? values[0].value) === options[name]),
  );
}
