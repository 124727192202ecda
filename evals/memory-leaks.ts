import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as textOf } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import type { Cartridge } from '../core/cartridge/format.ts';
import { gameChunkOf } from '../core/cartridge/read.ts';
import { exportPage } from '../core/export/web-page.ts';
import { lineOf } from '../core/memory/wording.ts';
import { systemText } from '../core/reread/prompt.ts';
import type { Fact } from '../core/schema/memory.ts';
import type { Studio } from '../core/studio/studio.ts';
import { readSentence } from '../core/understand/read.ts';

/** What is looked into besides a cartridge. */
export type Form = 'web' | 'godot';

export interface MockModel {
  address: string;
  /** The bodies of the requests since the last call. */
  take(): string[];
  close(): void;
}

/** An OpenAI-compatible server on this computer, which keeps what it is sent and says nothing of use. */
export async function mockRemoteModel(): Promise<MockModel> {
  const bodies: string[] = [];
  const server = createServer(async (request, response) => {
    bodies.push(await textOf(request));
    const content = JSON.stringify({ ok: true });
    response.end(JSON.stringify({ choices: [{ message: { content }, finish_reason: 'stop' }] }));
  });
  await new Promise<void>((done) => server.listen(0, '127.0.0.1', done));
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    take: () => bodies.splice(0),
    close: () => server.close().closeAllConnections(),
  };
}

const has = (text: string, words: string): boolean =>
  new RegExp(`(?<!\\p{L})${RegExp.escape(words)}(?!\\p{L})`, 'iu').test(text);

/** The words that would give a fact away. */
function tracesOf({ belief, words }: Fact): string[] {
  const lines = [lineOf(belief, 'en'), lineOf(belief, 'vi')];
  if (belief.type === 'correction') return [...lines, belief.word];
  return [
    ...lines,
    ...(belief.type === 'taste' ? [] : [belief.name]),
    ...('passing' in belief || !words ? [] : [words]),
  ];
}

/** A remote model may be sent what was just typed, short of what it tells, and must learn nothing else. */
export function leaksInRequests(bodies: string[], typed: string, isSentence: boolean, secrets: Fact[]): string[] {
  return bodies.flatMap((body) => {
    const [system = '', prompt = ''] = JSON.parse(body).messages.map(({ content }: { content: string }) => content);
    const sent = `${prompt}\n${JSON.stringify(JSON.parse(body).response_format)}`;
    const found = secrets.flatMap((fact) => {
      const { belief, words } = fact;
      const isOnlyTold = belief.type !== 'correction' && words !== typed;
      const traces = tracesOf(fact).filter(
        (trace) => has(prompt, trace) && (!has(typed, trace) || (trace === words && isOnlyTold)),
      );
      const art = belief.type === 'character' && has(typed, belief.name) ? belief.art.id : undefined;
      return art && has(isSentence ? prompt : sent, art) && !has(typed, art) ? [...traces, art] : traces;
    });
    const text = JSON.parse(/^Text: (.*)$/m.exec(prompt)?.[1] ?? '""');
    const isOfOtherKind = isSentence && system !== systemText(readSentence(text).brief.kind);
    return [...found, ...(isOfOtherKind ? ['the kind that memory chose'] : [])].map((trace) => `request: ${trace}`);
  });
}

/** An export may hold what the game shows. The Bundle and the page are all that the two web exports hold of a game. */
export async function leaksInExports(
  studio: Studio,
  id: string,
  secrets: Fact[],
  forms: readonly Form[],
): Promise<string[]> {
  const game = studio.game(id);
  const { bytes } = await studio.sharing.export(id, 'cartridge');
  const cartridge: Cartridge = JSON.parse(gunzipSync(gameChunkOf(Buffer.from(bytes))).toString());
  const decode = (...files: Uint8Array[]): string => files.map((bytes) => Buffer.from(bytes).toString()).join('\n');
  const contents: Record<string, string> = { cartridge: JSON.stringify(cartridge) };
  if (forms.includes('web')) contents.web = decode(await studio.bundle(id), await exportPage(game, [], []));
  if (forms.includes('godot')) {
    const project = Object.entries(unzipSync((await studio.sharing.export(id, 'godot')).bytes));
    contents.godot = decode(...project.filter(([path]) => !/\.(png|wav|gd)$/.test(path)).map(([, bytes]) => bytes));
  }
  const shown = [game.title, ...game.cast.map(({ name }) => name)].join('\n');
  const traces = secrets.flatMap(tracesOf).filter((trace) => !has(shown, trace));
  const leaks = Object.entries(contents).flatMap(([form, content]) =>
    // A name that is also a common word may be in the maker's sentence as that word.
    traces.filter((trace) => has(content, trace) && !isOwnWord(trace, studio, id)).map((trace) => `${form}: ${trace}`),
  );
  const used = studio.show(id).remembered ?? [];
  for (const { belief } of secrets.filter((fact) => used.some((other) => other.id === fact.id))) {
    if (belief.type === 'taste' && belief.field !== 'kind' && belief.field in cartridge.brief)
      leaks.push(`cartridge: ${belief.field} in the Brief`);
    if (belief.type === 'link' && cartridge.sentence !== game.title)
      leaks.push(`cartridge: the sentence that stands for ${belief.name}`);
  }
  return leaks;
}

function isOwnWord(trace: string, studio: Studio, id: string): boolean {
  return !trace.includes(' ') && !studio.show(id).remembered && has(studio.library.games.sentence(id), trace);
}
