import { isDeepStrictEqual } from 'node:util';
import { placedActors } from '../assemble/cast.ts';
import { ComponentName, type Components } from '../schema/components.ts';
import type { Change } from '../schema/edit.ts';
import type { CastMember, Game, Level } from '../schema/game.ts';
import type { Note } from '../schema/vocabulary.ts';
import type { Lineage } from './lineage.ts';
import { type Loss, lossNote } from './loss-note.ts';
import { TEXTS } from './own-words.ts';
import { forget, isMakers, isWithin } from './set-by.ts';

interface Comparison {
  before: Game;
  after: Game;
  lineage: Lineage;
  /** What the change was asked to do, which is no loss. */
  named: readonly Change[];
}

/**
 * A note of all that the maker set by hand in `before` and `after` no longer holds, or none. It compares the two Games,
 * so it needs to know nothing of what came between. `after` forgets who set what is gone.
 */
export function reportLosses(comparison: Comparison): Note[] {
  const { before } = comparison;
  const losses = Object.keys(before.setBy)
    .filter((path) => isMakers(before, path))
    .flatMap((path) => lossAt(comparison, path) ?? []);
  return losses.length > 0 ? [lossNote(before.language, losses)] : [];
}

function lossAt(comparison: Comparison, path: string): Loss | undefined {
  const { before, after, named } = comparison;
  const [group, id, ...rest] = path.split('.');
  const level = group === 'levels' && before.levels.find((each) => each.id === id);
  if (level) return lossInLevel(comparison, level, rest);
  const member = group === 'cast' && before.cast.find((each) => each.id === id);
  if (member) return lossOfMember(comparison, member, rest);
  const field = TEXTS.find((each) => each === path);
  const text = field && before[field];
  return text && after[field] !== text && !names(named, path) ? { sort: 'words', of: text } : undefined;
}

function lossInLevel(comparison: Comparison, level: Level, [part, ...rest]: string[]): Loss | undefined {
  const { before, after, lineage, named } = comparison;
  const heir = lineage.level(level.id);
  const path = `levels.${level.id}`;
  const of = before.levels.length > 1 ? String(before.levels.indexOf(level) + 1) : '';
  if (part === 'name') return heir ? undefined : { sort: 'words', of: level.name };
  // Some kinds lay a level out anew in place.
  const isLaidOut = names(named, 'layout') || names(named, `${path}.layout`);
  const kept = heir && !heir.isNew && !isLaidOut ? heir.level : undefined;
  const [actorId = '', ...setting] = rest;
  const lost = (sort: Loss['sort'], what = `${part}`): Loss => {
    if (heir) forget(after, `levels.${heir.level.id}.${what}`);
    return { sort, of };
  };
  if (part === 'tiles') {
    if (!kept) return lost('painting');
    const isIntact = level.tiles.every((row, at) => kept.tiles[at]?.startsWith(row));
    return isIntact || names(named, `${path}.tiles`) ? undefined : { sort: 'reshaped', of };
  }
  if (part === 'quota') {
    const isIntact = kept && (names(named, `${path}.quota`) || quotaOf(before, level) === quotaOf(after, kept));
    return isIntact ? undefined : { sort: 'quota', of };
  }
  if (part !== 'actors') return undefined;
  const [was, is] = [level, kept].map((each) => each?.actors.find(({ id }) => id === actorId));
  const own = `${path}.actors.${actorId}`;
  if (!was) {
    if (!kept) return heir && lost('placing', `actors.${actorId}`);
    // A newcomer has the id of one who was taken out, and is not the maker's.
    if (is && !named.some(({ what }) => isWithin(what, own))) forget(after, `levels.${kept.id}.actors.${actorId}`);
    return undefined;
  }
  if (isRemoved(named, `cast.${was.cast}`) || isRemoved(named, own)) return undefined;
  const isSetting = ComponentName.safeParse(setting[0]).success;
  const sort = isSetting ? 'one-actor' : 'placing';
  if (!is) return lost(sort, `actors.${actorId}`);
  // One who was singled out has taken their settings along.
  if (isSetting && is.cast !== was.cast) return undefined;
  if (!isSetting) {
    const isIntact = (is.x === was.x && is.y === was.y) || named.some(({ what }) => isWithin(what, own));
    return isIntact ? undefined : { sort, of };
  }
  const isAsked = [own, `cast.${was.cast}`].some((owner) => touches(named, owner, setting));
  return isAsked || holds(was.components, is.components, setting) ? undefined : lost(sort, [part, ...rest].join('.'));
}

function lossOfMember(comparison: Comparison, member: CastMember, setting: string[]): Loss | undefined {
  const { after, lineage, named } = comparison;
  const path = `cast.${member.id}`;
  const heir = lineage.member(member.id);
  const [part] = setting;
  const of = member.name;
  if (isRemoved(named, path)) return undefined;
  if (part === 'name') {
    const isAsked = names(named, path) || names(named, `${path}.name`);
    return heir?.name === of || isAsked ? undefined : { sort: 'words', of };
  }
  if (part === 'art') return member.art.own && !heir?.art.own ? { sort: 'picture', of } : undefined;
  // Who is cast, and how many of them, is among the changes that the maker is shown.
  if (part === undefined || part === 'count' || touches(named, path, setting)) return undefined;
  // A choice such as a way of moving is no single value, and whatever drops it forgets who made it.
  const isKept = ComponentName.safeParse(part).success
    ? holds(member.components, heir?.components, setting)
    : heir && isMakers(after, `cast.${heir.id}.${part}`);
  if (isKept) return undefined;
  // A dash that was taken away takes its speed with it.
  const isTakenAway = named.some(
    ({ what, to }) => to === 'off' && (isWithin(what, path) || (member.role === 'hero' && isWithin(what, 'abilities'))),
  );
  if (isTakenAway && heir && !(part in heir.components)) return undefined;
  if (heir) forget(after, [`cast.${heir.id}`, ...setting].join('.'));
  return { sort: 'numbers', of };
}

function names(named: readonly Change[], path: string): boolean {
  return named.some(({ what }) => what === path);
}

function isRemoved(named: readonly Change[], path: string): boolean {
  return named.some(({ what, to }) => what === path && to === null);
}

function touches(named: readonly Change[], owner: string, setting: string[]): boolean {
  return names(named, [owner, ...setting].join('.')) || names(named, `${owner}.${setting[0]}`);
}

/** A number may have passed to another component, as a speed does when a walker becomes a flier. */
function holds(
  before: Components | undefined,
  after: Components | undefined,
  [component = '', parameter]: string[],
): boolean {
  const [was, is] = [before ?? {}, after ?? {}] as Record<string, Record<string, unknown> | undefined>[];
  const old = was?.[component];
  if (!old) return true;
  if (parameter === undefined) return is?.[component] !== undefined;
  const heirs = is?.[component] ? [is[component]] : Object.values(is ?? {});
  return heirs.some((values) => isDeepStrictEqual(values?.[parameter], old[parameter]));
}

function quotaOf({ cast }: Game, level: Level): number | undefined {
  return placedActors(cast, level).find(({ components }) => components.exit)?.components.exit?.count;
}
