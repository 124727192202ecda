/** What a command has to say, for a program and for a person. */
export interface Result {
  json: unknown;
  text: string;
}

/** Escape sequences, carriage returns and direction overrides could redraw or disguise what the terminal shows. */
function printable(text: string): string {
  return text.replace(/(?!\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, ' ');
}

export function say(text: string): void {
  process.stdout.write(`${printable(text).trimEnd()}\n`);
}

/** Progress and warnings, on standard error. */
export function tell(text: string): void {
  process.stderr.write(`${printable(text).trimEnd()}\n`);
}

/** Also escapes the controls and line breaks that JSON allows as they are. */
export function jsonLine(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, escaped)}\n`;
}

export function print({ json, text }: Result, asJson: boolean): void {
  if (asJson) process.stdout.write(jsonLine(json));
  else say(text);
}
