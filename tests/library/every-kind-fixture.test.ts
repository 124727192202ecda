import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packBundle } from '../../core/pack/bundle.ts';
import { KindName } from '../../core/schema/brief.ts';
import { drive } from '../runtime/drive.ts';
import { homeOfFormat } from '../studio/home.ts';
import { IS_SWEEP } from '../sweep.ts';
import { openStudio } from './open-studio.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/every-kind/${name}`, import.meta.url));
/** Where the hero stood, and with what score, when the engine wrote each save. */
const RESUMED = JSON.parse(fixture('resumed.json'));

test.each(KindName.options)('a stored %s opens: its versions, its cartridge and its play save', async (kind) => {
  const studio = openStudio(homeOfFormat(9));
  const { id } = studio.list().find((summary) => summary.kind === kind);
  const game = studio.game(id);
  expect(studio.history(id)).toMatchObject([{ version: 1 }, { version: 2, palette: 'sunset' }]);

  const imported = await studio.sharing.import(fixture(`${kind}.playseed.png`));
  expect(studio.game(imported.id)).toEqual(game);

  const job = { player: IS_SWEEP ? 'expert' : 'none', save: studio.library.playSave(id) };
  const found = await drive('whole_game', job, { bundle: packBundle(game, id, { watched: IS_SWEEP }) });
  expect(found).toMatchObject({ damaged: false, began: RESUMED[kind] });
});
