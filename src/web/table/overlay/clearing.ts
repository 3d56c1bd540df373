import { signal } from '@preact/signals';
import type { Rect } from '../../layout/boxes.ts';

/** The part of the board that the win card leaves to the crescent. Null where the card stands inside the crescent. */
export const clearing = signal<Rect | null>(null);
