import { attachDescriptions } from '../../../understand/describe.ts';
import { groupPhrases } from '../../../understand/phrases.ts';
import { readCastGame } from '../../../understand/read-cast-game.ts';
import type { KindReader } from '../../../understand/reading.ts';
import { assignRoles } from '../../../understand/roles.ts';
import { type Clue, either, means, phrases, sign } from '../../../understand/signs.ts';

const FOOTWORK = /^(double-jump|wall-jump|stomp|leaps|heights|springs|lifts|crumbles|ladders|conveyors|flood)$/;

export const JUMPS: Clue = either(
  phrases(
    'jump, hop, leap, leapt, climb, platform, ledge',
    'nhảy, leo, trèo',
    'salta, saltar, saute, springt, pula, 跳, ジャンプ',
  ),
  means((sense) => FOOTWORK.test(sense.is === 'ability' ? sense.ability : sense.is === 'idea' ? sense.idea : '')),
);

export const PLATFORMER_READER: KindReader = {
  // The first sign always holds, so a sentence that shows no other kind is a platformer.
  signs: [sign(1), sign(6, JUMPS)],
  read(reading) {
    const { terms } = reading.story;
    const items = attachDescriptions(groupPhrases(terms, reading.tongue));
    const roles = assignRoles(items);
    const brief = { kind: 'platformer', ...readCastGame(terms, items, roles, reading) } as const;
    return { brief, terms, mentions: roles.mentions };
  },
};
