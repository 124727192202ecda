import { arcadeTexts } from '../arcade/texts.ts';
import type { IdeaNames } from '../grid/ideas.ts';
import { GRID_TEXTS } from '../grid/texts.ts';

export const TEXTS = arcadeTexts(
  {
    ...GRID_TEXTS.en,
    grow: 'Each one makes you longer. Keep off your tail',
    prowlers: 'Your tail is a wall to them. Mind your head!',
    'turn-away': 'Ouch! Turn to go on',
    'task-feast': 'Carry on, or take the door',
  },
  {
    ...GRID_TEXTS.vi,
    grow: 'Càng nhặt càng dài. Đừng đụng vào đuôi',
    prowlers: 'Chúng không qua được đuôi bạn. Coi chừng cái đầu!',
    'turn-away': 'Ui da! Rẽ hướng khác để đi tiếp',
    'task-feast': 'Chơi tiếp, hoặc ra cửa',
  },
);

export const IDEA_NAMES: IdeaNames = {
  plain: { en: 'First Bites', vi: 'Miếng đầu tiên' },
  rocks: { en: 'Mind Your Head', vi: 'Coi chừng cụng đầu' },
  pools: { en: 'Round the Edge', vi: 'Men theo bờ' },
  tunnels: { en: 'No Sides', vi: 'Thông hai bên' },
  wormholes: { en: 'Here and There', vi: 'Thoắt ẩn thoắt hiện' },
  lanes: { en: 'Tight Lanes', vi: 'Ngõ hẹp' },
  finale: { en: 'The Great Feast', vi: 'Đại tiệc' },
};
