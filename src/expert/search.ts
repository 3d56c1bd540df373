// Best-first search over what the player can work out, as far as the next thing that they cannot take back or foresee.

import { DRAW, ROTATE, destinationOf, isCardMove, sourceOf, type Move } from '../core/model/move.ts';
import { hasSupermoves, isDistinct, isLikely, supermoves } from '../core/play/branches.ts';
import { drawsCanWait, listMovesFromHand } from '../core/play/explorer.ts';
import { cardsInHand } from '../core/play/line.ts';
import { askAfter } from '../core/play/questions.ts';
import { safeMove } from '../core/play/safe-moves.ts';
import { apply } from '../core/rules/apply.ts';
import { hasRedeals } from '../core/rules/facts.ts';
import { MOST_MOVES, listMoves } from '../core/rules/legal-moves.ts';
import { DRAW_ONTO_GAP, LEGAL } from '../core/rules/refusal-codes.ts';
import { drawRefusal, refusalOf } from '../core/rules/refusal.ts';
import { hasEndlessStock, isFoundation, isTableau } from '../core/rules/variant.ts';
import type { Breadth } from './budget.ts';
import { Trail, movesOf, type Node } from './trail.ts';
import { WON, type Evaluator } from './value/evaluator.ts';
import { isMatching } from './value/relations.ts';
import { NOWHERE, type World } from './world.ts';

// Of two lines that look alike, the shorter is better, and the one that keeps a draw or a rotation in hand.
const STEP_COST = 0.002;
const SPENDING_COST = 0.15;
// A move that can wait is better chosen once the next card is known.
const DELAY_COST = 0.02;
const MOST_DELAY = 8;

const legal = new Int32Array(MOST_MOVES);
const fromHand = new Int32Array(MOST_MOVES);

/** One search from where a world stands. An endless stock must be known. */
export class Search {
  /** The lines that end by turning up a card, spending a draw or a rotation, or winning. */
  readonly ends: Node[] = [];
  private readonly world: World;
  private readonly evaluator: Evaluator;
  private readonly trail: Trail;
  private readonly open: Node[] = [];
  private bestEnd: Node | null = null;
  /** The best line that makes progress without ending. */
  private bestGain: Node | null = null;
  private bestOpen: Node | null = null;
  private readonly bestHome: number;
  private readonly inHand: number;
  private readonly drawsWait: boolean;
  private barsDraw = false;
  /** In a matching game a move is worth the chain that it starts, whatever turns up on the way. */
  private readonly playsOn: boolean;

  /** `bestHome` is the most cards that the foundations have held in this game. No line passes a `trodden` key. */
  constructor(world: World, evaluator: Evaluator, bestHome: number, trodden: ReadonlySet<number> | null = null) {
    const { board } = world;
    this.world = world;
    this.evaluator = evaluator;
    this.bestHome = bestHome;
    this.trail = new Trail(world, trodden);
    this.inHand = cardsInHand(board);
    this.drawsWait = hasRedeals(board.variant) && drawsCanWait(board.variant);
    this.playsOn = isMatching(board.variant) && !hasEndlessStock(board.variant);
  }

  /**
   * The best line that ends or, for want of one, the best that makes progress; null if there is neither. It begins
   * with none of the `barred` moves, nor with one that comes to the same. The board is left as it was.
   */
  run(breadth: Breadth, barred: readonly Move[] = []): Node | null {
    this.barsDraw = barred.includes(DRAW);
    this.trail.isNew();
    for (const move of barred) askAfter(this.world.board, [move], () => this.trail.isNew());
    this.open.push((this.bestOpen = this.trail.root));
    return this.explore(breadth);
  }

  /** The same for lines that begin with that step. The first to be tried goes on with what is still legal of `guide`. */
  runAfter(first: readonly Move[], guide: readonly Move[], breadth: Breadth): Node | null {
    let node = this.tryStep(this.trail.root, first);
    for (const move of guide) {
      if (!node || node.end) break;
      this.trail.goTo(node);
      if (refusalOf(this.world.board, move) === LEGAL) node = this.tryStep(node, [move]) ?? node;
    }
    return this.explore(breadth);
  }

  /** Whether the search has tried every line, and none ends. */
  get isHopeless(): boolean {
    return this.open.length === 0 && this.ends.length === 0;
  }

  /** After a run, the way to the position that looked best, if that is clearly better than the present one. */
  get tidying(): Move[] {
    const { bestOpen, evaluator } = this;
    return bestOpen && bestOpen.score > evaluator.score() ? movesOf(bestOpen) : [];
  }

  private explore(breadth: Breadth): Node | null {
    const { patience, slack, steps, stepsToEnd } = breadth;
    const { evaluator, open } = this;
    const started = evaluator.steps;
    for (let idle = 0; idle < patience && this.bestEnd?.score !== Infinity;) {
      const { bestEnd } = this;
      if (evaluator.steps - started > (bestEnd ? steps : stepsToEnd)) break;
      const node = open.pop();
      if (!node || (bestEnd && node.score < bestEnd.score - slack)) break;
      const score = bestEnd?.score;
      this.expand(node, breadth);
      idle = bestEnd && this.bestEnd?.score === score ? idle + 1 : 0;
    }
    if (this.bestOpen) this.fillGaps(this.bestOpen);
    this.trail.goTo(this.trail.root);
    return this.bestEnd ?? this.bestGain;
  }

  /** Keeps the open lines in order, the best last. */
  private keepOpen(node: Node): void {
    const { open } = this;
    let low = 0;
    for (let high = open.length; low < high;) {
      const middle = (low + high) >> 1;
      if (open[middle].score < node.score) low = middle + 1;
      else high = middle;
    }
    open.splice(low, 0, node);
  }

  private expand(node: Node, { takesBack, everyMove = false, draws = true }: Breadth): void {
    const { board } = this.world;
    this.trail.goTo(node);
    // A card that has just come back from a foundation is wanted where it is.
    const safe = board.home < this.bestHome ? null : safeMove(board);
    if (safe !== null && this.tryStep(node, [safe])) return;
    const end = listMoves(board, legal);
    for (let index = 0; index < end; index++) {
      const move = legal[index];
      if (move === DRAW && (!draws || (this.barsDraw && !node.before))) continue;
      if (move === DRAW && this.drawsWait) this.drawAndPlay(node);
      else if (!isCardMove(move)) this.tryStep(node, [move]);
      else if (
        (takesBack || !isFoundation(board.variant, sourceOf(move))) &&
        (everyMove ? isDistinct : isLikely)(board, move)
      )
        this.tryStep(node, [move]);
    }
    if (hasSupermoves(board.variant)) for (const series of supermoves(board)) this.tryStep(node, series);
  }

  /** A move from the stock or the waste, with the draws that lead to it, stands for every draw of a known card. */
  private drawAndPlay(node: Node): void {
    const { world } = this;
    const { board } = world;
    const { sizes, variant } = board;
    // The rest of this pass and one whole pass show all that any later one can.
    const fewestRedeals = board.redeals - 1;
    const stops = [sizes[variant.waste]];
    const isEndless = hasEndlessStock(variant);
    for (let draws = 1; drawRefusal(board) === LEGAL; draws++) {
      apply(board, DRAW);
      if (isEndless ? stops.includes(sizes[variant.waste]) : board.redeals < fewestRedeals) break;
      if (this.trail.isTrodden) break;
      stops.push(sizes[variant.waste]);
      if (!isEndless && world.turnedUp() !== NOWHERE) {
        if (this.trail.isNew()) this.add(node, Array<Move>(draws).fill(DRAW));
        break;
      }
      for (let index = 0, end = listMovesFromHand(board, fromHand); index < end; index++) {
        const { mark } = board;
        apply(board, fromHand[index]);
        if (this.trail.isNew()) this.add(node, [...Array<Move>(draws).fill(DRAW), fromHand[index]]);
        board.rewind(mark);
      }
    }
    board.rewind(node.mark);
  }

  /** Filling gaps looks worse with every move, so where a draw needs them filled, the search seldom gets that far. */
  private fillGaps(start: Node): void {
    const { board } = this.world;
    if (!board.variant.traits.has('deal-needs-no-gap')) return;
    let node: Node | undefined = start;
    for (this.trail.goTo(node); drawRefusal(board) === DRAW_ONTO_GAP; this.trail.goTo(node)) {
      this.open.length = 0;
      for (const move of legal.subarray(0, listMoves(board, legal))) {
        const to = destinationOf(move);
        if (isTableau(board.variant, to) && board.sizes[to] === 0 && isLikely(board, move))
          this.tryStep(node, [move], true);
      }
      node = this.open.pop();
      if (!node) return;
    }
    if (drawRefusal(board) === LEGAL) this.tryStep(node, [DRAW]);
  }

  /** Null if the step leads nowhere new, or with `again` only if it leads back. */
  private tryStep(node: Node, step: readonly Move[], again = false): Node | null {
    const passed = this.trail.make(node, step);
    const next = passed && (this.trail.isNew() || again) ? this.add(node, step, passed) : null;
    this.world.board.rewind(node.mark);
    return next;
  }

  /** The board must stand after the step. */
  private add(before: Node, step: readonly Move[], passed: readonly number[] = []): Node {
    const { world, evaluator } = this;
    const { board } = world;
    const value = board.won ? WON : evaluator.value();
    const depth = before.depth + 1;
    const last = step[step.length - 1];
    const spends = last === ROTATE || (last === DRAW && !hasEndlessStock(board.variant));
    const turns = !spends && !before.end && evaluator.features.turned > 0;
    const cost =
      STEP_COST * depth + (spends ? SPENDING_COST : 0) + (turns ? DELAY_COST * Math.min(depth - 1, MOST_DELAY) : 0);
    const score = value === WON ? Infinity : evaluator.scoreOf(value) - cost;
    const node = { before, step, depth, mark: board.mark, passed, value, score, end: before.end };
    if (value === WON || spends || evaluator.features.turned > 0) {
      const end = (node.end ??= node);
      if (end === node) this.ends.push(node);
      if (!this.bestEnd || score > this.bestEnd.score) this.bestEnd = end;
      end.score = Math.max(end.score, score);
      if (this.playsOn && !spends) this.keepOpen({ ...node });
      return node;
    }
    this.keepOpen(node);
    if (!this.bestOpen || score > this.bestOpen.score) this.bestOpen = node;
    const gains = board.home > this.bestHome || cardsInHand(board) < this.inHand;
    if (gains && (!this.bestGain || score > this.bestGain.score)) this.bestGain = node;
    return node;
  }
}
