import type { Look } from '../../assets-gen/look.ts';
import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import { RELATIVES } from '../../assets-gen/sprites/relatives.ts';
import type { Form } from '../kinds/action/brief.ts';
import type { Wish } from '../schema/brief-base.ts';
import type { Goal, Language, Place } from '../schema/vocabulary.ts';
import type { FullCast } from './cast.ts';
import { common } from './grammar.ts';
import { STAND_INS } from './stand-ins.ts';

export interface Scene extends FullCast, Look {
  language: Language;
  goal: Goal;
  /** A boss that the maker asked for. */
  boss: Wish | undefined;
  form?: Form;
  towers?: readonly Wish[];
  /** Enemies are there to be fought, not got past. */
  isBattle?: boolean;
}

/** Each place as a noun, with the English and Vietnamese for being there, and a word that flavours a title. */
export const PLACE_WORDS: Record<
  Place,
  readonly [noun: string, where: string, flavour: string, viNoun: string, viWhere: string]
> = {
  meadow: ['Meadow', 'in the meadow', 'Runaway', 'đồng cỏ', 'trên đồng cỏ'],
  forest: ['Forest', 'in the forest', 'Hidden', 'rừng xanh', 'trong rừng'],
  jungle: ['Jungle', 'in the jungle', 'Wild', 'rừng rậm', 'trong rừng rậm'],
  desert: ['Desert', 'in the desert', 'Buried', 'sa mạc', 'giữa sa mạc'],
  beach: ['Beach', 'on the beach', 'Sandy', 'bãi biển', 'trên bãi biển'],
  underwater: ['Ocean', 'under the sea', 'Sunken', 'đại dương', 'dưới đáy biển'],
  mountain: ['Mountain', 'in the mountains', 'Lofty', 'núi cao', 'trên núi cao'],
  cave: ['Cave', 'in the cave', 'Glowing', 'hang sâu', 'trong hang sâu'],
  volcano: ['Volcano', 'on the volcano', 'Sizzling', 'núi lửa', 'trên núi lửa'],
  castle: ['Castle', 'in the castle', 'Royal', 'lâu đài', 'trong lâu đài'],
  graveyard: ['Graveyard', 'in the graveyard', 'Haunted', 'nghĩa địa', 'trong nghĩa địa'],
  city: ['City', 'in the city', 'Missing', 'thành phố', 'trong thành phố'],
  sky: ['Cloud', 'in the clouds', 'Flying', 'xứ mây', 'trên mây'],
  space: ['Space', 'in space', 'Cosmic', 'vũ trụ', 'ngoài vũ trụ'],
  sweets: ['Candy', 'in Sugarland', 'Sugary', 'xứ kẹo', 'ở xứ kẹo'],
  house: ['House', 'around the house', 'Missing', 'ngôi nhà', 'trong nhà'],
};

/** "The princess", but "Lily" and "Grandma". */
export function called(wish: Wish): string {
  const isKin =
    /^((grand)?(mother|father)|mom|mum|mommy|mummy|mama|dad|daddy|papa|grandma|granny|nana|grandpa|(little |baby )?(sister|brother)|santa)$/i.test(
      wish.name,
    ) && wish.art.id !== 'mummy';
  if (/ (King|Queen)$/.test(wish.name)) return `the ${wish.name}`;
  return isCommonNoun(wish, 'en') && !isKin ? `the ${common(wish.name)}` : wish.name;
}

export function calledInVietnamese(wish: Wish): string {
  return isCommonNoun(wish, 'vi') && !/^vua /i.test(wish.name) ? common(wish.name) : wish.name;
}

/** An enemy with a name of its own, such as a dragon called Smaug, which takes no plural. */
export function isNamedFoe(wish: Wish, language: Language): boolean {
  const isStandIn = [...STAND_INS.enemy, ...STAND_INS.boss].some((id) => id === wish.art.id);
  return !isStandIn && !wish.name.includes(' ') && !isCommonNoun(wish, language);
}

export function isCommonNoun({ art, name }: Wish, language: Language): boolean {
  const relatives = RELATIVES.filter(({ nearest }) => nearest === art.id);
  const nouns = [findThing(art.id), findThing(art.outfit ?? ''), ...relatives].flatMap(
    (thing) => thing?.names[language] ?? [],
  );
  const padded = ` ${name.toLowerCase()} `;
  return nouns.some((noun) => (language === 'en' ? padded.endsWith(` ${noun} `) : padded.startsWith(` ${noun} `)));
}
