import { createRandom, type Random } from '../../../assets-gen/random.ts';
import { isMakers } from '../../edit/set-by.ts';
import { isSingledOut } from '../../edit/singled.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Game } from '../../schema/game.ts';
import type { Role } from '../../schema/vocabulary.ts';
import { countCast } from '../../summary.ts';
import { plural } from '../../theme/grammar.ts';
import { PLACE_WORDS, type Scene } from '../../theme/scene.ts';
import { QUEST_TELLER, type Teller } from '../../theme/teller.ts';

/** How titles tell of these without a name. */
const WORDS = {
  winter: ['frozen', 'snow', 'mùa đông'],
  night: ['moonlit'],
  friend: ['rescue', 'saves'],
  boss: ['battle'],
};

/** Writes the texts anew where they are empty or no longer tell of the game. A title is the game's name, so it goes only if it lies. */
export function retell(game: Game, before: Game, teller: Teller = QUEST_TELLER): void {
  const [was, is] = [sceneOf(before), sceneOf(game)];
  const stream = (name: string): Random => createRandom(game.seed).fork('theme').fork(name);
  const stillTrue = trueWords(game);
  const untrue = trueWords(before).filter((words) => !stillTrue.includes(words));
  const lies = (text: string): boolean => untrue.some((words) => spaced(text).includes(spaced(words)));
  for (const field of ['story', 'ending'] as const) {
    const write = teller[field];
    const line = write(is, stream(field));
    if (!game[field] || line !== write(was, stream(field)) || lies(game[field])) game[field] = line;
  }
  if (!isMakers(game, 'title') && (!game.title || lies(game.title) || isMiscast(game, before))) {
    game.title = teller.title(is, stream('title'));
  }
}

/** Two who trade places leave every name in the game, and the title wrong all the same. */
function isMiscast({ title, cast }: Game, before: Game): boolean {
  return before.cast.some(
    ({ role, name }) =>
      role !== 'fixture' &&
      role !== 'hazard' &&
      !cast.some((member) => member.role === role && member.name === name) &&
      [name, plural(name)].some((words) => spaced(title).includes(spaced(words))),
  );
}

function spaced(text: string): string {
  return ` ${text.toLowerCase().replace(/[^\p{L}\p{N}\p{So}]+/gu, ' ')} `;
}

function trueWords({ cast, look }: Game): string[] {
  const [noun, where, flavour, viNoun, viWhere] = PLACE_WORDS[look.place];
  return [
    ...[noun, where, flavour, viNoun, viWhere],
    ...(look.season === 'winter' ? WORDS.winter : []),
    ...(look.palette === 'night' ? WORDS.night : []),
    ...cast.flatMap(({ role, name }) => (role === 'friend' || role === 'boss' ? [name, ...WORDS[role]] : [])),
  ];
}

function sceneOf(game: Game): Scene {
  const counts = countCast(game);
  const wishes = (wanted: Role): Wish[] =>
    game.cast
      .filter(({ id, role }) => role === wanted && !isSingledOut(game, id))
      .map(({ id, art, name }) => ({
        art,
        name,
        ...(isMakers(game, `cast.${id}.count`) && { count: counts.get(id) }),
      }));
  const [hero = { art: { id: 'smiley' }, name: game.title }] = wishes('hero');
  return {
    ...game.look,
    language: game.language,
    goal: game.goal,
    form: game.form,
    hero,
    towers: wishes('tower'),
    enemies: wishes('enemy'),
    pickups: wishes('pickup'),
    hazards: wishes('hazard'),
    friend: wishes('friend')[0],
    // The king of the enemies, whom nobody asked for, is left as a surprise.
    boss: game.goal === 'boss' || isMakers(game, 'cast.boss') ? wishes('boss')[0] : undefined,
  };
}
