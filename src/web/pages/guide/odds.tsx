import type { JSX } from 'preact';
import { changedOptions, choiceName, variantsOf, type Variant } from '../../../core/rules/variant.ts';
import type { Game, Winnability } from '../../../core/rules/game.ts';
import { counted, grouped, listed } from '../../../wording/names.ts';

function findings({ deals, seconds, winnable, unwinnable, unknown }: Winnability): string {
  const share = (count: number): string => `${Number(((100 * count) / deals).toFixed(1))}%`;
  const bounds = unknown > 0 ? `between ${share(winnable)} and ${share(winnable + unknown)}` : share(winnable);
  return (
    `our solver had up to ${counted(seconds, 'second')} for each of ${grouped(deals)} deals. ` +
    `It won ${grouped(winnable)}, proved ${grouped(unwinnable)} impossible and left ${grouped(unknown)} undecided, ` +
    `so ${bounds} of them can be won.`
  );
}

function choicesOf({ game, options }: Variant): string {
  const chosen = game.options.flatMap(({ name, values }) =>
    values.slice(1).filter(({ value }) => value === options[name]),
  );
  return listed(
    chosen.map(({ label }) => `“${label}”`),
    'and',
  );
}

/** How many deals can be won, as far as the solver has surveyed the game. */
export function Odds({ game }: { game: Game }): JSX.Element | null {
  const surveyed = variantsOf(game).flatMap((variant) => {
    const row = game.generated.winnability[choiceName(variant)];
    return row ? [{ variant, row }] : [];
  });
  if (surveyed.length === 0 || changedOptions(surveyed[0].variant).length > 0) return null;
  const [usual, ...others] = surveyed;
  return (
    <>
      <h2>How many deals can be won?</h2>
      <p>Under the standard rules, {findings(usual.row)}</p>
      {others.map(({ variant, row }) => {
        const when = Object.entries(variant.options).map((pair) => pair.join('='));
        return (
          <p key={when.join()} data-when={when.join(' ')} hidden>
            With {choicesOf(variant)}, {findings(row)}
          </p>
        );
      })}
      <p>This assumes that every card is known from the start and that no mistake is made. People win less often.</p>
    </>
  );
}
