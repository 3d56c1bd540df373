import type { Weights } from '../core/vocabulary.ts';

/** What each one weighs, and its default, is in core/hint/weights.ts. */
export const weights: Readonly<Record<string, Weights>> = {
'crescent': {
width: 8, steps: 5000, stride: 16, shortlist: 80, move: 0.3, home: 24, uneven: -0.15, inHand: 3, reserve: 10, gap: -16, short: -25, tidy: 6.6, base: 1.3, link: 4, run: 1.4, blocking: 0.96, delay: 0.49, knot: 18, trap: 150, earlyKnot: 0.45, opening: 4.9, buried: 39, wasteBuried: 8, urgency: 0.96, halfCover: 6, linkedCover: 1.2, lateCover: 0.58, unseenCover: 2, rotatedCover: 2.4 },
'carousel': {
width: 8, lastWidth: 24, steps: 5000, patience: 8, stride: 20, samples: 32, forecast: 6, move: 0.3, home: 6.6, uneven: 0.69, inHand: -1.1, reserve: 10, gap: 0, lateGap: 23, short: 29, tidy: -4.3, base: -1.8, link: 5.1, blocking: 1.1, delay: 0.48, opening: 0.63, buried: 18, wasteBuried: 15, urgency: 0.6, halfCover: 4, linkedCover: 0.52, lateCover: 0.75, unseenCover: 0.35, rotatedCover: 0 },
'great-wheel': {
width: 8, lastWidth: 40, steps: 7000, patience: 8, stride: 20, samples: 96, forecast: 8, move: 0.3, home: 6.6, uneven: 0.69, inHand: -1.1, reserve: 10, gap: 0, lateGap: 23, short: 29, tidy: -4.3, base: -1.8, link: 5.1, blocking: 1.1, delay: 0.48, opening: 0.63, buried: 18, wasteBuried: 15, urgency: 0.6, halfCover: 4, linkedCover: 0.52, lateCover: 0.75, unseenCover: 0.35, rotatedCover: 0 },
'greater-wheel': {
width: 3, lastWidth: 12, steps: 4000, stride: 20, shortlist: 6, samples: 16, forecast: 6, move: 0.3, home: 6.6, uneven: 0.69, inHand: -1.1, reserve: 10, gap: 0, lateGap: 23, short: 29, tidy: -4.3, base: -1.8, link: 5.1, blocking: 1.1, delay: 0.48, opening: 0.63, buried: 18, wasteBuried: 15, urgency: 0.6, halfCover: 4, linkedCover: 0.52, lateCover: 0.75, unseenCover: 0.35, rotatedCover: 0 },
'mount-olympus': {
width: 3, lastWidth: 8, steps: 2000, patience: 4, stride: 20, move: 0.3, uneven: 0, inHand: 3, reserve: 10, gap: 10, short: 5, link: 2, opening: 0, buried: 8, wasteBuried: 8, urgency: 0.6, lateCover: 0.1, unseenCover: 2, rotatedCover: 0 },
'canfield': {
width: 4, lastWidth: 4, steps: 1500, patience: 4, move: 0.3, home: 13, uneven: 0.46, inHand: 3, reserve: 24, gap: 3.5, lateGap: 7.7, short: 3, tidy: 0.73, base: -0.24, link: 2.7, blocking: -2.9, delay: -0.21, opening: 0, buried: 9.7, wasteBuried: 8, urgency: 0.6, lateCover: 0.1, unseenCover: 2, rotatedCover: 0 },
'forty-thieves': {
width: 10, lastWidth: 24, steps: 5000, patience: 8, stride: 20, shortlist: 8, samples: 16, forecast: 7.1, move: 0.3, spend: -0.55, home: 17, uneven: -1, reserve: 10, gap: 7.4, lateGap: 21, short: 4.5, tidy: -12, base: -0.5, link: 2.5, run: 2, blocking: 2.1, delay: 0.32, knot: 2, trap: 2, opening: 1, buried: 4.9, wasteBuried: 27, urgency: 0.39, halfCover: 6, lateCover: 0.18, unseenCover: 2, rotatedCover: 0 },
'double-klondike': {
width: 3, lastWidth: 3, steps: 600, patience: 2, move: 0.3, home: 3.7, uneven: 0.1, inHand: 6.3, reserve: 10, hidden: 25, hiddenDepth: 0.72, gap: 3.3, lateGap: 2, short: 4.7, link: 0, blocking: 0, delay: 0, opening: 0, buried: 1, wasteBuried: 8, urgency: 0.6, lateCover: 0.1, unseenCover: 2, rotatedCover: 0 },
'spider': {
lastWidth: 12, steps: 4000, patience: 6, stride: 20, move: 0.3, spend: 17, home: 20, uneven: 0, inHand: 0, reserve: 10, hidden: 38, hiddenDepth: 0.017, gap: 18, lateGap: -1.6, short: -35, tidy: 6.5, base: 1.7, link: 24, run: 1.1, looseLink: -20, blocking: 4.6, delay: -0.81, opening: -2.4, buried: 0, wasteBuried: 8, urgency: 0.6, lateCover: 0.1, unseenCover: 2, rotatedCover: 0 },
};
