import { ROTATE, type Move } from '../../core/model/move.ts';
import type { Explorer } from '../../core/play/explorer.ts';
import { movesOf, type Line } from '../../core/play/line.ts';
import { hasSupermoves, isDistinct, isLikely, supermoves } from '../../core/play/branches.ts';
import { heuristicFor } from '../../expert/heuristics/family.ts';
import type { Heuristic } from '../../expert/heuristics/heuristic.ts';
import type { Outlook } from '../strategy.ts';
import { Shortlist } from './shortlist.ts';
import type { SearchWeights } from './weights.ts';

interface Choice {
  readonly line: Line;
  /** The line as far as its last progress, if it makes any. */
  readonly gain: Line | null;
  /** What its moves cost, and its score less that. */
  readonly cost: number;
  readonly value: number;
}

/** A further move of a supermove costs this share of a move. */
const ROUTINE = 1 / 32;

type Tries = 'likely moves' | 'every move';

/** A beam search: at each move it keeps the few lines that look best. Only a line that makes progress is chosen. */
export class LookAhead {
  private readonly explorer: Explorer;
  private readonly weights: SearchWeights;
  private readonly tries: Tries;
  private readonly heuristic: Heuristic;
  /** The best line that makes progress, and the best after which the piles could be rotated. */
  private gain: Choice | null = null;
  private readonly pauses: Shortlist<Choice>;
  private won: Line | null = null;

  constructor(explorer: Explorer, weights: SearchWeights, tries: Tries = 'likely moves') {
    this.tries = tries;
    this.explorer = explorer;
    this.weights = weights;
    this.heuristic = heuristicFor(explorer.board);
    this.pauses = new Shortlist(weights.shortlist);
  }

  /** The line begins with none of the `barred` moves, nor with one that comes to the same. */
  plan(barred: readonly Move[] = []): Outlook {
    const { explorer, weights, heuristic } = this;
    const { board, root } = explorer;
    for (const move of barred) {
      explorer.step(root, move);
      explorer.goTo(root);
    }
    heuristic.focus?.();
    const start = { line: root, gain: null, cost: 0, value: heuristic.score() };
    if (board.rotations > 0 && !barred.includes(ROTATE)) this.pauses.offer(start);
    const best = this.search([start], board.rotations > 0 ? weights.width : weights.lastWidth, Infinity, weights.steps);
    return { moves: this.choose(), waits: false, tidying: movesOf(best.line) };
  }

  /** The index of the opening from which the best line leads on, whether or not that makes progress. */
  bestOpening(openings: readonly (readonly Move[])[]): number {
    const { explorer, weights, heuristic } = this;
    const { root } = explorer;
    heuristic.focus?.();
    const start = { line: root, gain: null, cost: 0, value: heuristic.score() };
    const choices = new Shortlist<Choice>(openings.length);
    for (const moves of openings) {
      const line = explorer.series(root, moves);
      if (line) choices.offer(this.weigh(start, line));
      explorer.goTo(root);
    }
    if (choices.items.length === 0) return 0;
    const best = this.search(choices.items, weights.width, Infinity, weights.steps);
    const line = movesOf(this.won ?? best.line);
    return openings.findIndex((moves) => moves.every((move, at) => move === line[at]));
  }

  private choose(): Move[] | null {
    const { gain, won, pauses } = this;
    if (won) return movesOf(won);
    if (pauses.items.length > 0) return this.planRotation([...pauses.items]);
    return gain?.gain ? movesOf(gain.gain) : null;
  }

  /** Scores a line that leads on from an earlier choice. The board must stand at its end. */
  private weigh(before: Choice, line: Line): Choice {
    const { weights } = this;
    const { board } = this.explorer;
    const score = this.heuristic.score();
    let gain: Line | null = line;
    while (gain && gain !== before.line && !gain.progress) gain = gain.before;
    if (gain === before.line) gain = before.gain;
    const cost = before.cost + weights.move * (1 + (line.length - before.line.length - 1) * ROUTINE);
    const value = score - cost;
    const choice = { line, gain, cost, value };
    if (board.won) this.won ??= line;
    if (gain && (!this.gain || value > this.gain.value)) this.gain = choice;
    if (board.rotations > 0) this.pauses.offer(choice);
    return choice;
  }

  /** Returns the best line that it met, whether or not that makes progress. */
  private search(start: Choice[], width: number, depth: number, steps: number): Choice {
    const { explorer, weights } = this;
    const lastStep = explorer.steps + steps;
    let best = start[0];
    let level = start;
    for (let made = 0, idle = 0; made < depth && idle < weights.patience && level.length > 0 && !this.won; made++) {
      const next = new Shortlist<Choice>(width);
      for (const choice of level) if (explorer.steps <= lastStep) this.expand(choice, next);
      level = next.items;
      const better = level.length > 0 && level[0].value > best.value;
      if (better) best = level[0];
      idle = better ? 0 : idle + 1;
    }
    return best;
  }

  private expand(choice: Choice, next: Shortlist<Choice>): void {
    const { explorer } = this;
    const { board } = explorer;
    explorer.goTo(choice.line);
    this.heuristic.focus?.();
    if (hasSupermoves(board.variant)) {
      for (const moves of supermoves(board)) {
        const longer = explorer.series(choice.line, moves);
        if (longer) next.offer(this.weigh(choice, longer));
        board.rewind(choice.line.mark);
      }
    }
    explorer.moveCards(
      choice.line,
      (longer) => next.offer(this.weigh(choice, longer)),
      this.tries === 'every move' ? isDistinct : isLikely,
    );
  }

  /** Judges each place to rotate by what a few moves can do just after it. */
  private planRotation(pauses: Choice[]): Move[] {
    const { explorer } = this;
    const { width, glance, steps } = this.weights;
    const rotated = new Shortlist<Choice>(2 * width);
    for (const pause of pauses) {
      explorer.goTo(pause.line);
      const longer = explorer.step(pause.line, ROTATE);
      if (longer) rotated.offer(this.weigh(pause, longer));
    }
    const moves = movesOf(this.search(rotated.items, width, glance, steps / 2).line);
    return moves.slice(0, moves.indexOf(ROTATE) + 1);
  }
}
