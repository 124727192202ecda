import { hash } from 'node:crypto';
import { guidesFor } from '../../kinds/index.ts';
import type { Looks } from '../../pack/bundle.ts';
import type { Game } from '../../schema/game.ts';
import { runtimePath } from './scripts.ts';
import { holdable } from './values.ts';

/** What `editable/scene_bundle.gd` reads beside the scenes. Nothing that a scene holds is repeated here. */
export function dataFiles(game: Game, { texts, ...pictures }: Looks): Record<string, string> {
  const { kind, seed, look, rules, author, cast, levels } = game;
  const names = Object.fromEntries(cast.map(({ id, name }) => [id, holdable(name)]));
  const first = levels.slice(0, 1);
  // The title's bot is retired once the first level no longer matches its guide.
  const layout = first.flatMap(({ tiles, actors }) => [...tiles, ...actors.map(({ id }) => id)]).join('\n');
  return {
    'game.json': writeJson({ game: { kind, seed, look, rules, author: author && holdable(author) }, names, texts }),
    'art/pictures.json': writeJson(pictures),
    [runtimePath('demo.json')]: JSON.stringify({
      layout: hash('md5', layout),
      guides: guidesFor({ ...game, levels: first }),
    }),
  };
}

/** A list of numbers stays on one line. A string cannot be mistaken for one, since it holds no raw line break. */
function writeJson(value: object): string {
  const text = JSON.stringify(value, undefined, '\t');
  return `${text.replaceAll(/\[\n[-\d.,\s]+\]/g, (list) => list.replaceAll(/\s/g, '').replaceAll(',', ', '))}\n`;
}
