import type { Place, Season } from '../schema/vocabulary.ts';

/** Where a thing is at home and what it would gather. */
export interface Habitat {
  place: Place;
  pickup?: string;
  season?: Season;
}

const ROWS: readonly (readonly [ids: string, place: Place, pickup?: string, season?: Season])[] = [
  ['penguin polar-bear seal walrus', 'mountain', 'fish', 'winter'],
  ['snowman yeti mammoth ice-spirit', 'mountain', 'snowflake', 'winter'],
  ['santa reindeer', 'forest', 'present', 'winter'],
  ['monkey gorilla orangutan lemur', 'jungle', 'banana'],
  ['sloth parrot toucan chameleon snake', 'jungle', 'mango'],
  ['tiger leopard crocodile', 'jungle', 'drumstick'],
  ['panda', 'jungle', 'bamboo'],
  ['elephant', 'jungle', 'peanut'],
  ['hippo capybara', 'jungle', 'watermelon'],
  ['explorer', 'jungle', 'gem'],
  ['koala giraffe caterpillar brontosaurus', 'forest', 'leaf'],
  ['squirrel hedgehog', 'forest', 'chestnut', 'autumn'],
  ['bear', 'forest', 'honey'],
  ['fox wolf deer owl badger moose beaver boar elf gnome archer', 'forest'],
  ['rabbit horse donkey guinea-pig', 'meadow', 'carrot'],
  ['bee butterfly ladybug hummingbird', 'meadow', 'flower', 'spring'],
  ['dog poodle labrador', 'meadow', 'bone'],
  ['chicken rooster chick duck goose turkey farmer scarecrow', 'meadow', 'corn'],
  ['cow sheep pig frog snail worm zebra buffalo tractor', 'meadow'],
  ['lion cheetah hyena', 'desert', 'drumstick'],
  ['camel scorpion meerkat ostrich kangaroo cowboy mummy pharaoh cactus', 'desert'],
  ['pirate captain sailor', 'beach', 'coin'],
  ['otter seagull pelican flamingo', 'beach', 'fish'],
  ['crab turtle lobster shell coconut', 'beach'],
  ['shark dolphin whale narwhal', 'underwater', 'fish'],
  [
    'fish tropical-fish goldfish pufferfish octopus jellyfish squid shrimp seahorse axolotl mermaid diver submarine kraken',
    'underwater',
  ],
  ['goat llama ram eagle viking', 'mountain'],
  ['bat miner dwarf mole spider slime caveman troll golem', 'cave'],
  ['dragon lava-monster flame-spirit devil imp phoenix', 'volcano', 'gem'],
  ['t-rex raptor', 'volcano', 'meat'],
  ['knight princess prince king queen wizard warrior goblin orc', 'castle'],
  ['witch ghost vampire zombie skeleton reaper werewolf black-cat jack-o-lantern', 'graveyard'],
  ['cat', 'city', 'fish'],
  ['ninja samurai', 'city', 'sushi'],
  ['raccoon rat superhero police-officer firefighter detective thief car taxi bus truck fire-truck race-car', 'city'],
  ['unicorn fairy angel bird airplane helicopter', 'sky', 'star'],
  ['astronaut alien robot rocket ufo spaceship space-invader', 'space'],
  ['mouse hamster', 'house', 'cheese'],
  ['baby teddy-bear sock chef', 'house'],
  ['baker cupcake donut candy lollipop cake birthday-cake chocolate', 'sweets'],
  ['red-envelope firecracker banh-chung banh-tet cherry-blossom', 'meadow', undefined, 'spring'],
  ['village cottage windmill barn', 'meadow'],
  ['mooncake star-lantern lantern', 'city', undefined, 'autumn'],
];

export const HABITATS: ReadonlyMap<string, Habitat> = new Map(
  ROWS.flatMap(([ids, place, pickup, season]) => ids.split(' ').map((id) => [id, { place, pickup, season }] as const)),
);
