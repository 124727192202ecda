/** Kills a real studio outright while it saves, again and again over one library, and looks at what is left. Linux only. */
import { randomUUID } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, type Random } from '../assets-gen/random.ts';
import { isDamaged } from '../core/library/damage.ts';
import { openLibrary } from '../core/shelf/recover.ts';
import type { Playable } from '../core/studio/playable.ts';
import { TOKEN_HEADER } from '../core/studio/token.ts';
import { startStudioProcess } from './studio-process.ts';

const SENTENCES = ['a cat collects fish, 1 level', 'a duck snake game', 'a hedgehog catches falling apples'];
const LONGEST_LIFE_MS = 1200;
const CHILDREN_GO_WITHIN_MS = 5000;
const MARK = 'PLAYSEED_KILL_MARK';

interface Acknowledged {
  id: string;
  version: number;
  title: string;
}

export interface Aftermath {
  acknowledged: number;
  /** How many kills found a child process running, which then had to go. */
  withChildren: number;
  faults: string[];
}

/** Every process that inherited the mark, wherever it has been adopted since. */
function marked(mark: string): string[] {
  return globSync('/proc/[0-9]*').filter((folder) => {
    try {
      return readFileSync(join(folder, 'environ'), 'utf8').includes(mark);
    } catch {
      return false;
    }
  });
}

async function ask(address: URL, method: string, path: string, json?: object): Promise<Response> {
  const headers = { [TOKEN_HEADER]: address.hash.replace('#token=', ''), 'Content-Type': 'application/json' };
  const response = await fetch(new URL(`/api${path}`, address), { method, headers, body: JSON.stringify(json) });
  if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
  return response;
}

async function acknowledgement(response: Response): Promise<Acknowledged> {
  const { id, version, title } = ((await response.json()) as Playable).summary;
  return { id, version, title };
}

/** Saves as fast as the studio answers, until it does not. */
async function keepSaving(address: URL, id: string, random: Random, heard: Acknowledged[]): Promise<never> {
  for (;;) {
    const edits = [{ op: 'set', field: 'title', value: `Take ${random.int(0, 1e9)}` }];
    const answer = random.chance(0.2)
      ? ask(address, 'POST', '/games', { text: random.pick(SENTENCES) })
      : ask(address, 'POST', `/games/${id}/edits`, { edits });
    heard.push(await acknowledgement(await answer));
    await ask(address, 'POST', `/games/${id}/check`);
  }
}

async function keepPlaying(address: URL, id: string): Promise<never> {
  for (;;) await ask(address, 'PUT', `/games/${id}/save`, { save: randomUUID().repeat(2000) });
}

async function liveAndDie(home: string, random: Random, heard: Acknowledged[], aftermath: Aftermath): Promise<void> {
  const mark = randomUUID();
  const { child: studio, address, ended } = await startStudioProcess(home, { [MARK]: mark });
  try {
    const first = await acknowledgement(await ask(address, 'POST', '/games', { text: random.pick(SENTENCES) }));
    heard.push(first);
    await ask(address, 'POST', `/games/${first.id}/check`);
    const work = [keepSaving(address, first.id, random.fork('work'), heard), keepPlaying(address, first.id)];
    await Promise.race([...work, sleep(random.between(0, LONGEST_LIFE_MS))]);
    if (marked(mark).length > 1) aftermath.withChildren++;
    studio.kill('SIGKILL');
    await Promise.allSettled(work);
  } finally {
    studio.kill('SIGKILL');
    await ended;
  }
  const deadline = Date.now() + CHILDREN_GO_WITHIN_MS;
  while (marked(mark).length > 0 && Date.now() < deadline) await sleep(50);
  aftermath.faults.push(...marked(mark).map((folder) => `${folder} outlived the studio`));
}

export async function killRepeatedly(home: string, times: number): Promise<Aftermath> {
  const heard: Acknowledged[] = [];
  const aftermath: Aftermath = { acknowledged: 0, withChildren: 0, faults: [] };
  // Nothing else opens the library in between, so each studio starts from what the last one left.
  for (let kill = 0; kill < times; kill++) await liveAndDie(home, createRandom(kill), heard, aftermath);

  const { library, tenancy } = openLibrary(home);
  if (globSync('damaged/*', { cwd: home }).length > 0 || isDamaged(library.store.path, 'whole'))
    aftermath.faults.push('the library was damaged');
  for (const { id, version, title } of heard) {
    const kept = library.store.get('SELECT 1 FROM versions WHERE game_id = ? AND number = ?', id, version);
    if (!kept || library.games.version(id, version).game.title !== title)
      aftermath.faults.push(`version ${version} of ${id} was lost`);
  }
  library.close();
  tenancy.end();
  return { ...aftermath, acknowledged: heard.length };
}
