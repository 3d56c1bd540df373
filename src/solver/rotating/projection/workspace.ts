import type { Position } from '../../../core/model/position.ts';
import type { Memory } from '../../store/memory.ts';
import { PileTable } from './piles.ts';
import { VerdictTable } from './verdicts.ts';

/** What the searches of one position's projections share. */
export class Workspace {
  readonly position: Position;
  readonly memory: Memory;
  readonly piles = new PileTable();
  readonly verdicts: VerdictTable;
  /** How many positions they have looked at between them. */
  nodes = 0;

  constructor(position: Position, memory: Memory) {
    this.position = position;
    this.memory = memory;
    this.verdicts = new VerdictTable(memory);
  }
}
