import { endlessStock } from '../canfield/guide.ts';
import { drawQuestion, type Guide } from '../common/guide.ts';

export const guide: Guide = {
  summary: 'The solitaire that everyone knows, with two decks and nine piles.',
  description:
    'Play Double Klondike Solitaire free, with no adverts or signup. Two decks, draw one or three, with rules, illustrated strategy, a daily deal and a coach.',
  introduction:
    'Double Klondike is the familiar red-on-black patience at twice the size. The second deck gives every card more places to go, so it is longer than the original and more forgiving.',
  difficulty: {
    option: 'draw',
    wordings: {
      3: 'Fairly easy, and a good place to begin.',
      1: 'Easy. Drawing singly puts the whole stock in reach.',
    },
  },
  start: {
    question: drawQuestion,
    lessons: [
      { text: 'Build each suit twice, from Ace up to King.' },
      { text: 'Piles build down, red on black and black on red. A run moves together.' },
      {
        text: {
          option: 'draw',
          wordings: {
            1: 'Select the stock to draw a card. You may go through it as often as you like.',
            3: 'Select the stock to draw three cards, of which the last can be played. Go through it as often as you like.',
          },
        },
        about: 'stock',
      },
      { text: 'Turn up the face-down cards early. Only a King may fill an empty pile.' },
    ],
  },
  rules: [
    {
      heading: 'Layout',
      points: [
        'Two decks are used. Nine piles hold from one card to nine, with only the exposed cards face up.',
        'The other 59 cards are the stock. The waste and the eight foundations start empty.',
      ],
    },
    {
      heading: 'Foundations',
      points: [
        'Each suit has two foundations, which build up from Ace to King. Fill all eight to win.',
        'A foundation’s exposed card may come back to a pile, but may not go to another foundation.',
      ],
    },
    {
      heading: 'Piles',
      points: [
        'Piles build down in alternating colours. A face-up run moves as a unit, whole or in part.',
        'A face-down card turns up as soon as it is uncovered.',
        'Only a King, or a run that a King heads, may fill an empty pile.',
      ],
    },
    endlessStock,
  ],
  examples: [
    {
      title: 'Turn up cards before you use the waste',
      lesson: 'A waste card will come round again. A face-down card stays hidden until you uncover it.',
      start: { w: '8C', t1: '<4D> <AC> 8S', t2: '<JS> 9H' },
      scenes: [
        {
          heading: 'Before',
          caption: 'Two black 8s fit on the 9 of Hearts.',
          moves: '',
          allows: ['w-t2', 't1-t2'],
        },
        {
          heading: 'From the pile',
          caption: 'The 8 of Spades moves and a new card turns up, here the Ace of Clubs.',
          moves: 't1-t2',
          leaves: { t1: 'AC', t2: '9H 8S' },
        },
        {
          heading: 'From the waste instead',
          caption: 'The place is taken, and the 8 of Spades still hides two cards.',
          moves: 'w-t2',
          leaves: { t1: '<4D> <AC> 8S' },
          refuses: ['t1-t2'],
        },
      ],
    },
    {
      title: 'Bring a card back as a bridge',
      lesson: 'When the piles lack one link, look for it on the foundations.',
      start: { f5: 'AH 2H 3H 4H 5H', t1: '<QD> 6S', t2: '<9D> <KC> 4C' },
      scenes: [
        {
          heading: 'Before',
          caption: 'The 4 of Clubs needs a red 5, and the 5 of Hearts has gone home.',
          moves: '',
          refuses: ['t2-t1'],
        },
        {
          heading: 'After',
          caption: 'The 5 comes back onto the 6 of Spades, the 4 follows, and a card turns up.',
          moves: 'f5-t1 t2-t1',
          leaves: { t1: '6S 5H 4C', t2: 'KC', f5: '4H' },
        },
      ],
    },
  ],
  tips: [
    { lead: 'Dig in the deep piles.', text: 'Given a choice, move from the pile with the most face-down cards.' },
    { lead: 'Have a King ready.', text: 'An empty pile is of no use until there is a King to put in it.' },
    {
      lead: 'Split a run to free a card.',
      text: 'If another pile can take the end of a run, the card that it covered can go home.',
    },
    {
      lead: 'Send Aces and 2s home at once.',
      text: 'Higher cards are more use on the piles, until the cards that would land on them have gone.',
    },
  ],
  questions: [
    {
      question: 'Why will an empty pile not take my card?',
      answer: 'It takes only a King, alone or at the head of a run.',
    },
    {
      question: 'Can I reach every card in the stock?',
      answer: {
        option: 'draw',
        wordings: {
          3: 'Not at once: a pass exposes every third card and the last. Playing one shifts the rest. Rule options has a game that draws one card.',
          1: 'Yes. Drawing one at a time, every card takes its turn on each pass.',
        },
      },
    },
    {
      question: 'Why am I stuck when I can still draw?',
      answer: 'The game says so only after checking that no order of draws and moves would get you any further.',
    },
    {
      question: 'Which of a suit’s two foundations should I use?',
      answer: 'If both would take the card, it makes no difference.',
    },
  ],
  related: [
    { game: 'canfield', difference: 'One deck and four piles, with a reserve and a base rank that changes.' },
    {
      game: 'forty-thieves',
      difference: 'Much stricter: building is in suit, cards move singly, and there is one pass.',
    },
    { game: 'spider', difference: 'Face-down cards too, but the stock is dealt straight onto the piles.' },
  ],
};
