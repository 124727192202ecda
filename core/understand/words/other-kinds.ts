import type { Entry } from '../sense.ts';

const OTHER_KIND = { is: 'other-kind' } as const;

/** Kinds of game that cannot be made. They are read so that the maker can be told. */
export const OTHER_KINDS: readonly Entry[] = [
  {
    sense: OTHER_KIND,
    en: `farm, farming, gardening, ranch, allotment, stardew, stardew valley, harvest moon, hay day, animal crossing,
      shooter, shooting game, shmup, shoot em up, bullet hell, galaga, space invaders, r type, chicken invaders, fps, pew pew,
      top down, topdown, overhead, {seen|viewed} from above, bird eye view, four directions, zelda, link to the past, rpg,
      dungeon crawler, roguelike, binding of isaac, soul knight, pokemon, pokémon,
      survivor, vampire survivors, brotato, tower {defense|defence}, td, plants vs zombies, kingdom rush, bloons,
      bubble {shooter|popping}, puzzle bobble, match {3|three}, candy crush, puzzle, tetris, sudoku, wordle, crossword,
      endless runner, runner, flappy, flappy bird, temple run, subway surfers, geometry dash, angry birds game,
      maze, labyrinth, pac man, pacman, snake game, {overhead|aerial} view, {one|1} button, racing, racer, mario kart, kart, driving game,
      breakout, brick breaker, arkanoid, dx ball, pong, pinball, chess, checkers, {card|board|word|fighting|rhythm|sports|music} game,
      {football|soccer|basketball|tennis|golf|cooking|fishing|dress up|drawing|math|maths|typing|memory|catching} game,
      deckbuilder, poker, solitaire, quiz, trivia, visual novel, dating sim, sim, simulator, tycoon, strategy, turn based,
      battle royale, fortnite, minecraft, roblox, among us, gta, fifa, guitar hero, open world, sandbox, clicker, hide and seek`,
    vi: `nông trại, trang trại, làm vườn, hay day, stardew valley, bắn {súng|trứng|bóng|bong bóng}, chicken invaders,
      nhìn từ trên {xuống|cao}, góc nhìn {trên cao|từ trên}, bốn hướng, zelda, soul knight, pokemon, game nhập vai,
      vampire survivors, survivor, thủ thành, thủ tháp, kingdom rush, plants vs zombies, flappy bird, chạy {vô tận|mãi}, mê cung, pacman,
      pac man, rắn săn mồi, đua, {game|trò} đua xe, phá gạch, xếp {gạch|hình}, dx ball, tetris, cờ {vua|tướng|caro|cá ngựa}, đánh bài, tiến lên,
      liên quân, free fire, minecraft, roblox, giải đố, đố vui, game {nấu ăn|bóng đá|đá bóng|thời trang|câu cá}, đối kháng, trốn tìm`,
    abroad: `granja, ferme, bauernhof, fazenda, 农场, 農場, carreras, course, rennen, corrida, laberinto, labyrinthe, labirinto,
      casse briques, vu de dessus, シューティング, ゼルダ, 見下ろし, 泡泡龙, 幸存者, ajedrez, échecs, schach`,
  },
  {
    sense: { is: 'verb', frame: 'collect' },
    implies: OTHER_KIND,
    en: 'grow, plant, sow, raise, tend, sell, cook, bake',
    vi: 'trồng, cấy, gieo, nuôi, tưới, nấu',
    abroad: 'cultiva, cultive, anbaue, planta, 种',
  },
  { sense: OTHER_KIND, implies: { is: 'goal', goal: 'survive' }, en: 'survival game', vi: '{game|trò} sinh tồn' },
  { sense: { is: 'verb', frame: 'fight' }, implies: OTHER_KIND, vi: '{game|trò|trò chơi|kiểu} bắn' },
  { sense: { is: 'verb', frame: 'move' }, implies: OTHER_KIND, en: 'race, overtake' },
];
