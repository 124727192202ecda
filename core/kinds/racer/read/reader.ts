import { arcadeReader } from '../../../understand/arcade/read.ts';
import type { KindReader } from '../../../understand/reading.ts';
import { type Clue, DODGES, either, GATHERS, heroIs, not, phrases, SHOOTS, sign } from '../../../understand/signs.ts';
import { is, thingOf } from '../../../understand/term.ts';
import { JUMPS } from '../../platformer/read/reader.ts';
import { RACER_STYLE } from '../style.ts';
import { RACER_WORDS } from '../words.ts';
import { recast } from './cast.ts';

const ON_WHEELS =
  /(car|truck|bus|taxi|van|jeep|tractor|motorcycle|moped|bicycle|scooter|tuk-tuk|kart|ambulance|quad-bike|convertible|limousine|tricycle|speedboat|jet-ski)$/;
const RIVALS = phrases(
  'overtake, laps, first place, {come|finish} first, finish line first, other {car|racer|driver|kart|truck|bike|vehicle}, {round|around} {the|a} {track|circuit}, who {get|finish|come} {there|} first, finish line before, pole position, pit stop, first {one|} {to|across|over} the {finish|line|bottom|end}, who is {the|} fastest, whos {the|} fastest',
  'về {đích đầu tiên|nhất|đích trước}, xe khác, vòng đua, đường đua, lạng lách, vượt mặt, thi {chạy|bơi|bay}, chạy thi, ai nhanh {hơn|nhất}',
  'adelantar, adelanta, dépasser, doubler, überholen, überholt, ultrapassar, ultrapassa, 超车',
);
const DRIVES = phrases(
  'drive, driving, steer, drift, speed, nitro, turbo',
  'lái, phóng, chạy, drift, tăng tốc',
  'conduce, conducir, conduit, fährt, dirige',
);
const ROAD = phrases(
  'road, highway, motorway, freeway, track, traffic, lane, circuit, finish line',
  'đường, cao tốc, xa lộ, xe cộ, giao thông, về đích',
  'carretera, route, autobahn, estrada, pista',
);
/** "Races through the forest" and "a race against time" have nobody to beat. */
const HURRIES = phrases(
  'race {through|across|home|up|back|off|around|along|over|to|against time|against the clock}',
  'chạy đua với thời gian',
);
/** "A spaceship race around Saturn" is a noun. */
const IS_HELD: Clue = ({ terms }) =>
  terms.some(
    (term, at) => /^race$/i.test(term.text) && is(terms[at - 1], 'thing', 'a', 'quality') && !terms[at - 1]?.plural,
  );
const HAS_WHEELS: Clue = either(heroIs(ON_WHEELS), ({ mentions }) =>
  mentions.some(
    ({ phrase, slot }) => slot !== 'threat' && slot !== 'pickup' && ON_WHEELS.test(thingOf(phrase.head) ?? ''),
  ),
);

export const RACER_READER: KindReader = arcadeReader({
  style: RACER_STYLE,
  words: RACER_WORDS,
  has: ['ice', 'water', 'glide', 'leaps'],
  count: { field: 'laps', unit: /^(lap|vòng|vòng đua|vuelta|volta|runde)[sn]?$/, most: 9 },
  recast,
  signs: [
    sign(6, RIVALS),
    sign(6, HAS_WHEELS, phrases('rally, derby, joyride, road trip', '')),
    sign(3, phrases('drive', 'lái'), phrases('fast, speed', 'nhanh, tốc độ'), not(either(SHOOTS, JUMPS))),
    sign(4, RIVALS, HAS_WHEELS),
    sign(4, HAS_WHEELS, ROAD, either(DRIVES, DODGES), not(JUMPS)),
    sign(
      2,
      either(HAS_WHEELS, ({ hero }) => hero === undefined),
      phrases('drive, driving, drift, nitro, kart', 'lái {xe|ô tô}, drift'),
      not(either(SHOOTS, GATHERS)),
    ),
    sign(2, phrases('{car|truck|bike|motorbike} game', '{game|trò} {xe|lái xe|ô tô}'), HAS_WHEELS, not(GATHERS)),
    sign(
      4,
      phrases(
        '',
        '{game|trò|trò chơi|cuộc} đua {vịt|heo|lợn|chó|rùa|ngựa|ốc sên|thú|bò|gà|thỏ|mèo|lạc đà}, đua {ngựa|thú}',
      ),
    ),
    // A race that is over is only the story so far.
    sign(-12, phrases('{won|lost|after} the race', 'đã {thắng|thua}, sau cuộc đua'), GATHERS),
    sign(
      -12,
      HURRIES,
      not(either(HAS_WHEELS, RIVALS, IS_HELD, phrases('racing game, against {a|an|other}, each other', ''))),
    ),
  ],
  implied: [],
});
