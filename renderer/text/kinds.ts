import type { KindName } from '../../core/schema/brief.ts';
import type { Ability, Goal, Language } from '../../core/schema/vocabulary.ts';

/** What a key does: something that every game of the kind has, or whichever of some abilities the hero has. */
export type Use = 'move' | 'fly' | 'jump' | 'work' | 'seed' | 'choose' | readonly Ability[];

/** How the studio speaks of one kind of game. */
interface KindText {
  name: string;
  /** In the empty box, while it changes the game. */
  placeholder: string;
  /** Changes to click. Each must work on any game of the kind that does not have it already. */
  changes: readonly string[];
  levels(count: number): string;
  /** Where its names for a game's fields are not the usual ones. */
  fields?: Record<string, string>;
}

interface KindGuide extends Record<Language, KindText> {
  /** `arrows` are left and right. A key whose abilities the hero lacks is not shown. */
  keys: readonly (readonly [key: string, use: Use])[];
  /** Goals that need no chip, which could push the chips into a second row and shrink the game. */
  evidentGoals: readonly Goal[];
  hasLives: boolean;
}

const counted = (one: string) => (count: number) => (count === 1 ? `1 ${one}` : `${count} ${one}s`);
const stages = (count: number): string => `${count} màn`;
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
      changes: ['Jump higher', 'Add a dash', 'A dragon boss', 'Make it easier', 'Give me a crown', 'Different levels'],
      levels: counted('level'),
    },
    vi: {
      name: 'Đi cảnh',
      placeholder: 'Nhảy cao hơn, thêm lướt, ban đêm…',
      changes: ['Nhảy cao hơn', 'Thêm lướt', 'Thêm trùm rồng', 'Dễ hơn chút', 'Đội vương miện', 'Bản đồ khác'],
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
      changes: ['Grow strawberries too', 'Add a goat', 'Add crows', 'Longer days', 'More rain', 'Different land'],
      levels: counted('season'),
      fields: { levels: 'Seasons', layout: 'Land' },
    },
    vi: {
      name: 'Nông trại',
      placeholder: 'Trồng thêm dâu tây, nuôi thêm bò, đổi sang mùa đông…',
      changes: ['Trồng thêm dâu tây', 'Nuôi thêm dê', 'Thêm con quạ', 'Ngày dài hơn', 'Mưa nhiều hơn', 'Mảnh đất khác'],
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
      changes: ['Shoot faster', 'Shoot pizzas', 'More waves', 'An octopus boss', 'Make it easier', 'Make it vertical'],
      levels: counted('stage'),
      fields: { levels: 'Stages', layout: 'Stages' },
    },
    vi: {
      name: 'Bắn súng',
      placeholder: 'Bắn nhanh hơn, bắn ra pizza, bay dọc…',
      changes: [
        'Bắn nhanh hơn',
        'Bắn ra pizza',
        'Thêm nhiều đợt quái',
        'Trùm là bạch tuộc',
        'Dễ hơn chút',
        'Màn hình dọc',
      ],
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
      changes: ['Give me bombs', 'Throw snowballs', 'One arena', 'A dragon boss', 'Make it easier', 'Different levels'],
      levels: counted('level'),
    },
    vi: {
      name: 'Phiêu lưu nhìn từ trên',
      placeholder: 'Thêm bom, một đấu trường, ban đêm…',
      changes: ['Thêm bom', 'Ném cà chua', 'Một đấu trường', 'Thêm trùm rồng', 'Dễ hơn chút', 'Bản đồ khác'],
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
      changes: ['A shorter run', 'A bigger horde', 'Shoot pizzas', 'Add spiders', 'A dragon boss', 'Make it easier'],
      levels: counted('field'),
    },
    vi: {
      name: 'Sinh tồn',
      placeholder: 'Trận ngắn hơn, quái đông hơn, bắn ra pizza…',
      changes: ['Trận ngắn hơn', 'Quái đông hơn', 'Bắn ra pizza', 'Thêm nhện', 'Thêm trùm rồng', 'Dễ hơn chút'],
      levels: stages,
    },
  },
};
