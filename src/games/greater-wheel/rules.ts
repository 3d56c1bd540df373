import type { RuleOption, Rules } from '../../core/rules/vocabulary.ts';
import { wheelRules } from '../common/wheel.ts';

export const options: readonly RuleOption[] = [];

export function rules(): Rules {
  return wheelRules({ decks: 4, piles: 12, depth: 6, closedWhileStock: true });
}
