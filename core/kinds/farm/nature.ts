import type { PlantForm } from '../../../assets-gen/farm/types.ts';
import { findThing } from '../../../assets-gen/sprites/catalogue.ts';
import type { Components } from '../../schema/components.ts';

export const ids = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

const FORMS: [PlantForm, ReadonlySet<string>][] = [
  [
    'root',
    ids('carrot potato sweet-potato turnip radish beetroot onion garlic ginger peanut leek mushroom cassava parsnip'),
  ],
  [
    'leafy',
    ids(
      'artichoke kale water-spinach celery zucchini cabbage lettuce spinach broccoli cauliflower pumpkin watermelon melon pineapple cucumber cactus',
    ),
  ],
  [
    'stalk',
    ids(
      'corn wheat rice rice-plant asparagus lavender marigold bamboo sugarcane sunflower tulip rose daisy flower lotus hibiscus pea bean green-bean',
    ),
  ],
  [
    'tree',
    ids(`apple green-apple pear peach plum cherry orange lemon lime mango banana coconut avocado durian olive chestnut
      acorn kiwi papaya jackfruit lychee pomegranate longan rambutan mangosteen starfruit grapefruit apricot fig guava almond walnut`),
  ],
];

const POULTRY = ids('chicken hen rooster chick duck duckling goose turkey quail');
const HUNTERS = ids('fox wolf coyote weasel raccoon snake eagle hawk tiger lion leopard crocodile');
const SEED_EATERS = ids('mouse rat hamster squirrel chipmunk ant');

const GIFTS: [string, ReadonlySet<string>][] = [
  ['milk', ids('cow ox buffalo goat camel horse donkey yak')],
  ['wool', ids('sheep lamb ram llama rabbit mammoth')],
  ['honey', ids('bee bear')],
  ['truffle', ids('pig boar')],
  ['egg', new Set([...POULTRY, ...ids('ostrich penguin turtle dragon dinosaur t-rex peacock flamingo swan')])],
];

/** The picture and the price of what animals give, and of what is caught or found. */
export const GOODS: Record<string, [picture: string, price: number]> = {
  egg: ['egg', 10],
  milk: ['milk', 22],
  wool: ['yarn', 26],
  honey: ['honey', 20],
  truffle: ['mushroom', 24],
  present: ['present', 18],
  gem: ['gem', 30],
};

export function formOf(picture: string): PlantForm {
  return FORMS.find(([, members]) => members.has(picture))?.[0] ?? 'bush';
}

/** An animal with no produce of its own brings a present that it has found. */
export function keepingOf(picture: string): NonNullable<Components['livestock']> {
  const own = GIFTS.find(([, givers]) => givers.has(picture))?.[0];
  return { gives: own ?? (findThing(picture)?.motion === 'flap' ? 'egg' : 'present'), poultry: POULTRY.has(picture) };
}

export function habitsOf(picture: string): Omit<NonNullable<Components['pest']>, 'speed'> {
  const thing = findThing(picture);
  const flies = thing?.motion === 'flap' || thing?.motion === 'float';
  if (HUNTERS.has(picture)) return { wants: 'poultry', flies };
  return { wants: thing?.motion === 'flap' || SEED_EATERS.has(picture) ? 'seed' : 'crop', flies };
}
