import type { ButtonHTMLAttributes, JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface ToolProps extends ButtonHTMLAttributes {
  readonly icon: IconName;
  readonly onClick: () => void;
  readonly class?: string;
}

/** A button with an icon and its name, which is never left out. */
export function Tool({ icon, onClick, children, class: extra = '', ...attributes }: ToolProps): JSX.Element {
  return (
    <button type="button" class={`button tool ${extra}`} onClick={() => onClick()} {...attributes}>
      <Icon name={icon} />
      <span>{children}</span>
    </button>
  );
}
