import type { Level } from '../../schema/game.ts';
import type { Note } from '../../schema/vocabulary.ts';
import type { ActionBrief } from '../action/brief.ts';
import type { Plan } from '../action/style.ts';
import { refit } from './armoury.ts';
import { GLOOM, KEEP } from './cast.ts';
import { type Counts, usualInvaders, wavesOf } from './raids.ts';
import { deal, releasedIn } from './stock.ts';
import { REMARKS } from './texts.ts';

/** Counts that nobody chose follow the number of waves. */
function pacedCounts(plan: Plan, level: Level, index: number): Counts {
  const counts = releasedIn(level);
  const dealt = Math.max(0, ...level.actors.map(({ components }) => components?.raid?.wave ?? 0));
  if (dealt === 0 || dealt === wavesOf(plan)) return counts;
  const factor = usualInvaders(plan, index) / usualInvaders(plan, index, dealt);
  for (const [id, count] of counts) {
    if (plan.setBy?.[`cast.${id}.count`] !== 'maker') counts.set(id, Math.ceil(count * factor));
  }
  return counts;
}

function seatFriend({ cast }: Plan, level: Level): void {
  const keep = level.actors.find((actor) => actor.cast === KEEP);
  const seated = level.actors.find((actor) => actor.cast === 'friend');
  if (!keep || !cast.some(({ id }) => id === 'friend')) level.actors = level.actors.filter((actor) => actor !== seated);
  else if (seated) Object.assign(seated, { x: keep.x, y: keep.y });
  else level.actors.push({ id: 'friend', cast: 'friend', x: keep.x, y: keep.y });
}

export function finish(plan: Plan): void {
  for (const { components } of [...plan.cast, ...plan.levels.flatMap(({ actors }) => actors)]) refit(components);
  for (const [index, level] of plan.levels.entries()) {
    seatFriend(plan, level);
    deal(plan, index, pacedCounts(plan, level, index));
  }
}

export function remarks({ language, levels }: Plan, asked?: ActionBrief): Note[] {
  const { gloom, towers, counted } = REMARKS[language];
  const notes: Note[] = [];
  if (levels.some((level) => releasedIn(level).has(GLOOM))) notes.push({ code: 'stand-in', ...gloom });
  if (asked?.towers?.length === 0) notes.push({ code: 'unsupported', ...towers });
  for (const { name, count } of asked?.towers ?? [])
    if (count !== undefined) notes.push({ code: 'unsupported', about: `${count} ${name}`, message: counted(name) });
  return notes;
}
