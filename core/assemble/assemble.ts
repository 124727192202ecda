import { createRandom } from '../../assets-gen/random.ts';
import { KINDS } from '../kinds/index.ts';
import type { Brief } from '../schema/brief.ts';
import { GAME_FORMAT, Game } from '../schema/game.ts';
import type { Note } from '../schema/vocabulary.ts';
import { completeBrief } from '../theme/complete.ts';
import { castInPlay } from './cast.ts';

const USUAL_DIFFICULTY = 2;
const USUAL_LIVES = 3;
const MAKER_FIELDS = ['title', 'place', 'season', 'palette', 'difficulty', 'levels', 'lives', 'assist'] as const;

/** Pure: the same brief and seed always give the same game. */
export function assemble(brief: Brief, seed: number): { game: Game; notes: Note[] } {
  const random = createRandom(seed);
  const complete = completeBrief(brief, random.fork('theme'));
  const { kind, language, title, story, ending, place, season, palette } = complete;
  const { difficulty = USUAL_DIFFICULTY, lives = USUAL_LIVES } = brief;
  const { goal, cast, levels, rules, notes } = KINDS[kind].design(complete, difficulty, random);
  const asked = MAKER_FIELDS.filter((field) => brief[field] !== undefined);
  const game = Game.parse({
    format: GAME_FORMAT,
    kind,
    seed,
    language,
    title,
    story,
    ending,
    look: { place, season, palette },
    goal,
    difficulty,
    lives,
    assist: brief.assist ?? false,
    cast: castInPlay(cast, levels),
    levels,
    rules,
    setBy: Object.fromEntries(asked.map((field) => [field, 'maker'])),
  });
  return { game, notes };
}
