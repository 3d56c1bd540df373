import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { demilune, scratchFolder } from '../testing/command.ts';

const examples = readFileSync('docs/studies.md', 'utf8').split('\n## ').slice(1);

/** The output as a pattern, in which "…" stands for anything. */
function patternOf(shown) {
  const parts = shown.split(/\n…(?=\n)|…/).map((part) => part.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`, 's');
}

const { folder, save } = scratchFolder();

it.each(examples.map((example) => [example.split('\n')[0], example]))(
  'prints what the manual shows: %s',
  (_, example) => {
    for (const [, name, content] of example.matchAll(/as `(\S+)`:\n\n```\w+\n(.*?)```/gs)) save(name, content);
    const calls = /```console\n(.*?)```/s.exec(example)[1].split('$ demilune ').slice(1);
    expect(calls).not.toEqual([]);
    for (const call of calls) {
      const [, words, shown] = /^(.*?)\n(.*)$/s.exec(call);
      const printed = demilune(words.split(' '), '', folder);
      expect(printed).toEqual({ status: 0, stdout: expect.stringMatching(patternOf(shown)), stderr: '' });
    }
  },
);
