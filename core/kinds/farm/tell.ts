import { createRandom } from '../../../assets-gen/random.ts';
import type { Game } from '../../schema/game.ts';
import { MAX_TITLE_LENGTH, type Role } from '../../schema/vocabulary.ts';
import { capitalise, common, plural } from '../../theme/grammar.ts';
import { called, PLACE_WORDS } from '../../theme/scene.ts';

export type Told = Pick<Game, 'title' | 'story' | 'ending'>;

const HOMES = ['Farm', 'Acres', 'Hollow', 'Patch', 'Valley', 'Homestead'];
const VI_HOMES = ['Nông trại', 'Vườn', 'Trang trại', 'Thung lũng'];

/** The texts of a farm, which name only what it has. */
export function tell({ cast, look, language, seed }: Pick<Game, 'cast' | 'look' | 'language' | 'seed'>): Told {
  const random = createRandom(seed, 'farm/title');
  const names = (role: Role): string[] => cast.filter((member) => member.role === role).map(({ name }) => name);
  const hero = cast.find(({ role }) => role === 'hero') ?? { name: '', art: { id: 'farmer' } };
  const [crops, [pest]] = [names('crop').slice(0, 2), names('enemy')];
  const [crop = ''] = crops;
  const isPlain = hero.art.id === 'farmer';
  const [, where, , , viWhere] = PLACE_WORDS[look.place];
  const fitting = (...titles: string[]): string =>
    titles.find((title) => title.length <= MAX_TITLE_LENGTH) ?? crop.slice(0, MAX_TITLE_LENGTH);
  if (language === 'vi') {
    const home = `${random.pick(VI_HOMES)} ${common(crop)}`;
    const guard = pest ? `, và canh chừng lũ ${common(pest)}` : '';
    return {
      title: fitting(isPlain ? home : `${home} của ${hero.name}`, home),
      story: `${capitalise(viWhere, 'vi')}, ${hero.name} trồng ${crops.map(common).join(' và ')}${guard}.`,
      ending: `Được mùa rồi! Cả làng kéo đến chúc mừng ${hero.name}.`,
    };
  }
  const home = `${crop} ${random.pick(HOMES)}`;
  const many = (name: string): string => plural(common(name));
  const guard = pest ? `. Mind the ${many(pest)}` : '';
  return {
    title: fitting(isPlain ? home : `${hero.name}'s ${home}`, home),
    story: `Help ${called(hero)} grow ${crops.map(many).join(' and ')} ${where}${guard}.`,
    ending: `What a harvest! The whole village has come to cheer for ${called(hero)}.`,
  };
}
