import type { Weights } from '../core/vocabulary.ts';

export const weights: Readonly<Record<string, Weights>> = {
  canfield: { proofShare: 8 },
  'double-klondike': { effort: 40, proofShare: 0.1 },
  'forty-thieves': { width: 32, intake: 100, patience: 4, sameness: 80, kinship: 300 },
  spider: { width: 20, patience: 10, lastPatience: 18, sameness: 90, kinship: 45 },
};
