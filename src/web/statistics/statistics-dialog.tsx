import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Attempt } from '../../core/play/attempt.ts';
import { variantOf, variantsOf, type Variant } from '../../core/rules/variant.ts';
import { formatDuration } from '../session/duration.ts';
import type { DialogProps } from '../app/dialog-props.ts';
import { restore, restoreStart } from '../session/snapshot.ts';
import { NOT_LOADED } from '../storage/format.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Outcome, type Told } from '../ui/outcome.tsx';
import { Chart } from './chart.tsx';
import { Figures, type Figure } from './figures.tsx';
import { HistoryTrouble } from './history-trouble.tsx';
import { PastGames } from './past-games.tsx';
import './statistics.css';
import { pastGames, summarise, winRate, type PastGame, type Summary } from './summary.ts';
import { useHistory } from './use-history.ts';
import { rulesName } from './wording.ts';

export function StatisticsDialog({ session, onClose, onReview }: DialogProps): JSX.Element {
  const { game } = session;
  const history = useHistory(session);
  const [variant, setVariant] = useState(session.scene.peek().attempt.variant);
  const [told, setTold] = useState<Told | null>(null);
  const past = useMemo(() => (history?.ok ? under(variant, pastGames(history.value)) : []), [history, variant]);

  async function open(restoring: Promise<Attempt | null>, use: (attempt: Attempt) => void): Promise<void> {
    const attempt = await restoring.catch(() => undefined);
    if (!attempt) {
      return setTold({
        text: attempt === null ? 'That game is damaged and cannot be opened.' : NOT_LOADED,
        failed: true,
      });
    }
    onClose();
    use(attempt);
  }

  function replay(saved: SavedGame): void {
    void open(restoreStart(game, saved), (attempt) => session.begin(attempt, { ...saved.origin, practice: true }));
  }

  function review(saved: SavedGame): void {
    void open(restore(game, saved), (attempt) => {
      if (!saved.finished) attempt.seek(attempt.steps.length);
      onReview(attempt);
    });
  }

  return (
    <Dialog title={`${game.title} statistics`} onClose={onClose}>
      <div class="statistics" aria-busy={history === null}>
        {game.options.length > 0 && <RulesChoice variant={variant} onChoose={setVariant} />}
        <HistoryTrouble history={history} />
        {history === null && <p>Counting your games…</p>}
        {history?.ok && (
          <>
            <Figures figures={figuresOf(summarise(past))} />
            <p class="aside">
              A game is counted when you win it, or when you make a move and then leave it for another.
            </p>
            <Chart past={past} cards={variant.cards.length} />
            {past.length > 0 && <PastGames key={variant} past={past} onReplay={replay} onReview={review} />}
          </>
        )}
        <Outcome told={told} />
      </div>
    </Dialog>
  );
}

function RulesChoice({ variant, onChoose }: { variant: Variant; onChoose: (variant: Variant) => void }): JSX.Element {
  const variants = variantsOf(variant.game);
  return (
    <label class="field rules-choice">
      Rules
      <select
        value={variants.indexOf(variant)}
        onChange={(event) => onChoose(variants[event.currentTarget.selectedIndex])}
      >
        {variants.map((choice, index) => (
          <option key={index} value={index}>
            {rulesName(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

function under(variant: Variant, past: readonly PastGame[]): PastGame[] {
  return past.filter(({ saved }) => {
    const played = variantOf(variant.game, saved.options);
    return played.ok && played.value === variant;
  });
}

function figuresOf(summary: Summary): Figure[] {
  const rate = winRate(summary);
  return [
    ['Played', summary.played],
    ['Won', summary.won],
    ['Win rate', rate === null ? null : `${rate}%`],
    ['Wins without help', summary.unaided],
    ['Current streak', summary.streak],
    ['Longest streak', summary.longestStreak],
    ['Best time', summary.bestSeconds === null ? null : formatDuration(summary.bestSeconds)],
    ['Fewest moves', summary.fewestMoves],
  ];
}
