import { variantName, type Variant } from '../core/rules/variant.ts';
import { UNCALIBRATED, type Calibration } from './value/calibration.ts';
import type { Judgement } from './value/evaluator.ts';
import { Network } from './value/network.ts';
import { decodeWeights } from './value/weights-text.ts';
import { TRAINED } from './weights/index.ts';
import type { Trained } from './weights/trained.ts';

/** What the expert has learned about a game. */
export interface Model extends Judgement {
  readonly calibration: Calibration;
}

export async function loadModel(variant: Variant): Promise<Model> {
  const own = variantName(variant);
  // Only a borrower needs the rules of every game.
  const name = own in TRAINED ? own : (await import('./nearest.ts')).nearestTrained(variant);
  return modelFrom(variant, (await TRAINED[name]()).trained);
}

export function modelFrom(variant: Variant, { weights, calibration }: Trained): Model {
  const network = new Network(decodeWeights(weights));
  return variantName(variant) in TRAINED
    ? { network, calibration, borrowed: false }
    : { network, calibration: UNCALIBRATED, borrowed: true };
}
