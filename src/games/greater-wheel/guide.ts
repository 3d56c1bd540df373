import { wheelFoundations, wheelStock } from '../carousel/guide.ts';
import { closedTableau, whyClosed } from '../great-wheel/guide.ts';
import type { Guide } from '../common/guide.ts';

export const guide: Guide = {
  summary: 'Great Wheel on a grand scale: four decks and thirty-three foundations.',
  description:
    'Play Greater Wheel Solitaire free, with no adverts or signup. Four decks and 33 foundations, with rules, illustrated strategy and a daily deal.',
  introduction:
    'Greater Wheel is the long game of the family. Every card comes four times, so there is nearly always a choice of which copy to play, and those choices decide the ending.',
  difficulty: 'Hard, and long. Your game is saved after every move, so it can take several sittings.',
  start: {
    lessons: [
      { text: 'Foundations count in twos, in suit: 2, 4, 6, 8, 10, Queen and 3, 5, 7, 9, Jack.' },
      { text: 'No card may go on a pile until the stock is empty. After that, piles build down in suit.' },
      { text: 'The Aces share one foundation, red and black in turn. There are no Kings.', about: 'foundation' },
      {
        text: 'Select the stock to draw, one pass only. An emptied pile refills with six cards from the waste.',
        about: 'stock',
      },
    ],
  },
  rules: [
    {
      heading: 'Layout',
      points: [
        'Four decks with the Kings taken out make 192 cards.',
        'The tableau is twelve face-up piles of six. The other 120 cards are the stock.',
        'The waste and all thirty-three foundations start empty.',
      ],
    },
    wheelFoundations('sixteen'),
    closedTableau('six'),
    wheelStock,
  ],
  examples: [
    {
      title: 'Count back six',
      lesson: 'A refill reverses the last six waste cards. Empty a pile when the card that you need is sixth back.',
      start: { f18: '3H', w: '2C 9H QS 7D JC 8S', t1: '5H' },
      scenes: [
        {
          heading: 'Before',
          caption: 'Five cards cover the 2 of Clubs, and the 5 of Hearts is the last card of its pile.',
          moves: '',
          allows: ['t1-f18'],
        },
        {
          heading: 'After',
          caption: 'The 5 goes home. The refill exposes the 2 of Clubs, which can start an evens foundation.',
          moves: 't1-f18',
          leaves: { t1: '8S JC 7D QS 9H 2C', w: '' },
          allows: ['t1-f2'],
        },
      ],
    },
    {
      title: 'Do not take the waste’s card by habit',
      lesson: 'When the waste and a pile offer the same thing, see what each of them uncovers.',
      start: { f2: '2D 4D', w: 'JS 6D', t1: 'QC TD 8D 6D' },
      scenes: [
        {
          heading: 'Before',
          caption: 'One foundation wants a 6 of Diamonds, and two are on offer.',
          moves: '',
          allows: ['w-f2', 't1-f2'],
        },
        {
          heading: 'From the pile',
          caption: 'The 8 and the 10 of Diamonds follow, and the pile is one card from a refill.',
          moves: 't1-f2 t1-f2 t1-f2',
          leaves: { f2: '6D 8D TD', t1: 'QC' },
        },
        {
          heading: 'From the waste instead',
          caption: 'The foundation wants the 8 of Diamonds, but the other 6 still covers it.',
          moves: 'w-f2',
          leaves: { t1: '8D 6D' },
          refuses: ['t1-f2'],
        },
      ],
    },
  ],
  tips: [
    {
      lead: 'Dig in a few piles.',
      text: 'Six cards are a long way down. One pile emptied does more than three half emptied.',
    },
    {
      lead: 'Keep the Aces moving.',
      text: 'Sixteen of them share one foundation, and each that waits for its colour blocks a pile.',
    },
    {
      lead: 'Scan after every card.',
      text: 'With so many foundations, it is easy to draw past a card that had a home.',
    },
    {
      lead: 'Think of the ending.',
      text: 'What stays in the waste must come out last card first, so try not to leave low cards deep in it.',
    },
  ],
  questions: [
    whyClosed,
    {
      question: 'Which foundation should take my card?',
      answer:
        'If several show the same card, they are interchangeable. Select your card and every place that takes it is marked.',
    },
    {
      question: 'Why did my pile get fewer than six cards?',
      answer: 'Fewer than six were left in the waste and the stock together, so it took them all.',
    },
    {
      question: 'Must the waste be empty too before I can build?',
      answer:
        'No. The tableau opens with the last card of the stock, and the waste’s exposed card may then go to the piles too.',
    },
  ],
  related: [
    { game: 'great-wheel', difference: 'The same rules with two decks, in half the time.' },
    { game: 'carousel', difference: 'Two decks, and you may build on the tableau from the start.' },
    { game: 'mount-olympus', difference: 'Odds and evens with the Kings in, and runs that move together.' },
  ],
};
