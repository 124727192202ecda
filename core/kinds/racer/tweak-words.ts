import { cue } from '../../understand/tweak/cue.ts';
import { type KindTweaks, named, sortOf, topic } from '../../understand/tweak/knobs/table.ts';

const TRAFFIC = sortOf('enemy', 'motorist.races', false, { example: 'taxi' });
const RIVALS = sortOf('enemy', 'motorist.races', true, { example: 'motorcycle' });

/** What makers say about a racing game that they have played. */
export const RACER_TWEAKS: KindTweaks = {
  topics: {
    laps: { any: 'race.laps' },
    race: { length: 'race.laps', speed: 'drive.speed' },
    road: { size: 'race.widthPercent', length: 'race.laps' },
    boost: {
      length: 'nitro.burstTicks',
      power: 'nitro.burstPercent',
      speed: 'nitro.burstPercent',
      size: 'nitro.burstPercent',
      count: 'nitro.refillPercent',
    },
    refill: { any: 'nitro.refillPercent' },
    steering: { any: 'drive.steerPercent' },
    grip: { any: 'drive.gripPercent' },
    help: { any: 'drive.guidePercent' },
    clock: { any: 'race.clockPercent' },
    places: { count: 'race.topPlaces' },
  },
  roles: {},
  cues: [
    topic('laps', 'lap', 'vòng, vòng đua, số vòng'),
    topic('race', '{the|a|each|every} race, races', '{cuộc|trận} đua', { is: 'game' }),
    topic('road', 'road, track, lane, circuit', 'đường, đường đua, làn {đường|}', { is: 'terrain' }),
    topic('boost', '{speed|} boost, nitro, turbo, nos', 'nitro, turbo, {bình|cú|nút} tăng tốc', {
      is: 'feature',
      feature: { ask: 'ability', value: 'dash', wanted: true },
    }),
    topic('steering', 'steering, handling, turning, cornering, steer', 'tay lái, {bẻ|đánh} lái, {vào|ôm} cua'),
    topic('steering', 'sharp, responsive, sensitive, twitchy', 'nhạy', { is: 'quality', scale: 'count', sign: 1 }),
    topic('steering', '{sharper|tighter} {steering|turns|handling|controls}', 'nhạy hơn', {
      is: 'quality',
      scale: 'count',
      sign: 1,
      compares: true,
    }),
    topic('grip', 'grip, traction', 'độ bám {đường|}, bám đường'),
    topic('grip', 'slippery, slidey, drifty', 'trơn, trơn trượt', { is: 'quality', scale: 'count', sign: -1 }),
    topic(
      'grip',
      '{keep|keeps|always} {sliding|skidding} {off|around|} {the road|the track|}, {slide|skid} {around|too much|all over}',
      '{cứ|toàn|hay} {bị|} trượt',
      { is: 'trouble', scale: 'count', sign: 1 },
    ),
    topic(
      'help',
      'auto {steer|steering}, {steering|steer} {assist|help}, help {me|} {with|} {steer|steering}',
      '{tự|tự động|hỗ trợ} lái',
      { is: 'setting', sign: 1 },
    ),
    topic('clock', 'time, time limit, clock, timer', 'thời gian, đồng hồ'),
    topic('places', 'top', 'top'),
    named(TRAFFIC, 'traffic, {other|oncoming} vehicle', 'xe cộ, giao thông, xe {khác|} trên đường'),
    named(
      RIVALS,
      'rival, opponent, competitor, racer, other {racer|driver|car|kart}, the others',
      'đối thủ, tay đua {khác|}, xe {khác|đối thủ}',
    ),
    topic(
      'road',
      '{keep|always} {going|driving|running|flying} off {the|} {road|track|}',
      '{cứ|toàn|hay} {bị|} {lao|văng|chạy} ra {ngoài|lề}',
      { is: 'trouble', scale: 'size', sign: 1 },
    ),
    topic('refill', 'recharge, refill, fill up', '{nạp|hồi} {lại|}', { is: 'setting' }),
    cue(
      { is: 'trouble', scale: 'difficulty', sign: 1 },
      '{nobody|no one} can {catch|beat|overtake} me, always {win|come first}',
      'toàn {thắng|về nhất}',
    ),
    cue({ is: 'trouble', scale: 'speed', sign: -1, role: 'hero' }, 'hard to drive', 'khó lái'),
    cue({ is: 'quality', scale: 'count', sign: 1, sort: TRAFFIC }, 'busy, congested', '{đông|nhiều} xe'),
    cue({ is: 'quality', scale: 'count', sign: -1, sort: TRAFFIC }, '', '{ít|vắng} xe'),
    cue({ is: 'noun', role: 'hero' }, 'my {car|kart|bike|vehicle|ride}', 'xe {của|} {tôi|mình|em|tui|tớ}'),
    cue({ is: 'noun', role: 'hazard' }, 'obstacle', 'chướng ngại {vật|}, vật cản'),
    cue({ is: 'noun', role: 'boss' }, 'champion', 'nhà vô địch'),
    cue(
      { is: 'feature', feature: { ask: 'goal', value: 'defeat', wanted: true } },
      '{come|finish} first, first place',
      'về nhất, hạng nhất',
    ),
    cue(
      { is: 'feature', feature: { ask: 'goal', value: 'survive', wanted: true } },
      'against the clock, time {trial|attack}',
      'đua {với|tính} {thời gian|giờ}',
    ),
    cue(
      { is: 'trouble', scale: 'speed', sign: -1 },
      '{cant|cannot|never} {catch|overtake} {up|} {with|}, always {come|finish|} last',
      '{đuổi|vượt} {không|ko} {kịp|nổi}, {toàn|cứ} về {bét|chót|cuối}',
    ),
    cue({ is: 'measure', scale: 'levels' }, 'tracks, circuits, courses', 'chặng, chặng đua'),
    cue(
      'become',
      '{let me|i want to|can i|could i} {drive|ride}',
      'cho {tôi|mình|em|e|tui|tớ} {lái|chạy|đi}, muốn lái',
    ),
    cue('given', 'ramp, boost pad, oil slick, bend, brake, slipstream', 'khúc cua, phanh, vũng dầu'),
    cue('idle', 'drive', 'lái, đua'),
  ],
};
