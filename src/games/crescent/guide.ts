import type { Guide } from '../common/guide.ts';

export const guide: Guide = {
  summary: 'Every card face up, foundations that climb and fall, and three rotations to spend.',
  description:
    'Play Crescent Solitaire free, with no adverts or signup. Rules, illustrated strategy, a daily deal and a coach that tells you whether you can still win.',
  introduction:
    'Crescent is a two-deck patience with nothing hidden. Each suit is built twice, once upwards and once downwards, and when the moves dry up you may rotate the piles, but only three times.',
  difficulty: 'Hard. Nearly every deal can be won, but only with planning.',
  start: {
    question: {
      ask: 'Which rules do you play?',
      detail: 'Many sites also allow Ace on King, and moves between foundations.',
      answers: [
        { label: 'Strict rules', options: { wrap: 'off', transfer: 'off' } },
        { label: 'As many sites play', options: { wrap: 'on', transfer: 'on' } },
      ],
    },
    lessons: [
      { text: 'Build each suit twice: up from its Ace, and down from its King.' },
      { text: 'On the piles, a card goes on its own suit, one rank higher or lower. A cleared pile stays empty.' },
      {
        text: 'Rotate piles brings each pile’s most buried card to the front. You have three rotations, so move first.',
      },
    ],
  },
  rules: [
    {
      heading: 'Layout',
      points: [
        'Four Aces and four Kings, one of each suit, start the eight foundations.',
        'The other 96 cards lie face up in sixteen piles of six. There is no stock.',
        'The uncovered card of a pile is its exposed card. The far end is its buried end: the top of a column, or the bottom of a stack on the traditional table.',
      ],
    },
    {
      heading: 'Foundations',
      points: [
        'The ascending foundations (↑) build up in suit from Ace to King. The descending ones (↓) build down in suit from King to Ace. Fill all eight to win.',
        'When a card fits both foundations of its suit, you choose.',
        {
          option: 'transfer',
          wordings: {
            off: 'A card on a foundation stays there.',
            on: 'A foundation’s exposed card may cross to the other foundation of its suit when it fits. The Ace or King that started the foundation never moves.',
          },
        },
      ],
    },
    {
      heading: 'Piles',
      points: [
        'Only exposed cards move, one at a time: to a foundation, or onto an exposed card of the same suit that is one rank higher or lower.',
        {
          option: 'wrap',
          wordings: {
            off: 'Ace and King are not neighbours.',
            on: 'Ace and King are neighbours on the piles, though never on a foundation.',
          },
        },
        'A cleared pile stays empty for good.',
      ],
    },
    {
      heading: 'Rotations',
      points: [
        'A rotation brings the most buried card of every pile to the front. In a column, the card at the top comes down to the foot.',
        'You have three, to use whenever you like. After the last, cards still move as before.',
      ],
    },
  ],
  examples: [
    {
      title: 'A rotation is not a shuffle',
      lesson: 'You can read off exactly what a rotation will expose: it is the card at the buried end of each pile.',
      start: { t1: '2C 9H JS 5D', t2: 'QH 4S 8C', t3: '7D', t4: '' },
      scenes: [
        {
          heading: 'Before',
          caption: 'The 2 of Clubs and the Queen of Hearts lie at the buried ends.',
          moves: '',
        },
        {
          heading: 'After one rotation',
          caption:
            'Both are exposed, and the other cards keep their order. The lone 7 of Diamonds and the empty pile are left alone.',
          moves: 'rotate',
          leaves: { t1: '9H JS 5D 2C', t2: '4S 8C QH', t3: '7D', t4: '' },
        },
      ],
    },
    {
      title: 'Let the next card choose the foundation',
      lesson: 'When a card fits both ways, look at the card that it covers before you decide.',
      start: { f3: 'AH 2H 3H 4H 5H', f7: 'KH QH JH TH 9H 8H 7H', t1: '9C 5H 6H' },
      scenes: [
        {
          heading: 'Before',
          caption: 'Hearts stand at 5 ascending and 7 descending, so the 6 of Hearts fits both.',
          moves: '',
          allows: ['t1-f3', 't1-f7'],
        },
        {
          heading: 'Sent down',
          caption: 'The 6 goes on the 7, and the 5 of Hearts beneath it follows. Two cards are home.',
          moves: 't1-f7 t1-f7',
          leaves: { f7: '7H 6H 5H', t1: '9C' },
        },
        {
          heading: 'Sent up instead',
          caption: 'The 6 goes on the 5. Now the uncovered 5 of Hearts fits neither foundation.',
          moves: 't1-f3',
          leaves: { f3: '5H 6H', t1: '5H' },
          refuses: ['t1-f3', 't1-f7'],
        },
      ],
    },
    {
      title: 'Two cards in six never come round',
      lesson:
        'Left untouched, a pile of six shows only four of its cards in a whole game. The two just behind the exposed card must be dug out by moves.',
      start: { t1: '2S 8H JD 4C 9D 7S' },
      tabulate: 't1',
      scenes: [
        {
          heading: 'As dealt',
          caption: 'Rotation alone never exposes the 4 of Clubs or the 9 of Diamonds.',
          moves: '',
          leaves: { t1: '7S' },
        },
        { heading: 'First rotation', caption: '', moves: 'rotate', leaves: { t1: '2S' } },
        { heading: 'Second rotation', caption: '', moves: 'rotate rotate', leaves: { t1: '8H' } },
        {
          heading: 'Third rotation',
          caption: '',
          moves: 'rotate rotate rotate',
          leaves: { t1: '4C 9D 7S 2S 8H JD' },
          refuses: ['rotate'],
        },
      ],
    },
  ],
  tips: [
    {
      lead: 'Check both directions.',
      text: 'Every suit has two foundations, and a card on the piles can move up a rank as well as down.',
    },
    {
      lead: 'Each card has a twin.',
      text: 'One of the pair goes up and the other comes down. If both are in reach, play the one that covers something useful.',
    },
    {
      lead: 'Look before you rotate.',
      text: 'Make every useful move first, then inspect the buried ends to see what you will get and what you will cover.',
    },
    {
      lead: 'A cleared pile is a landing place lost.',
      text: 'A lone card can still take its neighbours, and no rotation will bury it. Let it wait if the foundation can.',
    },
  ],
  questions: [
    {
      question: 'Why will a cleared pile take no card?',
      answer:
        'In Crescent a card needs a neighbour of its own suit to land on, and an empty pile offers none. It is out of play for the rest of the game.',
    },
    {
      question: 'Can cards build both ways?',
      answer:
        'On the piles, yes, and a pile may change direction as often as you like: an 8 of Clubs takes the 7 or the 9 of Clubs. Each foundation goes one way only.',
    },
    {
      question: 'Does Rotate piles shuffle the cards?',
      answer:
        'No. One card in each pile goes from the buried end to the exposed end, and nothing is left to chance. Undo restores both the piles and the count of rotations.',
    },
    {
      question: 'I learnt other rules. Can I play by them?',
      answer:
        'Rule options, in the Menu, can make Ace and King neighbours and let cards cross between foundations. The rules on this page change to match.',
    },
  ],
  related: [
    { game: 'canfield', difference: 'One deck, a reserve and a stock. Piles build in alternating colours.' },
    { game: 'forty-thieves', difference: 'Two decks in suit too, but piles only build down and gaps can be filled.' },
    { game: 'double-klondike', difference: 'Two decks with face-down cards, and whole runs move together.' },
  ],
};
