import { perVariant } from '../core/play/scopes.ts';
import { expertAtHand } from '../expert/at-hand.ts';
import { adviserFor } from './adviser-for.ts';

/** Importing this loads the weights of every game, so the site does not. */
export const adviserAtHand = perVariant((variant) => adviserFor(variant, expertAtHand));
