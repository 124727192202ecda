import type { Random } from '../../assets-gen/random.ts';
import type { Wish } from '../schema/brief-base.ts';
import { capitalise, common, plural } from './grammar.ts';
import { called, calledInVietnamese, isNamedFoe, PLACE_WORDS, type Scene } from './scene.ts';

export const LONGEST_TITLE = 29;

export function writeTitle(scene: Scene, random: Random): string {
  const titles = (scene.language === 'vi' ? vietnameseTitles : englishTitles)(scene).filter(
    (title) => title !== undefined,
  );
  const short = titles.filter((title) => title.length <= LONGEST_TITLE);
  return short.length > 0 ? random.pick(short) : scene.hero.name;
}

function titled(wish: Wish): string {
  return called(wish) === wish.name ? wish.name : `the ${wish.name}`;
}

function englishTitles({
  hero: { name: hero },
  pickups,
  enemies,
  friend,
  boss,
  place,
  season,
  palette,
  goal,
  isBattle,
}: Scene): (string | undefined)[] {
  const [noun, where, flavour] = PLACE_WORDS[place];
  const [pickup, enemy] = [pickups[0]?.name, enemies[0]];
  const mood = season === 'winter' ? 'Frozen' : palette === 'night' ? 'Moonlit' : flavour;
  const own = hero.endsWith('s') ? `${hero}'` : `${hero}'s`;
  const there = where.replace(/\w+$/, (word) => capitalise(word, 'en'));
  if (friend)
    return [`${hero} to the Rescue`, `${own} ${noun} Rescue`, `${hero} Saves the Day`, `${hero} and ${titled(friend)}`];
  const foes = enemy && (isNamedFoe(enemy, 'en') ? enemy.name : `the ${plural(enemy.name)}`);
  if (isBattle && enemy && foes && (!boss || boss.art.id === enemy.art.id)) {
    const attack = `${isNamedFoe(enemy, 'en') ? 'Wrath' : 'Attack'} of ${foes}`;
    const stand = goal === 'survive' ? `${own} Last Stand` : `${hero} Strikes Back`;
    return [`${hero} vs. ${foes}`, attack, `${noun} ${enemy.name} Mayhem`, stand];
  }
  if (boss) return [`${hero} vs. ${titled(boss)}`, `${hero} and ${titled(boss)}`, `${own} Big Battle`];
  return [
    pickup && `${hero} and the ${mood} ${plural(pickup)}`,
    pickup && `${own} ${mood} ${plural(pickup)}`,
    pickup && `${own} Great ${pickup} Hunt`,
    pickup && `${own} ${pickup} Quest`,
    foes && `${hero} vs. ${foes}`,
    season === 'winter' ? `${own} Snow Day` : `${own} Big ${noun} Trip`,
    `${hero} ${there}`,
  ];
}

function vietnameseTitles({
  hero: { name: hero },
  pickups,
  enemies,
  friend,
  boss,
  place,
  season,
  goal,
  isBattle,
}: Scene): (string | undefined)[] {
  const [, , , noun, where] = PLACE_WORDS[place];
  const [pickup, enemy] = [pickups[0] && common(pickups[0].name), enemies[0]];
  if (friend)
    return [
      `${hero} đi tìm ${calledInVietnamese(friend)}`,
      `${hero} giải cứu ${calledInVietnamese(friend)}`,
      `${hero} dũng cảm`,
    ];
  const foes = enemy && (isNamedFoe(enemy, 'vi') ? enemy.name : common(enemy.name));
  if (isBattle && enemy && (!boss || boss.art.id === enemy.art.id)) {
    return [
      `${hero} đại chiến ${foes}`,
      `${enemy.name} tấn công`,
      `${hero} ${goal === 'survive' ? 'sinh tồn' : 'phản công'}`,
    ];
  }
  if (boss) return [`${hero} đại chiến ${calledInVietnamese(boss)}`, `${hero} dũng cảm`];
  return [
    pickup && `${hero} đi tìm ${pickup}`,
    pickup && `${hero} và kho ${pickup} bí ẩn`,
    foes && `${hero} đại chiến ${foes}`,
    `${hero} phiêu lưu ký`,
    `${hero} khám phá ${noun}`,
    season === 'winter' ? `${hero} và mùa đông kỳ diệu` : `${hero} lạc ${where}`,
  ];
}
