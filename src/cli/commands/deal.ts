import { parseDate } from '../../core/date.ts';
import { deal } from '../../core/deal.ts';
import { findGame, parseDealNumber, parseRules } from '../../core/record/fields.ts';
import { formatPosition } from '../../core/record/format.ts';
import type { Game } from '../../core/vocabulary.ts';
import { games } from '../../games/index.ts';
import { Complaint, WRONG_CALL, print, required } from '../output.ts';

export interface DealOptions {
  readonly rule?: readonly string[];
  readonly daily?: string;
}

async function chosenDeal(game: Game, number: string | undefined, date: string | undefined): Promise<number> {
  if (number !== undefined && date === undefined) return required(parseDealNumber(number));
  if (number !== undefined || date === undefined) {
    throw new Complaint('give either a deal number or --daily YYYY-MM-DD', WRONG_CALL);
  }
  const { dailyDeal } = await import('../../games/daily.ts');
  return dailyDeal(game, required(parseDate(date)));
}

export async function run(name: string, number: string | undefined, { rule = [], daily }: DealOptions): Promise<void> {
  const game = required(findGame(name, games));
  const chosen = await chosenDeal(game, number, daily);
  await print(formatPosition(deal(required(parseRules(game, rule)), chosen)));
}
