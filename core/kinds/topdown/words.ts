import { given } from '../../understand/action/words.ts';
import type { Entry } from '../../understand/sense.ts';

const FAMOUS = `zelda, zeldalike, legend of zelda, link to the past, links awakening, binding of isaac, soul knight, gungeon,
  enter the gungeon, nuclear throne, diablo, hotline miami, battle city, tank trouble, robotron, smash tv, geometry wars,
  archero, moonlighter, hyper light drifter, secret of mana, cult of the lamb, minecraft dungeons, twin stick, twinstick,
  dungeon {crawler|crawl|crawling}, hack {and|n} slash, action rpg, arpg`;

/** What makers call a top-down adventure. */
export const TOPDOWN_NAMES: readonly Entry[] = [
  {
    sense: { is: 'kind', kind: 'topdown' },
    en: `${FAMOUS}, {twin stick|dual stick|arena} shooter, arena {game|brawler}, dungeon game, like {hades|gauntlet|tunic|isaac},
      {hades|gauntlet|isaac} {but|with|style|like|clone}`,
    vi: `${FAMOUS}, {game|trò} {hầm ngục|đấu trường}, {vượt|đi|phá} {hầm ngục|dungeon}`,
    abroad: 'ゼルダ, 塞尔达, 元气骑士',
  },
  {
    // A survivor game and a farm are seen from above too.
    sense: { is: 'kind', kind: 'topdown', weight: 10 },
    en: `{top down|topdown} {game|adventure|rpg|}, {seen|viewed|view|looking down} from {above|the top}, {bird|birds} eye {view|}, {four|4|eight|8} directions,
      {overhead|aerial|top} {view|camera|game|adventure}, from overhead`,
    vi: '{game|} nhìn từ trên {xuống|cao|}, góc nhìn {trên cao|từ trên|từ trên xuống|từ trên cao}, {bốn|4|tám} hướng, top down, topdown',
    abroad: 'vu de dessus, vue {du|de} dessus, vista {cenital|superior}, draufsicht, vogelperspektive, 見下ろし, 俯视',
  },
  {
    sense: { is: 'kind', kind: 'topdown', weight: 5 },
    en: 'rpg, roguelike, roguelite, rogue {like|lite}',
    vi: 'game nhập vai, rpg, roguelike',
  },
];

export const TOPDOWN_WORDS: readonly Entry[] = [
  given(
    `minimap, mini map, {room to room|room by room}, from room to room, {one|single|a single|each|every} room, arena,
      {break|smash|breakable} {pot|crate|barrel|vase}, {pot|crate|barrel|vase} to {smash|break}, breakables, boss key,
      {aim|aiming} with {the|a|my|} {mouse|stick|cursor}, mouse {aim|aiming}, all directions, from {above|the top}`,
    `bản đồ nhỏ, minimap, {theo|} {từng|các|nhiều|mỗi|một} {căn|} phòng, đấu trường, võ đài, đập {bình|thùng|hũ}, mở rương,
      {ngắm|nhắm} bằng chuột, mọi hướng`,
  ),
  {
    sense: { is: 'verb', frame: 'move' },
    en: 'clear, delve, delve into, crawl through, {hack|slash} through',
    vi: 'đi {qua|khắp|lòng vòng}',
  },
  { sense: { is: 'verb', frame: 'collect' }, en: 'open' },
  { sense: { is: 'place', place: 'castle' }, en: 'colosseum, coliseum' },
  { sense: { is: 'scenery' }, en: 'room' },
  { sense: { is: 'many' }, en: 'room {full|} of' },
  { sense: { is: 'idea', idea: 'keys' }, en: '{with|} keycard' },
  { sense: { is: 'unit', unit: 'levels' }, en: 'floor', vi: 'tầng' },
];
