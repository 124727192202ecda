import { given } from '../../understand/action/words.ts';
import { fittings, telling, verb } from '../../understand/arcade/words.ts';
import type { Entry } from '../../understand/sense.ts';

const BREAKOUT = { is: 'kind', kind: 'breakout' } as const;

/** What makers call a brick breaker, or pong. */
export const BREAKOUT_NAMES: readonly Entry[] = [
  {
    sense: BREAKOUT,
    en: `{brick|block} {breaker|breaking|buster|smasher}, brickbreaker, {breakout|break out} {game|clone}, arkanoid, dx ball, dxball, {paddle|brick} game, pong, ping pong, pingpong, table tennis`,
    vi: '{game|trò|trò chơi|kiểu} {phá|đập|bắn} gạch, bóng {phá|đập} gạch, dx ball, pong, ping pong, {game|trò|đánh|chơi|đấu} bóng bàn',
    abroad:
      'casse {briques|brique}, rompe {ladrillos|bloques}, rompeladrillos, quebra {blocos|tijolos}, арканоид, 打砖块, ブロック崩し, 벽돌깨기',
  },
  { sense: { ...BREAKOUT, weight: 14 }, en: 'breakout', vi: '{phá|đập} gạch, bóng bàn' },
];

export const BREAKOUT_WORDS: readonly Entry[] = [
  given(
    `multi ball, multiball, {extra|multiple|more} ball, {tough|hard|strong|unbreakable|exploding|metal|steel} {brick|block}, {wider|bigger|sticky} paddle`,
    'nhiều bóng, gạch {cứng|nổ|thép}, nhân {đôi|ba} bóng',
  ),
  telling(
    `off {its|his|her|their|your|a|the} {nose|head|shell|back|belly|tail|paddle|wall}, {dont|do not|without} {let|letting} {it|the ball} {fall|drop|past},
      {take|need} {two|three|2|3|several|more|multiple} hit, keep {it|the ball} {up|in play|from falling}, {at|up} {the|} top, first to, atari`,
    `đừng để {bóng|} {rơi|rớt}, {nảy|bật} {lên|qua lại|}, {ở|phía|bên} {dưới|trên}`,
  ),
  verb('hold', 'bounce, bat, knock, deflect, serve, slide, move, rally', 'đỡ, hứng, tâng, đánh bật, di chuyển'),
  verb(
    'collect',
    'break, smash, knock {out|down}, destroy, shatter, crack, clear, bust, demolish, chip away {at|}',
    'phá, đập, {phá|đập|làm|bắn} {vỡ|tan|bể|hủy}',
    'rompe, romper, casse, casser, quebra, quebrar, zerstört',
  ),
  fittings(
    'paddle, bat and ball, racket, racquet',
    'thanh {trượt|đỡ|ngang|chắn|gỗ}, {tấm|} ván, {cây|} vợt, bệ đỡ',
    'paleta, raqueta, raquette, raquete, schläger',
  ),
  fittings('{bouncy|} ball', 'bóng, banh, {quả|trái} {bóng|banh}', 'pelota, bola, balle, ball'),
  fittings(
    'brick, block, tile, row',
    'gạch, {viên|cục|khối|ô|tường} gạch, khối, bức tường',
    'ladrillo, brique, tijolo, bloco, bloque, ziegel',
  ),
  {
    sense: { is: 'of' },
    en: '{shaped|arranged|laid out} {like|as|into}, in the shape of',
    vi: '{xếp|có|} {thành|} hình',
  },
];
