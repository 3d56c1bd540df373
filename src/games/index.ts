import type { Game } from '../core/rules/game.ts';
import { game as canfield } from './canfield/game.ts';
import { game as carousel } from './carousel/game.ts';
import { game as crescent } from './crescent/game.ts';
import { game as doubleKlondike } from './double-klondike/game.ts';
import { game as fortyThieves } from './forty-thieves/game.ts';
import { game as freecell } from './freecell/game.ts';
import { game as greatWheel } from './great-wheel/game.ts';
import { game as greaterWheel } from './greater-wheel/game.ts';
import { game as klondike } from './klondike/game.ts';
import { game as mountOlympus } from './mount-olympus/game.ts';
import { game as spider } from './spider/game.ts';
import { game as yukon } from './yukon/game.ts';

/** In the order in which they are listed. */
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
  klondike,
  freecell,
  yukon,
];
