import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from '../ui/icon.tsx';

interface ToolProps {
  readonly icon: IconName;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
  readonly class?: string;
  readonly disabled?: boolean;
  readonly hinted?: boolean;
  readonly pressed?: boolean;
  /** Told when the player starts and stops pointing at the button. */
  readonly onPoint?: (pointing: boolean) => void;
}

/** A button with an icon and its name, which is never left out. */
export function Tool({
  icon,
  onClick,
  children,
  class: extra = '',
  disabled,
  hinted,
  pressed,
  onPoint,
}: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button tool ${extra}`}
      disabled={disabled}
      aria-pressed={pressed}
      data-hinted={hinted ? '' : undefined}
      onClick={() => onClick()}
      onPointerEnter={onPoint && (() => onPoint(true))}
      onPointerLeave={onPoint && (() => onPoint(false))}
    >
      <Icon name={icon} />
      <span>{children}</span>
    </button>
  );
}
