import { arcadeReader } from '../../../understand/arcade/read.ts';
import { categoryOf } from '../../../understand/nouns.ts';
import type { KindReader } from '../../../understand/reading.ts';
import {
  type Clue,
  DODGES,
  either,
  evenRefused,
  FIGHTS,
  GATHERS,
  not,
  phrases,
  several,
  sign,
  uses,
} from '../../../understand/signs.ts';
import { hasFrame, is, isDeed, thingOf } from '../../../understand/term.ts';
import { JUMPS } from '../../platformer/read/reader.ts';
import { CATCH_STYLE } from '../style.ts';
import { CATCH_WORDS } from '../words.ts';
import { recast } from './cast.ts';

const CATCHES = either(
  uses(/^(cat?ch|caught|hứng|đỡ)$/),
  phrases(
    'basket, bucket',
    'chụp, đón lấy, bắt lấy',
    'キャッチ, 接, atrapa, atrapar, attrape, attraper, fängt, fangen, auffangen, pegar, pega, ловит',
  ),
);
const FALLS = phrases(
  'falling, tumbling, {catch|cach|grab|collect|dodge|avoid} {the|} fall, {that|which|as they|they} {fall|drop}, {fall|drop|tumble|come} {down|from|off|out of}, dropped by, dropping, {drop|throw|toss} {them|down}',
  'rơi, rụng, rớt, thả xuống, ném xuống',
  'おちてくる, 落ちてくる, 降ってくる, 掉, 落下, caen, cae, cayendo, tombent, tombe, fallen, fallende, fallenden, caem, cai, caindo, падающие',
);
const FROM_ABOVE = phrases(
  '{fall|drop|tumble|rain|come|pour|float|drift|plummet} {down|} {from|out of} {above|the sky|the top|the clouds}, rain down',
  '{rơi|rớt|rụng} {xuống|} từ {trên|trời}, {trên trời|trên cao|trên cây} {rơi|rớt|rụng} xuống',
  'del cielo, du ciel, do céu, vom himmel, そらから, 空から, 天上掉',
);
const LANDS = evenRefused(
  phrases(
    'before {they|it} {hit|touch|reach|land on} the {ground|floor}, before they land, let {them|any} {fall|drop|hit}',
    'trước khi {chạm|rơi xuống} đất, đừng để {rơi|rớt}',
  ),
);
const HOLDER = phrases(
  '{in|with|into|move} {a|the|his|her|your|my|its} {basket|bucket|bowl}',
  '{bằng|vào|cầm} {cái|chiếc|} {rổ|giỏ|xô|thúng}',
  '{cesta|canasta|panier|korb|cesto}',
);
const SIDE_TO_SIDE = phrases(
  'left {and|or} right, side to side, back and forth, {along|at} the bottom, underneath',
  'qua lại, chạy qua chạy lại, trái phải, qua trái qua phải, đứng {ở|} dưới',
);
const THROWS = phrases('lay, drop, throw, toss', 'đẻ, thả, ném');
const TRAVELS = phrases(
  'explore, through, across, run, cave, reach, escape, find',
  'khám phá, đi, chạy, hang, tìm, vượt',
);

/** "It's raining pizza", and not just raining. */
const RAINS_THINGS: Clue = ({ terms }) =>
  terms.some(
    (term, at) =>
      /^(raining|rains|mưa|trời mưa|llueven?|pleut|regnet)$/i.test(term.text) &&
      !term.negated &&
      is(terms[at + 1], 'thing'),
  );
/** "Falling platforms" and "falling leaves" are the level and the season. */
const THINGS_FALL: Clue = ({ found, terms }) => {
  const cue = found.get(FALLS);
  return cue !== undefined && !terms.some((term) => is(term, 'idea') && term.start < cue.end && cue.start < term.end);
};
/** "Collects falling stars". */
const GATHERS_FALLING: Clue = ({ mentions, terms }) =>
  mentions.some(
    ({ slot, phrase }) =>
      slot === 'pickup' &&
      phrase.words
        .concat(terms.filter(({ end }) => end === phrase.start - 1))
        .some(({ text }) => /^falling$/i.test(text)),
  );

/** "Donuts are falling", "dừa rụng". */
const SUBJECTS_FALL: Clue = ({ told }) =>
  told.some((term, at) => {
    const verb = told.slice(at + 1, at + 3).find((word) => !hasFrame(word, 'be') && !is(word, 'filler'));
    return (
      /^(food|treasure)$/.test(categoryOf(thingOf(term)) ?? '') &&
      /^(fall|drop|rơi|rụng)$/.test(verb?.phrase ?? '') &&
      !isDeed(told[at - 1])
    );
  });
const DROPPED = /^(snowflake|raindrop|star|coin|present|.*leaf)$/;
/** Butterflies are caught by running after them, but bananas must have been dropped. */
const CATCHES_DROPPED: Clue = ({ mentions }) =>
  mentions.some(
    ({ lead, phrase }) =>
      lead?.phrase === 'catch' &&
      !phrase.determiners.some((term) => is(term, 'a')) &&
      (categoryOf(thingOf(phrase.head)) === 'food' || DROPPED.test(thingOf(phrase.head) ?? '')),
  );

export const CATCH_READER: KindReader = arcadeReader({
  style: CATCH_STYLE,
  words: CATCH_WORDS,
  has: [],
  recast,
  signs: [
    sign(8, CATCHES, either(THINGS_FALL, FROM_ABOVE, RAINS_THINGS, LANDS)),
    // Even on a farm.
    sign(15, uses(/^(catch|hứng)$/), either(THINGS_FALL, FROM_ABOVE, LANDS), not(JUMPS)),
    sign(3, uses(/^(catch|bắt)$/), either(THROWS, FALLS), not(either(TRAVELS, DODGES))),
    sign(4, THROWS, phrases('catch them', '')),
    sign(3, SUBJECTS_FALL, not(either(TRAVELS, FIGHTS))),
    sign(4, uses(/^hứng$/)),
    sign(3, CATCHES, either(HOLDER, SIDE_TO_SIDE), uses(/^(catch|hứng|đỡ|atrap.*|attrap.*|f[aä]ng.*|pega.*)$/)),
    sign(3, either(GATHERS_FALLING, RAINS_THINGS)),
    sign(3, either(FROM_ABOVE, LANDS), either(GATHERS, DODGES, SIDE_TO_SIDE, uses(/^(eat|collect|grab|ăn|nhặt)$/))),
    sign(4, THINGS_FALL, SIDE_TO_SIDE),
    sign(
      3,
      THINGS_FALL,
      DODGES,
      either(phrases('{dodge|avoid} {the|} fall', ''), ({ mentions }) =>
        mentions.some(({ slot }) => slot === 'threat'),
      ),
      not(either(uses(/^(collect|gather|find|nhặt|đào|tìm)$/), TRAVELS, FIGHTS)),
    ),
    sign(4, several(2, HOLDER, SIDE_TO_SIDE, THINGS_FALL, LANDS, FROM_ABOVE), either(GATHERS, DODGES, CATCHES, HOLDER)),
    sign(2, CATCHES_DROPPED, not(TRAVELS)),
    sign(3, phrases('save, rescue', 'cứu'), THINGS_FALL, not(TRAVELS)),
    // A ball that is kept up is batted.
    sign(-8, phrases('', '{đỡ|hứng} {quả|trái|} bóng'), not(either(THINGS_FALL, FROM_ABOVE))),
    sign(-2, JUMPS),
  ],
  // Whoever throws the good things is the friend, and needs no rescue.
  implied: [{ clues: [either(THROWS, phrases('from', '')), GATHERS], goal: 'collect' }],
});
