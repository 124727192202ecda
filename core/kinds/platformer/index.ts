import type { Random } from '../../../assets-gen/random.ts';
import { placedActors } from '../../assemble/cast.ts';
import { shareOf } from '../../assemble/roster.ts';
import { limitedNote } from '../../limited-note.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Game, Level, Rule } from '../../schema/game.ts';
import { completeBrief } from '../../theme/complete.ts';
import { levelName } from '../../theme/level-names.ts';
import type { Design, Kind, Problem } from '../kind.ts';
import { retell } from '../revise/retell.ts';
import type { PlatformerBrief } from './brief.ts';
import { planCampaign, teachOnce } from './campaign.ts';
import { castOf } from './cast.ts';
import { checkRoute } from './check.ts';
import { EASEL } from './easel.ts';
import { writeGuide } from './guide.ts';
import { missingIdeaNotes } from './idea-names.ts';
import { buildLevel, needsPonds } from './level.ts';
import { mend } from './mend.ts';
import { Reach } from './reach.ts';
import { reconcile, revise } from './revise/index.ts';
import { repair } from './revise/repair.ts';
import { settle } from './settle.ts';
import { usual } from './usual.ts';

const RULES: Rule[] = [
  { when: 'exit-reached', every: 1, action: 'win-level' },
  { when: 'hero-fell', every: 1, action: 'lose-heart' },
  { when: 'hero-defeated', every: 1, action: 'lose-life' },
  { when: 'collected', every: 20, action: 'gain-heart' },
];

const USUAL_LIVES = 3;

function design(asked: PlatformerBrief, _seed: number, difficulty: number, random: Random): Design {
  const { brief, goal, abilities, notes } = settle(completeBrief(asked, random.fork('theme')));
  const cast = castOf(brief, abilities, difficulty, random.fork('cast'));
  const wishes: Partial<Record<string, Wish[]>> = {
    enemy: brief.enemies,
    pickup: brief.pickups,
    hazard: brief.hazards,
  };
  const wanted = cast.map((member) => {
    const place = cast.filter(({ role }) => role === member.role).indexOf(member);
    return { member, count: wishes[member.role]?.[place]?.count };
  });
  const hasBoss = cast.some(({ role }) => role === 'boss');
  const ponds = needsPonds(cast, brief.place, brief.ideas?.water === false);
  const plans = planCampaign(brief, abilities, random.fork('plan'));
  const levels = plans.map((plan, index) => {
    const last = index === plans.length - 1;
    const siege = goal === 'survive' ? 'siege' : undefined;
    const demands = wanted.map(({ member, count }) => ({ member, count: shareOf(count, index, plans.length) }));
    const order = {
      ...plan,
      index,
      last,
      goal,
      everyOne: brief.everyOne ?? false,
      difficulty,
      cast,
      demands,
      ponds,
      keeper: last && hasBoss ? 'boss' : siege,
    } as const;
    const level = buildLevel(order, random.fork(`level-${index}`));
    return { ...level, name: levelName(brief, order.keeper === 'boss' ? 'boss' : level.idea, index) };
  });
  const actors = levels.flatMap((level) => level.actors);
  for (const { member, count } of wanted) {
    const placed = actors.filter((actor) => actor.cast === member.id).length;
    if (count !== undefined && placed !== count) notes.push(limitedNote(brief.language, member.name, count, placed));
  }
  const built = plans.filter((_, index) => levels[index]?.idea !== 'plain');
  notes.push(
    ...missingIdeaNotes(
      brief,
      built.flatMap(({ ideas }) => ideas),
    ),
  );
  const { title, story, ending, place, season, palette, lives = USUAL_LIVES } = brief;
  const look = { place, season, palette };
  const chosen = choicesIn(asked);
  return { title, story, ending, look, goal, lives, cast, levels: teachOnce(levels), rules: RULES, notes, chosen };
}

/** Levels that are added or laid out later need to know of these. */
function choicesIn({ feel, ideas = {} }: PlatformerBrief): string[] {
  const paths = Object.entries(ideas).map(([idea, has]) => (has ? `ideas.${idea}` : `ideas.${idea}.refused`));
  return feel ? [...paths, 'feel'] : paths;
}

function check(game: Game, level: Level): Problem[] {
  const actors = placedActors(game.cast, level);
  const reach = Reach.of(level.tiles, actors);
  if (!reach) return [{ code: 'hero-cannot-move', hint: 'Give the hero the run and jump components.' }];
  const problem = checkRoute(reach, actors);
  return problem ? [problem] : [];
}

function guide(game: Game, level: Level): number[] {
  const actors = placedActors(game.cast, level);
  const reach = Reach.of(level.tiles, actors);
  return reach ? writeGuide(reach, actors) : [];
}

export const platformer: Kind<PlatformerBrief> = {
  scenery: 'side',
  easel: EASEL,
  design,
  check,
  mend,
  revise,
  reconcile,
  retell,
  usual,
  repair,
  guide,
};
