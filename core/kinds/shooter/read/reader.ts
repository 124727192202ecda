import { findThing } from '../../../../assets-gen/sprites/catalogue.ts';
import { actionReader } from '../../../understand/action/read.ts';
import { categoryOf, isLively } from '../../../understand/nouns.ts';
import type { KindReader } from '../../../understand/reading.ts';
import {
  type Clue,
  DODGES,
  either,
  FIGHTS,
  heroIs,
  means,
  phrases,
  SHOOTS,
  SLAYS,
  sign,
  WONT_SHOOT,
} from '../../../understand/signs.ts';
import { hasFrame, is, thingOf } from '../../../understand/term.ts';
import { SHOOTER_STYLE } from '../style.ts';
import { SHOOTER_WORDS } from '../words.ts';

const FLIGHT = /^(fly|flew|can fly|bay|bay lượn|swim|bơi)$/;
const WARSHIPS = /^(spaceship|star-fighter|fighter-jet|space-cruiser|mothership|alien-ship)$/;
const CRAFT = new RegExp(
  `${WARSHIPS.source}|^(rocket|ufo|space-shuttle|airplane|small-plane|biplane|paper-plane|helicopter|airship|drone|submarine|battleship)$`,
);

/** The hero is a craft, or is at the controls of one. */
const PILOTS: Clue = ({ hero, mentions }) =>
  CRAFT.test(hero ?? '') ||
  mentions.some(
    ({ phrase, slot, lead }) =>
      CRAFT.test(thingOf(phrase.head) ?? '') &&
      (slot === 'held' || (/^(in|fly|flew|with|trên|bằng)$/.test(lead?.phrase ?? '') && !phrase.plural)),
  );
const HAS_WINGS: Clue = ({ hero = '' }) =>
  findThing(hero)?.motion === 'flap' ||
  /^(dragon|chinese-dragon|pegasus|fairy|angel|griffin|hot-air-balloon)$/.test(hero);
const HAS_TARGET: Clue = ({ mentions }) => mentions.some(({ slot }) => slot === 'enemy');
const HAS_SPACE_FOES: Clue = ({ mentions }) =>
  mentions.some(
    ({ phrase }) => phrase.plural && /^(alien|space-invader|ufo|alien-ship)$/.test(thingOf(phrase.head) ?? ''),
  );
/** Without its accent, bắn is also a friend. Before a creature, and after no word that takes a person, it is to shoot. */
const MAY_SHOOT: Clue = ({ terms }) =>
  terms.some(
    (term, at) =>
      term.text === 'ban' &&
      isLively(thingOf(terms[at + 1])) &&
      at > 0 &&
      !is(terms[at - 1], 'for', 'with', 'and', 'many', 'comma') &&
      (!is(terms[at - 1], 'verb') || hasFrame(terms[at - 1], 'move')),
  );
const IS_NO_PERSON: Clue = ({ hero }) => categoryOf(hero) !== 'person';
const FLIES = either(
  ({ told }) =>
    told.some(
      // "Húc bay" sends something else flying.
      (term, at) => !is(term, 'thing') && FLIGHT.test(term.phrase) && !hasFrame(told[at - 1], 'fight'),
    ),
  phrases('flying, soar, on {a|her|his} {broom|broomstick}, jetpack', 'cưỡi chổi', 'vuela, vole, fliegt, voa, 飛, 飞'),
);
const ALOFT = means((sense) => sense.is === 'place' && (sense.place === 'space' || sense.place === 'sky'));
const SCROLLS = phrases(
  'auto {scroll|scrolling}, autoscroll, scrolling, scrolls {by|past|along}, screen {moves|scrolls}, {up|down} the screen, from the bottom',
  'tự cuộn, cuộn tự động, màn hình {cuộn|dọc}, cuộn dọc',
  'スクロール',
);
const ROCKS = phrases(
  'asteroid, meteor, meteorite, space rock, ☄',
  'thiên thạch, tiểu hành tinh',
  'asteroides, astéroïdes, asteroiden, 隕石, 陨石',
);
const INVADERS = phrases(
  'invader, galaga, galaxian, galaxy attack, 👾',
  'invaders, galaga, galaxian, bắn {ruồi|gà}',
  'invaders, galaga, インベーダー, marcianitos',
);
const AIR_WAR = phrases(
  'dogfight, {space|air|sky} {battle|war|combat|fight}, top gun, fighter pilot, xwing, x wing, tie fighter',
  'không chiến, chiến cơ, bắn {máy bay|phi thuyền|gà|ruồi}, chiến tranh {vũ trụ|không gian}, đại chiến {vũ trụ|không gian}',
);
const UPWARD = phrases(
  `vertical, vertically, upward, upwards, {up|down} the screen, {fly|flying|go|scroll|shoot} up, from the bottom, bottom of the screen,
    top down, topdown, from above, 1942, 1943, raiden, xevious, touhou, ikaruga, sky force, dodonpachi, twinbee, river raid, tyrian`,
  '{màn hình|chiều|cuộn|bay|bắn|kiểu} dọc, {bay|bắn} lên, từ dưới lên, từ trên xuống, 1942, 1945, raiden, touhou, sky force',
  '縦, 竖版, vertical, 飞机大战, 雷电',
);
const SIDEWAYS = phrases(
  `sideways, horizontal, horizontally, side {scroller|scrolling|on|view}, sidescroller, sidescrolling, left to right, r type, gradius,
    darius, parodius, space impact`,
  '{màn hình|màn|chiều|cuộn|bay|bắn|kiểu|nhìn} ngang, trái sang phải, r type, gradius',
  '横, horizontal',
);
const FIREBALLS = phrases('with {fireball|fire|missile|rocket}, burn, scorch', 'bằng {lửa|cầu lửa|tên lửa}');

export const SHOOTER_READER: KindReader = actionReader({
  style: SHOOTER_STYLE,
  words: SHOOTER_WORDS,
  has: ['glide', 'floaty', 'bosses'],
  signs: [
    sign(5, PILOTS, either(FIGHTS, DODGES, ROCKS)),
    sign(
      5,
      PILOTS,
      either(
        SHOOTS,
        means((sense) => sense.is === 'kind' && sense.kind === 'shooter'),
      ),
    ),
    sign(2, heroIs(WARSHIPS)),
    sign(2, PILOTS, HAS_SPACE_FOES),
    sign(3, either(PILOTS, FLIES), MAY_SHOOT),
    sign(
      3,
      phrases('alien invasion, {defend|protect|save} {the|} {earth|galaxy}', 'bảo vệ {trái đất|thiên hà}'),
      SHOOTS,
    ),
    sign(4, either(HAS_WINGS, FLIES), SHOOTS),
    sign(2, FLIES, either(SLAYS, FIREBALLS, INVADERS, phrases('invasion', 'xâm lăng, xâm lược'))),
    sign(2, ALOFT, SHOOTS, HAS_TARGET, IS_NO_PERSON),
    sign(2, SHOOTS, ({ hero }) => hero === undefined),
    sign(5, SCROLLS, FIGHTS),
    sign(4, AIR_WAR),
    sign(3, phrases('armada, fleet, squadron', 'hạm đội, phi đội'), FIGHTS),
    sign(3, INVADERS, FIGHTS),
    sign(
      2,
      ROCKS,
      either(SHOOTS, ({ hero }) => hero === undefined),
    ),
    sign(-12, WONT_SHOOT),
  ],
  implied: [
    { clues: [SIDEWAYS], form: 'sideways' },
    { clues: [either(UPWARD, INVADERS, ROCKS)], form: 'upward' },
    { clues: [phrases('chicken invaders', 'chicken invaders')], enemy: 'chicken' },
    {
      clues: [phrases('space invaders, galaga, galaxian', 'space invaders, galaga, bắn ruồi')],
      enemy: 'space-invader',
    },
    {
      clues: [either(INVADERS, ROCKS, phrases('space, gradius, r type', 'vũ trụ, bắn phi thuyền'))],
      place: 'space',
      hero: 'spaceship',
    },
    {
      clues: [phrases('1942, 1943, raiden, top gun, dogfight', 'bắn máy bay, không chiến')],
      hero: 'fighter-jet',
      enemy: 'airplane',
    },
  ],
});
