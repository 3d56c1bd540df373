import { computed, signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

export interface Action {
  readonly label: string;
  readonly run: () => void;
  readonly primary?: boolean;
  readonly disabled?: boolean;
}

/** What a feature puts in the space under the board. */
export interface Prompt {
  /** A few words in bold, which stay while the rest of the message changes. */
  readonly headline?: string;
  /** Shown until the table has something newer to say than its account of a move. */
  readonly text?: string;
  /** Follows the message, whatever that says. */
  readonly tip?: string;
  /** The Coach's answer for the position on the table. */
  readonly verdict?: 'thinking' | 'winnable' | 'unwinnable' | 'unknown';
  readonly busy?: boolean;
  /** The most wanted first, since at most three buttons are shown. Leave out what the bars already offer, such as Undo and New. */
  readonly actions: readonly Action[];
  /** A row of its own, such as Review's timeline. */
  readonly strip?: ComponentChildren;
  /** The way back from something that has taken the board. It is the last of the three, and never gives way. */
  readonly wayOut?: Action;
  /** A cross that puts the prompt away. It too is one of the three, so it shows only where there is room. */
  readonly onClose?: () => void;
  /** The name of the button that calls `onClose`. */
  readonly closeLabel?: string;
}

/** Who may ask for the space, the most urgent first. */
const SOURCES = ['coach', 'puzzle', 'first-visit'] as const;

export type Source = (typeof SOURCES)[number];

const prompts = signal<Partial<Record<Source, Prompt | null>>>({});

/** Replaces what that source was showing. Null gives the space back. */
export function showPrompt(source: Source, prompt: Prompt | null): void {
  prompts.value = { ...prompts.peek(), [source]: prompt };
}

/** The most urgent prompt that any feature has, and whose it is. */
export const leadingPrompt = computed((): { source: Source; prompt: Prompt } | null => {
  for (const source of SOURCES) {
    const prompt = prompts.value[source];
    if (prompt) return { source, prompt };
  }
  return null;
});
