import type { Random } from '../../assets-gen/random.ts';
import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import type { Wish } from '../schema/brief-base.ts';
import type { Language } from '../schema/vocabulary.ts';
import { common, plural } from './grammar.ts';
import { called, calledInVietnamese, isNamedFoe, PLACE_WORDS, type Scene } from './scene.ts';

const LONGEST_LINE = 90;
const WORDING = {
  en: {
    gather: ['gather the', 'find the', 'collect the'],
    dodge: ['dodge', 'slip past', 'outwit'],
    mob: 'the',
    rescue: 'rescue',
    reach: 'reach',
    goHome: 'find the way home',
    must: 'must',
    help: 'Help',
    called,
  },
  vi: {
    gather: ['nhặt', 'gom', 'tìm'],
    dodge: ['tránh', 'né'],
    mob: 'lũ',
    rescue: 'giải cứu',
    reach: 'tìm tới',
    goHome: 'tìm đường về nhà',
    must: 'phải',
    help: 'Hãy giúp',
    called: calledInVietnamese,
  },
};

/** The line on the title screen. Of its wordings, the fullest that fits is used. */
export function writeStory(scene: Scene, random: Random): string {
  const { language, hero, pickups, enemies, friend, place } = scene;
  const words = WORDING[language];
  const [gather, dodge] = [random.pick(words.gather), random.pick(words.dodge)];
  const namedFoe = enemies.find((enemy) => isNamedFoe(enemy, language));
  const deeds = (most: number): string[] =>
    [
      many(pickups, most, language, gather),
      namedFoe ? `${dodge} ${namedFoe.name}` : many(enemies, most, language, `${dodge} ${words.mob}`),
      friend && `${isAlive(friend) ? words.rescue : words.reach} ${words.called(friend)}`,
    ].filter((deed) => deed !== undefined);
  const tasks = (told: string[]): string => (told.length > 0 ? listOf(told, language) : words.goHome);
  const [, enWhere, , , viWhere] = PLACE_WORDS[place];
  const where = (language === 'en' ? enWhere : viWhere).replace(/^./, (letter) => letter.toUpperCase());
  const lines = [
    ...[2, 1].map((most) => `${where}, ${hero.name} ${words.must} ${tasks(deeds(most))}.`),
    ...[deeds(1), deeds(1).slice(-1)].map((told) => `${words.help} ${hero.name} ${tasks(told)}!`),
  ];
  return fitting(lines, `${words.help} ${hero.name} ${words.goHome}!`);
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
    .slice(0, most)
    .map(({ name, count }) => (language === 'en' && count !== 1 ? plural(common(name)) : common(name)));
  return names.length > 0 ? `${lead} ${listOf(names, language)}` : undefined;
}

/** Items that hold lists of their own are set apart by a comma, so that no "and" is ambiguous. */
function listOf(items: string[], language: Language): string {
  const and = language === 'en' ? ' and ' : ' và ';
  const last = items.some((item) => item.includes(and)) ? (language === 'en' ? ', and ' : ', rồi ') : and;
  return items.length > 1 ? items.slice(0, -1).join(', ') + last + items.at(-1) : items.join('');
}

function isAlive({ art }: Wish): boolean {
  return findThing(art.id)?.motion !== 'still';
}
