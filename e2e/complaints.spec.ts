// Faults that players report of other solitaires.

import { expect, test } from '@playwright/test';
import { withSafeMoves } from '../src/core/play/assist.ts';
import { deal } from '../src/core/rules/deal.ts';
import { explain } from '../src/wording/refusals.ts';
import { hint } from '../src/testing/hint.ts';
import { wordHint } from '../src/wording/hint.ts';
import { inWords } from '../src/wording/message.ts';
import { formatMove, makeMove } from '../src/core/model/move.ts';
import { attemptFrom, movesFrom } from '../src/testing/positions.ts';
import { findMove, sample, standard, winnable, withSettings } from './support/games.ts';
import { drag, stroke } from './support/gestures.ts';
import {
  SIZES,
  button,
  expectPosition,
  message,
  open,
  openRecord,
  play,
  pointOn,
  readBoard,
  readMove,
  slot,
  tapPile,
} from './support/table.ts';

test.use({ hasTouch: true });

for (const game of sample) {
  const variant = standard(game);
  const opening = () => findMove(variant, (move) => /^t\d+-/.test(move));

  test.describe(game.title, () => {
    test('a card can be dragged from and to every kind of pile, by mouse and by finger', async ({ page }) => {
      const { rules, waste, reserve, tableauPiles } = variant;
      const to = (wanted: RegExp) => findMove(variant, (move) => wanted.test(move));
      let first = 1;
      const groups = rules.foundations.map(({ suits }) => Array.from(suits, () => `f${first++}`).join('|'));
      const cases = [
        to(/^t\d+-t\d+$/),
        ...(rules.foundationMoves === 'collect' ? [] : groups.map((names) => to(new RegExp(`-(${names})$`)))),
        ...(waste >= 0 ? [to(/^w-/)] : []),
        ...(reserve >= 0 ? [to(/^r-/)] : []),
        ...(rules.cells > 0 ? [to(/-c/), to(/^c\d-t/)] : []),
        ...(rules.tableau.take === 'exposed' ? [] : [to(/x[2-9]$/)]),
        ...(rules.foundationMoves === 'return' ? [to(/^f\d+-t/)] : []),
        ...(rules.tableau.gap === 'nothing' || rules.tableau.refill
          ? []
          : [
              findMove(
                variant,
                (move, { board }) =>
                  /-t\d+$/.test(move) && board.sizes[tableauPiles[Number(readMove(move).to.slice(1)) - 1]] === 0,
              ),
            ]),
      ];
      for (const [index, { record, move, after }] of cases.entries()) {
        await page.setViewportSize(Object.values(SIZES)[index % 4]);
        await openRecord(page, record);
        await drag(page, move, index % 2 === 0 ? 'touch' : 'mouse');
        await expectPosition(page, after);
      }
    });

    test('a refusal gives its reason, marks its cause and changes nothing', async ({ page }) => {
      const { record, move, before } = opening();
      const { board } = attemptFrom(record);
      const from = variant.piles.findIndex(({ name }) => name === readMove(move).from);
      const to = variant.piles.findLastIndex((_, pile) => pile !== from && explain(board, makeMove(from, pile)));
      const refusal = explain(board, makeMove(from, to))!;
      await openRecord(page, record);
      await play(page, formatMove(variant, makeMove(from, to)));
      await expect(message(page)).toContainText(inWords(refusal.text));
      await expect(slot(page, variant.piles[refusal.piles[0]].name)).toHaveAttribute('data-refused');
      await expectPosition(page, before);
    });

    test('following Hint marks a legal move each time and never repeats a position', async ({ page }) => {
      const attempt = attemptFrom(`game: ${game.id}\ndeal: 3`);
      await open(page, `${game.id}/?deal=3`);
      for (let turn = 0; turn < 6; turn++) {
        const { move } = hint(attempt);
        const text = inWords(wordHint(attempt.position, hint(attempt)));
        await button(page, 'Hint').click();
        await expect(message(page)).toContainText(text);
        await expect(page.locator('[data-hinted]').first()).toBeVisible();
        expect(attempt.play([move!]).ok).toBe(true);
        await play(page, formatMove(variant, move!));
      }
      await expectPosition(page, attempt.position);
      expect(new Set(attempt.visited).size).toBe(7);
    });

    test('Undo, Redo and Restart in mid-flight settle on the state, and Restart keeps the cards', async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'no-preference' });
      await withSettings(page, { animation: 'slow' });
      const { record, move, after } = opening();
      await openRecord(page, record);
      await play(page, move);
      for (const key of ['u', 'y', 'u', 'y']) await page.keyboard.press(key);
      await expectPosition(page, after);
      await button(page, 'Restart').click();
      await expectPosition(page, deal(variant, attemptFrom(record).deal!));
      await page.waitForFunction(() => document.getAnimations().length === 0);
      const covered = await page.evaluate(() =>
        [...document.querySelectorAll('[data-slot]')].flatMap((place) => {
          const card = [...place.querySelectorAll('[data-card]')].at(-1);
          const box = card?.getBoundingClientRect();
          return box && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) !== card
            ? [place.ariaLabel]
            : [];
        }),
      );
      expect(covered).toEqual([]);
    });

    test('a long press that drifts is a tap, and quick taps on the stock each draw', async ({ page }) => {
      const { record, move, after } = opening();
      const { from, to, count } = readMove(move);
      await page.setViewportSize(SIZES.phone);
      await openRecord(page, record);
      const start = await pointOn(page, from, count);
      await stroke(page, 'touch', [start, { x: start.x + 8, y: start.y }], () => page.waitForTimeout(700));
      await expect(page.locator('[data-selected]')).toHaveCount(count);
      await tapPile(page, to, 1, 'touch');
      await expectPosition(page, after);
      // A double tap spends a stock that deals onto the piles once, as touch.spec.ts shows.
      if (variant.rules.stock?.to !== 'waste') return;
      await open(page, `${game.id}/?deal=1`);
      const stock = await pointOn(page, 's');
      await page.touchscreen.tap(stock.x, stock.y);
      await page.touchscreen.tap(stock.x, stock.y);
      await page.mouse.dblclick(stock.x, stock.y);
      await expectPosition(page, attemptFrom(`game: ${game.id}\ndeal: 1\nmoves: draw draw draw draw`).position);
      expect(await page.evaluate(() => [visualViewport!.scale, String(getSelection())])).toEqual([1, '']);
    });

    test('one tap brings back a game that New or Daily replaced', async ({ page }) => {
      const { record, move, after } = opening();
      await openRecord(page, record);
      await play(page, move);
      const kept = await readBoard(page);
      for (const name of ['New', 'Daily']) {
        await button(page, name).click();
        await expect.poll(() => readBoard(page)).not.toEqual(kept);
        await button(page, 'Bring back').click();
        await expectPosition(page, after);
      }
    });

    // Where runs leave by themselves there is no card to move.
    if (variant.rules.foundationMoves === 'collect') return;

    test('auto-move adds only safe moves, and one Undo takes them back with the move that set them off', async ({
      page,
    }) => {
      const { moves, record } = winnable(game);
      const steps = moves.map((move, made) => withSafeMoves(attemptFrom(record(made)), movesFrom(variant, move)));
      const made = steps.findIndex((step) => step.length > 1);
      const attempt = attemptFrom(record(made));
      await withSettings(page, { autoMove: true });
      await openRecord(page, record(made));
      await expectPosition(page, attempt.position);
      await play(page, moves[made]);
      attempt.play(steps[made]);
      await expectPosition(page, attempt.position);
      await button(page, 'Undo').click();
      attempt.undo();
      await expectPosition(page, attempt.position);
    });
  });
}
