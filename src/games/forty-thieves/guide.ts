import type { Guide } from '../common/guide.ts';

export const guide: Guide = {
  summary: 'Forty cards face up, one pass through the stock, and every gap is precious.',
  description:
    'Play Forty Thieves Solitaire free, with no adverts or signup. Two decks built in suit, with rules, illustrated strategy, a daily deal and a coach.',
  introduction:
    'Forty Thieves, also called Napoleon at St Helena, has few rules and little mercy. Cards build in suit and move singly, so the game turns on making empty piles and using them well.',
  difficulty: 'Very hard. Even careful players lose most games.',
  start: {
    lessons: [
      { text: 'Build each suit twice, from Ace up to King.' },
      { text: 'Piles build down in suit, one card at a time.' },
      { text: 'Empty piles win this game: any card may fill one, and runs can travel through them.' },
      { text: 'Select the stock to draw a card. You go through it only once.', about: 'stock' },
    ],
  },
  rules: [
    {
      heading: 'Layout',
      points: [
        'Two decks are used. The forty thieves lie face up in ten piles of four.',
        'The other 64 cards are the stock. The waste and the eight foundations start empty.',
      ],
    },
    {
      heading: 'Foundations',
      points: [
        'Each suit has two foundations, which build up from Ace to King.',
        'A card on a foundation stays there. Fill all eight to win.',
      ],
    },
    {
      heading: 'Piles',
      points: [
        'Piles build down in suit, and only the exposed card moves.',
        'Any exposed card, from a pile or the waste, may fill an empty pile.',
      ],
    },
    {
      heading: 'Stock and waste',
      points: [
        'Draw one card at a time. The waste’s exposed card may go to a pile or a foundation.',
        'You go through the stock once. There is no redeal.',
      ],
    },
  ],
  examples: [
    {
      title: 'Borrow a gap and give it back',
      lesson:
        'One gap lets you shift a run of two, two gaps a run of four, and three a run of eight. The gaps are empty again afterwards.',
      start: { t1: 'JS AC 6H 5H', t2: 'KD 7H', t3: '' },
      scenes: [
        {
          heading: 'Before',
          caption: 'The 6 of Hearts belongs on the 7, but the 5 is in the way.',
          moves: '',
          refuses: ['t1-t2'],
        },
        {
          heading: 'On the way',
          caption: 'The 5 of Hearts waits in the gap while the 6 crosses.',
          moves: 't1-t3 t1-t2',
          leaves: { t2: '7H 6H', t3: '5H' },
        },
        {
          heading: 'After',
          caption: 'The 5 follows. The Ace of Clubs is free to go home, and you still have the gap.',
          moves: 't1-t3 t1-t2 t3-t2',
          leaves: { t1: 'AC', t2: '7H 6H 5H', t3: '' },
          allows: ['t1-f1'],
        },
      ],
    },
    {
      title: 'Play the twin that makes a gap',
      lesson: 'A foundation takes only one of two equal cards. Give the place to the one whose leaving helps more.',
      start: { f7: 'AS 2S', w: '9D 3S', t1: '3S' },
      scenes: [
        {
          heading: 'Before',
          caption: 'Either 3 of Spades can go home.',
          moves: '',
          allows: ['w-f7', 't1-f7'],
        },
        {
          heading: 'From the pile',
          caption: 'You have a gap, which any card may use.',
          moves: 't1-f7',
          leaves: { t1: '' },
          allows: ['w-t1'],
        },
        {
          heading: 'From the waste instead',
          caption: 'The other 3 of Spades keeps a whole pile to itself.',
          moves: 'w-f7',
          leaves: { t1: '3S' },
          refuses: ['t1-f7', 'w-t1'],
        },
      ],
    },
  ],
  tips: [
    {
      lead: 'Make a gap early.',
      text: 'Before the first draw, pick the pile that looks easiest to clear and work towards it.',
    },
    {
      lead: 'Do not build for its own sake.',
      text: 'A long run on top of an Ace or a 2 may need more gaps to shift than you will ever have.',
    },
    {
      lead: 'Keep the waste short.',
      text: 'Every low card that is buried there holds up its suit until you dig back to it.',
    },
    {
      lead: 'Fill a gap with care.',
      text: 'Choose a card that can soon move on, or a high one on which the waste can be built.',
    },
  ],
  questions: [
    {
      question: 'Why does a run move at some times and not at others?',
      answer:
        'By the rules, cards move singly. When there are enough gaps to ferry a run, Demilune makes those single moves for you, and one Undo takes them all back.',
    },
    {
      question: 'Must an empty pile take a King?',
      answer: 'No. Any exposed card may go there, or you may leave it empty.',
    },
    {
      question: 'Is the game over when the stock runs out?',
      answer: 'No. You can go on playing from the piles and back through the waste, and many wins come that way.',
    },
    {
      question: 'Can I take a card back from a foundation?',
      answer:
        'Only by Undo. Before you send a card home, see whether the next one down still needs it as a landing place.',
    },
  ],
  related: [
    { game: 'crescent', difference: 'Two decks in suit with no stock. Piles build both ways, but gaps are dead.' },
    { game: 'double-klondike', difference: 'Gentler: colours alternate, runs move, and the stock comes round again.' },
    { game: 'spider', difference: 'Ten piles too, but any suit may be built on and runs leave whole.' },
  ],
};
