import { actionReader } from '../../../understand/action/read.ts';
import { categoryOf } from '../../../understand/nouns.ts';
import type { KindReader } from '../../../understand/reading.ts';
import { type Clue, either, FIGHTS, means, phrases, sign, WONT_SHOOT } from '../../../understand/signs.ts';
import { thingOf } from '../../../understand/term.ts';
import { SURVIVOR_STYLE } from '../style.ts';
import { SURVIVOR_WORDS } from '../words.ts';
import { readLength } from './length.ts';

const SURVIVES = either(
  means((sense) => sense.is === 'goal' && sense.goal === 'survive'),
  phrases(
    'hold {off|back|on}, fend off, last stand, last against, last one standing',
    'cầm cự, sống càng lâu, cố thủ, chống chọi, trụ {được|vững|lại}',
    'sobrevive, sobrevivir, survivre, überleben, sobreviver, 生存, 生き残',
  ),
);
const AS_LONG = phrases(
  'as long as {you can|i can|possible|he can|she can}, how long {you|i} {can|} {last|survive}, how long can, survive the night, {until|till} {dawn|sunrise|morning}',
  'càng lâu càng tốt, lâu nhất có thể, {tới|đến} {khi trời|} sáng',
);
const HORDE = phrases(
  `horde, {hundred|thousand|million} of, a {thousand|million}, from {every|all} {side|direction}, more and more, keep coming, {huge|big|giant} crowd, in droves,
    {endless|never ending|neverending|infinite} {swarm|wave|army|stream|enemy|monster|zombie}`,
  '{bốn|tứ|mọi} phía, từ mọi hướng, biển {quái|thây ma|zombie|người}, {hàng|cả} {trăm|ngàn|nghìn|vạn}, {ngày càng|càng lúc càng} {đông|nhiều}, đông nghịt, ùn ùn',
  'horda, hordas, horde, hordes, horden, 一大群, 大群',
);
const CROWD = phrases(
  'swarm, waves, wave of, wave after wave, surround, army, endless, {ton|load} of, everywhere, apocalypse, onslaught',
  'bầy, đàn, lũ, đám, đợt, vây quanh, bao vây, kéo {tới|đến}, đội quân',
  'oleadas, vagues, wellen',
);
const MONSTERS: Clue = ({ mentions, hero }) =>
  mentions.some(({ phrase }) => thingOf(phrase.head) !== hero && categoryOf(thingOf(phrase.head)) === 'monster');
const BY_ITSELF = phrases(
  `auto {fire|attack|shoot|aim|weapon|attacking}, automatic {weapon|attack}, {fire|shoot|attack} {automatically|by itself|by themselves|on its own|on their own},
    automatically {fire|shoot|attack}`,
  'tự {động|} {đánh|bắn|tấn công}, {vũ khí|quái} tự động',
);
const LEVELS_UP = phrases(
  'level up, levelling up, leveling up, xp, {pick|choose|choosing} {an|new|your|one of three|between|from|} {upgrade|perk|weapon|skill}, evolve, get stronger',
  'lên cấp, lên level, chọn {kỹ năng|skill|nâng cấp|vũ khí}, nâng cấp vũ khí, tiến hóa',
);

export const SURVIVOR_READER: KindReader = actionReader({
  style: SURVIVOR_STYLE,
  words: SURVIVOR_WORDS,
  has: [],
  readOwn: readLength,
  signs: [
    sign(7, SURVIVES, HORDE),
    sign(5, SURVIVES, either(CROWD, MONSTERS)),
    sign(4, HORDE, either(FIGHTS, MONSTERS)),
    sign(3, AS_LONG, either(SURVIVES, CROWD, FIGHTS)),
    sign(2, phrases('swarm, endless', 'bao vây, vây quanh'), FIGHTS),
    sign(2, phrases('survival', 'sinh tồn')),
    sign(2, phrases('zombie {apocalypse|outbreak}', '{đại dịch|tận thế} {zombie|thây ma}'), FIGHTS),
    sign(5, BY_ITSELF),
    sign(6, LEVELS_UP, either(HORDE, CROWD, MONSTERS, SURVIVES, BY_ITSELF)),
    sign(-12, WONT_SHOOT),
  ],
  implied: [],
});
