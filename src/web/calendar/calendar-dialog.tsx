import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { DialogProps } from '../feature/dialog-props.ts';
import { today } from '../session/today.ts';
import { dailyResult } from '../sharing/result-line.ts';
import { ShareButton } from '../sharing/share-result.tsx';
import { Figures } from '../statistics/figures.tsx';
import { HistoryTrouble } from '../statistics/history-trouble.tsx';
import { useHistory } from '../statistics/use-history.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import './calendar.css';
import { dailiesIn, streaksOf } from './dailies.ts';
import { Month } from './month.tsx';

export function CalendarDialog({ session, onClose }: DialogProps): JSX.Element {
  const { game } = session;
  const history = useHistory(game.id, session.scene.value);
  const date = useToday();
  const dailies = useMemo(() => dailiesIn(history?.ok ? history.value.attempts : []), [history]);
  const streaks = useMemo(() => streaksOf(dailies.won.keys(), date), [dailies, date]);
  const known = (figure: number): number | null => (history?.ok ? figure : null);
  const todaysWin = dailies.won.get(date);
  const rules = game.options.length > 0 && ' The Daily follows your rules, and a win under any rules marks the day.';

  function choose(chosen: string): void {
    onClose();
    void session.beginDaily(chosen);
  }

  return (
    <Dialog title={`${game.title} calendar`} kind="calendar-dialog" onClose={onClose}>
      <HistoryTrouble history={history} game={game.id} />
      <div class="calendar" aria-busy={history === null}>
        <Figures
          figures={[
            ['Current streak', known(streaks.current)],
            ['Longest streak', known(streaks.longest)],
            ['Dailies won', known(dailies.won.size)],
          ]}
        />
        <Month today={date} dailies={dailies} onChoose={choose} />
        <div class="calendar-notes">
          <p>
            Choose a day to play its Daily. Every one can be won, and they get harder from Monday to Sunday. Winning a
            day that you missed mends your streak.{rules}
          </p>
          <p class="calendar-key">
            <span data-result="won">
              Won <Icon name="check" />
            </span>{' '}
            <span data-result="started">Started</span> <span class="today">Today</span>
          </p>
          {todaysWin && <ShareButton label="Share today’s result" line={() => dailyResult(game, date, todaysWin)} />}
        </div>
      </div>
    </Dialog>
  );
}

/** Asks again and again, since no event tells a page of midnight or of a new time zone. */
function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return date;
}
