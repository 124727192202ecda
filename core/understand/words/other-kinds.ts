import type { Entry, Nearest } from '../sense.ts';

const OTHER_KIND = { is: 'other-kind' } as const;
const FARM = { is: 'other-kind', isMade: true } as const;

export const MATCHING: Nearest = { kind: 'bubble' };
export const PONG: Nearest = { kind: 'breakout', form: 'pong' };

function standIn(nearest: Nearest, en: string, vi: string, abroad?: string): Entry {
  return { sense: { is: 'other-kind', nearest }, en, vi, abroad };
}

/** The words need no note if the rest of the sentence shows the nearest kind: "a strategy game where you build towers". */
function broadly(nearest: Nearest, en: string, vi: string, abroad?: string): Entry {
  return { sense: { is: 'other-kind', nearest, isBroad: true }, en, vi, abroad };
}

/**
 * Kinds of game that cannot be made. The maker is told, and gets the nearest kind: a platformer, if none is given.
 * A farm can be made, and is here for a sentence that is read as another kind.
 */
export const OTHER_KINDS: readonly Entry[] = [
  {
    sense: FARM,
    implies: { is: 'place', place: 'meadow', faint: true },
    en: 'farm, farming, gardening, ranch, allotment, stardew, stardew valley, harvest moon, hay day, animal crossing',
    vi: 'nông trại, trang trại, làm vườn, hay day, stardew valley',
    abroad: 'granja, ferme, bauernhof, fazenda, fattoria, huerto, potager, horta, ферма, 农场, 農場, 牧場',
  },
  standIn(
    { kind: 'topdown', form: 'rooms' },
    `pokemon, pokémon, fps, first person shooter, doom, halo, call of duty, minecraft, open world, sandbox, mmo, mmorpg,
      world of warcraft, skyrim, elden ring, genshin, genshin impact, final fantasy, undertale, {detective|horror survival} game`,
    'pokemon, minecraft, genshin, mini world, võ lâm, thế giới mở, đột kích',
  ),
  standIn(
    { kind: 'topdown', form: 'arena' },
    `battle royale, fortnite, counter strike, valorant, overwatch, pubg, apex legends, league of legends, dota, moba, brawl stars,
      smash bros, street fighter, mortal kombat, tekken, beat em up, {fighting|boxing|wrestling|war} game`,
    'liên quân, free fire, đối kháng, pubg, liên minh, tốc chiến, {game|trò} đánh nhau đối kháng',
  ),
  standIn({ kind: 'shooter', form: 'sideways' }, 'flight {game|sim|simulator}', ''),
  standIn(
    { kind: 'farm' },
    `the sims, sims, tamagotchi, tycoon, {fishing|idle|management|pet|cooking|building} game, simcity, sim city, city builder,
      overcooked, cooking mama, toca boca, clicker`,
    'game câu cá, {game|trò} {kinh doanh|nấu ăn}',
  ),
  standIn(
    { kind: 'tower-defense' },
    `chess, checkers, draughts, {card|board} game, card battler, auto battler, deckbuilder, deck builder, hearthstone, slay the spire, yu gi oh, yugioh,
      clash of clans, clash royale, civilization, age of empires, starcraft, rts, battleships`,
    `cờ {vua|tướng|vây}, {game|trò} thẻ bài, đấu {bài|thẻ}, bài ma thuật, đế chế, đấu trường chân lý`,
    'ajedrez, échecs, schach, xadrez, 将棋, 象棋, kartenspiel',
  ),
  broadly({ kind: 'tower-defense' }, 'strategy, tactics game', '{game|trò} {chiến thuật|chiến lược}'),
  standIn(
    MATCHING,
    `candy crush, bejeweled, zuma, tetris, puyo puyo, 2048, suika, sudoku, minesweeper, mahjong, solitaire, connect {4|four}, tic tac toe,
      noughts and crosses, jigsaw puzzle, {memory|sorting|merge|pool} game, billiards, snooker, {8|eight} ball pool`,
    'candy crush, zuma, tetris, sudoku, xếp {gạch|hình|kim cương}, cờ caro, ca rô, caro, {game|trò} {ghép hình|lật hình|nối hình}, gunny, bi a, bida',
    '麻将, 消消乐, テトリス, 俄罗斯方块',
  ),
  broadly(
    MATCHING,
    'match {3|three}, {puzzle|matching} game',
    '{game|trò} {trí tuệ|giải đố}',
    'rompecabezas, quebra cabeça, パズル',
  ),
  standIn(
    PONG,
    `{sports|football|soccer|basketball|baseball|hockey|volleyball|badminton|cricket} game, football, soccer, basketball, volleyball, fifa, nba, madden, foosball`,
    '{game|trò} {bóng đá|đá bóng|đá banh|bóng rổ|bóng chuyền|cầu lông|thể thao}, bóng đá, fifa',
    'fútbol, futebol, fußball, football, サッカー, 足球',
  ),
  broadly(PONG, 'tennis, tennis game, air hockey', '{game|trò} {tennis|quần vợt}'),
  standIn(
    { kind: 'breakout', form: 'bricks' },
    'pinball, peggle, angry birds game, like angry birds, {bowling|golf|darts} game',
    'pinball',
  ),
  standIn(
    { kind: 'catch' },
    `fruit ninja, whack a mole, guitar hero, piano tiles, beat saber, just dance, {rhythm|music|dancing|dance|typing} game`,
    'chém {hoa quả|trái cây}, audition, {game|trò} {âm nhạc|đập chuột}',
  ),
  standIn(
    { kind: 'maze' },
    'bomberman, sokoban, among us, hide and seek, escape room, five nights at freddys, fnaf, stealth game',
    'trốn tìm, among us, {game|trò} đặt bom',
  ),
  standIn({ kind: 'snake' }, '{agar|paper|hole}{ |.}io, io game', ''),
  standIn({ kind: 'runner', form: 'run' }, 'crossy road, frogger, fall guys', ''),
  standIn(
    { kind: 'racer' },
    'gta, grand theft auto, rocket league, parking game, {truck|bus|train} {sim|simulator}',
    'gta',
  ),
  broadly({ kind: 'racer' }, '{driving|racing|car} {sim|simulator}', ''),
  {
    sense: OTHER_KIND,
    en: `puzzle, wordle, crossword, {word|dress up|drawing|math|maths} game, poker, quiz, trivia, visual novel, dating sim, sim, simulator,
      turn based, roblox, terraria, cut the rope, scrabble, monopoly, uno, bingo, blackjack, roulette, slot machine, casino, hangman, ludo,
      snakes and ladders, karaoke, point and click, text adventure, choose your own adventure, interactive fiction, murder mystery, gacha,
      {football|soccer} manager, {dating|singing|spelling|counting|colouring|coloring|guessing|educational} game, simulation, word search,
      {colouring|coloring} app`,
    vi: `cờ {cá ngựa|tỷ phú|tỉ phú}, đánh bài, tiến lên, roblox, giải đố, đố vui, game thời trang, {game|trò} {mô phỏng|hẹn hò|tô màu},
      ô ăn quan, bầu cua, lô tô, tài xỉu, xì dách, phỏm, oẳn tù tì, ai là triệu phú, đuổi hình bắt chữ, nối chữ, ô chữ, play together, theo lượt`,
    abroad: 'cartas, cartes',
  },
  {
    sense: { is: 'verb', frame: 'collect' },
    implies: FARM,
    en: 'grow, plant, sow, raise, tend',
    vi: 'trồng, cấy, gieo, nuôi, tưới',
    abroad: 'cultiva, cultive, anbaue, planta, 种',
  },
  { sense: { is: 'verb', frame: 'collect' }, implies: OTHER_KIND, en: 'sell, cook, bake', vi: 'nấu' },
];
