import type { VNode } from 'preact';
import './switch.css';

interface Props {
  name: string;
  label: string;
  hint?: string;
  on: boolean;
  disabled?: boolean;
  onChange(on: boolean): void;
}

export const Switch = ({ name, label, hint, on, disabled, onChange }: Props): VNode => (
  <label class="switch">
    <span>
      {label}
      {hint && <span class="hint">{hint}</span>}
    </span>
    <input
      type="checkbox"
      role="switch"
      name={name}
      checked={on}
      aria-checked={on}
      disabled={disabled}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  </label>
);
