import type { Weights } from '../core/vocabulary.ts';

export const weights: Readonly<Record<string, Weights>> = {};
