import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

// axe cannot judge text over a gradient, so the themes' colours are checked here, pair by pair.

function variables(file, selector) {
  const css = readFileSync(new URL(file, import.meta.url), 'utf8');
  const block = css.split(`${selector} {`)[1].split('}')[0];
  return Object.fromEntries([...block.matchAll(/--([\w-]+): ([^;]+);/g)].map(([, name, value]) => [name, value]));
}

function luminance(colour) {
  const [red, green, blue] = colour
    .match(colour.length === 4 ? /\w/g : /\w\w/g)
    .map((digits) => parseInt(digits.padEnd(2, digits), 16) / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function leastContrast(colour, grounds) {
  const ratios = grounds.map((ground) => (luminance(colour) + 0.05) / (luminance(ground) + 0.05));
  return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
}

describe.each(['felt', 'midnight', 'linen', 'contrast'])('the %s theme', (name) => {
  const own = name === 'felt' ? {} : variables('themes.css', `:root[data-theme='${name}']`);
  const theme = { ...variables('themes.css', ':root'), ...own };
  const felts = [theme.felt, theme.bar, ...(theme['felt-image'].match(/#\w+/g) ?? [])];

  test.each(['on-felt', 'on-felt-soft', 'accent', 'danger'])('%s is readable anywhere on the table', (colour) => {
    expect(leastContrast(theme[colour], felts)).toBeGreaterThanOrEqual(4.5);
  });

  test.each(['ink', 'ink-soft', 'link', 'danger-on-paper'])('%s is readable on paper', (colour) => {
    expect(leastContrast(theme[colour], [theme.paper, theme['paper-shade']])).toBeGreaterThanOrEqual(4.5);
  });

  test('a primary button is readable, and an empty place can be seen', () => {
    expect(leastContrast(theme['on-accent'], [theme.accent])).toBeGreaterThanOrEqual(4.5);
    expect(leastContrast(theme['slot-line'], felts)).toBeGreaterThanOrEqual(3);
  });
});

test.each([':root', ":root[data-deck='four']"])('every suit of the deck at %s is readable', (selector) => {
  const deck = { ...variables('../art/card.css', ':root'), ...variables('../art/card.css', selector) };
  for (const suit of ['clubs', 'diamonds', 'hearts', 'spades']) {
    expect(leastContrast(deck[suit], [deck['card-ground']]), suit).toBeGreaterThanOrEqual(4.5);
  }
});
