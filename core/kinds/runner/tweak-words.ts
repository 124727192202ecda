import { form } from '../../understand/action/tweak-words.ts';
import { cue } from '../../understand/tweak/cue.ts';
import { POWER_UPS } from '../../understand/tweak/cues/arcade.ts';
import { type KindTweaks, topic } from '../../understand/tweak/knobs/table.ts';

/** What makers say about a runner that they have played. */
export const RUNNER_TWEAKS: KindTweaks = {
  topics: {
    gaps: { size: 'sprint.gapPercent' },
    flap: { any: 'flap.liftPercent' },
    'power-ups': { length: 'perks.lastTicks' },
  },
  roles: {
    game: { speed: 'sprint.speed' },
  },
  cues: [
    form(
      'flap',
      'flappy, flappy {bird|mode|style|game}, {flap|fly|flapping|flying} {mode|instead}, {me|him|her|it|to} {fly|flap} {through gaps|through pipes|}',
      '{kiểu|} flappy {bird|}, {kiểu|chế độ} {bay|vỗ cánh}, {sang|thành} {bay|vỗ cánh}, bay qua {khe|ống}',
    ),
    form(
      'run',
      'run and jump, {running|ground} {mode|game}, {run|running} on the ground, run instead, back to running',
      '{kiểu|chế độ} chạy {nhảy|bộ|}, chạy nhảy, chạy {trên|dưới} {mặt|} đất',
    ),
    topic(
      'gaps',
      'gap, opening, pit, hole, {gap|space} between {the|} pipes',
      'khe, khe hở, khoảng {trống|hở}, hố, vực',
    ),
    topic('flap', 'flap, tap, wing beat', '{cú|} {vỗ|đập} cánh'),
    topic('power-ups', POWER_UPS.en, POWER_UPS.vi, { is: 'given' }),
    topic(
      'gaps',
      '{cant|cannot} {fit|get|squeeze} {through|between}, {pipes|gates} {are|} too close, keep hitting the pipes',
      '{ống|cột} {sát|gần} {nhau|} quá, {chui|lọt|bay} {không|ko} {lọt|qua}, {không|ko} lọt',
      { is: 'trouble', scale: 'size', sign: 1 },
    ),
    cue('terrain', 'pipe, pillar', 'ống, cột'),
    topic('gaps', 'more {room|space} {between the pipes|}', '', {
      is: 'quality',
      scale: 'size',
      sign: 1,
      compares: true,
    }),
    cue(
      { is: 'noun', role: 'hazard' },
      'obstacle, hurdle, {stuff|things} to {jump over|dodge|avoid}',
      'chướng ngại {vật|}, vật cản',
    ),
    cue({ is: 'measure', scale: 'speed' }, '{scroll|scrolling} speed', 'tốc độ {chạy|bay|cuộn}'),
    cue('given', 'slide, duck under, endless {mode|}', 'trượt, cúi, vô tận'),
    cue('idle', 'scroll', ''),
  ],
};
