/**
 * A move in a projection: its source's place in the tableau in bits 0-4 and its destination's in bits 5-9, or one of the values below.
 * A rotation has a bit from 11 on for each pile that can go two ways.
 */
export type Step = number;
export const TO_ASCENDING = 29;
export const TO_DESCENDING = 30;
const ROTATION = 31;
const WAY_SHIFT = 11;
/** Set in a step that no later steps can undo. */
export const IRREVERSIBLE = 1 << 10;

export function sourceOfStep(step: Step): number {
  return step & 31;
}

export function destinationOfStep(step: Step): number {
  return (step >> 5) & 31;
}

export function isRotation(step: Step): boolean {
  return destinationOfStep(step) === ROTATION;
}

export function makeStep(from: number, to: number, isIrreversible: boolean): Step {
  return from | (to << 5) | (isIrreversible ? IRREVERSIBLE : 0);
}

export function rotationStep(way: number): Step {
  return makeStep(0, ROTATION, true) | (way << WAY_SHIFT);
}

export function wayOf(rotation: Step): number {
  return rotation >> WAY_SHIFT;
}

/** On a stack of steps, marks the end of those from one position. */
export const LEAVE = -1;
