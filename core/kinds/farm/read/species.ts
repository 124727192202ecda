import { findThing } from '../../../../assets-gen/sprites/catalogue.ts';
import { PRODUCE } from '../../../../assets-gen/sprites/tables/produce.ts';
import { categoryOf } from '../../../understand/nouns.ts';
import { ids } from '../nature.ts';

export const LIVESTOCK =
  ids(`chicken rooster chick duck goose turkey cow bull buffalo yak pig sheep ram goat horse donkey
  llama camel bee`);
/** Those that nobody keeps, unless they say so. */
export const VERMIN =
  ids(`crow fox wolf coyote mouse rat mole gopher slug snail caterpillar worm grasshopper beetle ant termite
  cockroach housefly mosquito wasp moth flea centipede scorpion spider snake cobra rattlesnake ferret raccoon skunk possum boar
  warthog hawk eagle vulture sparrow seagull hyena thief`);
/** Pets or pests, by what they are said to do. */
export const FORAGERS =
  ids(`rabbit deer bird pigeon squirrel chipmunk monkey bear badger hedgehog porcupine bat parrot cockatoo
  kangaroo wombat elephant tiger crab stork heron moose armadillo dove beaver otter lynx leopard lion owl lizard`);
/** What every farm has or yields, so that naming it asks for nothing more. */
export const FIXTURES =
  ids(`egg milk honey yarn coin money money-bag gold-bar present tree rock log stick grass hay seed sprout plant
  bush leaf house cottage hut barn windmill wishing-well bridge mailbox bed fence scarecrow sprinkler watering-can garden-hose fishing-rod axe pickaxe shovel rake
  bucket basket wheelbarrow sun moon cloud rain-cloud raindrop snowflake lily-pad firefly butterfly shop heart`);

const GROWN = new Set([...PRODUCE.map(({ id }) => id), 'coffee', 'tea']);

/** Whether it grows on real farms. */
export function isProduce(id: string): boolean {
  return GROWN.has(id) || categoryOf(id) === 'plant';
}

export function isFish(id: string): boolean {
  return categoryOf(id) === 'animal' && findThing(id)?.motion === 'swim';
}

export function isNeverPest(id: string): boolean {
  return LIVESTOCK.has(id) || isFish(id);
}

export function isCreature(id: string | undefined): boolean {
  return ['animal', 'person', 'monster', 'machine'].includes(categoryOf(id) ?? '') && id !== 'scarecrow';
}
