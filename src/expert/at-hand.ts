import { perVariant } from '../core/play/scopes.ts';
import { Expert } from './expert.ts';
import { modelFrom } from './model.ts';
import { nearestTrained } from './nearest.ts';
import { EVERY_TRAINED } from './weights/every.ts';

/** For callers that cannot wait for `loadExpert`. Importing this loads the weights of every game, so the site does not. */
export const expertAtHand = perVariant(
  (variant) => new Expert(modelFrom(variant, EVERY_TRAINED[nearestTrained(variant)])),
);
