import type { Explorer } from '../core/play/explorer.ts';
import { movesOf, spendingMove, type Line } from '../core/play/line.ts';
import { DRAW, ROTATE, type Move } from '../core/model/move.ts';
import { Forecast } from './forecast.ts';
import { Heuristic } from './heuristic.ts';
import type { HintWeights } from './weights.ts';

interface Choice {
  readonly line: Line;
  /** What its moves cost, and the score at its end less that. */
  readonly cost: number;
  readonly value: number;
}

/** A draw on the way to a card in an endless stock costs this share of a move. */
const DRAW_COST = 1 / 32;

function bestOf(choices: Choice[], count: number): Choice[] {
  return choices.sort((a, b) => b.value - a.value).slice(0, count);
}

/** A beam search: at each move it keeps the few lines that look best. Only a line that ends in progress is chosen. */
export class LookAhead {
  private readonly explorer: Explorer;
  private readonly weights: HintWeights;
  private readonly unseen: Uint8Array;
  private readonly heuristic: Heuristic;
  /** The lines whose last move is progress, and those after which a draw or rotation could be spent. */
  private readonly gains: Choice[] = [];
  private readonly pauses: Choice[] = [];
  private spending: Move | null = null;
  private won: Line | null = null;

  constructor(explorer: Explorer, weights: HintWeights, unseen: Uint8Array) {
    this.explorer = explorer;
    this.weights = weights;
    this.unseen = unseen;
    this.heuristic = new Heuristic(explorer.board, weights, unseen);
  }

  /** The best line found, or null if none makes progress. */
  plan(barred: readonly Move[] = []): Move[] | null {
    const { explorer, weights } = this;
    for (const move of barred) {
      explorer.step(explorer.root, move);
      explorer.goTo(explorer.root);
    }
    const { variant, sizes, rotations } = explorer.board;
    const last = rotations === 0 && !sizes[variant.stock];
    this.search([this.weigh(explorer.root, 0)], last ? weights.lastWidth : weights.width, Infinity, weights.steps);
    if (this.won) return movesOf(this.won);
    if (this.spending !== null && barred.includes(this.spending)) {
      const gain = bestOf(this.gains, 1).at(0);
      return gain ? movesOf(gain.line) : null;
    }
    const pauses = bestOf(this.pauses, weights.shortlist);
    if (this.spending === ROTATE) return this.planRotation(pauses);
    if (this.spending === DRAW && weights.samples > 0) return [...movesOf(this.bestForecast(pauses).line), DRAW];
    const gain = bestOf(this.gains, 1).at(0);
    const pause = pauses.at(0);
    if (pause && (!gain || pause.value - weights.spend > gain.value)) return [...movesOf(pause.line), DRAW];
    return gain ? movesOf(gain.line) : null;
  }

  private weigh(line: Line, cost: number): Choice {
    const { board } = this.explorer;
    const choice = { line, cost, value: this.heuristic.score() - cost };
    const spending = spendingMove(board);
    if (board.won) this.won ??= line;
    if (line.progress) this.gains.push(choice);
    if (spending) this.pauses.push(choice);
    this.spending ??= spending;
    return choice;
  }

  /** Returns the best line that it met, whether or not that makes progress. */
  private search(start: Choice[], width: number, depth: number, steps: number): Choice {
    const { explorer, weights } = this;
    const lastStep = explorer.steps + steps;
    let best = start[0];
    let level = start;
    for (let made = 0, idle = 0; made < depth && idle < weights.patience && level.length > 0 && !this.won; made++) {
      const next: Choice[] = [];
      for (const { line, cost } of level) {
        if (explorer.steps > lastStep) break;
        explorer.extend(line, (longer) => {
          const draws = longer.length - line.length - 1;
          next.push(this.weigh(longer, cost + weights.move * (1 + draws * DRAW_COST)));
        });
      }
      level = bestOf(next, width);
      const better = level.length > 0 && level[0].value > best.value;
      if (better) best = level[0];
      idle = better ? 0 : idle + 1;
    }
    return best;
  }

  /** Judges each place to rotate by what a few moves can do just after it. */
  private planRotation(pauses: Choice[]): Move[] {
    const { explorer, weights } = this;
    const rotated = pauses.flatMap(({ line, cost }) => {
      explorer.goTo(line);
      const longer = explorer.step(line, ROTATE);
      return longer ? [this.weigh(longer, cost)] : [];
    });
    const { width, glance, steps } = weights;
    const moves = movesOf(this.search(bestOf(rotated, 2 * width), width, glance, steps / 2).line);
    return moves.slice(0, moves.indexOf(ROTATE) + 1);
  }

  private bestForecast(pauses: Choice[]): Choice {
    if (pauses.length === 1) return pauses[0];
    const { explorer, weights } = this;
    const forecast = new Forecast(explorer.board, this.unseen, weights.samples);
    const weighed = pauses.map((pause) => {
      explorer.goTo(pause.line);
      return { ...pause, value: pause.value + weights.forecast * forecast.afterDraw() };
    });
    return bestOf(weighed, 1)[0];
  }
}
