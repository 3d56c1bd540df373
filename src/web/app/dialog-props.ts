import type { DialogProps as FeatureProps } from '../feature/dialog-props.ts';
import type { Controls } from './controls.ts';

export interface DialogProps extends FeatureProps {
  readonly controls: Controls;
}
