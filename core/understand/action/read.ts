import type { ActionGoal, Form } from '../../kinds/action/brief.ts';
import type { ActionStyle } from '../../kinds/action/style.ts';
import { Brief } from '../../schema/brief.ts';
import type { Place } from '../../schema/vocabulary.ts';
import { wishOf } from '../../theme/cast.ts';
import { attachDescriptions } from '../describe.ts';
import { describedKinds } from '../described-kind.ts';
import { lexiconOf } from '../lexicon.ts';
import { groupPhrases } from '../phrases.ts';
import { type CastGame, readCastGame } from '../read-cast-game.ts';
import { readTerms } from '../read-terms.ts';
import type { GameReading, KindReader } from '../reading.ts';
import { assignRoles } from '../roles.ts';
import type { Entry } from '../sense.ts';
import { type Clue, holds, type Sign } from '../signs.ts';
import { sensesOf, type Term } from '../term.ts';
import { adaptTerms } from './adapt.ts';
import { readShot } from './shot.ts';
import { settleSides } from './sides.ts';
import { ACTION_WORDS } from './words.ts';

/** What goes without saying, if all the clues hold. It fills only what the sentence left open. */
export interface Implied {
  clues: readonly Clue[];
  form?: Form;
  place?: Place;
  hero?: string;
  enemy?: string;
}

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
      const adapted = adaptTerms(readTerms(reading.story.words, lexicon), own.has, reading);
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
      const form = implied.find((one) => one.form)?.form ?? formStoodFor(reading);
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

function imply(game: CastGame, implied: readonly Implied[]): CastGame {
  const first = <Field extends keyof Implied>(field: Field): Implied[Field] | undefined =>
    implied.find((one) => one[field])?.[field];
  const cast = [game.hero, game.friend, game.enemies, game.pickups].flat().map((wish) => wish?.art.id);
  const [hero, enemy] = [first('hero'), first('enemy')].map((id) =>
    id && !cast.includes(id) && !game.without?.includes(id) ? wishOf(id, game.language) : undefined,
  );
  const place = first('place');
  return { ...(place && { place }), ...(hero && { hero }), ...(enemy && { enemies: [enemy] }), ...game };
}

/** The form that comes nearest to a kind of game that cannot be made. */
function formStoodFor({ story, kind }: GameReading): Form | undefined {
  const named = story.told.flatMap(sensesOf).filter((sense) => sense.is === 'other-kind');
  return [...named, ...describedKinds(story)].find(({ nearest }) => nearest?.kind === kind)?.nearest?.form;
}
