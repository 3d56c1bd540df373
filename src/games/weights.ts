import type { Game } from '../core/vocabulary.ts';
import { weights as hint } from './weights-hint.ts';
import { weights as first } from './weights-solver-a.ts';
import { weights as second } from './weights-solver-b.ts';

export function weightsOf(id: string): Game['weights'] {
  return { hint: hint[id] ?? {}, solver: first[id] ?? second[id] ?? {} };
}
