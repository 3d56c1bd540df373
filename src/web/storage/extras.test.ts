import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';
import { emptyBrowser, loadBackup, saveBackup } from '../../testing/tabs.ts';
import { extras } from './extras.ts';

const scores = extras('scores', v.number());
const later = () => vi.setSystemTime(Date.now() + 1000);

beforeEach(emptyBrowser);

test('a backup adds its entries, and the later write or removal of each key wins', async () => {
  for (const key of ['kept', 'changed', 'removed']) scores.set(key, 1);
  const old = await saveBackup();
  await emptyBrowser();
  later();
  scores.set('changed', 2);
  scores.set('own', 2);
  scores.remove('removed');
  expect((await loadBackup(old)).extras).toEqual({ gained: 1, unstored: 0 });
  expect(Object.fromEntries(scores.all())).toEqual({ kept: 1, changed: 2, own: 2 });
  expect((await loadBackup(old)).extras.gained).toBe(0);
});

test('a value of the wrong shape is absent, and spares the rest', () => {
  extras('scores', v.string()).set('wrong', 'text');
  scores.set('right', 1);
  expect([...scores.all()]).toEqual([['right', 1]]);
});

test("a damaged collection is set aside, and a newer version's is left untouched", () => {
  localStorage.setItem('demilune.extra.scores', '{"cut');
  expect(scores.set('a', 1)).toBe(true);
  expect(Object.values(localStorage)).toContain('{"cut');
  localStorage.setItem('demilune.extra.newer', '{"format":9}');
  const newer = extras('newer', v.number());
  expect([newer.set('a', 1), newer.get('a')]).toEqual([false, 1]);
  expect(localStorage.getItem('demilune.extra.newer')).toBe('{"format":9}');
});
