import { placedActors } from '../assemble/cast.ts';
import { shownName } from '../edit/shown-name.ts';
import { isOneByOne } from '../edit/single-out.ts';
import { isSingledOut } from '../edit/singled.ts';
import { isOfWorld } from '../schema/catalogue/world.ts';
import type { ComponentName } from '../schema/components.ts';
import type { CastMember, Game } from '../schema/game.ts';
import type { Language } from '../schema/vocabulary.ts';
import { countCast, type Portrait } from '../summary.ts';
import { type Control, controlsOf } from './controls.ts';
import { shownParameters } from './shown.ts';
import { isUnseen, keepersOf, type Subject, subjectOf, type Target } from './subject.ts';

export interface Placing {
  /** Counted from 0. */
  level: number;
  actor: string;
  /** Its feet, in level pixels. */
  x: number;
  y: number;
}

export interface Inspected extends Portrait {
  /** How many like it the game holds. */
  count: number;
  /** Those of them that can be chosen one by one, in the order that they are met. Waves and hordes have none. */
  placings: Placing[];
}

/** One that was singled out comes with its place, since to choose it is not to choose its sort. */
export type Offered = Portrait & { only?: Placing };

export interface Inspection {
  /** Everyone and everything that can be chosen. */
  cast: Offered[];
  /** Null for the level itself. */
  subject: Inspected | null;
  levelName: string;
  controls: Control[];
}

/** Parts of the level are named in `language`, and the cast as the game names them. */
export function inspect(game: Game, target: Target, language: Language): Inspection {
  const subject = subjectOf(game, target);
  const counts = countCast(game);
  const portrait = (member: CastMember): Portrait => ({
    id: member.id,
    role: member.role,
    name: shownName(member, language),
    art: member.art,
  });
  const isOffered = (member: CastMember): boolean =>
    member.role !== 'fixture' ||
    (!isUnseen(member) &&
      (Object.keys(member.components) as ComponentName[]).some(
        (name) => !isOfWorld(name) && shownParameters(name).length > 0,
      ));
  return {
    cast: game.cast.filter(isOffered).map((member) => ({
      ...portrait(member),
      ...(isSingledOut(game, member.id) && { only: placingsOf(game, { member, kin: [member] })[0] }),
    })),
    levelName: (game.levels[target.level] ?? game.levels[0])?.name ?? '',
    controls: controlsFor(game, subject),
    subject: subject
      ? {
          ...portrait(facing(subject)),
          count:
            subject.member.role === 'hero' || subject.member.components.goods || subject.member.components.ball
              ? 1
              : subject.kin.reduce((sum, { id }) => sum + (counts.get(id) ?? 0), 0),
          placings: placingsOf(game, subject),
        }
      : null,
  };
}

export function controlsFor(game: Game, subject: Subject | undefined): Control[] {
  if (!subject) {
    const controls = keepersOf(game).flatMap((keeper) => controlsOf(game, keeper, keeper.components));
    return controls.filter(({ key }) => isOfWorld(key.split('.')[0] ?? ''));
  }
  const member = facing(subject);
  const level = game.levels.find(({ id }) => id === subject.spot?.level);
  const placed = level && placedActors(game.cast, level).find(({ id }) => id === subject.spot?.actor);
  return controlsOf(game, member, placed && !subject.all ? placed.components : member.components);
}

/** Who stands for those that are meant. */
export function facing({ member, kin, all }: Subject): CastMember {
  return all ? (kin[0] ?? member) : member;
}

function placingsOf(game: Game, { member, kin }: Pick<Subject, 'member' | 'kin'>): Placing[] {
  if (member.role === 'hero' || !isOneByOne(game, member)) return [];
  return game.levels.flatMap(({ actors }, level) =>
    actors
      .filter(({ cast }) => kin.some(({ id }) => id === cast))
      .map(({ id, x, y }) => ({ level, actor: id, x, y }))
      .sort((a, b) => a.x - b.x || a.y - b.y),
  );
}
