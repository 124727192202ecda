import type { KindName } from '../../core/schema/brief.ts';
import { fixtureLabel } from '../../core/schema/catalogue/labels/fixtures.ts';
import { isOfWorld } from '../../core/schema/catalogue/world.ts';
import { paceOf } from '../../core/schema/components.ts';
import type { Change } from '../../core/schema/edit.ts';
import type { Art } from '../../core/schema/vocabulary.ts';
import type { Playable } from '../../core/studio/playable.ts';
import { type ChangeWords, changeWords, inOneLine } from './change-words.ts';
import { dialChangeWords } from './dial-words.ts';
import type { Text } from './en.ts';
import { handWords } from './hand-words.ts';
import { KIND_GUIDES } from './kinds.ts';
import { abilityLabels, roleLabel } from './role-words.ts';

export interface TweakWords extends ChangeWords {
  key: string;
  /** Before and after, where a member of the cast came, went or changed their look. */
  pictures: (Art | undefined)[];
}

type Cast = Pick<Playable, 'portraits'>;
type Names = Record<string, string | undefined>;

/** Components whose `speed` is that of their shots. */
const GUNS = /^(shoot|volley|cannon|barrage|spit|autoGun|blaster)$/;
/** Numbers that are counted in words of their own, such as hearts. */
const COUNTED = /\.(health\.points|daySeconds|rainPercent|goalCoins|onslaught\.seconds)$/;

/** Puts what any change did as before and after. */
export function tweakWords(
  changes: readonly Change[],
  before: Cast,
  after: Cast,
  text: Text,
  kind: KindName,
): TweakWords[] {
  const rows = changes.map((change): TweakWords => {
    const [group, id = '', part] = change.what.split('.');
    const members = [before, after].map(({ portraits }) => portraits.find((member) => member.id === id));
    const member = members[1] ?? members[0];
    const isPictured = group === 'cast' && (part === undefined || part === 'art');
    const words =
      handWords(change, [...after.portraits, ...before.portraits], text) ??
      (group === 'cast' && member ? castWords(change, member, kind, text) : gameWords(change, kind, text)) ??
      (COUNTED.test(change.what)
        ? undefined
        : dialChangeWords(
            change,
            member?.name ?? (part === 'ball' || isOfWorld(part ?? '') ? undefined : fixtureLabel(id)?.[text.code]),
            text.code,
          ));
    return {
      key: change.what,
      pictures: isPictured ? members.map((each) => each?.art) : [],
      ...(words ?? changeWords(change, after.portraits, text)),
    };
  });
  // Of someone who came, went or became another, the numbers go without saying.
  const recast = changes.map(({ what }) => what).filter((what) => /^cast\.[^.]+$/.test(what));
  const isNew = (key: string): boolean => recast.some((what) => key.startsWith(`${what}.`));
  // A stroke of paint pushes aside whatever stood there.
  const isPushed = (key: string): boolean =>
    key.endsWith('.place') && changes.some(({ what }) => what === key.replace(/\.actors\..*/, '.tiles'));
  const shown = rows.filter(
    (row, index) =>
      !isNew(row.key) || (changes[index]?.from !== null && changes[index]?.to !== null && !/\.speed$/.test(row.key)),
  );
  const distinct = new Map(shown.map((row) => [inOneLine(row), row]));
  return [...distinct.values()].filter(({ key }) => !isPushed(key));
}

function gameWords({ what, from, to }: Change, kind: KindName, text: Text): ChangeWords | undefined {
  const { change } = text;
  const [group = '', id = '', part] = what.split('.');
  const values: Record<string, Names> = {
    place: text.places,
    season: text.seasons,
    palette: text.palettes,
    goal: text.goals,
    feel: change.feels,
    difficulty: Object.fromEntries(text.understood.difficulties.map((name, index) => [index + 1, name])),
    lives: { null: change.endless },
    title: {},
    shot: { null: change.usualShot },
    form: change.forms,
    kind: Object.fromEntries(Object.entries(KIND_GUIDES).map(([name, guide]) => [name, guide[text.code].name])),
  };
  const names: Names = values[group] ?? { on: change.on, off: change.off, old: change.old, new: change.new };
  const say = (value: Change['to']): string =>
    group === 'ideas'
      ? change.inLevels(Number(value))
      : Object.hasOwn(names, String(value))
        ? `${names[String(value)]}`
        : String(value);
  const labels: Record<string, Names> = { abilities: abilityLabels(kind, text), ideas: change.ideas };
  const fields: Names = { ...change.fields, ...KIND_GUIDES[kind][text.code].fields };
  const label = part === 'layout' ? text.tuning.level(id.replace('level-', '')) : (labels[group]?.[id] ?? fields[what]);
  return label ? { what: label, before: say(from), after: say(to) } : undefined;
}

function castWords(
  { what, from, to }: Change,
  member: Playable['portraits'][number],
  kind: KindName,
  text: Text,
): ChangeWords | undefined {
  const { change, tuning } = text;
  const path = what.split('.').slice(2);
  const about = (thing: string): string => `${member.name}: ${thing}`;
  const plain = { before: String(from ?? change.nobody), after: String(to ?? change.nobody) };
  const percent = Math.round((Number(to) / Number(from) - 1) * 100);
  const [component = '', parameter] = path;
  const isWeapon = GUNS.test(component) || (member.role === 'hero' && component !== 'dash');
  const isPace = parameter === 'speed' && paceOf({ [component]: { speed: 1 } }) !== undefined;
  if (parameter !== undefined && !isWeapon && !isPace) return undefined;
  switch (path.at(-1)) {
    case undefined:
      return { what: roleLabel(member.role, kind, text), ...plain };
    case 'art':
      return { what: about(change.look), before: change.old, after: change.new };
    case 'count':
      return { what: about(change.count), ...plain };
    case 'shoots':
      return {
        what: about(change.shoots),
        before: change[from === 'on' ? 'on' : 'off'],
        after: change[to === 'on' ? 'on' : 'off'],
      };
    case 'heightTiles':
      return path[0] === 'jump' ? { what: change.jump, ...plain } : undefined;
    case 'everyTicks':
    case 'restTicks':
      return {
        what: about(change.weapon.rate),
        before: '100%',
        after: change.pace(Math.round((Number(from) / Number(to) - 1) * 100)),
      };
    case 'damage':
      return { what: about(change.weapon.damage), ...plain };
    case 'bombs':
      return { what: text.abilities.bomb, ...plain };
    case 'rangeTiles':
    case 'reachTiles':
      return { what: about(change.weapon.range), ...plain };
    case 'startingRank':
      return { what: about(change.weapon.startingRank), ...plain };
    case 'speed':
      // What stood still is no share faster.
      if (from === 0 || to === 0) return undefined;
      return {
        what: about(GUNS.test(path[0] ?? '') ? change.weapon.speed : tuning.speed),
        before: '100%',
        after: change.pace(percent),
      };
    default:
      return undefined;
  }
}
