import type { Random } from '../../../assets-gen/random.ts';
import { placedActors } from '../../assemble/cast.ts';
import { limitedNote } from '../../limited-note.ts';
import type { Edit } from '../../schema/edit.ts';
import type { Game, Level } from '../../schema/game.ts';
import type { Note } from '../../schema/vocabulary.ts';
import type { Design, Kind, Problem } from '../kind.ts';
import type { FarmBrief } from './brief.ts';
import { farmerOf, fixturesOf, homesteadOf, memberOf, termsAt } from './cast.ts';
import { EASEL } from './easel.ts';
import { cellsOf, coveredBy, neighbours, stepsFromHero } from './grid.ts';
import { layOutLand } from './land.ts';
import { noLivesNote, noRoomNote, notOnFarmNote } from './notes.ts';
import { reconcile, retell, revise } from './revise.ts';
import { stock, usualCount } from './stock.ts';
import { tell } from './tell.ts';
import { FARM_TEXTS } from './texts.ts';
import { type FarmRole, fillFarm } from './theme.ts';
import { usual } from './usual.ts';

const ROLES: readonly FarmRole[] = ['crop', 'animal', 'enemy'];
const GOAL_KEPT = 0.7;

function design(brief: FarmBrief, seed: number, difficulty: number, random: Random): Design {
  const { language, levels: seasons, coins: goalCoins = termsAt(difficulty).goalCoins } = brief;
  const { look, land, hero, wishes } = fillFarm(brief, random.fork('theme'));
  const stocked = ROLES.flatMap((role) =>
    wishes[role].map((wish, index) => ({ wish, member: memberOf(role, index + 1, wish, difficulty) })),
  );
  const cast = [
    farmerOf(hero, difficulty, brief.abilities?.sword === true),
    ...stocked.map(({ member }) => member),
    homesteadOf({ seasons, goalCoins }, look.place === 'desert'),
    ...fixturesOf(language),
  ];
  const ground = layOutLand(land, random.fork('land'));
  const level: Level = { id: 'level-1', name: '', idea: land, light: ['day', 'day'], hints: [], ...ground };
  // One of each comes first, so that a great flock cannot crowd the others out.
  for (const { member } of stocked) stock(level, cast, member, 1);
  const notes = stocked.flatMap(({ wish: { name, count }, member }): Note[] => {
    const placed = stock(level, cast, member, count ?? usualCount(member));
    if (placed === 0) return [noRoomNote(language, name)];
    return count === undefined || count === placed ? [] : [limitedNote(language, name, count, placed)];
  });
  const strangers = Object.entries(brief.abilities ?? {}).filter(([ability, has]) => has && ability !== 'sword');
  notes.push(...strangers.map(([ability]) => notOnFarmNote(language, ability)));
  if (brief.lives) notes.push(noLivesNote(language));
  return {
    ...tell({ cast, look, language, seed }),
    look,
    goal: 'earn',
    lives: null,
    cast,
    levels: [level],
    rules: [{ when: 'goal-reached', every: 1, action: 'win-level' }],
    notes,
    chosen: brief.coins === undefined ? [] : ['cast.house.ledger.goalCoins'],
  };
}

function check(game: Game, level: Level): Problem[] {
  const actors = placedActors(game.cast, level);
  if (!actors.some(({ components }) => components.crop)) return [{ code: 'no-crop', hint: 'A farm needs a crop.' }];
  if (actors.filter(({ components }) => components.ledger).length !== 1) {
    return [{ code: 'no-house', hint: 'Place the farmhouse exactly once.' }];
  }
  const steps = stepsFromHero(level.tiles, actors);
  const isReached = (cell: { x: number; y: number }): boolean => steps(cell) !== undefined;
  const cutOff = ['shop', 'sale', 'bench', 'sleep'].find(
    (wanted) =>
      !actors.some(
        (actor) => actor.components.station?.offers === wanted && coveredBy(actor).flatMap(neighbours).some(isReached),
      ),
  );
  if (cutOff) return [{ code: 'cut-off', hint: `Clear a way to the place for "${cutOff}".` }];
  return cellsOf(level.tiles, ',').some(isReached) ? [] : [{ code: 'cut-off', hint: 'Clear a way to the field.' }];
}

/** Nothing on a farm can stop its farmer, so a bot that gives up was asked for too much. */
function mend(): Edit[][] {
  return [[{ op: 'scale', cast: 'house', component: 'ledger', parameter: 'goalCoins', factor: GOAL_KEPT }]];
}

export const farm: Kind<FarmBrief> = {
  scenery: 'farm',
  texts: FARM_TEXTS,
  easel: EASEL,
  design,
  check,
  mend,
  revise,
  reconcile,
  retell,
  usual,
  repair: () => 0,
  guide: () => [],
};
