import { counted, type KindGuide, stages } from './kind-guide.ts';

export const ARCADE_GUIDES = {
  'tower-defense': {
    keys: [
      ['WASD', 'choose'],
      ['space', 'build'],
      ['X', 'wave'],
      ['V', 'hurry'],
    ],
    isMoveless: true,
    evidentGoals: ['defend'],
    hasLives: true,
    en: {
      name: 'Tower defense',
      placeholder: 'More starting gold, add a slowing tower, towers shoot further…',
      levels: counted('map'),
      fields: { levels: 'Maps', layout: 'Maps' },
      roles: { enemy: ['Invaders', 'Who comes down the road?'], friend: ['Defend', 'What do you defend?'] },
    },
    vi: {
      name: 'Thủ thành',
      placeholder: 'Thêm vàng, thêm tháp làm chậm, tháp bắn xa hơn…',
      levels: stages,
      roles: { enemy: ['Quân địch', 'Ai kéo tới?'], friend: ['Bảo vệ', 'Bạn bảo vệ gì?'] },
    },
  },
  bubble: {
    keys: [
      ['arrows', 'aim'],
      ['space', 'fire'],
      ['X', 'swap'],
    ],
    evidentGoals: ['clear'],
    hasLives: true,
    en: {
      name: 'Bubble shooter',
      placeholder: 'Fewer colours, a longer aiming guide, make it night…',
      levels: counted('board'),
      fields: { levels: 'Boards', layout: 'Boards' },
      roles: { pickup: ['Pop', 'What is in the bubbles?'] },
    },
    vi: {
      name: 'Bắn bóng',
      placeholder: 'Ít màu hơn, đường ngắm dài hơn, ban đêm…',
      levels: stages,
      roles: { pickup: ['Bắn nổ', 'Trong bong bóng có gì?'] },
    },
  },
  runner: {
    keys: [
      ['space', 'jump', 'run'],
      ['S', 'slide', 'run'],
      ['space', 'flap', 'flap'],
      ['X', ['sword', 'shoot']],
    ],
    evidentGoals: ['exit'],
    hasLives: true,
    en: {
      name: 'Runner',
      placeholder: 'Run slower, make it flappy, wider gaps…',
      levels: counted('stage'),
      fields: { levels: 'Stages', layout: 'Stages' },
    },
    vi: {
      name: 'Chạy vô tận',
      placeholder: 'Chạy chậm lại, đổi sang kiểu flappy, khe rộng hơn…',
      levels: stages,
    },
  },
  catch: {
    keys: [
      ['arrows', 'move'],
      ['Shift', ['dash']],
    ],
    evidentGoals: ['collect'],
    hasLives: true,
    en: {
      name: 'Catching game',
      placeholder: 'Things fall slower, a bigger basket, add cupcakes…',
      levels: counted('level'),
      roles: { pickup: ['Catch', 'What do you catch?'] },
    },
    vi: {
      name: 'Hứng đồ',
      placeholder: 'Đồ rơi chậm lại, giỏ to hơn, thêm bánh quy…',
      levels: stages,
      roles: { pickup: ['Hứng', 'Bạn hứng gì?'] },
    },
  },
  maze: {
    keys: [['WASD', 'move']],
    evidentGoals: ['clear', 'exit'],
    hasLives: true,
    en: {
      name: 'Maze',
      placeholder: 'Fewer chasers, longer power-ups, different mazes…',
      levels: counted('maze'),
      fields: { levels: 'Mazes', layout: 'Mazes' },
    },
    vi: {
      name: 'Mê cung',
      placeholder: 'Bớt kẻ địch, chạy nhanh hơn, mê cung khác…',
      levels: stages,
    },
  },
  snake: {
    keys: [['WASD', 'turn']],
    evidentGoals: ['collect'],
    hasLives: true,
    en: {
      name: 'Snake',
      placeholder: 'Slow down, make the food move, add strawberries…',
      levels: counted('level'),
      roles: { pickup: ['Eat', 'What do you eat?'] },
    },
    vi: {
      name: 'Rắn săn mồi',
      placeholder: 'Chậm lại, cho mồi di chuyển, thêm dâu tây…',
      levels: stages,
      roles: { pickup: ['Ăn', 'Bạn ăn gì?'] },
    },
  },
  racer: {
    keys: [
      ['W S', 'steer'],
      ['A', 'brake'],
      ['space', ['dash']],
      ['X', ['shoot']],
    ],
    evidentGoals: ['exit'],
    hasLives: true,
    en: {
      name: 'Racer',
      abilities: { dash: 'Boost' },
      placeholder: 'More traffic, a wider road, slower rivals…',
      levels: counted('track'),
      fields: { levels: 'Tracks', layout: 'Tracks' },
    },
    vi: {
      name: 'Đua xe',
      abilities: { dash: 'Tăng tốc' },
      placeholder: 'Đông xe hơn, đường rộng hơn, đối thủ chậm lại…',
      levels: (count) => `${count} chặng`,
      fields: { levels: 'Số chặng', layout: 'Đường đua' },
    },
  },
  breakout: {
    keys: [
      ['arrows', 'move'],
      ['space', 'serve'],
    ],
    evidentGoals: ['clear'],
    hasLives: true,
    en: {
      name: 'Brick breaker',
      placeholder: 'Faster ball, bigger paddle, make it pong…',
      levels: counted('level'),
    },
    vi: {
      name: 'Phá gạch',
      placeholder: 'Bóng nhanh hơn, thanh đỡ to hơn, đổi sang pong…',
      levels: stages,
    },
  },
} satisfies Record<string, KindGuide>;
