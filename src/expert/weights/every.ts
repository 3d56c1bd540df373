// Written by `npm run train`.
import type { Trained } from './trained.ts';
import { trained as set0 } from './crescent.ts';
import { trained as set1 } from './carousel.ts';
import { trained as set2 } from './great-wheel.ts';
import { trained as set3 } from './greater-wheel.ts';
import { trained as set4 } from './mount-olympus.ts';
import { trained as set5 } from './canfield.ts';
import { trained as set6 } from './forty-thieves.ts';
import { trained as set7 } from './double-klondike.ts';
import { trained as set8 } from './spider.ts';
import { trained as set9 } from './spider-suits-2.ts';
import { trained as set10 } from './spider-suits-1.ts';
import { trained as set11 } from './klondike.ts';
import { trained as set12 } from './klondike-passes-3.ts';
import { trained as set13 } from './klondike-passes-1.ts';
import { trained as set14 } from './klondike-draw-3.ts';
import { trained as set15 } from './klondike-draw-3-passes-3.ts';
import { trained as set16 } from './freecell.ts';
import { trained as set17 } from './yukon.ts';
import { trained as set18 } from './pyramid.ts';
import { trained as set19 } from './tripeaks.ts';
import { trained as set20 } from './golf.ts';
import { trained as set21 } from './scorpion.ts';
import { trained as set22 } from './spiderette.ts';
import { trained as set23 } from './easthaven.ts';

export const EVERY_TRAINED: Readonly<Record<string, Trained>> = {
  crescent: set0,
  carousel: set1,
  'great-wheel': set2,
  'greater-wheel': set3,
  'mount-olympus': set4,
  canfield: set5,
  'forty-thieves': set6,
  'double-klondike': set7,
  spider: set8,
  'spider suits=2': set9,
  'spider suits=1': set10,
  klondike: set11,
  'klondike passes=3': set12,
  'klondike passes=1': set13,
  'klondike draw=3': set14,
  'klondike draw=3 passes=3': set15,
  freecell: set16,
  yukon: set17,
  pyramid: set18,
  tripeaks: set19,
  golf: set20,
  scorpion: set21,
  spiderette: set22,
  easthaven: set23,
};
