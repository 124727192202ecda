import { arcadeReader } from '../../../understand/arcade/read.ts';
import type { KindReader } from '../../../understand/reading.ts';
import { either, phrases, several, sign, uses } from '../../../understand/signs.ts';
import { BREAKOUT_STYLE } from '../style.ts';
import { BREAKOUT_WORDS } from '../words.ts';
import { recast } from './cast.ts';

const PADDLE = phrases(
  'paddle, bat and ball',
  'thanh {trượt|đỡ|ngang|chắn}, tấm ván, vợt',
  'paleta, raqueta, raquette, raquete, schläger',
);
const BALL = phrases('ball', 'bóng, banh', 'pelota, bola, balle, ball, ボール, 球');
const BOUNCES = phrases(
  'bounce, bouncing, bat, deflect, rebound, hit {a|the} ball, keep {a|the} ball',
  'nảy, đỡ, tâng, hứng {quả|trái|} bóng, bật {lên|lại}, dội',
  'rebota, rebotar, rebondit, quica, prallt',
);
const BRICKS = phrases(
  'brick, block, wall of, rows of, {coloured|colored|rainbow} wall',
  'gạch, khối',
  'ladrillos, bloques, briques, tijolos, blocos, ziegel, steine, ブロック, 砖',
);
const BREAKS = phrases(
  'break, smash, knock, destroy, shatter, clear, chip away, demolish',
  'phá, đập, vỡ, bể',
  'rompe, romper, casse, casser, quebra, quebrar',
);
const SLIDES = phrases('{at|along} the bottom, side to side, left and right', 'ở dưới, qua lại');
const RALLIES = phrases(
  'back and forth, two paddles, {other|rival|opponent|computer} paddle',
  '{đánh|đỡ} {bóng|} qua lại, hai {thanh|cây vợt}',
);

export const BREAKOUT_READER: KindReader = arcadeReader({
  style: BREAKOUT_STYLE,
  words: BREAKOUT_WORDS,
  has: ['springs'],
  recast,
  signs: [
    sign(9, either(PADDLE, BOUNCES), BALL, either(BRICKS, BREAKS)),
    sign(5, PADDLE, either(BALL, BRICKS)),
    sign(6, BALL, BRICKS, BREAKS),
    sign(4, BRICKS, several(2, BALL, BOUNCES, BREAKS, SLIDES), either(BALL, SLIDES)),
    sign(3, BOUNCES, BRICKS, BREAKS),
    sign(
      3,
      phrases('bounce, bat, deflect', 'nảy'),
      phrases('{at|into|against|smash|break} {a|the} wall of', 'phá tường'),
    ),
    sign(4, BOUNCES, BREAKS, SLIDES),
    sign(5, RALLIES, either(BALL, PADDLE)),
    sign(-14, phrases('{prison|jail|zoo|farm|great} breakout, breakout {from|of}', '')),
  ],
  implied: [{ clues: [either(RALLIES, uses(/pong$|^table tennis$|bóng bàn$/))], form: 'pong' }],
});
