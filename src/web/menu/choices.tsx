import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface ChoicesProps<Value extends string> {
  readonly legend: string;
  readonly choices: readonly (readonly [value: Value, label: string])[];
  readonly picture?: (value: Value) => JSX.Element;
  readonly chosen: Value;
  readonly onChoose: (value: Value) => void;
}

export function Choices<Value extends string>({
  legend,
  choices,
  picture,
  chosen,
  onChoose,
}: ChoicesProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choices">
      <legend>{legend}</legend>
      {choices.map(([value, label]) => (
        <label key={value} class={value === chosen ? 'chosen' : undefined}>
          <input type="radio" name={name} value={value} checked={value === chosen} onChange={() => onChoose(value)} />
          {picture?.(value)}
          {label}
        </label>
      ))}
    </fieldset>
  );
}
