const ENGLISH = {
  'move.keys': 'Arrows or WASD to go',
  'move.pad': 'Stick or cross to go',
  'move.touch': 'Swipe anywhere to go',
  tunnels: 'Leave by one side, come back by the other',
  wormholes: 'Go into one portal, come out of the other',
  'treat-offered': 'Bonus!',
  'star-treat': 'Bonus',
  'task-exit': 'Get to the door!',
  'task-friend': 'Get to your friend!',
  'task-fetch': 'Get what you came for!',
  'exit-open': 'Open!',
};

const VIETNAMESE: typeof ENGLISH = {
  'move.keys': 'Phím mũi tên hoặc WASD để đi',
  'move.pad': 'Gạt cần để đi',
  'move.touch': 'Vuốt ở bất cứ đâu để đi',
  tunnels: 'Ra bên này, vào lại bên kia',
  wormholes: 'Chui vào cổng này, ra ở cổng kia',
  'treat-offered': 'Quả thưởng!',
  'star-treat': 'Thưởng',
  'task-exit': 'Chạy tới cửa ra!',
  'task-friend': 'Tới cứu bạn mình!',
  'task-fetch': 'Tới lấy món đồ!',
  'exit-open': 'Mở rồi!',
};

export const GRID_TEXTS = { en: ENGLISH, vi: VIETNAMESE };
