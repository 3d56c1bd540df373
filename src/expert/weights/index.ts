// Written by `npm run train`.
import type { Trained } from './trained.ts';

export const TRAINED: Readonly<Record<string, () => Promise<{ trained: Trained }>>> = {
  crescent: () => import('./crescent.ts'),
  carousel: () => import('./carousel.ts'),
  'great-wheel': () => import('./great-wheel.ts'),
  'greater-wheel': () => import('./greater-wheel.ts'),
  'mount-olympus': () => import('./mount-olympus.ts'),
  canfield: () => import('./canfield.ts'),
  'forty-thieves': () => import('./forty-thieves.ts'),
  'double-klondike': () => import('./double-klondike.ts'),
  spider: () => import('./spider.ts'),
  'spider suits=2': () => import('./spider-suits-2.ts'),
  'spider suits=1': () => import('./spider-suits-1.ts'),
  klondike: () => import('./klondike.ts'),
  'klondike passes=3': () => import('./klondike-passes-3.ts'),
  'klondike passes=1': () => import('./klondike-passes-1.ts'),
  'klondike draw=3': () => import('./klondike-draw-3.ts'),
  'klondike draw=3 passes=3': () => import('./klondike-draw-3-passes-3.ts'),
  freecell: () => import('./freecell.ts'),
  yukon: () => import('./yukon.ts'),
  pyramid: () => import('./pyramid.ts'),
  tripeaks: () => import('./tripeaks.ts'),
  golf: () => import('./golf.ts'),
  scorpion: () => import('./scorpion.ts'),
  spiderette: () => import('./spiderette.ts'),
  easthaven: () => import('./easthaven.ts'),
};
