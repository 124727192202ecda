import type { Place } from '../schema/vocabulary.ts';

/** Ids of the things that belong in a place. */
interface Locals {
  heroes: readonly string[];
  walkers: readonly string[];
  hoppers: readonly string[];
  fliers: readonly string[];
  pickups: readonly string[];
  hazards: readonly string[];
}

function locals(
  heroes: string,
  walkers: string,
  hoppers: string,
  fliers: string,
  pickups: string,
  hazards = 'spikes',
): Locals {
  const ids = (list: string): string[] => list.split(' ').filter((id) => id !== '');
  return {
    heroes: ids(heroes),
    walkers: ids(walkers),
    hoppers: ids(hoppers),
    fliers: ids(fliers),
    pickups: ids(pickups),
    hazards: ids(hazards),
  };
}

export const LOCALS: Record<Place, Locals> = {
  meadow: locals(
    'rabbit dog pig sheep',
    'snail ladybug caterpillar',
    'grasshopper frog',
    'bee crow',
    'strawberry apple carrot',
  ),
  forest: locals(
    'fox hedgehog squirrel bear',
    'boar beetle walking-mushroom',
    'frog',
    'owl bee',
    'apple blueberry chestnut',
  ),
  jungle: locals(
    'monkey tiger explorer',
    'snake crocodile spider',
    'frog',
    'mosquito parrot',
    'banana mango pineapple',
  ),
  desert: locals('camel cowboy explorer', 'scorpion snake mummy', 'grasshopper', 'vulture', 'gem coin', 'cactus'),
  beach: locals('turtle pirate dog', 'crab lobster', '', 'seagull pelican', 'shell coconut ice-cream'),
  underwater: locals('mermaid turtle diver', 'crab lobster', '', 'jellyfish pufferfish shark', 'shell gem'),
  mountain: locals('goat llama panda', 'wolf ram yeti', 'rabbit', 'eagle crow', 'gem blueberry'),
  cave: locals('miner dwarf mouse', 'spider slime rat', 'frog', 'bat', 'gem'),
  volcano: locals('t-rex knight wizard', 'lava-monster lizard golem', '', 'flame-spirit imp bat', 'gem coin', 'flame'),
  castle: locals('knight princess wizard', 'skeleton goblin rat', 'mimic', 'bat ghost gargoyle', 'coin gem key'),
  graveyard: locals('witch black-cat girl', 'zombie skeleton', 'jack-o-lantern', 'ghost bat', 'candy candle'),
  city: locals('cat raccoon superhero', 'rat robot cockroach', '', 'pigeon crow', 'donut pizza coin'),
  sky: locals('unicorn fairy chick', 'slime snail', '', 'storm-cloud crow eagle', 'star balloon'),
  space: locals('astronaut robot', 'alien space-invader', '', 'ufo drone', 'star battery'),
  sweets: locals('unicorn girl chef', 'ant slime mouse', 'frog', 'bee housefly', 'cupcake lollipop candy'),
  house: locals('cat mouse hamster', 'spider ant cockroach', '', 'housefly mosquito', 'cookie cheese'),
};

/** Who replaces the warm-weather creatures when a place on land is under snow. */
export const WINTER_LOCALS: Locals = locals(
  'penguin polar-bear fox',
  'wolf polar-bear yeti',
  'snowman',
  'owl ice-spirit',
  'snowflake present',
);
