import type { Random } from '../../../assets-gen/random.ts';
import { tailSortOf } from '../../../assets-gen/tails/tails.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Place } from '../../schema/vocabulary.ts';
import { HABITATS } from '../../theme/habitats.ts';
import { fillLook } from '../../theme/look.ts';
import type { ActionBrief } from '../action/brief.ts';
import type { ActionStyle, Plan } from '../action/style.ts';
import { freeWish, freeWishes, withFewExtras } from '../arcade/suggest.ts';
import { GRID_STYLE } from '../grid/cast.ts';
import { check, mend } from '../grid/check.ts';
import { gridEasel } from '../grid/easel.ts';
import { fixtures, fleeingSpeed, hero, member } from './cast.ts';
import { finish } from './finish.ts';
import { layOut } from './layout.ts';
import { sprites } from './sprites.ts';
import { stock, usualCount } from './stock.ts';
import { TEXTS } from './texts.ts';

const FAVOURITES: Record<string, string> = { snake: 'apple', worm: 'apple', caterpillar: 'leaf', dachshund: 'sausage' };

/** For a snake or a train that nobody placed: bright, open ground. */
const FIELDS: readonly Place[] = ['meadow', 'beach', 'desert'];

const isCarrier = ({ art }: Wish): boolean => tailSortOf(art) === 'carriages';

function suggest(brief: ActionBrief, random: Random): ActionBrief {
  const eater = brief.hero ?? freeWishes(brief, ['snake', 'caterpillar'])[0];
  const carries = eater !== undefined && isCarrier(eater);
  const isCommon = eater?.art.id === 'snake' || carries;
  const isHomeless = isCommon && !brief.pickups?.some(({ art }) => HABITATS.has(art.id));
  return {
    ...withFewExtras(brief),
    hero: eater,
    place:
      brief.place ??
      (isHomeless ? random.pick(FIELDS) : fillLook({ ...brief, hero: isCommon ? undefined : eater }, random).place),
    pickups: brief.pickups ?? freeWish(brief, carries ? 'tourist' : FAVOURITES[eater?.art.id ?? '']),
    enemies: brief.enemies ?? [],
  };
}

function tailor({ cast, difficulty }: Plan, brief: ActionBrief): void {
  // Passengers wait to be picked up.
  const usual = cast.some((member) => member.role === 'hero' && isCarrier(member)) ? false : undefined;
  const moves = brief.foodMoves ?? usual;
  if (moves === undefined) return;
  for (const { role, components } of cast) {
    if (role === 'pickup' && components.morsel) components.morsel.speed = moves ? fleeingSpeed(difficulty) : 0;
  }
}

export const SNAKE_STYLE: ActionStyle = {
  ...GRID_STYLE,
  texts: TEXTS,
  pictures: ['hazard-mark', 'hero-halo', 'heading-mark', 'look-here'],
  sprites,
  goals: ['collect', 'rescue', 'clear', 'score', 'exit'],
  levels: { usual: 5, most: 12 },
  suggest,
  tailor,
  hero,
  member,
  fixtures,
  layOut,
  usualCount,
  stock,
  finish,
  easel: gridEasel(fixtures, () => 'wormhole'),
  check,
  mend,
};
