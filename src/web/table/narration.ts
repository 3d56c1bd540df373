import type { Position } from '../../core/model/position.ts';
import type { State } from '../../core/play/attempt.ts';
import { wordStep, wordUndone } from '../../wording/moves.ts';
import { counted } from '../../wording/names.ts';
import type { Scene } from '../session/session.ts';

export { heldName } from '../../wording/moves.ts';

function wordStart({ attempt, origin }: Scene, state: State): string {
  const name = attempt.deal === null ? 'A game from a record' : `Deal ${attempt.deal}`;
  const grade = origin.grade ? `, which can be won (${origin.grade})` : '';
  const moves = attempt.moves.length > 0 ? `, after ${counted(attempt.moves.length, 'move')}` : '';
  const invitation = state === 'playing' ? ' Select a card, then where it should go.' : '';
  return `${origin.daily ? 'The Daily' : name}${grade}${moves}.${invitation}`;
}

function wordHappening(scene: Scene, before: Position, state: State): string {
  const { happening, attempt } = scene;
  switch (happening.kind) {
    case 'dealt':
      return wordStart(scene, state);
    case 'resumed':
      return attempt.moves.length > 0 ? 'Welcome back. Your game is as you left it.' : wordStart(scene, state);
    case 'brought-back':
      return 'Your last game is back, as you left it.';
    case 'other-tab':
      return 'This game went on in another tab, and the table has caught up with it.';
    case 'restarted':
      return 'Restarted with the same cards. Undo takes you back to where you were.';
    case 'sought':
      return attempt.moves.length > 0 ? `Now at move ${attempt.moves.length}.` : 'Now at the start of the deal.';
    case 'undone':
      return `Undone: ${wordUndone(scene.position, happening.step)}`;
    case 'played':
      return wordStep(before, happening.step);
    case 'redone':
      return `Redone: ${wordStep(before, happening.step)}`;
  }
}

/** The message for a new scene, given the position that the table showed before it. */
export function wordScene(scene: Scene, before: Position, state: State, isOwnWin: boolean): string {
  if (state === 'won') {
    const moves = counted(scene.attempt.moves.length, 'move');
    return isOwnWin ? `You won in ${moves}! Every card is home.` : 'This game is already won: every card is home.';
  }
  const words = wordHappening(scene, before, state);
  return state === 'stuck' ? `${words} The game is stuck: no move leads anywhere.` : words;
}
