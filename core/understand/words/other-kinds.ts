import type { Entry, Nearest } from '../sense.ts';

const OTHER_KIND = { is: 'other-kind' } as const;

export const ROOMS: Nearest = { kind: 'topdown', form: 'rooms' };
export const ARENA: Nearest = { kind: 'topdown', form: 'arena' };
export const UPWARD: Nearest = { kind: 'shooter', form: 'upward' };

function standIn(nearest: Nearest, en: string, vi: string, abroad?: string): Entry {
  return { sense: { is: 'other-kind', nearest }, en, vi, abroad };
}

/** Kinds of game that cannot be made. The maker is told, and gets the nearest kind: a platformer, if none is given. */
export const OTHER_KINDS: readonly Entry[] = [
  {
    sense: { is: 'other-kind', isMade: true },
    implies: { is: 'place', place: 'meadow', faint: true },
    en: 'farm, farming, gardening, ranch, allotment, stardew, stardew valley, harvest moon, hay day, animal crossing',
    vi: 'nông trại, trang trại, làm vườn, hay day, stardew valley',
    abroad: 'granja, ferme, bauernhof, fazenda, fattoria, huerto, potager, horta, ферма, 农场, 農場, 牧場',
  },
  standIn(
    ROOMS,
    `maze, labyrinth, pac man, pacman, pokemon, pokémon, bomberman, sokoban, fps, first person shooter, doom, halo,
      call of duty, minecraft, among us, gta, open world, sandbox, hide and seek, mmo, mmorpg, world of warcraft, skyrim,
      elden ring, genshin, genshin impact, final fantasy, undertale, escape room, five nights at freddys, fnaf,
      {stealth|detective|horror survival} game`,
    `mê cung, pacman, pac man, pokemon, minecraft, trốn tìm, gta, among us, genshin, mini world, võ lâm, thế giới mở,
      đột kích, {game|trò} đặt bom`,
    'laberinto, labyrinthe, labirinto, 迷路, 迷宫',
  ),
  standIn(
    ARENA,
    `tower {defense|defence}, td, plants vs zombies, kingdom rush, bloons, snake game, slither io, agar io, battle royale,
      fortnite, counter strike, valorant, overwatch, pubg, apex legends, league of legends, dota, moba, brawl stars,
      smash bros, street fighter, mortal kombat, tekken, beat em up, clash of clans, clash royale,
      {fighting|boxing|wrestling|war|io|tower} game`,
    `{game|} {thủ thành|thủ tháp}, kingdom rush, plants vs zombies, rắn săn mồi, liên quân, free fire, đối kháng, pubg, liên minh,
      tốc chiến, {game|trò} đánh nhau đối kháng`,
    '塔防',
  ),
  standIn(
    UPWARD,
    `bubble {shooter|popping}, puzzle bobble, zuma, racing, racer, mario kart, kart, need for speed, forza, gran turismo,
      breakout, brick breaker, arkanoid, dx ball, pong, pinball, fruit ninja, {driving|catching|bubble} game`,
    '{game|trò} bắn trứng, bắn trứng khủng long, bắn {bóng|bong bóng}, đua, {game|trò} đua xe, phá gạch, dx ball, zuma, chém hoa quả',
    'carreras, course, rennen, corrida, casse briques, 泡泡龙, レース, 赛车, 打砖块, ブロック崩し',
  ),
  standIn(
    { kind: 'shooter', form: 'sideways' },
    'flappy, flappy bird, jetpack joyride, flight {game|sim|simulator}',
    'flappy bird',
  ),
  standIn(
    { kind: 'farm' },
    'the sims, sims, tamagotchi, tycoon, {fishing|idle|management|pet} game',
    'game câu cá, {game|trò} kinh doanh',
  ),
  {
    sense: OTHER_KIND,
    en: `match {3|three}, candy crush, puzzle, tetris, sudoku, wordle, crossword, endless runner, runner, temple run,
      subway surfers, geometry dash, angry birds game, {one|1} button, chess, checkers,
      {card|board|word|rhythm|sports|music} game,
      {football|soccer|basketball|tennis|golf|cooking|dress up|drawing|math|maths|typing|memory} game,
      deckbuilder, poker, solitaire, quiz, trivia, visual novel, dating sim, sim, simulator, strategy, turn based,
      roblox, fifa, guitar hero, clicker, terraria, simcity, sim city, civilization, age of empires, starcraft, rts,
      rocket league, fall guys, toca boca, overcooked, cooking mama, cut the rope, crossy road, frogger, bejeweled,
      2048, minesweeper, mahjong, scrabble, monopoly, uno, bingo, blackjack, roulette, slot machine, casino,
      tic tac toe, noughts and crosses, connect {4|four}, hangman, battleships, ludo, snakes and ladders, whack a mole,
      just dance, piano tiles, beat saber, karaoke, point and click, text adventure, choose your own adventure,
      interactive fiction, murder mystery, gacha, nba, madden, {football|soccer} manager,
      {building|dating|dancing|dance|singing|spelling|counting|colouring|coloring|matching|sorting|guessing|educational|pool|bowling|baseball|hockey|volleyball|darts|merge} game,
      city builder, simulation, word search, jigsaw puzzle, {colouring|coloring} app`,
    vi: `chạy {vô tận|mãi}, xếp {gạch|hình}, tetris, cờ {vua|tướng|caro|cá ngựa}, đánh bài, tiến lên, roblox, giải đố,
      đố vui, game {nấu ăn|bóng đá|đá bóng|thời trang},
      {game|trò} {trí tuệ|chiến thuật|chiến lược|mô phỏng|hẹn hò|thẻ bài|âm nhạc|tô màu|ghép hình|lật hình},
      cờ {vây|tỷ phú|tỉ phú}, ca rô, caro, ô ăn quan, bầu cua, lô tô, tài xỉu, xì dách, phỏm, oẳn tù tì,
      ai là triệu phú, đuổi hình bắt chữ, nối chữ, ô chữ, sudoku, candy crush, gunny, audition, fifa, play together,
      đế chế, temple run, subway surfers, theo lượt`,
    abroad: `ajedrez, échecs, schach, fútbol, futebol, fußball, football, cartas, cartes, kartenspiel, xadrez,
      rompecabezas, quebra cabeça, 将棋, パズル, 麻将, 象棋, 消消乐`,
  },
  {
    sense: { is: 'verb', frame: 'collect' },
    implies: OTHER_KIND,
    en: 'grow, plant, sow, raise, tend, sell, cook, bake',
    vi: 'trồng, cấy, gieo, nuôi, tưới, nấu',
    abroad: 'cultiva, cultive, anbaue, planta, 种',
  },
  { sense: { is: 'verb', frame: 'move' }, implies: OTHER_KIND, en: 'race, overtake' },
];
