// A survey's results as lines of JSON or of CSV, out and back in.

import Papa from 'papaparse';
import { failure, success, type Result } from '../../core/result.ts';
import { writtenOptions } from '../../core/rules/variant.ts';
import { games } from '../../games/index.ts';
import { findGame, parseDealNumber, parseRules } from '../../record/fields.ts';
import { printable, quoted, tidied } from '../../record/text.ts';
import type { Verdict } from '../../solver/solve.ts';
import { jsonLine } from '../output.ts';
import type { DealResult, Series } from './results.ts';
import { VERDICTS } from './verdicts.ts';

const COLUMNS = ['deal', 'verdict', 'moves', 'ms', 'game', 'rules', 'player', 'reason'] as const;

/** A spreadsheet may have saved the file with other separators, and its columns in another order. */
export type Format =
  { readonly kind: 'json' } | { readonly kind: 'csv'; readonly delimiter: string; readonly columns: readonly string[] };

export const JSON_LINES: Format = { kind: 'json' };
export const CSV: Format = { kind: 'csv', delimiter: ',', columns: COLUMNS };

export function headerLine(format: Format): string {
  return format.kind === 'csv' ? `${format.columns.join(format.delimiter)}\n` : '';
}

export function resultLine(format: Format, result: DealResult): string {
  const { deal, verdict, moves, ms, game, rules, player, reason } = result;
  const fields = { deal, verdict, moves, ms, game, rules, player, reason };
  if (format.kind === 'json') return jsonLine(fields);
  const cells = new Map(Object.entries({ ...fields, moves: moves.join(' ') }));
  const row = format.columns.map((column) => printable(String(cells.get(column) ?? '')));
  return `${Papa.unparse([row], { delimiter: format.delimiter, escapeFormulae: true })}\n`;
}

function cellsOf(line: string, delimiter: string): string[] {
  return Papa.parse<string[]>(line, { delimiter }).data[0]?.map(tidied) ?? [];
}

/** The format of the rows below this line, if it is the header of a CSV file. */
export function headedFormat(line: string): Format | null {
  if (!/verdict/i.test(line)) return null;
  for (const delimiter of ',;\t|') {
    const columns = cellsOf(line, delimiter).map((cell) => cell.toLowerCase());
    if (columns.includes('deal') && columns.includes('verdict')) return { kind: 'csv', delimiter, columns };
  }
  return null;
}

function fieldsOf(format: Format, line: string): Result<Record<string, unknown>> {
  if (format.kind === 'csv') {
    const cells = cellsOf(line, format.delimiter);
    // A row that is cut short in its last columns would otherwise pass for another player's.
    const needed = format.columns.findLastIndex((column) => column !== '');
    if (cells.length <= needed) return failure('this row has too few columns');
    return success(Object.fromEntries(format.columns.map((column, index) => [column, cells[index]])));
  }
  try {
    return success({ ...(JSON.parse(line.trim()) as object) });
  } catch {
    return failure("this is not a line of a survey's --json or --csv output");
  }
}

interface ReadResult extends Series {
  readonly deal: number;
  readonly verdict: Verdict;
}

/** Checked and written in one way, so that a slip in a spreadsheet does not split a series in two. */
function seriesOf(name: string, rules: string, player: string): Result<Series> {
  if (name === '') return success({ game: '', rules, player });
  const game = findGame(name, games);
  const variant = game.ok ? parseRules(game.value, rules.match(/\S+/g) ?? []) : game;
  return variant.ok
    ? success({ game: variant.value.game.id, rules: writtenOptions(variant.value).join(' '), player })
    : variant;
}

export function readResultLine(format: Format, line: string): Result<ReadResult> {
  const fields = fieldsOf(format, line);
  if (!fields.ok) return fields;
  const text = (name: string): string => {
    const value = fields.value[name];
    return typeof value === 'string' || typeof value === 'number' ? printable(String(value)) : '';
  };
  if (text('deal') === '') return failure("this is not a survey's result: it names no deal");
  const deal = parseDealNumber(text('deal'));
  if (!deal.ok) return deal;
  const verdict = VERDICTS.find((known) => known === text('verdict').toLowerCase());
  if (!verdict) return failure(`${quoted(text('verdict'))} is not a verdict: winnable, unwinnable or unknown`);
  const series = seriesOf(text('game'), text('rules'), text('player'));
  return series.ok ? success({ ...series.value, deal: deal.value, verdict }) : series;
}
