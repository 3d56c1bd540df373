import type { Guide } from '../common/guide.ts';

export const guide: Guide = {
  summary: 'Everything counts in twos: down on the piles, up on sixteen foundations.',
  description:
    'Play Mount Olympus Solitaire free, with no adverts or signup. Build odds and evens in suit, with rules, illustrated strategy, a daily deal and a coach.',
  introduction:
    'Mount Olympus splits each suit into an odd family and an even one, which never mix. A won game ends with all the Kings and Queens on show, like the gods on their mountain.',
  difficulty: 'Medium. Tidy piles before each deal make most of the difference.',
  start: {
    lessons: [
      { text: 'Foundations count in twos, in suit: Ace, 3, 5 up to King, and 2, 4, 6 up to Queen.' },
      { text: 'Piles build down in suit by twos, such as a 5 on a 7. A run moves together.' },
      {
        text: 'An emptied pile takes a new card at once. Select the stock to deal one card onto every pile.',
        about: 'stock',
      },
    ],
  },
  rules: [
    {
      heading: 'Layout',
      points: [
        'Two decks are used. The eight Aces and eight 2s start the sixteen foundations.',
        'Nine piles get one face-up card each. The other 79 cards are the stock. There is no waste.',
      ],
    },
    {
      heading: 'Foundations',
      points: [
        'The odds build in suit from the Ace: 3, 5, 7, 9, Jack, King.',
        'The evens build in suit from the 2: 4, 6, 8, 10, Queen.',
        'Cards go there one at a time, and stay. Fill all sixteen to win.',
      ],
    },
    {
      heading: 'Piles',
      points: [
        'Piles build down in suit by twos: the 5 of Spades goes on the 7 of Spades.',
        'A run built that way moves as a unit, and so does any part of it that includes the exposed card.',
        'An emptied pile takes a card from the stock at once. When the stock is gone, any card or run may fill it.',
      ],
    },
    {
      heading: 'Stock',
      points: [
        'Each draw deals one card onto every pile, from the first pile on, for as long as the cards last.',
        'There is no redeal.',
      ],
    },
  ],
  examples: [
    {
      title: 'An emptied pile earns a free card',
      lesson: 'A card that arrives as a refill covers nothing. Take as many of the stock’s cards that way as you can.',
      start: { s: '… 3H', t1: '7S 5S', t2: 'QD 9S' },
      scenes: [
        {
          heading: 'Before',
          caption: 'The 7 and the 5 of Spades are a run, and it fits on the 9 of Spades.',
          moves: '',
          allows: ['t1-t2x2'],
        },
        {
          heading: 'After',
          caption: 'The stock refills pile 1, here with the 3 of Hearts, which can go straight home.',
          moves: 't1-t2x2',
          leaves: { t1: '3H', t2: '9S 7S 5S' },
          allows: ['t1-f5'],
        },
      ],
    },
    {
      title: 'Tidy up before you deal',
      lesson: 'A deal covers every exposed card, so a move that you put off may be gone for a long time.',
      start: { f9: '2C', s: '… 5H QS', t1: 'TC 8D', t2: 'KH 4C 6D' },
      scenes: [
        {
          heading: 'Before',
          caption: 'The 6 of Diamonds fits on the 8, and it covers the 4 of Clubs.',
          moves: '',
          allows: ['t2-t1'],
        },
        {
          heading: 'Move first',
          caption: 'The Diamonds are joined, and the 4 of Clubs goes home.',
          moves: 't2-t1 t2-f9',
          leaves: { t1: '8D 6D', f9: '4C' },
        },
        {
          heading: 'Deal instead',
          caption: 'Both Diamonds are covered, and the 4 of Clubs lies two cards deep.',
          moves: 'draw',
          leaves: { t1: '8D QS', t2: '4C 6D 5H' },
          refuses: ['t2-t1', 't2-f9'],
        },
      ],
    },
  ],
  tips: [
    {
      lead: 'Join runs whenever you can.',
      text: 'One long run takes a single move to shift, however many cards it holds.',
    },
    {
      lead: 'Watch the Kings and Queens.',
      text: 'Neither can go on another card, so both block what they cover until a foundation or a gap takes them.',
    },
    {
      lead: 'Keep a landing place.',
      text: 'Before you send a card home, see whether the card two below it needs somewhere to go.',
    },
    {
      lead: 'Save gaps for the end.',
      text: 'Once the stock is gone, an empty pile is the place for a King or Queen that covers smaller cards.',
    },
  ],
  questions: [
    {
      question: 'Why will a 6 not go on a 7?',
      answer: 'The piles count in twos. A 7 takes the 5 of its suit, and the 6 goes on the 8.',
    },
    {
      question: 'Why can I not keep a pile empty?',
      answer: 'The stock refills it at once. Gaps stay open, and become very useful, after the stock has run out.',
    },
    {
      question: 'Why did the last deal miss some piles?',
      answer: 'Fewer than nine cards were left. They go to the piles in order, starting with the first.',
    },
    {
      question: 'Can a whole run go to a foundation?',
      answer:
        'Only card by card. A run lies in just the right order for that, so once its exposed card fits, the rest follow.',
    },
  ],
  related: [
    { game: 'carousel', difference: 'Odds and evens with a waste, where piles count in ones and cards move singly.' },
    { game: 'spider', difference: 'The stock is dealt across the piles too, but many cards start face down.' },
    { game: 'great-wheel', difference: 'Odds and evens, with no building until the stock is gone.' },
  ],
};
