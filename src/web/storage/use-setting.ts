import { useComputed } from '@preact/signals';
import type { Settings } from './setting-values.ts';
import { settings } from './settings.ts';

/** One setting. A change to another, such as the guided start makes at each move, draws nothing again. */
export function useSetting<Name extends keyof Settings>(name: Name): Settings[Name] {
  return useComputed(() => settings.value[name]).value;
}
