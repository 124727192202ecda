import { TILE } from '../../../../assets-gen/look.ts';
import type { Game, Level } from '../../../schema/game.ts';
import { Ability } from '../../../schema/vocabulary.ts';
import { heroAbilities } from '../../../summary.ts';
import { teachOnce } from '../campaign.ts';
import { cellOf } from '../course.ts';
import type { Spot } from '../sketch.ts';

const TAUGHT = ['move', 'jump', ...Ability.options, 'climb', 'swim', 'key', 'switch', 'boss', 'survive'] as const;
type Teach = (typeof TAUGHT)[number];

const OVERHEAD = 4 * TILE;
const SPACING = 7 * TILE;
/** From an arena's middle back to where its porch ends. */
const PORCH = 14 * TILE;

/** Takes away hints for what is gone, and adds one for what is new or has lost the level that taught it. */
export function reteach(game: Game, before: Game): void {
  const isTaught = ({ levels }: Game, wanted: Teach): boolean =>
    levels.some(({ hints }) => hints.some(({ teach }) => teach === wanted));
  for (const teach of TAUGHT) {
    const level = game.levels.find((each) => spotFor(game, each, teach));
    if (!level) {
      for (const each of game.levels) each.hints = each.hints.filter((hint) => hint.teach !== teach);
      continue;
    }
    if (isTaught(game, teach)) continue;
    const isDue = isTaught(before, teach) || !before.levels.some((each) => spotFor(before, each, teach));
    const spot = isDue && spotFor(game, level, teach);
    if (spot) level.hints.push({ teach, ...spot });
  }
  game.levels = teachOnce(game.levels);
}

/** Where a level would teach this, if it has any call to. */
function spotFor(game: Game, level: Level, teach: Teach): Spot | undefined {
  const ability = Ability.safeParse(teach).data;
  if (ability && !heroAbilities(game).includes(ability)) return undefined;
  const over = (id: string, back = 0): Spot | undefined => {
    const [first] = level.actors.filter(({ cast }) => cast.startsWith(id)).sort((a, b) => a.x - b.x);
    return first && overGround(level, first.x - back);
  };
  const overTile = (tile: string): Spot | undefined => {
    const columns = level.tiles.map((row) => row.indexOf(tile)).filter((column) => column >= 0);
    return columns.length > 0 ? overGround(level, (Math.min(...columns) - 2) * TILE) : undefined;
  };
  switch (teach) {
    case 'stomp':
      return over('enemy-');
    case 'key':
    case 'switch':
      return over(teach);
    case 'boss':
      return over('boss', PORCH);
    case 'survive':
      return over('siege', PORCH);
    case 'climb':
      return overTile('H');
    case 'swim':
      return overTile('~');
    default: {
      let x = over('hero')?.x ?? 0;
      while (level.hints.some((hint) => Math.abs(hint.x - x) < SPACING)) x += TILE;
      return overGround(level, x);
    }
  }
}

function overGround({ tiles }: Level, x: number): Spot {
  const surface = (column: number): number => tiles.findLastIndex((row) => row[column] === '.') + 1;
  let column = cellOf(x);
  while (column > 0 && surface(column) % tiles.length === 0) column--;
  return { x, y: surface(column) * TILE - OVERHEAD };
}
