import { games } from '../../games/index.ts';
import { print } from '../output.ts';

export function run(): Promise<void> {
  const width = Math.max(...games.flatMap(({ id, title }) => [id.length, title.length])) + 2;
  const lines = games.map(({ id, title, options }) => {
    const choices = options.map(({ name, values }) => `${name}=${values.map(({ value }) => value).join('|')}`);
    return `${(id.padEnd(width) + title.padEnd(width) + choices.join(' ')).trimEnd()}\n`;
  });
  return print(lines.join(''));
}
