import type { ComponentName } from '../schema/components.ts';
import { changed, type Proposal, propose, type Said, type Topic } from './proposal.ts';

/** What can be said of a game in which someone has this component, by the parameter that it moves. */
const NUMBERS: Partial<Record<`${ComponentName}.${string}`, Said>> = {
  'defence.startCoins': ['coin', 'More starting gold', 'Thêm vàng ban đầu'],
  'defence.waves': ['trophy', 'More waves', 'Thêm nhiều đợt hơn'],
  'tower.reachTiles': ['telescope', 'Towers shoot further', 'Tháp bắn xa hơn'],
  'tower.price': ['money-bag', 'Cheaper towers', 'Tháp rẻ hơn'],
  'bubbleMix.colours': ['rainbow', 'Fewer colours', 'Ít màu hơn'],
  'ceiling.shotsPerDrop': ['snail', 'A slower ceiling', 'Trần hạ chậm lại'],
  'launcher.guideTiles': ['telescope', 'A longer aiming guide', 'Đường ngắm dài hơn'],
  'sprint.speed': ['lightning', 'Speed it up', 'Tăng tốc độ'],
  'sprint.gapPercent': ['door', 'Wider gaps', 'Khe rộng hơn'],
  'faller.speed': ['feather', 'Things fall slower', 'Đồ rơi chậm lại'],
  'catcher.widthTiles': ['basket', 'A bigger basket', 'Giỏ to hơn'],
  'muncher.frightTicks': ['hourglass', 'Longer power-ups', 'Sức mạnh kéo dài hơn'],
  'muncher.speed': ['lightning', 'Let me run faster', 'Cho tôi chạy nhanh hơn'],
  'morsel.speed': ['mouse', 'Make the food move', 'Cho mồi di chuyển'],
  'serpent.growTiles': ['caterpillar', 'Grow faster', 'Dài ra nhanh hơn'],
  'feast.servings': ['basket', 'More food at once', 'Nhiều mồi cùng lúc hơn'],
  'race.laps': ['trophy', 'One more lap', 'Thêm một vòng'],
  'race.widthPercent': ['car', 'A wider road', 'Đường rộng hơn'],
  'nitro.burstTicks': ['rocket', 'A longer boost', 'Nitro lâu hơn'],
  'ball.speed': ['comet', 'A faster ball', 'Bóng nhanh hơn'],
  'racket.widthTiles': ['brick', 'A bigger paddle', 'Thanh đỡ to hơn'],
  'brickGifts.everyBricks': ['present', 'More power-ups', 'Nhiều quà hơn'],
};

/** What only this kind of game can be asked. */
export const own: Topic = ({ cast }) => {
  const has = (component: string): boolean => cast.some(({ components }) => component in components);
  const numbers = Object.entries(NUMBERS).flatMap(([path, said]): Proposal[] =>
    said && has(path.split('.')[0] ?? '')
      ? [propose(...said, (_, changes) => changes.some(({ what }) => what.endsWith(`.${path}`)))]
      : [],
  );
  return [...numbers, ...(has('race') ? [propose('taxi', 'More traffic', 'Đông xe hơn', changed('cast'))] : [])];
};
