import { assemble } from '../../core/assemble/assemble.ts';
import { Brief } from '../../core/schema/brief.ts';

export const wish = (id, count?) => ({ art: { id }, name: id, ...(count && { count }) });

export const assembled = (kind, brief = {}, seed = 7) =>
  assemble(Brief.parse({ kind, language: 'en', ...brief }), seed);

export const made = (kind, brief = {}, seed = 7) => assembled(kind, brief, seed).game;

export const memberOf = (game, id) => game.cast.find((member) => member.id === id);
export const partsOf = (game, id) => memberOf(game, id).components;
