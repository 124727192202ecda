import { form } from '../../understand/action/tweak-words.ts';
import { cue } from '../../understand/tweak/cue.ts';
import { POWER_UPS } from '../../understand/tweak/cues/arcade.ts';
import { type KindTweaks, topic } from '../../understand/tweak/knobs/table.ts';

/** What makers say about a brick breaker that they have played. */
export const BREAKOUT_TWEAKS: KindTweaks = {
  topics: {
    ball: { speed: 'ball.speed', count: 'brickWall.balls' },
    paddle: { size: 'racket.widthTiles', speed: 'racket.speed' },
    'power-ups': { count: '-brickGifts.everyBricks', length: 'perks.lastTicks' },
    rally: { any: 'ball.gainPercent' },
  },
  roles: {
    game: { speed: 'ball.speed' },
    hero: { size: 'racket.widthTiles', length: 'racket.widthTiles' },
  },
  cues: [
    form(
      'pong',
      '{ping|} pong {mode|}, table tennis, {a|} rival paddle, play against the computer',
      '{kiểu|} {ping|} pong, bóng bàn, đấu với máy',
    ),
    form(
      'bricks',
      'back to {bricks|breakout}, {brick|bricks} mode, {break|breaking} bricks, {to|into} bricks, breakout, brick breaker',
      'phá gạch, đập gạch',
    ),
    topic('ball', 'ball, puck', '{quả|trái|} {bóng|banh}', { is: 'topic', picture: 'hero-shot' }),
    topic('ball', 'multi ball, multiball', '', { is: 'setting', sign: 1 }),
    topic('paddle', 'paddle, racket, racquet, {my|the} bar', '{thanh|tấm|ván} {đỡ|trượt|chắn|hứng}, vợt', {
      is: 'noun',
      role: 'hero',
    }),
    topic('power-ups', `${POWER_UPS.en}, drops, bonus`, `${POWER_UPS.vi}, quà, vật phẩm`),
    topic(
      'rally',
      '{shouldnt|dont|doesnt|not|never} {speed up|get faster}, {constant|steady} speed',
      'tốc độ {cố định|không đổi}',
      { is: 'setting', sign: -1 },
    ),
    topic('rally', '{speeding|speeds} up, acceleration', '{càng lúc|ngày} càng nhanh, nhanh dần', {
      is: 'setting',
      sign: 1,
    }),
    cue('given', '{moving|exploding|steel} {brick|block}', 'gạch {di chuyển|nổ|thép}'),
    cue(
      { is: 'trouble', scale: 'speed', sign: -1 },
      '{keep|always} missing {the ball|it|}, {cant|cannot} {hit|catch|follow} the ball',
      '{đỡ|hứng} {bóng|} {không|ko} {kịp|nổi|được}, {không|ko} đỡ {kịp|nổi|được}, đỡ {hụt|trượt}',
    ),
    cue({ is: 'noun', role: 'enemy' }, 'rival, opponent, {the|} computer, cpu', 'đối thủ'),
    cue('terrain', 'brick, block, wall', 'gạch, viên gạch, tường {gạch|}'),
  ],
};
