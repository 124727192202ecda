import { z } from 'zod';
import { ComponentName, type Components } from '../../../schema/components.ts';
import type { Game } from '../../../schema/game.ts';
import { Id, type Part, Role } from '../../../schema/vocabulary.ts';
import type { Cue, CueEntry } from '../cue.ts';

/** What can be said of something: "faster", "more often", "wider", "longer", "higher", "more" and so on. */
export const Aspect = z.enum(['speed', 'rate', 'size', 'length', 'height', 'count', 'power', 'health', 'price']);
export type Aspect = z.infer<typeof Aspect>;

/** A parameter's value, by which some members of a role are told from the others. */
export const Having = z.strictObject({
  component: ComponentName,
  parameter: z.string(),
  value: z.union([z.string(), z.boolean(), z.number()]),
});
export type Having = z.infer<typeof Having>;

type Path = { [Name in ComponentName]: `${Name}.${keyof NonNullable<Components[Name]> & string}` }[ComponentName];

/** A parameter, which after a minus moves the other way and after `hero` is theirs alone, or how many sorts their role has. */
export type Lever = `${'' | '-' | 'hero.'}${Path}` | 'sorts';
/** `any` serves whatever has no lever of its own. */
export type Knobs = Partial<Record<Aspect | 'any', Lever>>;

/** Some members of a role, such as the towers that slow. */
export const Sort = Having.extend({
  role: Role.exclude(['hero', 'fixture']),
  /** The picture of a newcomer who is asked for by this sort alone. */
  example: Id.optional(),
  /** What they become when the sort is refused. Without it, they go. */
  otherwise: Having.shape.value.optional(),
});
export type Sort = z.infer<typeof Sort>;

/** What the players of one kind say, and what it moves. */
export interface KindTweaks {
  /** Things that are not of the cast: the ball, the gold, the road. */
  topics: Record<string, Knobs>;
  /** What the kind keeps elsewhere than others do. `game` is for words that name nobody. */
  roles: Partial<Record<Part | 'game', Knobs>>;
  /** Where a game holds a topic above its parameter's own limit. */
  least?: Record<string, (game: Game) => number>;
  cues: readonly CueEntry[];
}

export function parameterAt(path: string): Omit<Having, 'value'> {
  const [component, parameter = ''] = path.replace(/^(-|hero\.)/, '').split('.');
  return { component: ComponentName.parse(component), parameter };
}

/** `besides` is what the words mean when nothing is asked of the topic's numbers. */
export function topic(name: string, en: string, vi: string, besides: Cue = { is: 'topic' }): CueEntry {
  return { cue: { ...besides, topic: name }, en, vi };
}

export function sortOf(role: Sort['role'], path: Path, value: Having['value'], rest?: Partial<Sort>): Sort {
  return { role, ...parameterAt(path), value, ...rest };
}

/** Words that name a sort by themselves: "traffic". */
export function named(sort: Sort, en: string, vi: string): CueEntry {
  return { cue: { is: 'noun', role: sort.role, sort }, en, vi };
}

/** Words that are said of someone: "armoured", "run away". */
export function described(sort: Sort, en: string, vi: string): CueEntry {
  return { cue: { is: 'trait', sort }, en, vi };
}
