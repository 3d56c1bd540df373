import type { Game } from '../core/vocabulary.ts';
import { canfield } from './canfield.ts';
import { carousel } from './carousel.ts';
import { crescent } from './crescent.ts';
import { doubleKlondike } from './double-klondike.ts';
import { fortyThieves } from './forty-thieves.ts';
import { greatWheel } from './great-wheel.ts';
import { greaterWheel } from './greater-wheel.ts';
import { mountOlympus } from './mount-olympus.ts';
import { spider } from './spider.ts';

/** In the order in which they are shown. */
export const games: readonly Game[] = [
  crescent,
  carousel,
  greatWheel,
  greaterWheel,
  mountOlympus,
  canfield,
  fortyThieves,
  doubleKlondike,
  spider,
];
