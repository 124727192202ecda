import type { KindName } from '../../schema/brief.ts';
import type { Bilingual } from '../sense.ts';

function possible(en: string, vi: string): Bilingual {
  return {
    en: `You can change ${en}, lives, difficulty, the place, season or title.`,
    vi: `Bạn có thể đổi ${vi}, số mạng, độ khó, nơi chốn, mùa hoặc tên game.`,
  };
}

export const POSSIBLE: Record<KindName, Bilingual> = {
  farm: {
    en: 'On a farm you can change the crops, animals, pests, farmer, land, season, rain, length of the day or money goal, as in “grow strawberries too”.',
    vi: 'Ở nông trại, bạn có thể đổi cây trồng, vật nuôi, loài phá hoại, nhân vật, đất, mùa, mưa, độ dài ngày hoặc mục tiêu tiền, ví dụ “trồng thêm dâu tây”.',
  },
  platformer: {
    en: 'You can change the cast, speeds, the jump, moves, lives, levels, difficulty, the place, season, colours or title.',
    vi: 'Bạn có thể đổi nhân vật, tốc độ, cú nhảy, chiêu, số mạng, số màn, độ khó, nơi chốn, mùa, màu hoặc tên game.',
  },
  shooter: {
    en: 'You can change the cast, what is fired and how often, speeds, the waves, bosses, stages, the way you fly, lives, difficulty, the place, colours or title.',
    vi: 'Bạn có thể đổi nhân vật, loại đạn, nhịp bắn, tốc độ, số quân địch, trùm, số màn, hướng bay, số mạng, độ khó, nơi chốn, màu hoặc tên game.',
  },
  topdown: {
    en: 'You can change the cast, weapons, speeds, the goal, rooms or an arena, levels, lives, difficulty, the place, season, colours or title.',
    vi: 'Bạn có thể đổi nhân vật, vũ khí, tốc độ, mục tiêu, các phòng hay đấu trường, số màn, số mạng, độ khó, nơi chốn, mùa, màu hoặc tên game.',
  },
  survivor: {
    en: 'You can change the cast, the size and speed of the horde, the first weapon, the length of the run, difficulty, the place, season, colours or title.',
    vi: 'Bạn có thể đổi nhân vật, số lượng và tốc độ của quái, vũ khí ban đầu, độ dài trận, độ khó, nơi chốn, mùa, màu hoặc tên game.',
  },
  'tower-defense': possible(
    'the towers and their range, damage and price, the invaders, the gold, maps',
    'tháp, tầm bắn, sát thương, giá tháp, quân địch, số vàng, số màn',
  ),
  bubble: possible(
    'what is in the bubbles, how many colours, the aiming guide, the ceiling, boards',
    'thứ trong bong bóng, số màu, đường ngắm, trần, số màn',
  ),
  runner: possible(
    'the cast, the speed, the jump, the gaps, running or flapping, stages',
    'nhân vật, tốc độ, cú nhảy, khe hở, chạy hay vỗ cánh, số màn',
  ),
  catch: possible(
    'the cast, how fast things fall, the basket, power-ups, levels',
    'nhân vật, tốc độ rơi, cái giỏ, vật phẩm, số màn',
  ),
  maze: possible(
    'the cast, how many chase you and how fast, the power-up, the goal, mazes',
    'nhân vật, số kẻ địch và tốc độ, vật phẩm, mục tiêu, số màn',
  ),
  snake: possible(
    'the cast, the speed, the tail, whether the food moves, levels',
    'nhân vật, tốc độ, cái đuôi, mồi có di chuyển không, số màn',
  ),
  racer: possible(
    'the cast, speeds, the traffic, the rivals, the road, boosts, tracks',
    'nhân vật, tốc độ, xe cộ, đối thủ, đường đua, tăng tốc, số chặng',
  ),
  breakout: possible(
    'the cast, the ball, the paddle, power-ups, bricks or pong, levels',
    'nhân vật, quả bóng, thanh đỡ, vật phẩm, phá gạch hay pong, số màn',
  ),
};

export const TO_TRY: Record<KindName, Bilingual> = {
  platformer: {
    en: '“jump higher”, “wolves instead of bats” or “make it night”',
    vi: '“nhảy cao hơn”, “đổi dơi thành sói” hoặc “chuyển sang ban đêm”',
  },
  farm: {
    en: '“grow strawberries too”, “add a cow” or “longer days”',
    vi: '“trồng thêm dâu tây”, “nuôi thêm bò” hoặc “ngày dài hơn”',
  },
  shooter: {
    en: '“shoot faster”, “shoot pizzas” or “more waves”',
    vi: '“bắn nhanh hơn”, “bắn ra pizza” hoặc “thêm nhiều đợt quái”',
  },
  topdown: {
    en: '“give me a sword”, “one arena” or “make it night”',
    vi: '“thêm thanh kiếm”, “một đấu trường” hoặc “chuyển sang ban đêm”',
  },
  survivor: {
    en: '“a shorter run”, “a bigger horde” or “shoot pizzas”',
    vi: '“trận ngắn hơn”, “quái đông hơn” hoặc “bắn ra pizza”',
  },
  'tower-defense': {
    en: '“more starting gold”, “add a slowing tower” or “towers shoot further”',
    vi: '“thêm vàng”, “thêm tháp làm chậm” hoặc “tháp bắn xa hơn”',
  },
  bubble: {
    en: '“fewer colours”, “a longer aiming guide” or “make it night”',
    vi: '“ít màu hơn”, “đường ngắm dài hơn” hoặc “chuyển sang ban đêm”',
  },
  runner: {
    en: '“run slower”, “make it flappy” or “more coins”',
    vi: '“chạy chậm lại”, “đổi sang kiểu flappy” hoặc “thêm xu”',
  },
  catch: {
    en: '“things fall slower”, “a bigger basket” or “add cupcakes”',
    vi: '“đồ rơi chậm lại”, “giỏ to hơn” hoặc “thêm bánh quy”',
  },
  maze: {
    en: '“fewer enemies”, “longer power-ups” or “different mazes”',
    vi: '“bớt kẻ địch”, “chạy nhanh hơn” hoặc “mê cung khác”',
  },
  snake: {
    en: '“slow down”, “make the food move” or “add strawberries”',
    vi: '“chậm lại”, “cho mồi di chuyển” hoặc “thêm dâu tây”',
  },
  racer: {
    en: '“more traffic”, “a wider road” or “slower rivals”',
    vi: '“đông xe hơn”, “đường rộng hơn” hoặc “đối thủ chậm lại”',
  },
  breakout: {
    en: '“faster ball”, “bigger paddle” or “make it pong”',
    vi: '“bóng nhanh hơn”, “thanh đỡ to hơn” hoặc “đổi sang pong”',
  },
};
