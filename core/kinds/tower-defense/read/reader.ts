import { arcadeReader } from '../../../understand/arcade/read.ts';
import { isLively } from '../../../understand/nouns.ts';
import type { KindReader } from '../../../understand/reading.ts';
import {
  type Clue,
  either,
  evenRefused,
  FIGHTS,
  phrases,
  type Story,
  several,
  sign,
  uses,
} from '../../../understand/signs.ts';
import { hasFrame, is, thingOf } from '../../../understand/term.ts';
import { JUMPS } from '../../platformer/read/reader.ts';
import { TOWER_DEFENSE_STYLE } from '../style.ts';
import { TOWER_DEFENSE_WORDS } from '../words.ts';
import { recast } from './cast.ts';

const PLACES = phrases(
  'place, put, build, position, set up, station, deploy, plant, post, buy, hire, upgrade, line {up|the}, using, stick, arrange, plop, recruit, summon, {choose|decide|pick} where, placement',
  'đặt, xây, bố trí, dựng, cắm, trồng, nâng cấp, xếp, đứng, mua',
  `bauen, baut, baue, construir, construye, construire, construis, colocar, coloca, poner, pon, placer, 建, 置, 放`,
);
const TOWERS = phrases(
  'turret, towers, defences, defenses, defenders, {archer|cannon|arrow|magic|laser|ice|guard} tower',
  'tháp, {xây|đặt|dựng|các|những|mấy|nâng cấp} trụ, trụ {bắn|súng}, ụ súng, chòi canh',
  'türme, kanonentürme, torres, torretas, tours, tourelles, 塔, タワー',
);
const GUNS = phrases('cannon, catapult, archer, ballista', 'đại bác, cung thủ, máy bắn đá, súng thần công');
const BY_THE_ROAD = phrases(
  '{along|beside|by|down|next to|alongside|line|on|round|around} {the|a} {winding|garden|} {way|path|road|route|lane|track|trail|river|street|wall|fence}, along it, {choose|decide|pick} where, {strategic|the right|good} {spot|place}',
  '{dọc|ven|bên|hai bên|cạnh} {theo|} {con|} {đường|lối}, đặt {quanh|xung quanh}, chọn {chỗ|vị trí}',
  'am weg, {en|por} el camino, {no|pelo} caminho, du chemin',
);
const HOLDS_OFF = phrases(
  'stop, repel, ward off, waves, wave of, get through, defend, hold {back|off}, fend off, keep out, keep, march, protect, guard, invader, invade, before they {reach|get}, from {reaching|getting}',
  'cản, chặn, đợt, bảo vệ, thủ, ngăn, giữ, chống',
  `durchkommen, aufhalten, verteidigen, defender, defienden, detener, parar, proteger, défendre, arrêter, protéger, 防, 守, 挡`,
);
const DEFENDS =
  /^(defend|protect|guard|bảo vệ|canh giữ|canh|canh gác|defend.*|défend.*|proteg.*|protèg.*|verteidig.*)$/;
const AT_STAKE = new RegExp(`${DEFENDS.source}|^(save|attack|reach|storm|invade|destroy|giữ|tấn công|phá|chiếm)$`);
const FENDS_OFF = phrases(
  'from, against',
  'khỏi, trước, chống, không cho',
  'de, des, dos, das, contra, contre, gegen, vor',
);
const SPENDS = phrases(
  'spend, pay for, afford, upgrade, gold to, money to, coins to',
  'nâng cấp, {kiếm|dùng} {tiền|vàng}',
);
const MARCHES = phrases(
  'march, creep toward, advance, raid, besiege, siege, keep coming, {bigger|stronger|harder} {group|wave}, invade, invader, invasion, {come|walk|crawl|follow} {down|along|} {the|a} {path|road|trail|lane}, before they {reach|get}, from {reaching|getting}, get {through|past}, try to {get to|reach}',
  'kéo {tới|đến|vào}, tràn {vào|tới}, xâm {lược|chiếm|nhập}, hành quân, {đi|bò|chạy} theo {con|} đường, mỗi đợt, không cho',
);
/** "Put out frogs to stop them", "đặt mèo để chặn chuột". */
const ARMS_OTHERS = phrases(
  '{to|that|which|who} {stop|hold off|hold back|fend off|keep out|defend|guard|shoot them|zap them|blast them|fight them|attack them}, shoot {automatically|on their own|by themselves}',
  '{để|} {chặn|cản|ngăn}, tự {động|} bắn',
);
const WAVES = phrases('waves, wave of, wave after wave', '{từng|nhiều|các|mấy} đợt', 'oleadas, vagues, wellen, ondas');

/** "Cats defend a tuna can": a crowd stands guard, where one hero would go out and fight. */
const MANY_DEFEND: Clue = ({ terms, mentions }) =>
  mentions.some(({ phrase }) => {
    const verb = terms.find(
      (term) => term.start >= phrase.end && !is(term, 'filler', 'which', 'and', 'thing') && !hasFrame(term, 'be'),
    );
    return (
      phrase.plural &&
      verb !== undefined &&
      !verb.negated &&
      (DEFENDS.test(verb.phrase) || /^(hold|fend) off$/.test(verb.phrase))
    );
  });
/** What is defended stays put: a cake or a castle, and not a princess or the forest. */
const DEFENDS_A_THING: Clue = (story) =>
  defends(/^(castle|base|village|fort|fortress|lâu đài|căn cứ|làng|ngôi làng)$/)(story) ||
  story.mentions.some(
    ({ slot, objectOf, phrase }) =>
      slot === 'friend' &&
      DEFENDS.test(objectOf?.phrase ?? '') &&
      !isLively(thingOf(phrase.head)) &&
      thingOf(phrase.head) !== 'earth',
  );

function defends(what: RegExp, verbs: RegExp = DEFENDS): (story: Story) => boolean {
  return ({ terms }) =>
    terms.some(
      (term, at) => verbs.test(term.phrase) && terms.slice(at + 1, at + 4).some(({ phrase }) => what.test(phrase)),
    );
}

export const TOWER_DEFENSE_READER: KindReader = arcadeReader({
  style: TOWER_DEFENSE_STYLE,
  words: TOWER_DEFENSE_WORDS,
  has: ['shoot', 'sword', 'bomb', 'stomp', 'glide', 'bosses'],
  meets: ['defeat', 'boss'],
  count: { field: 'waves', unit: /^(wave|đợt)/, most: 30 },
  recast,
  signs: [
    sign(10, PLACES, either(TOWERS, BY_THE_ROAD, GUNS), either(evenRefused(HOLDS_OFF), FIGHTS)),
    // Even in a vegetable garden.
    sign(18, PLACES, either(TOWERS, BY_THE_ROAD), either(evenRefused(HOLDS_OFF), evenRefused(MARCHES))),
    sign(4, BY_THE_ROAD, either(PLACES, evenRefused(MARCHES)), either(FIGHTS, phrases('{put|place} them', ''))),
    sign(3, uses(DEFENDS), WAVES),
    sign(3, PLACES, either(WAVES, DEFENDS_A_THING, uses(DEFENDS))),
    sign(4, either(TOWERS, BY_THE_ROAD), either(WAVES, uses(DEFENDS))),
    sign(5, MANY_DEFEND, either(FENDS_OFF, WAVES, FIGHTS)),
    sign(2, DEFENDS_A_THING, either(FENDS_OFF, WAVES)),
    sign(2, DEFENDS_A_THING, WAVES),
    sign(
      5,
      several(3, PLACES, TOWERS, BY_THE_ROAD, GUNS, WAVES, SPENDS, MARCHES, uses(DEFENDS), DEFENDS_A_THING),
      either(PLACES, TOWERS, BY_THE_ROAD),
    ),
    sign(6, PLACES, ARMS_OTHERS),
    sign(4, PLACES, evenRefused(MARCHES), FIGHTS),
    sign(5, SPENDS, either(WAVES, evenRefused(MARCHES)), phrases('more, new, another', 'thêm')),
    sign(2, MANY_DEFEND, MARCHES),
    sign(-4, JUMPS),
  ],
  implied: [
    {
      clues: [uses(/^(plants v|pvz|hoa quả nổi giận|plantas|植物)|(bắn|đại chiến) (zombie|thây ma)$/)],
      enemy: 'zombie',
      tower: 'sunflower',
    },
    { clues: [uses(/^(bloon|btd)/)], enemy: 'balloon', tower: 'monkey' },
    {
      clues: [defends(/^(castle|kingdom|fort|fortress|palace|lâu đài|vương quốc|pháo đài|thành)$/, AT_STAKE)],
      friend: 'castle',
    },
    { clues: [defends(/^(house|home|ngôi nhà|căn nhà|nhà)$/, AT_STAKE)], friend: 'house' },
    { clues: [defends(/^(village|làng|ngôi làng)$/, AT_STAKE)], friend: 'village' },
    {
      clues: [phrases('{defend|protect|guard} {the|a|my|your} tower', 'bảo vệ {tòa|ngọn} tháp')],
      friend: 'stone-tower',
    },
  ],
});
