import type { Game } from '../../../core/rules/game.ts';
import type { Guide } from '../../../games/common/guide.ts';

const guides = import.meta.glob<Guide>(['../../../games/*/guide.ts', '!**/common/*'], { eager: true, import: 'guide' });

/** A game's prose. For prerendering only: importing this into a page's script would ship every guide. */
export function guideOf({ id }: Game): Guide {
  const guide = guides[`../../../games/${id}/guide.ts`];
  if (!guide) throw new Error(`src/games/${id}/guide.ts is missing, or does not export "guide"`);
  return guide;
}
