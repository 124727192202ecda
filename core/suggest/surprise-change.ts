import { createRandom } from '../../assets-gen/random.ts';
import { membersOf } from '../assemble/roster.ts';
import { PlayseedError } from '../errors.ts';
import type { Game } from '../schema/game.ts';
import type { Language, Role } from '../schema/vocabulary.ts';
import { BOSSES, type Noun, nounOf, nouns, SNACKS, TINT_WORDS } from './phrases.ts';
import { LOOK_TOPICS, PLAY_TOPICS } from './play-topics.ts';
import { casts, type Proposal, propose, strangers, type Topic } from './proposal.ts';
import { works } from './suggestions.ts';

const MOST_TRIES = 20;

const ODD_HEROES = nouns('octopus t-rex penguin unicorn flamingo robot sloth giraffe frog llama crab ghost capybara');
const ODD_FOES = nouns('snowman alien mummy zombie skeleton clown robot sock toaster slime');
const ODD_ANIMALS = nouns('unicorn penguin giraffe panda flamingo capybara kangaroo');

/** A maker's own drawing is not traded away for a joke. */
function replaceable(game: Game, role: Role): Noun[] {
  return membersOf(game, role).flatMap((member) => (member.art.own ? [] : nounOf(member)));
}

function turn(role: Role, into: readonly Noun[]): Topic {
  return (game) =>
    replaceable(game, role).flatMap((old) =>
      strangers(game, into).map(({ art, many, vi }) =>
        propose(art, `Turn the ${old.many} into ${many}`, `Biến ${old.vi} thành ${vi}`, casts(role, art)),
      ),
    );
}

export const TWIST_TOPICS: Record<string, Topic> = {
  hero: (game) =>
    replaceable(game, 'hero').flatMap((old) =>
      strangers(game, ODD_HEROES).flatMap(({ art: { id }, one, vi }) =>
        TINT_WORDS.map(([tint, en, viTint]) =>
          propose(
            id,
            `Turn the ${old.one} into a ${en} ${one}`,
            `Biến ${old.vi} thành ${vi} ${viTint}`,
            casts('hero', { id, tint }),
          ),
        ),
      ),
    ),
  enemy: turn('enemy', ODD_FOES),
  pickup: turn('pickup', SNACKS),
  crop: turn('crop', nouns('donut lollipop pizza gem cupcake balloon')),
  animal: turn('animal', ODD_ANIMALS),
  boss: (game) =>
    strangers(game, game.cast.some(({ id, art }) => id === 'boss' && !art.own) ? [...BOSSES, ...SNACKS] : []).map(
      ({ art, one, vi }) =>
        propose(art, `Make the boss a giant ${one}`, `Đổi trùm thành ${vi} khổng lồ`, casts('boss', art)),
    ),
  shot: PLAY_TOPICS.shot,
};

function joined(first: Proposal, second: Proposal): Proposal {
  const lowered = (words: string): string => words.charAt(0).toLowerCase() + words.slice(1);
  return propose(
    first.art,
    `${first.en}, and ${lowered(second.en)}`,
    `${first.vi}, rồi ${lowered(second.vi)}`,
    (...outcome) => first.isDone(...outcome) && second.isDone(...outcome),
  );
}

/** Words for a twist in the cast together with a new look, which have been seen to do both. */
export function surpriseChange(game: Game, language: Language, seed: number): string {
  const random = createRandom(seed, 'surprise');
  const fitting = (topics: Topic[]): Proposal[][] => topics.map((topic) => topic(game)).filter(({ length }) => length);
  const twists = fitting(Object.values(TWIST_TOPICS));
  const looks = fitting([LOOK_TOPICS.place, LOOK_TOPICS.place, LOOK_TOPICS.palette]);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const look = random.pick(random.pick(looks));
    // The look alone, where no twist can be found.
    const isTwisted = twists.length > 0 && tries < MOST_TRIES / 2;
    const proposal = isTwisted ? joined(random.pick(random.pick(twists)), look) : look;
    if (works(game, proposal, language)) return proposal[language];
  }
  throw new PlayseedError('unsupported', 'No surprise was found for this game. Try again.');
}
