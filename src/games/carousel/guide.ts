import type { Guide } from '../common/guide.ts';

export const twoDeckLayout: Guide['rules'][number] = {
  heading: 'Layout',
  points: [
    'Two decks with the Kings taken out make 96 cards.',
    'The tableau is eight face-up piles of four. The other 64 cards are the stock.',
    'The waste and all seventeen foundations start empty.',
  ],
};

/** The three kinds of foundation, which the Wheels share. */
export function wheelFoundations(eachKind: string): Guide['rules'][number] {
  return {
    heading: 'Three kinds of foundation',
    points: [
      `The Aces: one pile takes all ${eachKind}. Any Ace starts it, and after that red and black must alternate.`,
      `The evens: ${eachKind} piles. Any 2 starts one, which then takes the 4, 6, 8, 10 and Queen of that suit.`,
      `The odds: ${eachKind} piles. Any 3 starts one, which then takes the 5, 7, 9 and Jack of that suit.`,
      'A card on a foundation stays there. Put every card on one to win.',
    ],
  };
}

export const wheelStock: Guide['rules'][number] = {
  heading: 'Stock and waste',
  points: [
    'Draw one card at a time from the stock to the waste. Only the waste’s exposed card can be played.',
    'You go through the stock once. There is no redeal.',
  ],
};

export const guide: Guide = {
  summary: 'Aces, evens and odds go their separate ways, and emptied piles refill from the waste.',
  description:
    'Play Carousel Solitaire free, with no adverts or signup. Build Aces, evens and odds, with clear rules, illustrated strategy, a daily deal and a coach.',
  introduction:
    'Carousel is a two-deck patience without Kings, in which the foundations count in twos. You see the stock only once, but each pile that you empty brings four cards back from the waste.',
  difficulty: 'Medium. Players are said to win about 65% of games: a commonly quoted figure, not one of ours.',
  start: {
    lessons: [
      { text: 'Foundations count in twos, in suit: 2, 4, 6, 8, 10, Queen and 3, 5, 7, 9, Jack.' },
      { text: 'The Aces share one foundation, red and black in turn. There are no Kings.', about: 'foundation' },
      {
        text: 'Piles build down in suit, one card at a time. An emptied pile refills with four cards from the waste.',
        about: 'waste',
      },
      { text: 'Select the stock to draw a card. You go through it only once.', about: 'stock' },
    ],
  },
  rules: [
    twoDeckLayout,
    wheelFoundations('eight'),
    {
      heading: 'Tableau and refills',
      points: [
        'Only exposed cards move, one at a time. Piles build down in suit: the 7 of Diamonds goes on the 8 of Diamonds, and an Ace on its 2.',
        'An emptied pile is refilled at once with four cards, taken one by one from the waste, or from the stock when the waste runs out. The last to arrive is exposed.',
        'Once stock and waste are both empty, an emptied pile stays open and any exposed card may fill it.',
      ],
    },
    wheelStock,
  ],
  examples: [
    {
      title: 'Time a refill',
      lesson:
        'A refill turns the last four waste cards end for end, so the fourth one back comes out exposed. Count before you empty a pile.',
      start: { w: 'JH 9C 2D 6S QC', s: '… 5H', t1: '7D', t2: 'TS 8D' },
      scenes: [
        {
          heading: 'Before',
          caption: 'The 7 of Diamonds can go on the 8. The 2 of Diamonds that you want is third back in the waste.',
          moves: '',
          allows: ['t1-t2'],
        },
        {
          heading: 'Moved at once',
          caption: 'The refill leaves the 2 of Diamonds trapped under the 9 of Clubs.',
          moves: 't1-t2',
          leaves: { t1: 'QC 6S 2D 9C', w: 'JH' },
          refuses: ['t1-f2'],
        },
        {
          heading: 'One draw first',
          caption: 'Now the 2 of Diamonds is fourth back. It arrives last, ready to start an evens foundation.',
          moves: 'draw t1-t2',
          leaves: { t1: '5H QC 6S 2D' },
          allows: ['t1-f2'],
        },
      ],
    },
    {
      title: 'Use a card before you send it home',
      lesson:
        'Piles count in ones and foundations in twos, so a card that is ready to leave may still have work to do.',
      start: { f2: '2H 4H 6H', f10: '', t1: 'JC 8H', t2: 'QS 3S 7H' },
      scenes: [
        {
          heading: 'Before',
          caption: 'The 8 of Hearts can go home. It can also take the 7 of Hearts, which covers a 3.',
          moves: '',
          allows: ['t1-f2', 't2-t1'],
        },
        {
          heading: 'The 8 goes home',
          caption: 'The 7 of Hearts has lost its landing place, and the 3 of Spades stays covered.',
          moves: 't1-f2',
          leaves: { t2: '3S 7H' },
          refuses: ['t2-t1', 't2-f2', 't2-f10'],
        },
        {
          heading: 'The 8 waits',
          caption: 'The 7 moves across and the 3 of Spades starts an odds foundation. The 8 can follow later.',
          moves: 't2-t1 t2-f10',
          leaves: { t1: '8H 7H', f10: '3S' },
        },
      ],
    },
    {
      title: 'Take the Aces in the right order',
      lesson: 'With two Aces of one colour on offer, play the one that uncovers the other colour.',
      start: { f1: 'AH', t1: '9S AD AC', t2: '6D AS' },
      scenes: [
        {
          heading: 'Before',
          caption: 'The Aces need a black card. The Ace of Clubs and the Ace of Spades both fit.',
          moves: '',
          allows: ['t1-f1', 't2-f1'],
        },
        {
          heading: 'Clubs first',
          caption: 'The Ace of Diamonds follows it, and then the Ace of Spades. All three are home.',
          moves: 't1-f1 t1-f1 t2-f1',
          leaves: { f1: 'AH AC AD AS' },
        },
        {
          heading: 'Spades first',
          caption: 'A red Ace must come next, but the Ace of Clubs is sitting on it.',
          moves: 't2-f1',
          leaves: { t1: 'AD AC' },
          refuses: ['t1-f1'],
        },
      ],
    },
  ],
  tips: [
    {
      lead: 'Work on short piles.',
      text: 'Emptying a pile is the only way to reach deep into the waste without playing every card on top.',
    },
    {
      lead: 'Remember the waste.',
      text: 'Keep track of the 2s, 3s and Aces that get covered, and of how far back they lie.',
    },
    {
      lead: 'Look round before each draw.',
      text: 'There is one pass, so try the waste card against every pile and foundation first.',
    },
    {
      lead: 'Beware a high card on a low one.',
      text: 'A Queen can leave only for a foundation while refills last, so whatever it covers has a long wait.',
    },
  ],
  questions: [
    {
      question: 'Where are the Kings?',
      answer: 'They are not used. The evens end at the Queen and the odds at the Jack.',
    },
    {
      question: 'Why will a 3 not go on my Ace?',
      answer: 'The Aces have a foundation to themselves. A 3 starts one of the odds foundations.',
    },
    {
      question: 'Why did four cards jump into my empty pile?',
      answer: 'That is the refill. It is part of the move that emptied the pile, and one Undo takes back both.',
    },
    {
      question: 'Does it matter which empty foundation I choose?',
      answer: 'No. Any evens place takes any 2, and any odds place any 3. That card then fixes its suit.',
    },
  ],
  related: [
    { game: 'great-wheel', difference: 'The same layout, but no building on the tableau until the stock is gone.' },
    { game: 'greater-wheel', difference: 'Great Wheel with four decks, twelve piles and refills of six.' },
    { game: 'mount-olympus', difference: 'Odds and evens again, but the piles count in twos as well and runs move.' },
    { game: 'spider', difference: 'Whole suits are put together on the tableau, among face-down cards.' },
  ],
};
