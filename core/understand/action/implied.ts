import type { Form } from '../../kinds/action/brief.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Goal, Place } from '../../schema/vocabulary.ts';
import { wishOf } from '../../theme/cast.ts';
import { describedKinds } from '../described-kind.ts';
import type { CastGame } from '../read-cast-game.ts';
import type { GameReading } from '../reading.ts';
import type { Clue } from '../signs.ts';
import { sensesOf } from '../term.ts';

/** What goes without saying, if all the clues hold. It fills only what the sentence left open. */
export interface Implied {
  clues: readonly Clue[];
  form?: Form;
  goal?: Goal;
  place?: Place;
  hero?: string;
  enemy?: string;
  pickup?: string;
  hazard?: string;
  friend?: string;
  tower?: string;
}

const FIELDS = { hero: 'hero', friend: 'friend' } as const;
const LISTS = { enemy: 'enemies', pickup: 'pickups', hazard: 'hazards', tower: 'towers' } as const;

/** The first to give a field wins. Nobody gets a second role, or one that was refused. */
export function imply(game: CastGame & { towers?: Wish[] }, implied: readonly Implied[]): CastGame {
  const cast = [game.hero, game.friend, game.enemies, game.pickups, game.hazards, game.towers].flat();
  const taken = [...cast.map((wish) => wish?.art.id), ...(game.without ?? [])];
  const members = Object.entries({ ...FIELDS, ...LISTS }).flatMap(([part, field]) => {
    const id = implied.map((one) => one[part as keyof typeof FIELDS]).find(Boolean);
    if (!id || taken.includes(id)) return [];
    const wish = wishOf(id, game.language);
    return [[field, part in LISTS ? [wish] : wish]];
  });
  const place = implied.find((one) => one.place)?.place;
  return { ...(place && { place }), ...Object.fromEntries(members), ...game };
}

/** The form that is implied, or else comes nearest to a kind of game that cannot be made. */
export function formOf(implied: readonly Implied[], { story, kind }: GameReading): Form | undefined {
  const named = story.told.flatMap(sensesOf).filter((sense) => sense.is === 'other-kind');
  return (
    implied.find((one) => one.form)?.form ??
    [...named, ...describedKinds(story)].find(({ nearest }) => nearest?.kind === kind)?.nearest?.form
  );
}
