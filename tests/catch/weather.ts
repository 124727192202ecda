import { assemble } from '../../core/assemble/assemble.ts';
import { Brief } from '../../core/schema/brief.ts';

export { wish } from '../runner/course.ts';

export function catching(brief = {}, seed = 7) {
  return assemble(Brief.parse({ kind: 'catch', language: 'en', ...brief }), seed).game;
}

export const exitOf = (level) => level.actors.find(({ id }) => id === 'exit');
