import type { Look } from '../../assets-gen/look.ts';
import type { Random } from '../../assets-gen/random.ts';
import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import { RELATIVES } from '../../assets-gen/sprites/relatives.ts';
import type { Wish } from '../schema/brief-base.ts';
import type { Language, Place, Season } from '../schema/vocabulary.ts';
import type { FullCast } from './cast.ts';
import { capitalise, common, plural } from './grammar.ts';

const LONGEST_TITLE = 29;
const LONGEST_LINE = 90;

export interface Scene extends FullCast, Look {
  language: Language;
  friend?: Wish;
}

/** Each place as a noun, with the English and Vietnamese for being there, and a word that flavours a title. */
const PLACE_WORDS: Record<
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
const VI_SEASONS: Record<Season, string> = {
  spring: 'mùa xuân',
  summer: 'mùa hè',
  autumn: 'mùa thu',
  winter: 'mùa đông',
};

export function writeTitle(scene: Scene, random: Random): string {
  const titles = (scene.language === 'vi' ? vietnameseTitles : englishTitles)(scene).filter(
    (title) => title !== undefined,
  );
  const short = titles.filter((title) => title.length <= LONGEST_TITLE);
  return short.length > 0 ? random.pick(short) : scene.hero.name;
}

function englishTitles({
  hero: { name: hero },
  pickups,
  enemies,
  friend,
  place,
  season,
  palette,
}: Scene): (string | undefined)[] {
  const [noun, where, flavour] = PLACE_WORDS[place];
  const [pickup, enemy] = [pickups[0]?.name, enemies[0]?.name];
  const mood = season === 'winter' ? 'Frozen' : palette === 'night' ? 'Moonlit' : flavour;
  const own = hero.endsWith('s') ? `${hero}'` : `${hero}'s`;
  const there = where.replace(/\w+$/, (word) => capitalise(word, 'en'));
  if (friend)
    return [
      `${hero} to the Rescue`,
      `${own} ${noun} Rescue`,
      `${hero} Saves the Day`,
      `${hero} and ${capitalise(called(friend), 'en').replace(/^The /, 'the ')}`,
    ];
  return [
    pickup && `${hero} and the ${mood} ${plural(pickup)}`,
    pickup && `${own} ${mood} ${plural(pickup)}`,
    pickup && `${own} Great ${pickup} Hunt`,
    pickup && `${own} ${pickup} Quest`,
    enemy && `${hero} vs. the ${plural(enemy)}`,
    season === 'winter' ? `${own} Snow Day` : `${own} Big ${noun} Trip`,
    `${hero} ${there}`,
  ];
}

function vietnameseTitles({
  hero: { name: hero },
  pickups,
  enemies,
  friend,
  place,
  season,
}: Scene): (string | undefined)[] {
  const [, , , noun, where] = PLACE_WORDS[place];
  const [pickup, enemy] = [pickups[0], enemies[0]].map((wish) => wish && common(wish.name));
  if (friend)
    return [
      `${hero} đi tìm ${calledInVietnamese(friend)}`,
      `${hero} giải cứu ${calledInVietnamese(friend)}`,
      `${hero} dũng cảm`,
    ];
  return [
    pickup && `${hero} đi tìm ${pickup}`,
    pickup && `${hero} và kho ${pickup} bí ẩn`,
    enemy && `${hero} đại chiến ${enemy}`,
    `${hero} phiêu lưu ký`,
    `${hero} khám phá ${noun}`,
    season === 'winter' ? `${hero} và ${VI_SEASONS[season]} kỳ diệu` : `${hero} lạc ${where}`,
  ];
}

/** The line on the title screen. Of its wordings, the fullest that fits is used. */
export function writeStory(scene: Scene, random: Random): string {
  const { language, hero, pickups, enemies, friend, place } = scene;
  const [, where, , , viWhere] = PLACE_WORDS[place];
  const isEnglish = language === 'en';
  const [gather, dodge] = isEnglish
    ? [random.pick(['gather', 'find', 'collect']), random.pick(['dodge', 'slip past', 'outwit'])]
    : [random.pick(['nhặt', 'gom', 'tìm']), random.pick(['tránh', 'né'])];
  const line = (most: number, withPlace: boolean): string => {
    const deeds = isEnglish
      ? [
          many(pickups, most, 'en', `${gather} the`),
          many(enemies, most, 'en', `${dodge} the`),
          friend && `${isAlive(friend) ? 'rescue' : 'reach'} ${called(friend)}`,
        ]
      : [
          many(pickups, most, 'vi', gather),
          many(enemies, most, 'vi', `${dodge} lũ`),
          friend && `${isAlive(friend) ? 'giải cứu' : 'tìm tới'} ${calledInVietnamese(friend)}`,
        ];
    const told = deeds.filter((deed) => deed !== undefined).slice(most === 0 ? -1 : 0);
    const tasks =
      told.length > 0 ? listOf(told, language, most > 1) : isEnglish ? 'find the way home' : 'tìm đường về nhà';
    if (!withPlace) return isEnglish ? `Help ${hero.name} ${tasks}!` : `Hãy giúp ${hero.name} ${tasks}!`;
    return `${capitalise(isEnglish ? where : viWhere, 'vi')}, ${hero.name} ${isEnglish ? 'must' : 'phải'} ${tasks}.`;
  };
  return fitting(
    [line(2, true), line(1, true), line(1, false), line(0, false)],
    isEnglish ? `Help ${hero.name} find the way home!` : `Hãy giúp ${hero.name} tìm đường về nhà!`,
  );
}

/** The line on the last screen. It never claims that everything was collected, which the player may not have done. */
export function writeEnding({ language, hero: { name: hero }, pickups, friend }: Scene, random: Random): string {
  const pickup = pickups[0] && common(pickups[0].name);
  if (language === 'vi') {
    const lines = friend
      ? [`${hero} đã tìm được ${calledInVietnamese(friend)}. Cùng về nhà thôi!`]
      : [
          `${hero} đã về đến nhà. Thật là một chuyến đi tuyệt vời!`,
          ...(pickup ? [`${hero} đã về đích, mang theo bao nhiêu là ${pickup}!`] : []),
        ];
    return fitting(random.shuffle(lines), `${hero} đã làm được rồi!`);
  }
  const lines = friend
    ? [`${hero} and ${called(friend)} are together at last.`, `${hero} found ${called(friend)}. Time to go home!`]
    : [
        `${hero} is home at last, with quite a story to tell.`,
        ...(pickup ? [`${hero} made it home, ${plural(pickup)} and all!`] : []),
      ];
  return fitting(random.shuffle(lines), `${hero} made it!`);
}

function fitting(lines: string[], shortest: string): string {
  return lines.find((line) => line.length <= LONGEST_LINE) ?? shortest;
}

function many(wishes: readonly Wish[], most: number, language: Language, lead: string): string | undefined {
  const names = wishes
    .slice(0, Math.max(1, most))
    .map(({ name, count }) => (language === 'en' && count !== 1 ? plural(common(name)) : common(name)));
  return names.length > 0 ? `${lead} ${listOf(names, language, false)}` : undefined;
}

/** Deeds that hold lists of their own end in "then", so that no "and" is ambiguous. */
function listOf(items: string[], language: Language, isNested: boolean): string {
  const and = language === 'en' ? ' and ' : ' và ';
  const last = isNested && items.some((item) => item.includes(and)) ? (language === 'en' ? ', and ' : ', rồi ') : and;
  return items.length > 1 ? items.slice(0, -1).join(', ') + last + items.at(-1) : items.join('');
}

function isAlive({ art }: Wish): boolean {
  return findThing(art.id)?.motion !== 'still';
}

/** "The princess", but "Lily" and "Grandma". */
function called(wish: Wish): string {
  const isKin =
    /^(mom|mum|mommy|mummy|mama|dad|daddy|papa|grandma|granny|nana|grandpa|santa)$/i.test(wish.name) &&
    wish.art.id !== 'mummy';
  return isCommonNoun(wish, 'en') && !isKin ? `the ${common(wish.name)}` : wish.name;
}

function calledInVietnamese(wish: Wish): string {
  return isCommonNoun(wish, 'vi') ? common(wish.name) : wish.name;
}

function isCommonNoun({ art, name }: Wish, language: Language): boolean {
  const relatives = RELATIVES.filter(({ nearest }) => nearest === art.id);
  const nouns = [findThing(art.id), findThing(art.outfit ?? ''), ...relatives].flatMap(
    (thing) => thing?.names[language] ?? [],
  );
  const padded = ` ${name.toLowerCase()} `;
  return nouns.some((noun) => (language === 'en' ? padded.endsWith(` ${noun} `) : padded.startsWith(` ${noun} `)));
}
