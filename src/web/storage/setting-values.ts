import type { Options } from '../../core/rules/vocabulary.ts';
import type { Grade } from '../../coach/grade.ts';

export interface Settings {
  readonly theme: 'felt' | 'midnight' | 'linen' | 'contrast';
  readonly fourColours: boolean;
  readonly back: 'moon' | 'lattice' | 'stars' | 'waves';
  readonly faces: 'large' | 'traditional';
  /** How piles are laid out in a game that has a traditional table. */
  readonly table: 'columns' | 'traditional';
  readonly largeCards: boolean;
  readonly leftHanded: boolean;
  readonly animation: 'off' | 'fast' | 'normal' | 'slow';
  readonly sounds: boolean;
  readonly clock: boolean;
  readonly oneTap: boolean;
  readonly autoMove: boolean;
  /** Whether pointing at a card marks its twin and the cards that follow it. */
  readonly pointers: boolean;
  /** Whether the Coach answers after every move. */
  readonly liveCoach: boolean;
  /** What New deals: any shuffle, or a winnable one of that grade. */
  readonly deals: 'any' | Grade;
  /** By game: the rule options for the next deal. */
  readonly options: Readonly<Record<string, Options>>;
  /** The games whose guided start is over. */
  readonly introduced: readonly string[];
  /** By game: how many steps of its guided start are behind the player, until it is over. */
  readonly introducing: Readonly<Record<string, number>>;
}

export const DEFAULT_SETTINGS: Settings = {
  theme: 'felt',
  fourColours: false,
  back: 'moon',
  faces: 'large',
  table: 'columns',
  largeCards: false,
  leftHanded: false,
  animation: 'normal',
  sounds: false,
  clock: true,
  oneTap: false,
  autoMove: false,
  pointers: false,
  liveCoach: false,
  deals: 'any',
  options: {},
  introduced: [],
  introducing: {},
};
