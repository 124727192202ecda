import type { ActionStyle } from '../../kinds/action/style.ts';
import { Brief } from '../../schema/brief.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Goal } from '../../schema/vocabulary.ts';
import { adaptTerms } from '../action/adapt.ts';
import { formOf, type Implied, imply } from '../action/implied.ts';
import { ACTION_WORDS } from '../action/words.ts';
import { type Mention, setAside, setPart } from '../clause.ts';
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
import { wishFor } from '../wish.ts';
import { type Count, readCount } from './counts.ts';
import { type List, listsOf, standingFor } from './lists.ts';
import { findLateSubjects, isEcho, keepThemes, passOverRules, shunExceptions } from './loose-words.ts';
import { ARCADE_WORDS } from './words.ts';

/** A sentence whose nouns have the parts that they would have in a platformer. */
export interface Scene {
  lists: readonly List[];
  /** Those that are not refused. */
  mentions: readonly Mention[];
  terms: readonly Term[];
  reading: GameReading;
}

/** What sets the reading of one arcade kind apart. */
export interface ArcadeReading {
  style: ActionStyle;
  signs: readonly Sign[];
  /** Meanings that hold only once the sentence is known to be of this kind. */
  words: readonly Entry[];
  /** The platformer's abilities, ideas and feels, or `jumping`, that it has anyway, so that asking needs no note. */
  has: readonly string[];
  /** Goals that its usual one amounts to, besides those of `MET_ANYWAY`. */
  meets?: readonly Goal[];
  count?: Count;
  /** Gives nouns the parts that they have in this kind. Returns who fills each field that only this kind has. */
  recast(scene: Scene): Record<string, Mention | boolean | undefined> | undefined;
  implied: readonly Implied[];
}

/** Any arcade game is about getting to the end, staying alive, gathering and scoring. A friend is met or noted anyway. */
const MET_ANYWAY: readonly Goal[] = ['exit', 'survive', 'collect', 'score', 'rescue'];

const BOSS = /^(boss|trùm|trùm cuối)$/;

export function arcadeReader(own: ArcadeReading): KindReader {
  const lexicon = lexiconOf([...own.words, ...ARCADE_WORDS, ...ACTION_WORDS]);
  return {
    signs: own.signs,
    read(reading) {
      const counted = readCount(readTerms(reading.story.words, lexicon), own.count, reading);
      const plain = passOverRules(shunExceptions(keepThemes(counted.terms)), reading.tongue);
      const terms = adaptTerms(plain, own.has, reading);
      const items = attachDescriptions(groupPhrases(terms, reading.tongue));
      const roles = assignRoles(items);
      for (const mention of roles.mentions) if (isEcho(mention, roles.mentions)) setAside(mention);
      const lists = listsOf(
        roles.mentions.filter((mention) => !isEcho(mention, roles.mentions)),
        terms,
      );
      findLateSubjects(lists);
      for (const boss of standingFor(BOSS, lists, terms).slice(0, 1)) setPart(boss, 'boss');
      const parts = own.recast({ lists, mentions: lists.flatMap(({ members }) => members), terms, reading }) ?? {};
      const owned = Object.entries(parts).flatMap(([field, part]) =>
        part ? [[field, part === true || takeOut(part, reading)]] : [],
      );
      const mentions = roles.mentions.filter((mention) => !Object.values(parts).includes(mention));
      const implied = own.implied.filter(({ clues }) => holds(clues, reading.story));
      const read = readCastGame(terms, items, { ...roles, mentions }, reading, (asked) => imply(asked, implied));
      const { goal: said, everyOne, ideas, feel, ...game } = read;
      const isMet = said && !own.style.goals.includes(said) && [...MET_ANYWAY, ...(own.meets ?? [])].includes(said);
      const goal = said && !isMet ? said : implied.find((one) => one.goal)?.goal;
      const form = formOf(implied, reading);
      const brief = Brief.parse({
        kind: reading.kind,
        ...game,
        ...counted.asked,
        ...Object.fromEntries(owned),
        ...(goal && { goal }),
        ...(everyOne && !isMet && { everyOne }),
        ...(form && { form }),
      });
      return { brief, terms, mentions: roles.mentions };
    },
  };
}

function takeOut(mention: Mention, reading: GameReading): Wish {
  setAside(mention);
  return wishFor({ ...mention.phrase, count: undefined }, 'pickup', new Set(), reading);
}
