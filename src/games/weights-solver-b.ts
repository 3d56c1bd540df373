import type { Weights } from '../core/vocabulary.ts';

export const weights: Readonly<Record<string, Weights>> = {
  canfield: { proofShare: 3 },
  'double-klondike': { proofShare: 0.1 },
  'forty-thieves': { width: 32, intake: 100, patience: 2 },
  spider: { width: 24, intake: 180, patience: 9, sameness: 46, kinship: 35 },
};
