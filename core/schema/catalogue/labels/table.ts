import type { Language } from '../../vocabulary.ts';

export type Label = Record<Language, string>;

/** One a line: `key, key | English | Vietnamese`. */
export function table(lines: string): Map<string, Label> {
  return new Map(
    lines
      .trim()
      .split('\n')
      .flatMap((line) => {
        const [keys = '', en = '', vi = ''] = line.split('|').map((cell) => cell.trim());
        return keys.split(', ').map((key): [string, Label] => [key, { en, vi }]);
      }),
  );
}
