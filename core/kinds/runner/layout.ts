import { TILE } from '../../../assets-gen/look.ts';
import type { Random } from '../../../assets-gen/random.ts';
import type { Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { lightOf } from '../arcade/levels.ts';
import { type Token, tokenId } from '../arcade/tokens.ts';
import { FlapTrack } from './flap-track.ts';
import { chooseIdea, ideaOf, patternsOf } from './ideas.ts';
import { RunTrack } from './run-track.ts';

export function layOut(plan: Plan, index: number, total: number, random: Random): Level {
  const idea = chooseIdea(plan, index, total);
  const track = plan.form === 'flap' ? new FlapTrack(plan) : new RunTrack(plan, idea, random.fork('moves'));
  // What helps with scoring comes early, and what helps with staying alive comes before the hardest part.
  const tokens: Token[] = [...random.shuffle<Token>(['magnet', 'double']), 'heart', random.pick(['shield', 'slow'])];
  const medalSection = random.int(1, 2);
  for (const [number, section] of ideaOf(plan, idea).sections.entries()) {
    if (number > 0) track.checkpoint();
    const end = track.x + track.sectionTiles * TILE;
    const patterns = patternsOf(section, random.fork(`section-${number}`), number === 0);
    track.pattern(patterns.next().value);
    track.token(tokenId(tokens[number] ?? 'shield'));
    do track.pattern(patterns.next().value);
    while (track.x < end);
    if (number === medalSection) track.medal();
  }
  track.end();
  return {
    id: `level-${index + 1}`,
    name: '',
    idea,
    light: lightOf(index, total),
    tiles: track.tiles(),
    actors: [
      { id: 'hero', cast: 'hero', ...track.start },
      { id: 'course', cast: 'course', x: 1, y: 1 },
      ...track.actors,
    ],
    hints: [],
  };
}
