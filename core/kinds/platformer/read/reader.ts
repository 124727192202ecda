import { attachDescriptions } from '../../../understand/describe.ts';
import { categoryOf } from '../../../understand/nouns.ts';
import { groupPhrases } from '../../../understand/phrases.ts';
import { readCastGame } from '../../../understand/read-cast-game.ts';
import type { KindReader } from '../../../understand/reading.ts';
import { assignRoles } from '../../../understand/roles.ts';
import { type Clue, either, means, phrases, sign } from '../../../understand/signs.ts';

const FOOTWORK = /^(double-jump|wall-jump|stomp|leaps|heights|springs|lifts|crumbles|ladders|conveyors|flood)$/;

const JUMPS = either(
  phrases(
    'jump, hop, leap, leapt, climb, platform, ledge',
    'nhảy, leo, trèo',
    'salta, saltar, saute, springt, pula, 跳, ジャンプ',
  ),
  means((sense) => FOOTWORK.test(sense.is === 'ability' ? sense.ability : sense.is === 'idea' ? sense.idea : '')),
);

/** A race on foot is nearer to a run for the flag than to a flight. */
const IS_ON_FOOT: Clue = ({ hero }) => categoryOf(hero) === 'animal';

export const PLATFORMER_READER: KindReader = {
  // The first sign always holds, so a sentence that shows no other kind is a platformer.
  signs: [sign(1), sign(6, JUMPS), sign(9, phrases('race, racing, lap, first place', 'đua'), IS_ON_FOOT)],
  read(reading) {
    const { terms } = reading.story;
    const items = attachDescriptions(groupPhrases(terms, reading.tongue));
    const roles = assignRoles(items);
    const brief = { kind: 'platformer', ...readCastGame(terms, items, roles, reading) } as const;
    return { brief, terms, mentions: roles.mentions };
  },
};
