import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import type { Wish } from '../schema/brief-base.ts';
import type { Art, Language, Place } from '../schema/vocabulary.ts';
import { capitalise, common, plural } from '../theme/grammar.ts';

export type Words = Record<Language, string>;

export interface Noun {
  art: Art;
  one: string;
  /** With "a" or "an". */
  a: string;
  many: string;
  vi: string;
}

function nounFrom(art: Art, one: string, vi: string): Noun {
  const article = /^(?!uni|ufo|uk|eu)([aeiou]|hour|x-)/i.test(one) ? 'an' : 'a';
  return { art, one, a: `${article} ${one}`, many: plural(one), vi };
}

export function noun(id: string): Noun {
  const names = findThing(id)?.names;
  // An id that is also a name has the hyphens: "t-rex".
  const english = names && !names.en.includes(id) ? names.en[0] : id;
  return nounFrom({ id }, common(capitalise(english, 'en')), names?.vi[0] ?? id);
}

/** A cast member by its picture, which both languages know. A maker's own picture has only the name they gave it. */
export function nounOf({ art, name }: Wish): Noun {
  return art.own ? nounFrom(art, common(name), name.toLowerCase()) : { ...noun(art.id), art };
}

export function nouns(ids: string): Noun[] {
  return ids.trim().split(/\s+/).map(noun);
}

export function sentenceCase(words: string): string {
  return capitalise(words, 'vi');
}

interface PlaceWords {
  emblem: string;
  /** Where something happens, and where it is moved to. */
  at: Words;
  to: Words;
}

function place(emblem: string, english: string, vietnamese: string): PlaceWords {
  const [[at = '', to = ''], [viAt = '', viTo = '']] = [english.split(' | '), vietnamese.split(' | ')];
  return { emblem, at: { en: at, vi: viAt }, to: { en: to, vi: viTo } };
}

export const PLACE_WORDS: Record<Place, PlaceWords> = {
  meadow: place('sunflower', 'in a meadow | to a meadow', 'trên đồng cỏ | ra đồng cỏ'),
  forest: place('tree', 'in a forest | to a forest', 'trong khu rừng | vào khu rừng'),
  jungle: place('parrot', 'in the jungle | to the jungle', 'trong rừng rậm | vào rừng rậm'),
  desert: place('cactus', 'in the desert | to the desert', 'ở sa mạc | ra sa mạc'),
  beach: place('shell', 'on the beach | to the beach', 'trên bãi biển | ra bãi biển'),
  underwater: place('tropical-fish', 'under the sea | under the sea', 'dưới đáy biển | xuống đáy biển'),
  mountain: place('mountain', 'in the mountains | to the mountains', 'trên núi cao | lên núi cao'),
  cave: place('gem', 'in a cave | to a cave', 'trong hang động | vào hang động'),
  volcano: place('volcano', 'in a volcano | to a volcano', 'ở núi lửa | tới núi lửa'),
  castle: place('castle', 'in a castle | to a castle', 'trong lâu đài | vào lâu đài'),
  graveyard: place('ghost', 'in a graveyard | to a graveyard', 'ở nghĩa địa | tới nghĩa địa'),
  city: place('taxi', 'in the city | to the city', 'trong thành phố | vào thành phố'),
  sky: place('cloud', 'in the sky | to the sky', 'trên bầu trời | lên bầu trời'),
  space: place('planet', 'in space | to space', 'trong vũ trụ | ra vũ trụ'),
  sweets: place('lollipop', 'in candy land | to candy land', 'ở xứ sở bánh kẹo | tới xứ sở bánh kẹo'),
  house: place('house', 'in a house | into a house', 'trong nhà | vào trong nhà'),
};

export const HAT_WORDS = [
  ['crown', 'a crown', 'vương miện'],
  ['party-hat', 'a party hat', 'mũ sinh nhật'],
  ['pirate-hat', 'a pirate hat', 'mũ cướp biển'],
  ['wizard-hat', 'a wizard hat', 'mũ phù thủy'],
  ['cowboy-hat', 'a cowboy hat', 'mũ cao bồi'],
] as const;

export const TINT_WORDS = [
  ['pink', 'pink', 'màu hồng'],
  ['purple', 'purple', 'màu tím'],
  ['blue', 'blue', 'màu xanh dương'],
  ['gold', 'golden', 'bằng vàng'],
  ['rainbow', 'rainbow', 'màu cầu vồng'],
] as const;

/** Things that it is fun to fire, or to be chased by. */
export const SNACKS: readonly Noun[] = nouns('pizza cupcake donut banana carrot cookie tomato lollipop burger');
export const BOSSES: readonly Noun[] = nouns('dragon octopus yeti kraken ogre t-rex troll witch');
