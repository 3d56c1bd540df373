import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { DialogProps } from './dialog-props.ts';

/** The dialog that is open. There is never more than one. */
export const openDialog = signal<ComponentType<DialogProps> | null>(null);

/** Opens a dialog in place of any other. Null closes it. */
export function showDialog(dialog: ComponentType<DialogProps> | null): void {
  openDialog.value = dialog;
}
