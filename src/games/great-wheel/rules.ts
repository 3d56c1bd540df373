import type { RuleOption, Rules } from '../../core/rules/vocabulary.ts';
import { wheelRules } from '../common/wheel.ts';

export const options: readonly RuleOption[] = [];

export function rules(): Rules {
  return wheelRules({ decks: 2, piles: 8, depth: 4, closedWhileStock: true });
}
