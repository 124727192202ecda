import type { KindName } from '../schema/brief.ts';
import { type Lexicon, lexiconOf } from '../understand/lexicon.ts';
import type { Entry, Sense } from '../understand/sense.ts';
import { FAMILIES } from './families.ts';

const FAMILY = 'family:';

/** The place in `FAMILIES` of what a phrase below stands for, or -1 for a picture's id. */
export function familyOf(id: string): number {
  return id.startsWith(FAMILY) ? Number(id.slice(FAMILY.length)) : -1;
}

const means = (sense: Sense, en: string, vi: string): Entry => ({ sense, en, vi });
const kind = (name: KindName, en: string, vi: string): Entry => means({ is: 'kind', kind: name }, en, vi);

/** How people recall a game, which is looser than how they ask for one. These add to the phrasebook's meanings. */
export const RECALL_WORDS: Lexicon = lexiconOf([
  ...FAMILIES.map(({ en, vi }, index) => means({ is: 'thing', id: `${FAMILY}${index}` }, en, vi)),
  means(
    { is: 'link' },
    'one, thing, stuff, find, show, remember, made, had, ago, yesterday, last {week|time|month}, some {sort|kind} of',
    'cái, trò, trò chơi, tìm, nhớ, hôm {trước|qua|nọ}, bữa {trước|nọ}, lần trước, gì đó, ấy, đó, kia',
  ),
  means({ is: 'season', season: 'winter' }, 'ice, icy, cold, chilly', 'băng, lạnh'),
  means({ is: 'season', season: 'autumn' }, 'fall', 'lá vàng'),
  means({ is: 'season', season: 'summer' }, 'sunny', 'nắng'),
  means({ is: 'palette', palette: 'night' }, 'dark', 'tối'),
  means({ is: 'place', place: 'desert' }, 'sandy', 'cát'),
  means({ is: 'place', place: 'beach' }, 'sandy, tropical', 'cát'),
  kind('platformer', 'jumping, jump, platform, platformer', 'nhảy, đi cảnh'),
  kind('farm', 'farm, farming, growing, gardening', 'nông trại, trang trại, làm vườn, trồng, trồng trọt'),
  kind('shooter', 'shooting, shoot, shooter', 'bắn, bắn súng'),
  kind('topdown', 'adventure, from above', 'phiêu lưu, từ trên xuống'),
  kind('survivor', 'survival, survive, horde', 'sinh tồn, sống sót'),
  kind('tower-defense', 'tower, defence, defense, defend', 'thủ thành, phòng thủ, xây tháp'),
  kind('bubble', 'bubble, popping', 'bắn bóng, bong bóng'),
  kind('runner', 'running, runner', 'chạy'),
  kind('catch', 'catching, catch', 'hứng'),
  kind('maze', 'maze, labyrinth', 'mê cung'),
  kind('snake', 'snake', 'rắn, rắn săn mồi'),
  kind('racer', 'race, racing, racer, driving', 'đua, đua xe'),
  kind('breakout', 'brick, paddle', 'gạch, phá gạch'),
]);
