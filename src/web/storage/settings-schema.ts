import * as v from 'valibot';
import { FORMAT } from './format.ts';
import { readSettings } from './setting-values.ts';

/** Stored settings as part of a larger document, such as a backup. */
export const storedSettings = v.pipe(
  v.unknown(),
  v.check((stored) => readSettings(stored) !== null),
  v.transform((stored) => ({ format: FORMAT, ...readSettings(stored) })),
);
