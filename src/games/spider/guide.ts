import type { Guide } from '../common/guide.ts';

export const guide: Guide = {
  summary: 'Weave eight runs from King down to Ace, in one, two or four suits.',
  description:
    'Play Spider Solitaire free in one, two or four suits, with no adverts or signup. Rules, illustrated strategy, a daily deal and a coach.',
  introduction:
    'In Spider all the building happens on the piles. Any card may go on the next rank up, but only cards of one suit travel together, so each convenient move has a price.',
  difficulty: {
    option: 'suits',
    wordings: {
      4: 'Very hard with four suits. Rule options offers two suits or one.',
      2: 'Medium with two suits.',
      1: 'Easy with one suit, and the best way to learn.',
    },
  },
  start: {
    question: {
      ask: 'How many suits?',
      detail: 'One is gentle, two take thought, and four are very hard.',
      answers: [
        { label: 'One suit', options: { suits: '1' } },
        { label: 'Two suits', options: { suits: '2' } },
        { label: 'Four suits', options: { suits: '4' } },
      ],
    },
    lessons: [
      { text: 'Make runs of one suit from King down to Ace. Each leaves the table by itself.' },
      {
        text: {
          option: 'suits',
          wordings: {
            1: 'A card goes on any card one rank higher, and a run moves together.',
            2: 'A card goes on the next rank up in either suit, but only a run of one suit moves together.',
            4: 'A card goes on the next rank up in any suit, but only a run of one suit moves together.',
          },
        },
      },
      { text: 'Select the stock to deal a card onto every pile. Any empty pile must be filled first.', about: 'stock' },
    ],
  },
  rules: [
    {
      heading: 'Layout',
      points: [
        {
          option: 'suits',
          wordings: {
            4: 'The 104 cards are two full decks.',
            2: 'The 104 cards are Hearts and Spades, four of each card.',
            1: 'The 104 cards are all Spades, eight of each card.',
          },
        },
        'Four piles of six and six piles of five are dealt, with only the exposed cards face up.',
        'The other 50 cards are the stock. There is no waste.',
      ],
    },
    {
      heading: 'Piles',
      points: [
        'Piles build down whatever the suit. Nothing goes on an Ace.',
        'A run moves as a unit only if it is all of one suit.',
        'Any card or such run may fill an empty pile. A face-down card turns up as soon as it is uncovered.',
      ],
    },
    {
      heading: 'Foundations',
      points: [
        'An exposed run from King down to Ace in one suit leaves for a foundation by itself. You never move cards there.',
        'Finish eight such runs to win.',
      ],
    },
    {
      heading: 'Stock',
      points: [
        'Each draw deals one face-up card onto every pile. The stock holds five deals.',
        'You cannot deal while a pile is empty, unless fewer than ten cards are left on the piles.',
      ],
    },
  ],
  examples: [
    {
      title: 'Build in suit when you can',
      lesson: 'A card of another suit pins down the card that it lands on. One of the same suit does not.',
      start: { t1: '<3D> 8S', t2: '<JC> 8H', t3: '<KD> 7S', t4: '<2C> 9D' },
      scenes: [
        {
          heading: 'Before',
          caption: 'The 7 of Spades fits on either 8.',
          moves: '',
          allows: ['t3-t1', 't3-t2'],
        },
        {
          heading: 'On the Spade',
          caption: 'The pair moves on together to the 9 of Diamonds, and a second card turns up.',
          moves: 't3-t1 t1-t4x2',
          leaves: { t1: '3D', t3: 'KD', t4: '9D 8S 7S' },
        },
        {
          heading: 'On the Heart instead',
          caption: 'The mixed pair cannot move, so the 8 of Hearts is pinned.',
          moves: 't3-t2',
          leaves: { t2: '8H 7S' },
          refuses: ['t2-t4x2'],
        },
      ],
    },
    {
      title: 'Spend a gap twice',
      lesson: 'A gap must be filled before you deal. First use it for every move that leaves it empty again.',
      start: { t1: '<9D> <QC> 6S 5H', t2: '<4D> 7S', t3: '' },
      scenes: [
        {
          heading: 'Before',
          caption: 'The 6 of Spades and the 5 of Hearts cannot move together, and the gap forbids a deal.',
          moves: '',
          refuses: ['t1-t2x2', 'draw'],
        },
        {
          heading: 'Borrow the gap',
          caption: 'The 5 waits there while the 6 joins the 7 of Spades, then follows it. A card turns up.',
          moves: 't1-t3 t1-t2 t3-t2',
          leaves: { t1: 'QC', t2: '7S 6S 5H', t3: '' },
        },
        {
          heading: 'Then fill it',
          caption: 'The Queen of Clubs takes the gap and a second card turns up. Now you may deal.',
          moves: 't1-t3 t1-t2 t3-t2 t1-t3',
          leaves: { t1: '9D', t3: 'QC' },
          allows: ['draw'],
        },
      ],
    },
  ],
  tips: [
    { lead: 'Aim for an empty pile.', text: 'It is the one tool that sorts mixed cards into suits.' },
    {
      lead: 'Start with the high cards.',
      text: 'Put the 9 on the 10 before the 8 goes on the 9, or a mixed pair may be left behind.',
    },
    { lead: 'Deal last.', text: 'Ten new cards cover everything, so join what you can beforehand.' },
    {
      lead: 'Keep the mess in one place.',
      text: 'If you must mix suits, do it on a pile that is already blocked, such as one under a King.',
    },
  ],
  questions: [
    {
      question: 'Why will the stock not deal?',
      answer: 'A pile is empty. Put any card or run into every gap, then try the stock again.',
    },
    {
      question: 'Why has my run from King to Ace not left?',
      answer: 'All thirteen cards must be face up and of one suit, with nothing lying on the Ace.',
    },
    { question: 'Where can a King go?', answer: 'Only to an empty pile, or home at the head of its finished run.' },
    {
      question: 'Can I play with fewer suits?',
      answer: 'Yes. Rule options, in the Menu, offers one, two or four suits for the next deal.',
    },
  ],
  related: [
    {
      game: 'mount-olympus',
      difference: 'The stock is dealt across the piles too, but all is face up and counts in twos.',
    },
    { game: 'forty-thieves', difference: 'Ten face-up piles built strictly in suit, with ordinary foundations.' },
    { game: 'carousel', difference: 'Odds and evens go home a card at a time, and emptied piles refill.' },
  ],
};
