import type { Guide } from '../common/guide.ts';

export const guide: Guide = {
  summary: 'Every card in view, four cells to work with, and nearly every deal can be won.',
  description:
    'Play FreeCell free, with no adverts or signup. The classic deal numbers, with rules, illustrated strategy, daily deals, puzzles and a coach.',
  introduction:
    'FreeCell hides nothing, so it is won by planning and not by luck. Its cells are places to put a card down for a moment, and the skill lies in getting them empty again.',
  difficulty: {
    option: 'cells',
    wordings: {
      4: 'A game of thought. With care, you can win almost every deal.',
      3: 'Hard. Most deals can still be won, with much less room for error.',
      2: 'Very hard, and some deals cannot be won at all.',
    },
  },
  start: {
    lessons: [
      { text: 'Build each suit on a foundation, from Ace up to King.' },
      { text: 'Each cell holds any one card, until you have a place for it.', about: 'cell' },
      { text: 'Piles build down, red on black and black on red. Any card may fill an empty pile.' },
      {
        text: 'A run moves in one go if there is room: the more empty cells and piles, the longer it may be.',
        about: 'cell',
      },
    ],
  },
  rules: [
    {
      heading: 'Layout',
      points: [
        'One deck is dealt face up into eight piles, four of seven cards and four of six. There is no stock.',
        {
          option: 'cells',
          wordings: {
            4: 'There are four cells, which start empty. Each holds any one card.',
            3: 'There are three cells, which start empty. Each holds any one card.',
            2: 'There are two cells, which start empty. Each holds any one card.',
          },
        },
      ],
    },
    {
      heading: 'Foundations',
      points: ['Each suit has a foundation, which builds up from Ace to King. Cards stay there. Fill all four to win.'],
    },
    {
      heading: 'Piles',
      points: [
        'A pile’s exposed card, or a card in a cell, may go to a foundation, an empty cell or a pile.',
        'Piles build down in alternating colours. Any card may fill an empty pile.',
        'Cards move one at a time, but you can move a run in one go where there is room to do it card by card: one card more than you have empty cells, doubled for each empty pile other than the one that it goes to.',
      ],
    },
  ],
  examples: [
    {
      title: 'Know how a card will leave its cell',
      lesson: 'The best use of a cell is a short loan. Before you fill one, find the card’s way out.',
      start: { c1: '', t1: 'TS AH 9D', t2: '4C KH' },
      scenes: [
        {
          heading: 'Before',
          caption: 'The 9 of Diamonds covers the Ace of Hearts, which covers the 10 of Spades.',
          moves: '',
          refuses: ['t1-t2'],
        },
        {
          heading: 'Into the cell',
          caption: 'The 9 steps aside, and the Ace goes home.',
          moves: 't1-c1 t1-f3',
          leaves: { c1: '9D', t1: 'TS' },
        },
        {
          heading: 'Out again',
          caption: 'The 9 comes back onto the 10 of Spades, and the cell is empty once more.',
          moves: 't1-c1 t1-f3 c1-t1',
          leaves: { c1: '', t1: 'TS 9D' },
        },
      ],
    },
    {
      title: 'Empty cells carry runs',
      lesson: 'Each empty cell lets a run be one card longer. The table makes the single moves for you.',
      start: { c1: '', c2: '', t1: '2C 8S 7H 6C', t2: '9D' },
      scenes: [
        {
          heading: 'Before',
          caption: 'The run from the 8 of Spades belongs on the 9 of Diamonds.',
          moves: '',
          allows: ['t1-c1'],
        },
        {
          heading: 'Half-way',
          caption: 'The 6 and the 7 wait in cells while the 8 moves.',
          moves: 't1-c1 t1-c2 t1-t2',
          leaves: { c1: '6C', c2: '7H', t2: '9D 8S' },
        },
        {
          heading: 'After',
          caption: 'They follow it, and both cells are empty again.',
          moves: 't1-c1 t1-c2 t1-t2 c2-t2 c1-t2',
          leaves: { c1: '', c2: '', t2: '9D 8S 7H 6C' },
        },
      ],
    },
  ],
  tips: [
    { lead: 'Find the Aces and 2s first.', text: 'Plan how the deepest will come out before you move anything.' },
    {
      lead: 'Empty a pile early.',
      text: 'It is worth more than a cell, because it doubles the run that you can move.',
    },
    {
      lead: 'Keep Kings out of cells.',
      text: 'A King can leave only for an empty pile or, at the very end, for home.',
    },
    { lead: 'Do not build on a buried Ace.', text: 'A long run on top of a low card has to be moved all over again.' },
  ],
  questions: [
    {
      question: 'Are these the deal numbers that I know from Windows?',
      answer: 'Yes. Deal 1 here is game 1 there, and so on. Type a number into Open a game, in the Menu.',
    },
    {
      question: 'Can every deal be won?',
      answer: 'Almost. With four cells, only number 11982 of the first 32,000 cannot.',
    },
    {
      question: 'Why will my run not move?',
      answer:
        'There are too few empty cells and piles to move it card by card. The message says how many cards could go.',
    },
  ],
  related: [
    { game: 'crescent', difference: 'Every card is in view here too, with two decks and building in suit.' },
    { game: 'forty-thieves', difference: 'No cells, so the empty piles must do their work.' },
    { game: 'klondike', difference: 'Red on black with face-down cards and a stock, so luck has its say.' },
  ],
};
