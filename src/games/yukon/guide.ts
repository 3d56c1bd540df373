import type { Guide } from '../common/guide.ts';

export const guide: Guide = {
  summary: 'Klondike with no stock, where any face-up card moves with all that lies on it.',
  description:
    'Play Yukon Solitaire free, with no adverts or signup. Move any face-up card with those on it. Rules, illustrated strategy, a daily deal and a coach.',
  introduction:
    'Yukon deals the whole deck onto the table and gives you one great freedom in return: a face-up card can move however deep it lies, taking the cards on top along for the ride.',
  difficulty: 'Moderately hard. There are many moves, and the order matters.',
  start: {
    lessons: [
      { text: 'Build each suit on a foundation, from Ace up to King. There is no stock.' },
      { text: 'Any face-up card can move, however deep it lies. The cards on it go too, in any order.' },
      { text: 'It must land on the next rank up, red on black or black on red. Only a King may fill an empty pile.' },
    ],
  },
  rules: [
    {
      heading: 'Layout',
      points: [
        'One deck is dealt into seven piles. There is no stock.',
        'The first pile is one face-up card. The others have from one to six face-down cards, under five face-up ones.',
      ],
    },
    {
      heading: 'Foundations',
      points: [
        'Each suit has a foundation, which builds up from Ace to King. Fill all four to win.',
        'Only an exposed card goes to a foundation, and it stays there.',
      ],
    },
    {
      heading: 'Piles',
      points: [
        'Any face-up card may move onto an exposed card of the other colour that is one rank higher. All the cards on it go too, in whatever order they lie.',
        'A face-down card turns up as soon as it is uncovered.',
        'Only a King, with whatever lies on it, may fill an empty pile.',
      ],
    },
  ],
  examples: [
    {
      title: 'Look inside the piles',
      lesson: 'For each exposed card, search the whole table for the two cards that could go on it.',
      start: { t1: '9H', t2: '<AD> 8S 3C QH' },
      scenes: [
        {
          heading: 'Before',
          caption: 'The 8 of Spades lies under two cards that have nothing to do with it.',
          moves: '',
          allows: ['t2-t1x3'],
        },
        {
          heading: 'After',
          caption: 'All three move onto the 9 of Hearts, and the Ace of Diamonds turns up.',
          moves: 't2-t1x3',
          leaves: { t1: '9H 8S 3C QH', t2: 'AD' },
        },
      ],
    },
    {
      title: 'Work back from the card that hides others',
      lesson: 'Find the card that it needs to land on, and then a move that exposes that card.',
      start: { t1: '<2S> <KH> 6D', t2: '7C JS 4H', t3: 'QD' },
      scenes: [
        {
          heading: 'Before',
          caption: 'The 6 of Diamonds needs the 7 of Clubs, which is covered.',
          moves: '',
          refuses: ['t1-t2'],
        },
        {
          heading: 'Clear the landing place',
          caption: 'The Jack of Spades moves to the Queen of Diamonds, with its passenger.',
          moves: 't2-t3x2',
          leaves: { t2: '7C', t3: 'QD JS 4H' },
        },
        {
          heading: 'After',
          caption: 'Now the 6 can move, and a card turns up.',
          moves: 't2-t3x2 t1-t2',
          leaves: { t1: 'KH', t2: '7C 6D' },
        },
      ],
    },
  ],
  tips: [
    { lead: 'Turn up cards first.', text: 'Begin with the piles on the right, which hide the most.' },
    { lead: 'Do not tidy for its own sake.', text: 'Every move covers an exposed card that something else may need.' },
    { lead: 'Send Aces home at once.', text: 'Nothing can be built on an Ace, so it stops its whole pile.' },
    { lead: 'Be slow with higher cards.', text: 'They cannot come back from a foundation to be a landing place.' },
  ],
  questions: [
    {
      question: 'Must the cards that I move be in order?',
      answer: 'No. Only the card that you pick has to fit where it lands.',
    },
    {
      question: 'Why can a card not move to one lower in its own pile?',
      answer: 'It has to land on an exposed card, and that one is covered by the very cards that you are moving.',
    },
    {
      question: 'Can a card deep in a pile go to a foundation?',
      answer: 'No. The cards on it must be moved away first.',
    },
  ],
  related: [
    { game: 'klondike', difference: 'A stock to draw from, and only runs in order can move.' },
    { game: 'spider', difference: 'Two decks, and runs must be of one suit to move.' },
    { game: 'freecell', difference: 'No stock either, and nothing face down.' },
  ],
};
