import type { KindName } from '../../core/schema/brief.ts';

/** The first of each only warms its kind up. */
export const SENTENCES: Record<KindName, readonly string[]> = {
  platformer: [
    'a wizard in the sky collects stars',
    'a giraffe collects pizzas in a snowy forest, watch out for crabs',
    'chú mèo nhảy qua hang động, nhặt cá và tránh dơi',
    'a knight rescues a princess from skeletons in a castle',
  ],
  farm: [
    'a farm that grows carrots',
    'a cat farmer grows pumpkins, no pests',
    'nông trại mùa đông, trồng bắp cải, có cáo',
    'a farm by a river with cows, corn and crows',
  ],
  shooter: ['a shooter', 'a dragon shooting cupcakes', 'space invaders with asteroids', 'máy bay bắn ruồi'],
  topdown: [
    'a top-down game',
    'a wizard explores a forest and shoots ghosts',
    'a knight in a top-down dungeon',
    'a tank in an arena shooting waves of monsters',
  ],
  survivor: [
    'a survivor game',
    'a cat survives hordes of zombies',
    'like vampire survivors, but a chef',
    'thỏ sinh tồn giữa bầy ong, lên cấp',
  ],
  'tower-defense': [
    'tower defense',
    'cats defend a tuna can from cucumbers',
    'tower defense against orcs',
    'thủ thành',
  ],
  bubble: ['a bubble shooter', 'a bubble shooter under the sea', 'a panda bubble shooter', 'bắn bong bóng'],
  runner: ['an endless runner', 'flappy bird but a pig', 'an endless runner with a cat in the city', 'chạy vô tận'],
  catch: ['a catching game', 'catch falling apples, avoid bombs', 'a dog catches falling pizza', 'hứng trứng rơi'],
  maze: ['a maze', 'pac-man with a hamster', 'find the way out of a labyrinth', 'mê cung'],
  snake: ['snake game', 'snake game with a caterpillar', 'snake game with a train', 'rắn săn mồi'],
  racer: ['a racing game', 'car racing in the city', 'a tractor race on icy roads', 'đua xe máy'],
  breakout: ['breakout', 'brick breaker in space', 'pong', 'phá gạch'],
};
