import { setImmediate as settled } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { inOrder } from './in-order.ts';

function work(last) {
  const running = new Map();
  const delivered = [];
  let interrupt;
  const done = inOrder({
    first: 1,
    last,
    lanes: 2,
    start: (number) => new Promise((resolve, reject) => running.set(number, { resolve, reject })),
    deliver: async (result) => void delivered.push(result),
    interrupted: new Promise((resolve) => (interrupt = resolve)),
  });
  const finish = (number) => (running.get(number).resolve(number), settled());
  return { running, delivered, done, finish, interrupt };
}

it('delivers in order, without waiting for the end or leaving a lane idle', async () => {
  const { delivered, done, finish } = work(4);
  await finish(2);
  await finish(3);
  expect(delivered).toEqual([]);
  await finish(1);
  expect(delivered).toEqual([1, 2, 3]);
  await finish(4);
  await done;
  expect(delivered).toEqual([1, 2, 3, 4]);
});

it('on an interruption delivers what finished behind a slow one, and starts no more', async () => {
  const { running, delivered, done, finish, interrupt } = work(4_294_967_295);
  await finish(2);
  await finish(3);
  interrupt();
  await done;
  await finish(1);
  expect(delivered).toEqual([2, 3]);
  expect([...running.keys()]).toEqual([1, 2, 3, 4]);
});

it('keeps what finished when one fails', async () => {
  const { running, delivered, done, finish } = work(9);
  await finish(2);
  running.get(1).reject(new Error('out of memory'));
  await expect(done).rejects.toThrow('out of memory');
  expect(delivered).toEqual([2]);
});
