import { twoDeckLayout, wheelFoundations, wheelStock } from '../carousel/guide.ts';
import type { Guide } from '../common/guide.ts';

/** The tableau that opens only when the stock is gone, which Greater Wheel shares. */
export function closedTableau(refill: string): Guide['rules'][number] {
  return {
    heading: 'Tableau and refills',
    points: [
      'While the stock holds a card, the tableau is closed: exposed cards may leave for a foundation, but you may place nothing on a pile.',
      'Once the stock is empty, piles build down in suit, one card at a time, from other piles or from the waste.',
      `An emptied pile is refilled at once, closed or not, with ${refill} cards taken one by one from the waste, or from the stock when the waste runs out. The last to arrive is exposed.`,
      'With stock and waste both empty, any exposed card may fill an empty pile.',
    ],
  };
}

export const whyClosed: Guide['questions'][number] = {
  question: 'Why can I not put a 7 on the 8 of its suit?',
  answer:
    'The stock still holds cards, so the tableau is closed. The same move is allowed as soon as the last of them has left the stock.',
};

export const guide: Guide = {
  summary: 'Carousel’s stricter sister: no building on the piles until the stock is gone.',
  description:
    'Play Great Wheel Solitaire free, with no adverts or signup. Aces, evens and odds over a closed tableau, with rules, illustrated strategy and a daily deal.',
  introduction:
    'Great Wheel is a game in two halves. First you go through the stock, sending home what you can. Then the tableau opens, and you have to untangle what is left.',
  difficulty:
    'Medium to hard. Players are said to win about half their games: a commonly quoted figure, not one of ours.',
  start: {
    lessons: [
      { text: 'Foundations count in twos, in suit: 2, 4, 6, 8, 10, Queen and 3, 5, 7, 9, Jack.' },
      { text: 'No card may go on a pile until the stock is empty. After that, piles build down in suit.' },
      { text: 'The Aces share one foundation, red and black in turn. There are no Kings.', about: 'foundation' },
      {
        text: 'Select the stock to draw, one pass only. An emptied pile refills with four cards from the waste.',
        about: 'stock',
      },
    ],
  },
  rules: [twoDeckLayout, wheelFoundations('eight'), closedTableau('four'), wheelStock],
  examples: [
    {
      title: 'Choose the twin that empties a pile',
      lesson:
        'While the tableau is closed, your main choice is which of two equal cards to play. A refill is often the prize.',
      start: { f2: '2S', w: '8C 3H JD 6D TC', t1: '4S', t2: 'QD 9H 4S' },
      scenes: [
        {
          heading: 'Before',
          caption: 'Either 4 of Spades fits the foundation. The 3 of Hearts is fourth back in the waste.',
          moves: '',
          allows: ['t1-f2', 't2-f2'],
        },
        {
          heading: 'From pile 1',
          caption: 'The pile refills, and the 3 of Hearts comes out exposed, ready for an odds foundation.',
          moves: 't1-f2',
          leaves: { t1: 'TC 6D JD 3H' },
          allows: ['t1-f10'],
        },
        {
          heading: 'From pile 2 instead',
          caption: 'You uncover only the 9 of Hearts, and the other 4 has to wait.',
          moves: 't2-f2',
          leaves: { t2: '9H', t1: '4S' },
          refuses: ['t1-f2'],
        },
      ],
    },
    {
      title: 'Save pairs for the opening',
      lesson: 'Near the end of the stock, notice which exposed cards will build on each other, and keep them in place.',
      start: { s: '9S', w: '… QH', t1: 'JC 8D', t2: 'TS 2C 7D' },
      scenes: [
        {
          heading: 'One card in the stock',
          caption: 'The 7 of Diamonds may not go on the 8 yet.',
          moves: '',
          refuses: ['t2-t1'],
        },
        {
          heading: 'After the last draw',
          caption: 'The tableau is open. The 7 moves across and frees the 2 of Clubs for a foundation.',
          moves: 'draw t2-t1',
          leaves: { s: '', t1: '8D 7D', t2: '2C' },
          allows: ['t2-f2'],
        },
      ],
    },
  ],
  tips: [
    {
      lead: 'Prefer the tableau’s copy.',
      text: 'A card taken from a pile brings its refill nearer, and a refill shortens the waste by four.',
    },
    {
      lead: 'Hold a pile’s last card.',
      text: 'Play it when a card that you need is fourth back in the waste, or fifth, which the refill uncovers.',
    },
    {
      lead: 'Leave some landing places.',
      text: 'In the second half, high cards on the piles are what lets you unload the waste.',
    },
    {
      lead: 'Follow a card through.',
      text: 'Each card sent home opens a place for another, so look over every pile again before you draw.',
    },
  ],
  questions: [
    whyClosed,
    {
      question: 'If the tableau is closed, why do piles refill?',
      answer: 'It is closed only to your own moves. A refill is made by the rules, and happens all through the game.',
    },
    {
      question: 'Must the waste be empty too before I can build?',
      answer: 'No, only the stock. From then on the waste’s exposed card may go to the piles as well.',
    },
    {
      question: 'Why will a 3 not go on my Ace?',
      answer:
        'The Aces have a foundation to themselves, in alternating colours. A 3 starts one of the odds foundations.',
    },
  ],
  related: [
    { game: 'carousel', difference: 'The same cards and layout, with the tableau open from the first move.' },
    { game: 'greater-wheel', difference: 'The same rules with four decks, twelve piles and refills of six.' },
    { game: 'mount-olympus', difference: 'Odds and evens with no waste: the stock is dealt onto the piles.' },
  ],
};
