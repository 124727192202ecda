import { made } from '../arcade/games.ts';

export const catching = (brief?, seed?) => made('catch', brief, seed);

export const exitOf = (level) => level.actors.find(({ id }) => id === 'exit');
