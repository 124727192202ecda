import type { Form } from '../../kinds/action/brief.ts';
import { type CueEntry, cue } from '../tweak/cue.ts';

export const form = (value: Form, en: string, vi: string): CueEntry =>
  cue({ is: 'feature', feature: { ask: 'form', value, wanted: true } }, en, vi);

/** What makers say about any action game that they have played. Every kind knows every form, to say which it lacks. */
export const ACTION_CUES: readonly CueEntry[] = [
  form(
    'upward',
    `vertical, vertically, upward, upwards, {fly|go|scroll|shoot|move} up, {fly|go|scroll|} up the screen, bottom to top,
      portrait, from the bottom`,
    '{màn hình|màn|chiều|cuộn|bay|bắn|kiểu|chơi|hướng|} dọc, {bay|bắn|hướng} lên {trên|}, từ dưới lên {trên|}, thẳng đứng',
  ),
  form(
    'sideways',
    'sideways, horizontal, horizontally, left to right, landscape, {fly|go|scroll} to the right',
    '{màn hình|màn|chiều|cuộn|bay|bắn|kiểu|chơi|hướng|nằm|} ngang, {từ|} trái {sang|qua} phải',
  ),
  form(
    'arena',
    '{one|1|single|a single|} {big|} arena, {one|1|single|a single} {big|} {room|screen}, colosseum',
    '{một|1|} đấu trường, võ đài, {một|1} {căn|} phòng {duy nhất|lớn|}',
  ),
  form(
    'rooms',
    'room to {explore|room}, {connected|separate} room, back to rooms, {to|into} rooms, explore rooms',
    '{các|từng} {căn|} phòng, phòng để khám phá, {thành|sang} {nhiều|} phòng',
  ),
  cue(
    { is: 'noun', role: 'enemy', loosely: true },
    'wave, horde, swarm, formation',
    'đợt, đợt {quái|địch|tấn công}, bầy quái, đội hình',
  ),
  cue('idle', '{wave|horde|swarm} of', ''),
  cue(
    'given',
    'auto {fire|aim|attack|shoot}, autofire, aim assist, explosions',
    'tự {động|} {bắn|ngắm|đánh}, bắn tự động',
  ),
];
