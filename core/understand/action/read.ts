import type { ActionGoal } from '../../kinds/action/brief.ts';
import type { ActionStyle } from '../../kinds/action/style.ts';
import { Brief } from '../../schema/brief.ts';
import { attachDescriptions } from '../describe.ts';
import { lexiconOf } from '../lexicon.ts';
import { groupPhrases } from '../phrases.ts';
import { readCastGame } from '../read-cast-game.ts';
import { readTerms } from '../read-terms.ts';
import type { GameReading, KindReader } from '../reading.ts';
import { assignRoles } from '../roles.ts';
import type { Entry } from '../sense.ts';
import { holds, type Sign } from '../signs.ts';
import type { Term } from '../term.ts';
import { adaptTerms, findShooting } from './adapt.ts';
import { formOf, type Implied, imply } from './implied.ts';
import { readShot } from './shot.ts';
import { settleSides } from './sides.ts';
import { ACTION_WORDS } from './words.ts';

/** What sets the reading of one action kind apart. */
export interface ActionReading {
  style: ActionStyle;
  signs: readonly Sign[];
  /** Meanings that hold only once the sentence is known to be of this kind. */
  words: readonly Entry[];
  /** The platformer's abilities, ideas and feels, or `bosses`, that it has anyway, so that asking needs no note. */
  has: readonly string[];
  /** Reads the fields that only this kind has, and returns the terms that are left to read. */
  readOwn?(terms: readonly Term[], reading: GameReading): { asked: object; terms: Term[] };
  /** The first to give a field wins. */
  implied: readonly Implied[];
}

/** Any action game is about fighting through, staying alive and scoring, whichever goal ends it. */
const MET_ANYWAY: readonly ActionGoal[] = ['exit', 'defeat', 'survive', 'score'];

export function actionReader(own: ActionReading): KindReader {
  const lexicon = lexiconOf([...own.words, ...ACTION_WORDS]);
  return {
    signs: own.signs,
    read(reading) {
      const adapted = adaptTerms(findShooting(readTerms(reading.story.words, lexicon)), own.has, reading);
      const { asked: owned, terms } = own.readOwn?.(adapted, reading) ?? { asked: {}, terms: adapted };
      const items = attachDescriptions(groupPhrases(terms, reading.tongue));
      const roles = assignRoles(items);
      settleSides(roles.mentions, terms);
      const { shot, spent } = readShot(terms, roles, reading);
      const mentions = roles.mentions.filter((mention) => !spent.includes(mention));
      const implied = own.implied.filter(({ clues }) => holds(clues, reading.story));
      const { goal, ideas, feel, ...game } = readCastGame(terms, items, { ...roles, mentions }, reading, (asked) =>
        imply(asked, implied),
      );
      const isIdle = goal && !own.style.goals.includes(goal) && MET_ANYWAY.includes(goal) && !game.everyOne;
      const form = formOf(implied, reading);
      const brief = Brief.parse({
        kind: reading.kind,
        ...game,
        ...owned,
        ...(goal && !isIdle && { goal }),
        ...(shot && { shot }),
        ...(form && { form }),
      });
      return { brief, terms, mentions: roles.mentions };
    },
  };
}
