import { cue } from '../../understand/tweak/cue.ts';
import { POWER_UPS } from '../../understand/tweak/cues/arcade.ts';
import { described, type KindTweaks, sortOf, topic } from '../../understand/tweak/knobs/table.ts';

const FLUTTERING = sortOf('pickup', 'faller.descent', 'flutter', { otherwise: 'plummet' });
const AIMED = sortOf('enemy', 'faller.descent', 'aimed', { otherwise: 'plummet' });

/** What makers say about a catching game that they have played. */
export const CATCH_TWEAKS: KindTweaks = {
  topics: {
    falling: { speed: 'faller.speed' },
    spacing: { any: 'downpour.effortPercent' },
    gravity: { any: 'faller.speed' },
    basket: { size: 'catcher.widthTiles', speed: 'run.speed' },
    'power-ups': { length: 'perks.lastTicks' },
  },
  roles: {
    game: { speed: 'faller.speed' },
  },
  cues: [
    topic(
      'falling',
      '{things|stuff|items|everything|objects|} {fall|drop|come down}, falling {things|stuff|items|objects}',
      '{đồ|đồ vật|mọi thứ|} {rơi|rớt|rụng} {xuống|}',
      { is: 'idle' },
    ),
    topic('gravity', 'gravity', 'trọng lực'),
    topic(
      'basket',
      'basket, bucket, bowl, net, catcher, catch {them|things|it|} {in|with}',
      'giỏ, rổ, xô, thúng, hứng bằng',
      { is: 'topic', picture: 'holder' },
    ),
    topic('power-ups', POWER_UPS.en, POWER_UPS.vi, { is: 'given' }),
    described(FLUTTERING, 'flutter, zigzag, zig zag, sway, drift', 'lắc lư, đung đưa, zic zac, chao lượn'),
    described(AIMED, '{aim|dive} at me, home in', '{nhắm|lao} vào {tôi|mình|em}'),
    topic('spacing', 'far apart, spread out', '{xa|cách xa} nhau', { is: 'quality', scale: 'count', sign: 1 }),
    topic('spacing', 'close together', '{gần|sát} nhau', { is: 'quality', scale: 'count', sign: -1 }),
    cue('add', 'rain', ''),
    cue(
      { is: 'quality', scale: 'speed', sign: -1, compares: true, topic: 'falling' },
      '{things|stuff|everything|} fall {slower|more slowly}',
      '{đồ|} rơi chậm {hơn|lại}',
    ),
    cue(
      { is: 'quality', scale: 'speed', sign: 1, compares: true, topic: 'falling' },
      '{things|stuff|everything|} fall faster',
      '{đồ|} rơi nhanh hơn',
    ),
    cue({ is: 'quality', scale: 'speed', sign: -1, topic: 'falling' }, '', '{đồ|} rơi chậm'),
    cue({ is: 'quality', scale: 'speed', sign: 1, topic: 'falling' }, '', '{đồ|} rơi nhanh'),
    cue(
      { is: 'trouble', scale: 'speed', sign: -1 },
      '{cant|cannot} catch {anything|them|them all|}, keep missing',
      '{hứng|đỡ|bắt} {không|ko} {kịp|nổi|được}, {không|ko} {hứng|đỡ} {kịp|nổi}, hứng trượt',
    ),
    cue({ is: 'deed', role: 'pickup' }, 'catch', 'bắt'),
  ],
};
