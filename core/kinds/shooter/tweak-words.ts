import { form } from '../../understand/action/tweak-words.ts';
import { type CueEntry, cue } from '../../understand/tweak/cue.ts';

/** What makers say about a shooter that they have played. */
export const SHOOTER_CUES: readonly CueEntry[] = [
  form('sideways', 'side {scrolling|scroller|on|view}, sidescroller, sidescrolling', ''),
  form('upward', 'top down, topdown, like {galaga|space invaders}', '{nhìn|} từ trên xuống, top down'),
  cue({ is: 'noun', role: 'boss' }, '{mini|mid|stage} boss, miniboss', 'trùm {nhỏ|phụ}'),
  cue({ is: 'measure', scale: 'speed' }, '{flying|flight} speed', 'tốc độ bay'),
  cue('idle', '{me|him|her|i|he|she|to|can} fly, fly, handles, scroll', 'bay'),
  cue(
    'given',
    'upgrade, {spread|triple|double} shot, homing {missile|shot|bullet|}, combo, chain',
    'nâng cấp {súng|đạn|vũ khí|}, đạn {chùm|đuổi|tỏa}',
  ),
  cue('beyond', '{scroll|scrolling} speed, scroll {faster|slower|too}', 'tốc độ cuộn'),
];
