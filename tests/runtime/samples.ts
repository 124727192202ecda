import { makeGame } from '../../core/make.ts';
import { KindName } from '../../core/schema/brief.ts';

const SENTENCES = {
  platformer: 'a fox who can shoot collects apples in a forest, avoiding bats, frogs and snails, 3 levels',
};

/** One game of each kind. A kind with no sentence here fails every suite that runs over them. */
export const EVERY_KIND = KindName.options.map((kind) => ({ kind, game: makeGame(SENTENCES[kind], 7).game }));
