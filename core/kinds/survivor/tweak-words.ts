import { type CueEntry, cue } from '../../understand/tweak/cue.ts';

/** What makers say about a survivor game that they have played. */
export const SURVIVOR_CUES: readonly CueEntry[] = [
  cue(
    { is: 'setting', setting: 'run' },
    '{a|the|each|this} {run|match}, runs, timer, countdown, time limit, duration, {run|game|survival} {length|time}',
    'trận, trận đấu, ván, ván chơi, thời gian {chơi|sống sót|}, thời lượng, đồng hồ',
  ),
  cue(
    'given',
    'upgrade, level up, levelling up, leveling up, xp, experience, evolution, elite, perk',
    'nâng cấp, lên cấp, lên level, kỹ năng, kinh nghiệm, tiến hóa',
  ),
];
