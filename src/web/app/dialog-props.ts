export type { DialogProps } from '../feature/dialog-props.ts';
