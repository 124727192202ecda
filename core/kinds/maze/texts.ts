import { arcadeTexts } from '../arcade/texts.ts';
import type { IdeaNames } from '../grid/ideas.ts';
import { GRID_TEXTS } from '../grid/texts.ts';

export const TEXTS = arcadeTexts(
  {
    ...GRID_TEXTS.en,
    'task-eat': 'Eat {0}',
    'task-keys': 'Keys {0}',
    energizers: 'Eat a glowing orb, then eat the chasers',
    gates: 'Step on the switch to open the gates',
    'pop-ups': 'Cross a hole while it is empty',
    energized: 'Get them!',
    'key-found': 'A key!',
    'gates-open': 'The gates are open!',
  },
  {
    ...GRID_TEXTS.vi,
    'task-eat': 'Ăn {0}',
    'task-keys': 'Chìa khóa {0}',
    energizers: 'Ăn viên sáng rồi ăn luôn kẻ đuổi theo',
    gates: 'Giẫm lên công tắc để mở cổng',
    'pop-ups': 'Đi qua hố khi hố còn trống',
    energized: 'Đuổi lại đi!',
    'key-found': 'Có chìa khóa rồi!',
    'gates-open': 'Cổng đã mở!',
  },
);

export const IDEA_NAMES: IdeaNames = {
  plain: { en: 'Round and Round', vi: 'Đi loanh quanh' },
  tunnels: { en: 'Side Tunnels', vi: 'Đường hầm hai bên' },
  gates: { en: 'Behind the Gates', vi: 'Sau cánh cổng' },
  wormholes: { en: 'Here and There', vi: 'Thoắt ẩn thoắt hiện' },
  darkness: { en: 'Lights Out', vi: 'Tắt đèn' },
  finale: { en: 'The Great Maze', vi: 'Đại mê cung' },
};
