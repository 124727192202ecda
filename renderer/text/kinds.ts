import type { KindName } from '../../core/schema/brief.ts';
import type { Goal } from '../../core/schema/vocabulary.ts';
import { ARCADE_GUIDES } from './arcade-kinds.ts';
import { counted, type KindGuide, stages } from './kind-guide.ts';

const PLAIN_GOALS: readonly Goal[] = ['exit', 'boss', 'rescue'];
const DASH = ['Shift', ['dash']] as const;
const BOMB = ['V', ['bomb']] as const;

export const KIND_GUIDES: Record<KindName, KindGuide> = {
  platformer: {
    keys: [['arrows', 'move'], ['space', 'jump'], ['X', ['sword', 'shoot']], DASH, BOMB],
    evidentGoals: PLAIN_GOALS,
    hasLives: true,
    en: {
      name: 'Platformer',
      placeholder: 'Jump higher, add a dash, make it night…',
      levels: counted('level'),
    },
    vi: {
      name: 'Đi cảnh',
      placeholder: 'Nhảy cao hơn, thêm lướt, ban đêm…',
      levels: stages,
    },
  },
  farm: {
    keys: [
      ['WASD', 'move'],
      ['space', 'work'],
      ['C', 'seed'],
      ['X', ['sword']],
    ],
    evidentGoals: PLAIN_GOALS,
    hasLives: false,
    en: {
      name: 'Farm',
      placeholder: 'Grow strawberries too, add a cow, make it winter…',
      levels: counted('season'),
      fields: { levels: 'Seasons', layout: 'Land' },
    },
    vi: {
      name: 'Nông trại',
      placeholder: 'Trồng thêm dâu tây, nuôi thêm bò, đổi sang mùa đông…',
      levels: (count) => `${count} mùa`,
      fields: { levels: 'Số mùa', layout: 'Mảnh đất' },
    },
  },
  shooter: {
    keys: [['WASD', 'fly'], ['space', ['bomb']], DASH],
    evidentGoals: [...PLAIN_GOALS, 'defeat'],
    hasLives: true,
    en: {
      name: 'Shooter',
      placeholder: 'Shoot faster, shoot pizzas, make it vertical…',
      levels: counted('stage'),
      fields: { levels: 'Stages', layout: 'Stages' },
    },
    vi: {
      name: 'Bắn súng',
      placeholder: 'Bắn nhanh hơn, bắn ra pizza, bay dọc…',
      levels: stages,
    },
  },
  topdown: {
    keys: [['WASD', 'move'], ['space', ['sword', 'shoot']], DASH, BOMB],
    evidentGoals: PLAIN_GOALS,
    hasLives: true,
    en: {
      name: 'Top-down adventure',
      placeholder: 'Give me bombs, one arena, make it night…',
      levels: counted('level'),
    },
    vi: {
      name: 'Phiêu lưu nhìn từ trên',
      placeholder: 'Thêm bom, một đấu trường, ban đêm…',
      levels: stages,
    },
  },
  survivor: {
    keys: [['WASD', 'move'], ['space', 'choose'], DASH],
    evidentGoals: [...PLAIN_GOALS, 'survive'],
    hasLives: true,
    en: {
      name: 'Survivor',
      placeholder: 'A shorter run, a bigger horde, shoot pizzas…',
      levels: counted('field'),
    },
    vi: {
      name: 'Sinh tồn',
      placeholder: 'Trận ngắn hơn, quái đông hơn, bắn ra pizza…',
      levels: stages,
    },
  },
  ...ARCADE_GUIDES,
};
