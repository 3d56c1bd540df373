import { formatMove } from '../../core/model/move.ts';
import { legalMoves } from '../../core/rules/legal-moves.ts';
import { solve } from '../../solver/solve.ts';
import { limitsOf } from '../budget.ts';
import { print, printJson } from '../output.ts';
import { knownRecordsIn, type SearchOptions } from '../records.ts';

export async function run(files: readonly string[], options: SearchOptions): Promise<void> {
  const { seconds, nodes } = limitsOf(options);
  for await (const { file, label, attempt } of knownRecordsIn(files, options)) {
    const moves = legalMoves(attempt.board);
    for (const legal of moves) {
      attempt.play([legal]);
      const { verdict } = solve(attempt.position, { nodes, seconds: seconds && seconds / moves.length });
      attempt.undo();
      const move = formatMove(attempt.variant, legal);
      await (options.json ? printJson({ file, move, verdict }) : print(`${label}${move}  ${verdict}\n`));
    }
  }
}
