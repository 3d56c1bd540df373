import type { JSX } from 'preact';
import './figures.css';

/** A figure with nothing to show yet is null. */
export type Figure = readonly [label: string, value: string | number | null];

export function Figures({ figures }: { figures: readonly Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {value?.toLocaleString('en-GB') ?? (
              <>
                <span aria-hidden="true">–</span>
                <span class="visually-hidden">none yet</span>
              </>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
