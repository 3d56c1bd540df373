// Dealing as docs/rules.md describes it. This file imports nothing, so that it checks the page against the kernel.

function* mersenneTwister(seed: number): Generator<number, never> {
  const state = new Uint32Array(624);
  state[0] = seed;
  for (let at = 1; at < 624; at++) state[at] = Math.imul(1812433253, state[at - 1] ^ (state[at - 1] >>> 30)) + at;
  for (let at = 0; ; at = (at + 1) % 624) {
    const joined = (state[at] & 0x80000000) | (state[(at + 1) % 624] & 0x7fffffff);
    state[at] = state[(at + 397) % 624] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    let output = state[at] ^ (state[at] >>> 11);
    output ^= (output << 7) & 0x9d2c5680;
    output ^= (output << 15) & 0xefc60000;
    yield (output ^ (output >>> 18)) >>> 0;
  }
}

function shuffle(cards: string[], seed: number): void {
  const outputs = mersenneTwister(seed);
  for (let last = cards.length - 1; last >= 1; last--) {
    const choices = last + 1;
    let value: number;
    do value = (outputs.next().value + 2 ** 31) % 2 ** 32;
    while (value >= 2 ** 32 - (2 ** 32 % choices));
    [cards[last], cards[value % choices]] = [cards[value % choices], cards[last]];
  }
}

interface Recipe {
  /** The pack's suits, one letter for each run of ranks. */
  readonly suits: string;
  readonly piles: readonly number[];
  readonly noKings?: true;
  readonly seeds?: string;
  /** How many cards of a pile are face up, where not all are. */
  readonly faceUp?: number;
  readonly reserve?: true;
}

function recipeOf(id: string, options: Readonly<Record<string, string>>): Recipe {
  const suits = 'CDHSCDHS';
  const piles = (count: number, depth: number): number[] => Array<number>(count).fill(depth);
  const recipes: Record<string, Recipe> = {
    crescent: { suits, piles: piles(16, 6), seeds: 'AC AD AH AS KC KD KH KS' },
    carousel: { suits, piles: piles(8, 4), noKings: true },
    'great-wheel': { suits, piles: piles(8, 4), noKings: true },
    'greater-wheel': { suits: suits + suits, piles: piles(12, 6), noKings: true },
    'mount-olympus': { suits, piles: piles(9, 1), seeds: 'AC AC AD AD AH AH AS AS 2C 2C 2D 2D 2H 2H 2S 2S' },
    canfield: { suits: 'CDHS', piles: piles(4, 1), reserve: true },
    'forty-thieves': { suits, piles: piles(10, 4) },
    'double-klondike': { suits, piles: [1, 2, 3, 4, 5, 6, 7, 8, 9], faceUp: 1 },
    klondike: { suits: 'CDHS', piles: [1, 2, 3, 4, 5, 6, 7], faceUp: 1 },
    yukon: { suits: 'CDHS', piles: [1, 6, 7, 8, 9, 10, 11], faceUp: 5 },
    spider: {
      suits: { 2: 'HSHSHSHS', 1: 'SSSSSSSS' }[options.suits] ?? suits,
      piles: [...piles(4, 6), ...piles(6, 5)],
      faceUp: 1,
    },
  };
  return recipes[id];
}

function dealAsMicrosoft(number: number): string[] {
  const pack = [...'A23456789TJQK'].flatMap((rank) => Array.from('CDHS', (suit) => rank + suit));
  const lines = Array.from({ length: 8 }, (_, index) => `t${index + 1}:`);
  for (let dealt = 0, state = number; dealt < 52; dealt++) {
    state = (state * 214013 + 2531011) % 2 ** 32;
    const drawn = (Math.floor(state / 2 ** 16) % 2 ** 15) + (number >= 2 ** 31 ? 2 ** 15 : 0);
    const left = 52 - dealt;
    lines[dealt % 8] += ` ${pack[drawn % left]}`;
    pack[drawn % left] = pack[left - 1];
  }
  return lines;
}

/** The lines of the canonical position for the piles that hold cards, in no fixed order. */
export function dealByTheManual(id: string, options: Readonly<Record<string, string>>, number: number): string[] {
  if (id === 'freecell') return dealAsMicrosoft(number);
  const { suits, piles, noKings, seeds, faceUp, reserve } = recipeOf(id, options);
  const ranks = noKings ? 'A23456789TJQ' : 'A23456789TJQK';
  const pack = [...suits].flatMap((suit) => Array.from(ranks, (rank) => rank + suit));
  const lines: string[] = [];
  const lay = (name: string, cards: string[], faceUp: number): void => {
    const written = cards.map((card, index) => (index < cards.length - faceUp ? `<${card}>` : card));
    if (cards.length > 0) lines.push(`${name}: ${written.join(' ')}`);
  };
  seeds?.split(' ').forEach((seed, index) => lay(`f${index + 1}`, pack.splice(pack.indexOf(seed), 1), 1));
  shuffle(pack, number);
  if (reserve) {
    lay('r', pack.splice(0, 13), 1);
    lay(`f${'CDHS'.indexOf(pack[0][1]) + 1}`, pack.splice(0, 1), 1);
  }
  piles.forEach((depth, index) => lay(`t${index + 1}`, pack.splice(0, depth), faceUp ?? depth));
  lay('s', pack, 0);
  return lines;
}
