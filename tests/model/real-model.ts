/** The smallest real model under the real Ollama. It needs no test runner, so scripts can use it too. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { testModelPath, whyNoTestModel } from '../../build/test-model.ts';
import { Library } from '../../core/library/library.ts';
import { Models } from '../../core/model/models.ts';

/** Undefined where there is a real model. In a test: `skip(Boolean(noRealModel), noRealModel)`. */
export const noRealModel = whyNoTestModel();

if (noRealModel) process.stderr.write(`Tests that need a real model are skipped: ${noRealModel}\n`);

/** The models of a home folder, as the studio would hold them. */
export function openModels(home) {
  const library = new Library(home);
  const models = new Models(library, home);
  let closed = null;
  return {
    library,
    models,
    close() {
      closed ??= models.close().then(() => library.close());
      return closed;
    },
  };
}

/** Makes `home` a `PLAYSEED_HOME` that has the real model chosen, and leaves nothing running. */
export async function chooseRealModel(home) {
  const { models, close } = openModels(home);
  await models.chooseFile(testModelPath()).finally(close);
  return home;
}

/** `close` ends Ollama and removes `home`. */
export async function openRealModel() {
  const home = mkdtempSync(join(tmpdir(), 'playseed-model-'));
  const opened = openModels(home);
  const close = () => opened.close().finally(() => rmSync(home, { recursive: true, force: true }));
  await opened.models.chooseFile(testModelPath()).catch((error) => close().then(() => Promise.reject(error)));
  return { model: opened.models.current(), models: opened.models, home, close };
}
