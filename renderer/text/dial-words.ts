import { choiceLabel } from '../../core/schema/catalogue/labels/choices.ts';
import { labelOf } from '../../core/schema/catalogue/labels/parameters.ts';
import { type Unit, unitOf } from '../../core/schema/catalogue/units.ts';
import type { Change } from '../../core/schema/edit.ts';
import type { Language } from '../../core/schema/vocabulary.ts';
import type { ChangeWords } from './change-words.ts';

const UNITS: Record<Language, Record<Unit, (figure: string) => string>> = {
  en: {
    seconds: (figure) => `${figure} s`,
    blocks: (figure) => (figure === '1' ? '1 block' : `${figure} blocks`),
    pace: (figure) => (figure === '1' ? '1 block/s' : `${figure} blocks/s`),
    percent: (figure) => `${figure}%`,
    coins: (figure) => (figure === '1' ? '1 coin' : `${figure} coins`),
    plain: (figure) => figure,
  },
  vi: {
    seconds: (figure) => `${figure} giây`,
    blocks: (figure) => `${figure} ô`,
    pace: (figure) => `${figure} ô/giây`,
    percent: (figure) => `${figure}%`,
    coins: (figure) => `${figure} xu`,
    plain: (figure) => figure,
  },
};

const WORDS = {
  en: { alone: 'Just this one', way: 'how it moves', shot: 'shots', usual: 'usual', on: 'on', off: 'off' },
  vi: { alone: 'Chỉ cái này', way: 'cách di chuyển', shot: 'đạn', usual: 'như thường', on: 'bật', off: 'tắt' },
};

/** A parameter's value in the maker's units: 90 ticks are "1.5 s". */
export function amountInWords(parameter: string, value: number, language: Language): string {
  const { unit, per } = unitOf(parameter);
  const shown = value / per;
  const digits = shown >= 10 ? 0 : unit === 'pace' ? 1 : 2;
  return UNITS[language][unit](shown.toLocaleString(language, { maximumFractionDigits: digits }));
}

/** Any change to a parameter, a way of moving or a shot, of a cast member or one placed actor. `owner` is its name. */
export function dialChangeWords(
  { what, from, to }: Change,
  owner: string | undefined,
  language: Language,
): ChangeWords | undefined {
  const path = what.split('.');
  const [component = '', parameter = ''] = path.slice(path[0] === 'cast' ? 2 : 4);
  const words = WORDS[language];
  if (component === 'alone') return { what: words.alone, before: String(from), after: String(to) };
  const own = component === 'way' || component === 'shot' ? words[component] : undefined;
  const label = own ?? labelOf({ component, parameter })?.[language];
  if (!label) return undefined;
  const say = (value: Change['to']): string => {
    if (typeof value === 'number') return amountInWords(parameter, value, language);
    if (value === null) return words.usual;
    if (component === 'shot') return value;
    return value === 'on' || value === 'off' ? words[value] : (choiceLabel(value)?.[language] ?? value);
  };
  return { what: owner ? `${owner}: ${label.toLocaleLowerCase(language)}` : label, before: say(from), after: say(to) };
}
