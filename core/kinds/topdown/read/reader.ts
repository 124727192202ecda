import { actionReader } from '../../../understand/action/read.ts';
import type { KindReader } from '../../../understand/reading.ts';
import {
  ARMED,
  type Clue,
  either,
  FIGHTS,
  heroIs,
  not,
  phrases,
  SLAYS,
  sign,
  uses,
} from '../../../understand/signs.ts';
import { TOPDOWN_STYLE } from '../style.ts';
import { TOPDOWN_WORDS } from '../words.ts';

const FROM_ABOVE = phrases(
  'look down {from|on|at}, up down left and right, {move|walk|go|run|wander} in {all|any|every} direction, isometric',
  'từ trên {xuống|cao} nhìn, {camera|góc} nhìn xuống, đi {mọi|8} hướng',
  'desde arriba, von oben, visto de cima',
);
const ROOMS = phrases(
  'room {to|by|after} room, {each|every|next} room, {connected|through|clear|explore|many|of} {the|} rooms, minimap, mini map',
  '{từng|các|nhiều|mỗi} {căn|} phòng, phòng này {sang|qua} phòng, bản đồ nhỏ, minimap',
  'de sala en sala, de salle en salle, raum {zu|für} raum',
);
const ROAMS = phrases(
  'explore, exploration, wander, roam, delve, {walk|go} around, quest through, venture, {hack|fight|battle|slash} {his|her|your|their|} {way|} through',
  'khám phá, thám hiểm, lang thang, đi {khắp|lòng vòng|quanh}',
  'explora, explore, erkundet, 探索, 探検',
);
const DUNGEON = phrases(
  'dungeon, crypt, catacomb',
  'hầm ngục, ngục tối, hầm mộ, dungeon',
  'mazmorra, donjon, masmorra, ダンジョン, 地牢',
);
const KEYS = phrases('key, locked door, chest, loot', 'chìa khóa, rương');
const ARENA = phrases(
  'arena, colosseum, coliseum, {one|single|1} {big|} room, smash tv, robotron, geometry wars',
  'đấu trường, võ đài, một {căn|} phòng, arena',
  'arena, arène',
);
const WAVES = phrases(
  'waves, wave {after|upon} wave, wave based',
  '{từng|nhiều|các|theo} đợt, đợt quái',
  'oleadas, vagues, wellen',
);
const AIMS = phrases(
  '{aim|aiming} with {the|a|my|} {mouse|cursor}, mouse {aim|aiming}, wasd, shoot in {all|any|every} direction',
  '{ngắm|nhắm} bằng chuột',
);
const TANKS = phrases(
  'tank {game|battle|war}, battle city, tank trouble, {drive|driving} a tank',
  '{bắn|game|trò|lái} xe tăng, bắn tăng, battle city',
);
/** Outweighs the bare word "shooter", since a tank does not fly. */
const IS_TANK = heroIs(/^tank$/);
const REFUSES_PLATFORMS: Clue = ({ terms }) =>
  terms.some((term) => term.negated && term.sense.is === 'kind' && term.sense.kind === 'platformer');

export const TOPDOWN_READER: KindReader = actionReader({
  style: TOPDOWN_STYLE,
  words: TOPDOWN_WORDS,
  has: ['keys', 'water'],
  signs: [
    sign(10, FROM_ABOVE),
    sign(5, ROOMS),
    sign(5, AIMS),
    sign(3, ROAMS, SLAYS),
    sign(
      3,
      DUNGEON,
      either(ROAMS, KEYS, ({ hero }) => hero === undefined),
    ),
    sign(3, ROAMS, phrases('from above, from the top', 'từ trên {cao|xuống}')),
    sign(3, DUNGEON, SLAYS, phrases('enter, into, through, descend', 'vào, xuống, qua')),
    sign(5, ARENA, either(FIGHTS, WAVES)),
    sign(3, WAVES, FIGHTS),
    sign(7, either(IS_TANK, TANKS), FIGHTS),
    sign(2, phrases('tank {game|battle|war}', '{game|trò} xe tăng')),
    sign(4, phrases('', '{game|trò} bắn {xe tăng|tăng}')),
    sign(8, phrases('maze, labyrinth', 'mê cung'), either(ARMED, uses(/^shooter$/))),
    sign(1, REFUSES_PLATFORMS),
  ],
  implied: [
    { clues: [ARENA], form: 'arena' },
    { clues: [WAVES, not(either(ROOMS, ROAMS, DUNGEON))], form: 'arena' },
    { clues: [phrases('as long as', 'càng lâu càng tốt')], form: 'arena' },
    { clues: [either(ROOMS, DUNGEON)], form: 'rooms' },
    { clues: [TANKS], hero: 'tank' },
    { clues: [DUNGEON], place: 'castle' },
  ],
});
