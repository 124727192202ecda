import type { Random } from '../../../assets-gen/random.ts';
import { bossOf } from '../../assemble/roles.ts';
import { limitedNote } from '../../limited-note.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { CastMember } from '../../schema/game.ts';
import type { Note } from '../../schema/vocabulary.ts';
import { countCast } from '../../summary.ts';
import { fillCast } from '../../theme/cast.ts';
import { fillLook } from '../../theme/look.ts';
import type { Teller } from '../../theme/teller.ts';
import type { Design } from '../kind.ts';
import { byRole } from '../revise/fixtures.ts';
import type { ActionBrief } from './brief.ts';
import { captainsOf, HERO_SHOT, heroOf, namedShot } from './cast.ts';
import { notInThisKindNote, tooManyLevelsNote } from './notes.ts';
import { settleAbilities, settleGoal } from './settle.ts';
import { stockGame } from './stock.ts';
import type { ActionStyle, NamedRole, Plan } from './style.ts';
import { towersOf } from './towers.ts';

export function design(
  style: ActionStyle,
  teller: Teller,
  asked: ActionBrief,
  seed: number,
  difficulty: number,
  random: Random,
): Design {
  const theme = random.fork('theme');
  const brief = style.suggest?.(asked, theme.fork('kind')) ?? asked;
  const { language, everyOne, form = style.forms[0], lives = style.lives } = brief;
  const look = fillLook(brief, theme.fork('look'));
  const filled = fillCast(brief, look, theme.fork('cast'));
  const { enemies, pickups, hazards, friend } = filled;
  const boss = bossOf({ ...brief, enemies });
  const total = Math.min(brief.levels ?? style.levels.usual, style.levels.most);

  const numbered = (role: NamedRole, wishes: readonly Wish[], stem: string = role): [CastMember, Wish][] =>
    wishes.map((wish, index) => [style.member(role, `${stem}-${index + 1}`, wish, difficulty), wish]);
  const crowd = [...numbered('enemy', enemies), ...numbered('pickup', pickups), ...numbered('hazard', hazards)];
  const named = [
    ...crowd.map(([member]) => member),
    ...(boss ? [style.member('boss', 'boss', boss, difficulty)] : []),
    ...(boss && style.bosses === 'each' ? numbered('boss', captainsOf(enemies, total, language), 'captain') : []).map(
      ([member]) => member,
    ),
    ...(style.armoury?.muster({ ...brief, ...filled }, look) ?? []),
    ...(friend ? [style.member('friend', 'friend', friend, difficulty)] : []),
  ];
  const { goal, notes: goalNotes } = settleGoal(style, brief, (role) => named.some((member) => member.role === role));
  const wanted = {
    ...(brief.shot && style.abilities.shoot && !style.shotIsBall && { shoot: true }),
    ...brief.abilities,
  };
  const { abilities, notes: abilityNotes } = settleAbilities(style, filled.hero, named, wanted, language);
  const fixtures = style
    .fixtures(difficulty)
    .map((fixture) => (fixture.id === HERO_SHOT && brief.shot ? namedShot(fixture, brief.shot) : fixture));
  const cast = [heroOf(style, filled.hero, abilities, difficulty), ...byRole(named), ...fixtures];

  const terms = { look, goal, ...(everyOne && { everyOne }), ...(form && { form }) };
  const plan: Plan = { seed, language, difficulty, ...terms, cast, levels: [] };
  style.tailor?.(plan, brief);
  plan.levels = Array.from({ length: total }, (_, index) =>
    style.layOut(plan, index, total, random.fork(`level-${index}`)),
  );
  for (const [member, { count }] of crowd) stockGame(style, plan, member, count, random.fork('stock'));
  style.finish(plan);

  const counts = countCast(plan);
  const notes: Note[] = [
    ...goalNotes,
    ...abilityNotes,
    ...(style.remarks?.(plan, asked) ?? []),
    ...(brief.levels && brief.levels > total ? [tooManyLevelsNote(language, brief.levels, total)] : []),
    ...[brief.friend && 'friend', brief.boss && 'boss'].flatMap((id) => {
      const unmet = named.find((member) => member.id === id && !counts.has(id));
      return unmet ? notInThisKindNote(language, unmet.name) : [];
    }),
    ...crowd.flatMap(([{ id, name }, { count }]) =>
      count === undefined || count === counts.get(id) ? [] : limitedNote(language, name, count, counts.get(id) ?? 0),
    ),
  ];
  // The king of the enemies, whom nobody asked for, is left as a surprise.
  const scene = {
    ...look,
    ...filled,
    language,
    goal,
    form,
    towers: towersOf(plan),
    boss: brief.boss || goal === 'boss' ? boss : undefined,
  };
  return {
    title: teller.title(scene, theme.fork('title')),
    story: teller.story(scene, theme.fork('story')),
    ending: teller.ending(scene, theme.fork('ending')),
    ...terms,
    lives,
    cast: plan.cast,
    levels: plan.levels,
    rules: style.rules,
    notes,
  };
}
