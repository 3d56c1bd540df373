import type { Options } from '../../../core/rules/vocabulary.ts';

/** Makes the prerendered guide describe these options, which must include those left at their defaults. */
export function showRulesFor(options: Options): void {
  const chosen = Object.entries(options).map((pair) => pair.join('='));
  for (const passage of document.querySelectorAll<HTMLElement>('#guide [data-when]')) {
    passage.hidden = !passage.dataset.when?.split(' ').every((condition) => chosen.includes(condition));
  }
}
