import { createRandom } from '../../assets-gen/random.ts';
import { withFixtures } from '../../core/kinds/revise/fixtures.ts';
import { FlapTrack } from '../../core/kinds/runner/flap-track.ts';
import { RunTrack } from '../../core/kinds/runner/run-track.ts';
import { RUNNER_STYLE } from '../../core/kinds/runner/style.ts';
import { made, wish } from '../arcade/games.ts';

export const runner = (brief?, seed?) => made('runner', brief, seed);

const BARE = { levels: 1, difficulty: 3, hero: wish('fox'), hazards: [wish('cactus')], pickups: [] };
const usual = new Map();

/** A game whose one level is these moves, a `checkpoint` or a `token-…`, with `stock` of each cast member. */
export function course(moves, brief = {}, stock = {}) {
  const key = JSON.stringify(brief);
  if (!usual.has(key)) usual.set(key, runner({ ...BARE, ...brief }));
  const game = structuredClone(usual.get(key));
  const random = createRandom(1);
  const track = game.form === 'flap' ? new FlapTrack(game) : new RunTrack(game, 'only', random);
  for (const move of moves.split(' ')) {
    if (move === 'checkpoint') track.checkpoint();
    else if (move.startsWith('token-')) track.token(move);
    else track.pattern([move]);
  }
  track.end();
  const [level] = game.levels;
  Object.assign(level, { tiles: track.tiles(), actors: [...level.actors.slice(0, 2), ...track.actors] });
  withFixtures(game, RUNNER_STYLE.fixtures(3), () => {
    for (const member of game.cast.filter(({ id }) => stock[id])) {
      RUNNER_STYLE.stock(game, 0, member, stock[member.id], random);
    }
    RUNNER_STYLE.finish(game);
  });
  return game;
}
