import { fixtureLabel } from '../../core/schema/catalogue/labels/fixtures.ts';
import type { Change } from '../../core/schema/edit.ts';
import type { Portrait } from '../../core/summary.ts';
import type { ChangeWords } from './change-words.ts';
import { dialChangeWords } from './dial-words.ts';
import type { Text } from './en.ts';

const WORDS = {
  en: {
    story: 'Story',
    ending: 'Last message',
    author: 'Made by',
    name: 'Name',
    levelName: (level: string): string => `${level}: name`,
    painted: 'painted',
    added: (name: string): string => `${name} added`,
    moved: (name: string): string => `${name} moved`,
    takenOut: (name: string): string => `${name} taken out`,
    one: (name: string): string => `One ${name}`,
    something: 'Something',
  },
  vi: {
    story: 'Lời mở đầu',
    ending: 'Lời kết',
    author: 'Tác giả',
    name: 'Tên',
    levelName: (level: string): string => `Tên ${level.toLowerCase()}`,
    painted: 'đã vẽ lại',
    added: (name: string): string => `thêm ${name}`,
    moved: (name: string): string => `dời ${name}`,
    takenOut: (name: string): string => `bỏ ${name}`,
    one: (name: string): string => `Một ${name}`,
    something: 'một vật',
  },
};

/** What a maker typed, painted or arranged. Where there is nothing to compare, `before` is empty. */
export function handWords(change: Change, cast: readonly Portrait[], text: Text): ChangeWords | undefined {
  const { what, from, to } = change;
  const words = WORDS[text.code];
  const [group, id = '', part, actor = '', ...rest] = what.split('.');
  const texts = { before: String(from ?? ''), after: String(to ?? text.change.nobody) };
  if (what === 'story' || what === 'ending') return { what: words[what], before: `“${from}”`, after: `“${to}”` };
  if (what === 'author') return { what: words.author, ...texts };
  if (group === 'cast' && part === 'name') return { what: words.name, ...texts };
  if (group !== 'levels') return undefined;
  const level = text.tuning.level(id.replace('level-', ''));
  const done = (after: string): ChangeWords => ({ what: level, before: '', after });
  if (part === 'name') return { what: words.levelName(level), ...texts };
  if (part === 'tiles') return done(words.painted);
  if (part !== 'actors') return undefined;
  // An actor's id is its cast member's, and a number.
  const sort = actor.replace(/-\d+$/, '');
  const member = cast.find((each) => each.id === sort) ?? cast.find((each) => each.id === actor);
  const name = member?.name ?? fixtureLabel(sort)?.[text.code];
  if (rest.length === 0) return done((to === null ? words.takenOut : words.added)(name ?? String(to ?? from)));
  if (rest[0] === 'place') return done(words.moved(name ?? words.something));
  return dialChangeWords(change, name ? words.one(name) : level, text.code);
}
