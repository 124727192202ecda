import type { z } from 'zod';
import { PALETTES, PLACES, SEASONS } from '../assets-gen/look.ts';
import { createRandom, type Random } from '../assets-gen/random.ts';
import { THINGS } from '../assets-gen/sprites/catalogue.ts';
import { BUILDS, HATS, TINTS, VARIANTS } from '../assets-gen/sprites/types.ts';
import { Land } from '../core/kinds/farm/brief.ts';
import { Idea, PlatformerBrief } from '../core/kinds/platformer/brief.ts';
import { Brief, type KindName } from '../core/schema/brief.ts';
import { MAX_PER_ROLE, type Wish } from '../core/schema/brief-base.ts';
import { Ability, Language, MAX_LEVELS } from '../core/schema/vocabulary.ts';

const NAMEABLE = THINGS.filter(({ category }) => category !== 'fixture');
const ALIVE = NAMEABLE.filter(({ motion }) => motion !== 'still');

function drawWish(random: Random, things: typeof THINGS, mostCount = 0): Wish {
  const { id } = random.pick(things);
  const sometimes = <Value>(values: readonly Value[]): Value | undefined =>
    random.chance(0.15) ? random.pick(values) : undefined;
  const art = {
    id,
    tint: sometimes(TINTS),
    variant: sometimes(VARIANTS),
    hat: sometimes(HATS),
    build: sometimes(BUILDS),
  };
  return { art, name: id, count: mostCount > 0 && random.chance(0.2) ? random.int(1, mostCount) : undefined };
}

/** A brief from anywhere in the schema that bears on play. Each optional field is left unsaid about half the time. */
export function drawBrief(seed: number, kind: Exclude<KindName, 'farm'> = 'platformer'): Brief {
  const random = createRandom(seed, kind === 'platformer' ? 'brief' : `${kind}-brief`);
  const maybe = <Value>(value: Value, chance = 0.5): Value | undefined => (random.chance(chance) ? value : undefined);
  const anyone = (): typeof THINGS => (random.chance(0.75) ? ALIVE : NAMEABLE);
  const several = (things: () => typeof THINGS, mostCount: number): Wish[] =>
    Array.from({ length: random.int(0, MAX_PER_ROLE) }, () => drawWish(random, things(), mostCount));
  const switches = (names: readonly string[], chance: number): object =>
    Object.fromEntries(names.filter(() => random.chance(chance)).map((name) => [name, random.chance(0.6)]));
  const fields: Partial<Record<string, z.ZodType>> =
    Brief.options.find(({ shape }) => shape.kind.value === kind)?.shape ?? {};
  const choices = (field: string): readonly string[] =>
    (fields[field] as z.ZodOptional<z.ZodEnum> | undefined)?.unwrap().options.map(String) ?? [''];
  const goal = maybe(random.pick(choices('goal')), 0.75);
  const brief = {
    kind,
    language: random.pick(Language.options),
    hero: maybe(drawWish(random, anyone()), 0.9),
    enemies: maybe(several(anyone, 40), 0.7),
    pickups: maybe(several(() => NAMEABLE, 200)),
    hazards: maybe(several(() => NAMEABLE, 30)),
    friend: maybe(drawWish(random, anyone()), goal === 'rescue' ? 1 : 0.1),
    boss: maybe(random.pick([true, false, drawWish(random, anyone())])),
    place: maybe(random.pick(PLACES), 0.8),
    season: maybe(random.pick(SEASONS)),
    palette: maybe(random.pick(PALETTES)),
    difficulty: maybe(random.int(1, 5), 0.9),
    levels: maybe(random.int(1, MAX_LEVELS)),
    lives: maybe(random.pick([1, 2, 5, 9, 99, null])),
    assist: maybe(random.chance(0.5), 0.2),
    feel: maybe(random.pick(PlatformerBrief.shape.feel.unwrap().options)),
    abilities: switches(Ability.options, 0.4),
    ideas: switches(Idea.options, 0.12),
    goal,
    everyOne: maybe(true, 0.25),
    shot: maybe(drawWish(random, NAMEABLE), 0.25),
    form: maybe(random.pick(choices('form'))),
    towers: maybe(several(anyone, 0), 0.7),
    holder: maybe(drawWish(random, NAMEABLE), 0.25),
  };
  const own = Object.entries(brief).filter(([field]) => field in fields);
  // As a reader would leave them: missing, not undefined.
  return Brief.parse(JSON.parse(JSON.stringify(Object.fromEntries(own))));
}

export function drawFarmBrief(seed: number): Brief {
  const random = createRandom(seed, 'farm-brief');
  const maybe = <Value>(value: Value, chance = 0.5): Value | undefined => (random.chance(chance) ? value : undefined);
  const several = (things: typeof THINGS, mostCount: number): Wish[] =>
    Array.from({ length: random.int(0, MAX_PER_ROLE) }, () => drawWish(random, things, mostCount));
  const brief = {
    kind: 'farm',
    language: random.pick(Language.options),
    hero: maybe(drawWish(random, random.chance(0.75) ? ALIVE : NAMEABLE), 0.9),
    crops: maybe(several(NAMEABLE, 0), 0.8),
    animals: maybe(several(ALIVE, 20), 0.7),
    enemies: maybe(several(ALIVE, 30), 0.6),
    pests: maybe(true, 0.3),
    land: maybe(random.pick(Land.options)),
    place: maybe(random.pick(PLACES)),
    season: maybe(random.pick(SEASONS)),
    palette: maybe(random.pick(PALETTES)),
    difficulty: maybe(random.int(1, 5), 0.9),
    levels: maybe(random.int(1, MAX_LEVELS), 0.3),
    coins: maybe(random.int(50, 20_000), 0.1),
    abilities: maybe({ sword: true }, 0.2),
  };
  return Brief.parse(JSON.parse(JSON.stringify(brief)));
}
