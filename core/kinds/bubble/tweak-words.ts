import { cue } from '../../understand/tweak/cue.ts';
import { type KindTweaks, topic } from '../../understand/tweak/knobs/table.ts';

/** What makers say about a bubble shooter that they have played. */
export const BUBBLE_TWEAKS: KindTweaks = {
  topics: {
    colours: { count: 'bubbleMix.colours' },
    ceiling: { speed: '-ceiling.shotsPerDrop', any: '-ceiling.shotsPerDrop', height: 'ceiling.shotsPerDrop' },
    shots: { count: 'ceiling.shotsPerDrop', speed: 'launcher.speed' },
    guide: { any: 'launcher.guideTiles' },
    bubbles: { speed: 'launcher.speed' },
    luck: { any: 'launcher.luckPercent' },
  },
  roles: {
    game: { speed: '-ceiling.shotsPerDrop' },
    hero: {
      speed: 'launcher.speed',
      rate: 'launcher.speed',
      length: 'launcher.guideTiles',
      count: '-bombBubbles.everyShots',
    },
  },
  // Each thing that was named has a colour of its own.
  least: { colours: ({ cast }) => cast.filter(({ role }) => role === 'pickup').length },
  cues: [
    topic(
      'colours',
      'colours, colors, {bubble|different} {colours|colors} of bubble, {kinds|types|sorts} of bubble',
      'màu, màu {bóng|bong bóng}, số màu, loại {bóng|bong bóng}',
      { is: 'field', field: 'palette' },
    ),
    topic('colours', '', 'nhiều màu', { is: 'quality', scale: 'count', sign: 1 }),
    topic(
      'ceiling',
      'ceiling {drop|come down|fall|lower|descend|move down|}, roof, {bubbles|rows|top} {come down|drop|descend}',
      '{trần|trần nhà} {hạ|tụt|rơi|sập|} {xuống|}, {bóng|bong bóng} {hạ|tụt} {xuống|}',
    ),
    topic('shots', 'shots {before the ceiling drops|before it drops|}', '{số|} lượt bắn'),
    topic(
      'guide',
      '{aiming|aim|guide|dotted} {line|guide}, guide, guideline, line, trajectory',
      '{đường|tia|vạch} {ngắm|dẫn|chỉ hướng}',
    ),
    topic('bubbles', 'bubble, ball', '{quả|} {bong bóng|bóng}', { is: 'noun', role: 'pickup' }),
    topic('luck', 'luck', 'độ may mắn, vận may'),
    topic('luck', 'lucky', 'may mắn, hên', { is: 'quality', scale: 'count', sign: 1 }),
    topic(
      'luck',
      'never get the {right|} {colour|color} {i need|i want|}, {wrong|useless} {colour|color}',
      'toàn {ra|} {sai màu|màu sai}, {không|ko} ra đúng màu',
      { is: 'trouble', scale: 'count', sign: 1 },
    ),
    topic('shots', '{longer|more time} before {the ceiling|it} {drop|come down|fall}', '', {
      is: 'quality',
      scale: 'count',
      sign: 1,
      compares: true,
    }),
    topic(
      'guide',
      '{cant|cannot} {see|tell} where {my|the|it|} {shot|bubble|} {will|} {go|land}',
      '{không|ko} biết {bóng|} {bay|bắn} {đi|vào} đâu',
      { is: 'trouble', scale: 'length', sign: 1 },
    ),
    cue({ is: 'trouble', scale: 'difficulty', sign: -1 }, '{cant|cannot|hard to} aim', 'khó ngắm'),
    cue({ is: 'noun', role: 'hazard' }, 'stone bubble', 'bóng đá cuội'),
    cue({ is: 'measure', scale: 'levels' }, 'boards, puzzles', ''),
    cue({ is: 'deed', role: 'pickup' }, 'pop, burst', 'bắn nổ, làm nổ'),
    cue('terrain', 'board, pattern', 'bàn chơi'),
  ],
};
