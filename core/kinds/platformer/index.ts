import type { Random } from '../../../assets-gen/random.ts';
import { placedActors } from '../../assemble/cast.ts';
import { limitedNote } from '../../limited-note.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Game, Level, Rule } from '../../schema/game.ts';
import type { CompleteBrief } from '../../theme/complete.ts';
import type { Design, Kind } from '../kind.ts';
import { castOf } from './cast.ts';
import { planLevels } from './layout.ts';
import { buildLevel } from './level.ts';
import { shareOf } from './populate.ts';
import { explore } from './reach.ts';

const USUAL_LEVELS = 3;

const RULES: Rule[] = [
  { when: 'exit-reached', every: 1, action: 'win-level' },
  { when: 'hero-fell', every: 1, action: 'lose-heart' },
  { when: 'hero-defeated', every: 1, action: 'lose-life' },
  { when: 'collected', every: 20, action: 'gain-heart' },
];

function design(brief: CompleteBrief, difficulty: number, random: Random): Design {
  const cast = castOf(brief, difficulty);
  const wishes: Partial<Record<string, Wish[]>> = {
    enemy: brief.enemies,
    pickup: brief.pickups,
    hazard: brief.hazards,
  };
  const wanted = cast.map((member) => {
    const place = cast.filter(({ role }) => role === member.role).indexOf(member);
    return { member, count: wishes[member.role]?.[place]?.count };
  });
  const plans = planLevels(brief.levels ?? USUAL_LEVELS, random.fork('plan'));
  const levels = plans.map((plan, index) => {
    const demands = wanted.map(({ member, count }) => ({ member, count: shareOf(count, index, plans.length) }));
    const order = { index, last: index === plans.length - 1, plan, difficulty, cast, demands };
    return { ...buildLevel(order, random.fork(`level-${index}`)), name: brief.levelNames[index] ?? '' };
  });
  const actors = levels.flatMap((level) => level.actors);
  const notes = wanted.flatMap(({ member, count }) => {
    const placed = actors.filter((actor) => actor.cast === member.id).length;
    return count !== undefined && placed !== count ? limitedNote(brief.language, member.name, count, placed) : [];
  });
  return { goal: brief.friend ? 'rescue' : 'exit', cast, levels, rules: RULES, notes };
}

function check(game: Game, level: Level): ReturnType<Kind['check']> {
  const reach = explore(level.tiles, placedActors(game.cast, level));
  if (!reach) return [{ code: 'hero-cannot-move', hint: 'Give the hero the run and jump components.' }];
  if (!reach.finishable) {
    return [{ code: 'exit-unreachable', hint: 'The hero cannot get to an exit. Narrow a gap or lower a wall.' }];
  }
  if (reach.deadEnd === undefined) return [];
  const where = `column ${reach.deadEnd % reach.width}, row ${Math.floor(reach.deadEnd / reach.width)}`;
  return [{ code: 'dead-end', hint: `The hero can get stuck at ${where}. Add a way out.` }];
}

function guide(game: Game, level: Level): number[] {
  return explore(level.tiles, placedActors(game.cast, level))?.ticksToExit ?? [];
}

export const platformer: Kind = { design, check, guide };
