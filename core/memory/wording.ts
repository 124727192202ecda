import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import type { Belief, Correction, Taste } from '../schema/memory.ts';
import { type Art, type Language, type Part, Place, Season } from '../schema/vocabulary.ts';
import { noun, PLACE_WORDS } from '../suggest/phrases.ts';
import { capitalise } from '../theme/grammar.ts';
import { KIND_NAMES } from '../understand/notes.ts';
import type { Bilingual } from '../understand/sense.ts';
import { KIN } from './kin.ts';

const pairs = (list: string): Record<string, string> =>
  Object.fromEntries(list.split(/,\s+/).map((pair) => pair.split('=')));

const TINTS = pairs(`red=đỏ, orange=cam, yellow=vàng, green=xanh lá, blue=xanh dương, purple=tím, pink=hồng, brown=nâu,
  black=đen, white=trắng, grey=xám, gold=vàng kim, silver=bạc, rainbow=cầu vồng`);
const LOOKS = pairs(`spring=mùa xuân, summer=mùa hè, autumn=mùa thu, winter=mùa đông, natural=tự nhiên, night=ban đêm,
  sunset=hoàng hôn, candy=kẹo ngọt, spooky=ma quái, ocean=đại dương, lava=dung nham, handheld=Game Boy, retro=cổ điển,
  mono=đen trắng`);
const DIFFICULTIES: readonly Bilingual[] = [
  { en: 'easy', vi: 'dễ' },
  { en: 'fairly easy', vi: 'khá dễ' },
  { en: 'of middling difficulty', vi: 'khó vừa' },
  { en: 'hard', vi: 'khó' },
  { en: 'very hard', vi: 'rất khó' },
];
const GROUPS: Record<string, Bilingual> = {
  enemies: { en: 'enemies', vi: 'kẻ thù' },
  hazards: { en: 'hazards', vi: 'chướng ngại' },
  boss: { en: 'boss', vi: 'trùm' },
};
const PARTS: Record<Part, Bilingual> = {
  hero: { en: 'the hero', vi: 'nhân vật chính' },
  enemy: { en: 'an enemy', vi: 'kẻ thù' },
  boss: { en: 'the boss', vi: 'trùm' },
  pickup: { en: 'something to collect', vi: 'vật để nhặt' },
  hazard: { en: 'a hazard', vi: 'chướng ngại' },
  friend: { en: 'a friend', vi: 'người bạn' },
  crop: { en: 'a crop', vi: 'cây trồng' },
  animal: { en: 'a farm animal', vi: 'vật nuôi' },
  tower: { en: 'a tower', vi: 'tháp' },
};

/** What a fact says, in a line. */
export function lineOf(belief: Belief, language: Language): string {
  return capitalise(linesOf(belief)[language], 'vi');
}

function linesOf(belief: Belief): Bilingual {
  switch (belief.type) {
    case 'character': {
      const { en, vi } = pictureWords(belief.art);
      return { en: `${belief.name} is ${en}`, vi: `${belief.name} là ${vi}` };
    }
    case 'link': {
      const { of, relation, name } = belief;
      const word = (language: Language): string =>
        KIN[relation]?.[language].split(',')[0] ?? findThing(relation)?.names[language][0] ?? relation;
      return {
        en: `${name} is ${of === null ? 'your' : `${of}’s`} ${word('en')}`,
        vi: `${name} là ${word('vi')} của ${of ?? 'bạn'}`,
      };
    }
    case 'taste':
      return tasteWords(belief);
    case 'correction': {
      const { en, vi } = meaningWords(belief);
      return { en: `“${belief.word}” means ${en}`, vi: `“${belief.word}” nghĩa là ${vi}` };
    }
  }
}

function pictureWords({ id, tint, outfit, own }: Art): Bilingual {
  if (own) return { en: 'your own drawing', vi: 'hình bạn tự vẽ' };
  const [thing, worn] = [noun(id), outfit ? noun(outfit) : undefined];
  const plain = tint ? `${tint === 'orange' ? 'an' : 'a'} ${tint} ${thing.one}` : thing.a;
  return {
    en: worn ? `${plain} dressed as ${worn.a}` : plain,
    vi: [thing.vi, worn?.vi, tint && `màu ${TINTS[tint] ?? tint}`].filter(Boolean).join(' '),
  };
}

function tasteWords({ field, value }: Taste): Bilingual {
  const games = (en: string, vi: string): Bilingual => ({ en: `Games ${en}`, vi: `Trò chơi ${vi}` });
  switch (field) {
    case 'difficulty':
      return games(`are ${DIFFICULTIES[value - 1]?.en}`, `ở mức ${DIFFICULTIES[value - 1]?.vi}`);
    case 'kind':
      return { en: `A new game is a ${KIND_NAMES[value].en}`, vi: `Trò chơi mới là ${KIND_NAMES[value].vi}` };
    case 'place':
      return games(`are set ${PLACE_WORDS[value].at.en}`, `diễn ra ${PLACE_WORDS[value].at.vi}`);
    case 'season':
      return games(`are set in ${value}`, `diễn ra vào ${LOOKS[value]}`);
    case 'palette':
      return games(`have ${value} colours`, `có màu ${LOOKS[value] ?? value}`);
    case 'lives':
      return games(`give ${value ?? 'endless'} ${value === 1 ? 'life' : 'lives'}`, `có ${value ?? 'vô hạn'} mạng`);
    case 'levels':
      return games(`have ${value} level${value === 1 ? '' : 's'}`, `có ${value} màn`);
    case 'without': {
      const season = Season.safeParse(value).success ? { en: `in ${value}`, vi: `vào ${LOOKS[value]}` } : undefined;
      const place = Place.safeParse(value).data;
      const setting = place ? PLACE_WORDS[place].at : season;
      if (setting) return games(`are never set ${setting.en}`, `không diễn ra ${setting.vi}`);
      const { en, vi } = GROUPS[value] ?? { en: noun(value).many, vi: noun(value).vi };
      return games(`have no ${en}`, `không có ${vi}`);
    }
  }
}

function meaningWords({ field, value }: Correction): Bilingual {
  if (field === 'picture') return pictureWords(value);
  return field === 'role' ? PARTS[value] : { en: `a ${KIND_NAMES[value].en}`, vi: KIND_NAMES[value].vi };
}
