import type { Random } from '../../assets-gen/random.ts';
import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import type { Wish } from '../schema/brief-base.ts';
import type { Goal, Language } from '../schema/vocabulary.ts';
import { common, plural } from './grammar.ts';
import { called, calledInVietnamese, isNamedFoe, PLACE_WORDS, type Scene } from './scene.ts';

export const LONGEST_LINE = 90;
const WORDING = {
  en: {
    gather: ['gather the', 'find the', 'collect the'],
    dodge: ['dodge', 'slip past', 'outwit'],
    fight: ['fight off', 'drive off', 'take on'],
    mob: 'the',
    defeat: 'defeat',
    topple: 'topple',
    outlast: 'hold out against',
    survive: 'hold out to the end',
    score: 'pile up points',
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
    fight: ['đẩy lùi', 'đánh đuổi'],
    mob: 'lũ',
    defeat: 'đánh bại',
    topple: 'hạ gục',
    outlast: 'cầm cự trước',
    survive: 'trụ vững đến cùng',
    score: 'ghi thật nhiều điểm',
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
  const { language, hero, pickups, enemies, friend, boss, goal, place } = scene;
  const words = WORDING[language];
  const [gather, dodge] = [random.pick(words.gather), random.pick(scene.isBattle ? words.fight : words.dodge)];
  const face = goal === 'defeat' ? words.defeat : goal === 'survive' ? words.outlast : dodge;
  const namedFoe = enemies.find((enemy) => isNamedFoe(enemy, language));
  // Each deed with the goal that it serves, in the order that they are met.
  const deeds = (most: number): [Goal, string | undefined][] => [
    ['collect', many(pickups, most, language, gather)],
    ['score', goal === 'score' ? words.score : undefined],
    [
      goal === 'survive' ? 'survive' : 'defeat',
      namedFoe
        ? `${face} ${namedFoe.name}`
        : (many(enemies, most, language, `${face} ${words.mob}`) ?? (goal === 'survive' ? words.survive : undefined)),
    ],
    ['boss', boss && `${goal === 'defeat' ? words.topple : words.defeat} ${words.called(boss)}`],
    ['rescue', friend && `${isAlive(friend) ? words.rescue : words.reach} ${words.called(friend)}`],
  ];
  const tasks = (most: number, kept?: Goal[]): string => {
    const told = deeds(most).flatMap(([serves, deed]) => (deed && (!kept || kept.includes(serves)) ? [deed] : []));
    return told.length > 0 ? listOf(told, language) : words.goHome;
  };
  const [, enWhere, , , viWhere] = PLACE_WORDS[place];
  const where = upperFirst(language === 'en' ? enWhere : viWhere);
  const plot = tasks(
    1,
    goal === 'exit' && !boss ? [scene.isBattle ? 'defeat' : 'collect', 'rescue'] : [goal, 'boss', 'rescue'],
  );
  const lines = [
    ...[tasks(2), tasks(1), ...(boss || friend ? [plot] : [])].map(
      (told) => `${where}, ${hero.name} ${words.must} ${told}.`,
    ),
    ...[tasks(1), plot, tasks(1, [goal])].map((told) => `${words.help} ${hero.name} ${told}!`),
  ];
  return fitting(lines, `${words.help} ${hero.name} ${words.goHome}!`);
}

/** The line on the last screen. It never claims that everything was collected, which the player may not have done. */
export function writeEnding(scene: Scene, random: Random): string {
  const isEnglish = scene.language === 'en';
  const lines = (isEnglish ? englishEndings : vietnameseEndings)(scene).map(upperFirst);
  const thanks = scene.friend && isAlive(scene.friend);
  const shortest = isEnglish
    ? `${thanks ? `Thank you, ${scene.hero.name}` : `${scene.hero.name} made it`}!`
    : `${thanks ? `Cảm ơn ${scene.hero.name}` : `${scene.hero.name} đã làm được rồi`}!`;
  return fitting(random.shuffle(lines), shortest);
}

function englishEndings({ hero: { name: hero }, pickups: [pickup], friend, boss, goal, place }: Scene): string[] {
  const [, where] = PLACE_WORDS[place];
  if (friend && !isAlive(friend)) return [`${hero} found ${called(friend)}. Time to go home!`];
  if (friend)
    return [
      `${called(friend)} is free at last, and thanks ${hero} with a big hug.`,
      `${hero} rescued ${called(friend)}, who says a big thank you. Time to go home!`,
    ];
  if (boss)
    return [
      `${hero} beat ${called(boss)}, and all is well ${where}.`,
      `${called(boss)} is beaten. Hooray for ${hero}!`,
    ];
  if (goal === 'defeat') return [`Thanks to ${hero}, all is quiet ${where} again.`];
  if (goal === 'survive') return [`${hero} held out to the very end!`];
  if (goal === 'score') return [`What a score! ${hero} is the champion.`];
  const laden = pickup ? [`${hero} made it home, ${plural(common(pickup.name))} and all!`] : [];
  return goal === 'collect' ? laden : [`${hero} is home at last, with quite a story to tell.`, ...laden];
}

function vietnameseEndings({ hero: { name: hero }, pickups: [pickup], friend, boss, goal }: Scene): string[] {
  const name = calledInVietnamese;
  if (friend && !isAlive(friend)) return [`${hero} đã tìm được ${name(friend)}. Cùng về nhà thôi!`];
  if (friend)
    return [
      `${name(friend)} đã được cứu, và ôm chầm lấy ${hero} để cảm ơn.`,
      `${hero} đã cứu được ${name(friend)}. ${upperFirst(name(friend))} cảm ơn rối rít!`,
    ];
  if (boss) return [`${hero} đã đánh bại ${name(boss)}. Bình yên trở lại rồi!`];
  if (goal === 'defeat') return [`Nhờ có ${hero}, bình yên đã trở lại.`];
  if (goal === 'survive') return [`${hero} đã trụ vững đến phút cuối!`];
  if (goal === 'score') return [`Điểm cao quá! ${hero} là nhà vô địch.`];
  const laden = pickup ? [`${hero} đã về đích, mang theo bao nhiêu là ${common(pickup.name)}!`] : [];
  return goal === 'collect' ? laden : [`${hero} đã về đến nhà. Thật là một chuyến đi tuyệt vời!`, ...laden];
}

export function upperFirst(text: string): string {
  return text.replace(/^./, (letter) => letter.toUpperCase());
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
