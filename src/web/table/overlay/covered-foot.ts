import { signal } from '@preact/signals';

/** How many pixels of the board's foot the win card covers. None where it stands inside the crescent. */
export const coveredFoot = signal(0);
