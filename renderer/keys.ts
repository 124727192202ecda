import type { KeyboardEvent as ReactKeyboardEvent } from 'react';

/** Safari ends a composition before its Enter arrives, and marks that key only with this code. */
const IME_KEY_CODE = 229;

type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** Not the Enter that ends an input method's word. */
export function isEnter({ key, keyCode, nativeEvent }: ReactKeyboardEvent): boolean {
  return key === 'Enter' && !nativeEvent.isComposing && keyCode !== IME_KEY_CODE;
}

/** In upper case. A layout without Latin letters has its shortcuts by position. */
export function letterOf({ key, code }: Keystroke): string {
  return (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toUpperCase();
}

export function shortcutOf(event: Keystroke): 'undo' | 'redo' | undefined {
  const { ctrlKey, metaKey, shiftKey, altKey } = event;
  if (altKey || !(ctrlKey || metaKey)) return undefined;
  if (letterOf(event) === 'Z') return shiftKey ? 'redo' : 'undo';
  return letterOf(event) === 'Y' && ctrlKey ? 'redo' : undefined;
}
