/** Short names for values of `KeyboardEvent.code`, as the player's own keyboard shows them. */
import { characterAt } from './keyboard-layout';

const NAMES: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Space: $localize`:key|:Space`,
  Enter: $localize`:key|:Enter`,
  Escape: $localize`:key|:Esc`,
  Backspace: $localize`:key|:Backspace`,
  Delete: $localize`:key|:Delete`,
  Insert: $localize`:key|:Insert`,
  Home: $localize`:key|:Home`,
  End: $localize`:key|:End`,
  PageUp: $localize`:key|:PgUp`,
  PageDown: $localize`:key|:PgDn`,
  Shift: $localize`:key|:Shift`,
  Control: $localize`:key|:Control`,
  // The number pad's.
  Multiply: '*',
  Divide: '/',
  Add: '+',
  Subtract: '-',
  Decimal: '.',
  // An American keyboard's, for want of the player's own.
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

function usualName(code: string): string {
  const name = NAMES[code];
  if (name) return name;
  if (code.startsWith('Numpad')) return $localize`:key|:Num ${usualName(code.slice(6))}:key:`;
  if (code.endsWith('Left')) return $localize`:key|:${usualName(code.slice(0, -4))}:key: Left`;
  if (code.endsWith('Right')) return $localize`:key|:${usualName(code.slice(0, -5))}:key: Right`;
  return code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z])/g, '$1 $2');
}

/**
 * A code is a place, so it is named by what the key there types. A sign such as `*` works wherever
 * it lies, and names itself. Call this where the name is shown, since it reads a signal.
 */
export function keyName(code: string): string {
  // The top row bears its digits even where they need Shift, as on AZERTY.
  const typed = code.startsWith('Digit') ? undefined : characterAt(code)?.trim();
  if (!typed) return usualName(code);
  const capital = typed.toUpperCase();
  // The capital of ß is SS, which no key bears.
  return capital.length === typed.length ? capital : typed;
}
