import { cue } from '../../understand/tweak/cue.ts';
import { described, type KindTweaks, sortOf, topic } from '../../understand/tweak/knobs/table.ts';

const MOVING = sortOf('pickup', 'morsel.speed', 30, { otherwise: 0 });

/** What makers say about a snake game that they have played. */
export const SNAKE_TWEAKS: KindTweaks = {
  topics: {
    tail: { length: 'serpent.startTiles' },
    growth: { any: 'serpent.growTiles' },
    servings: { count: 'feast.servings' },
  },
  roles: {
    game: { speed: 'serpent.speed' },
    hero: { length: 'serpent.startTiles' },
    pickup: { speed: 'morsel.speed' },
  },
  cues: [
    topic('tail', 'tail, start {off|out|}, {starting|start} {length|size}', 'đuôi, lúc đầu, ban đầu'),
    topic('growth', 'grow, growth, get {long|big}', '{dài|lớn|mọc} {ra|thêm}, lớn, mau lớn'),
    topic('servings', 'at {once|a time|the same time}, on {the|} screen', '{cùng|một} lúc', { is: 'idle' }),
    described(
      MOVING,
      'move {around|about|}, moving, run {away|around|about|} {from me|}, {scurry|scamper|dart|hop} {away|around|about} {from me|}, flee, wander, escape, walk {around|}, alive',
      '{biết|} {di chuyển|chạy|đi lại} {trốn|lung tung|}, bỏ chạy, {di|chuyển} động, biết đi',
    ),
    described(
      { ...MOVING, value: 0, otherwise: MOVING.value },
      '{stay|stand|sit|keep|hold} {still|put}',
      '{đứng|nằm} {yên|im}',
    ),
    cue({ is: 'noun', role: 'pickup' }, 'food, prey, snack', '{con|} mồi, {thức|đồ} ăn'),
    cue({ is: 'noun', role: 'hazard' }, 'obstacle', 'chướng ngại {vật|}, vật cản'),
    cue(
      { is: 'trouble', scale: 'speed', sign: -1 },
      '{keep|always} {crashing|hitting the wall|hitting the walls|biting myself|biting my tail}, {cant|cannot} turn in time',
      '{rẽ|quẹo} {không|ko} kịp, {cứ|toàn} {đâm|tông} {vào|} tường',
    ),
    cue('given', 'portal, wall', 'cổng dịch chuyển, tường'),
    cue('idle', 'slither', 'trườn'),
  ],
};
