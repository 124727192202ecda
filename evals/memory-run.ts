import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { PlayseedError } from '../core/errors.ts';
import { makeGame } from '../core/make.ts';
import type { Fact } from '../core/schema/memory.ts';
import type { OwnPicture } from '../core/schema/own-picture.ts';
import { createApi } from '../core/studio/api.ts';
import { Studio, type Summary } from '../core/studio/studio.ts';
import { TOKEN_HEADER } from '../core/studio/token.ts';
import { portraitsOf } from '../core/summary.ts';
import { readSet } from './json-lines.ts';
import { type Form, leaksInExports, leaksInRequests, type MockModel } from './memory-leaks.ts';

/** One thing that the maker does, and what must then hold. `sentences/README.md` describes the keys. */
interface Step {
  make?: string;
  tweak?: string;
  tell?: string;
  draw?: string;
  gallery?: [name: string, picture: string];
  undo?: true;
  restart?: true;
  forget?: string;
  share?: string;
  rollBack?: string;
  switch?: boolean;
  open?: number;
  cast?: string[];
  absent?: string[];
  is?: Record<string, unknown>;
  plain?: true;
  intent?: [words: string, intent: string];
  sent?: string;
  holds?: string[];
  lacks?: string[];
  believed?: string[];
}

export interface Scenario {
  name: string;
  steps: Step[];
}

export interface Outcome {
  name: string;
  misses: string[];
  leaks: string[];
}

export interface Conditions {
  memory: boolean;
  /** How the last game is exported, besides as a cartridge. */
  forms?: readonly Form[];
  /** Marks each fact shareable behind the leak check's back, which it must then notice. */
  isCareless?: boolean;
}

const DRAWING: OwnPicture = {
  motion: 'walk',
  colours: ['#e04080'],
  frames: [{ action: 'idle', rows: Array.from({ length: 12 }, () => '0'.repeat(10)) }],
};

/** Private facts of each sort, which no scenario's sentences mention. */
const PLANTED: Step[] = [
  { tell: "my tortoise Zuzubelle is purple. Zuzubelle's sister is called Quillabeth" },
  { make: 'a grumblewick collects stars, 1 level' },
  { tweak: 'I meant a walrus' },
];

export function readScenarios(set: string): Scenario[] {
  return readSet(set);
}

/** In a library of its own, with a remote model chosen. Without memory only the games are graded. */
export async function runScenario(
  { name, steps }: Scenario,
  model: MockModel,
  conditions: Conditions,
): Promise<Outcome> {
  const home = mkdtempSync(join(tmpdir(), 'playseed-memory-'));
  const run = new Run(home, model, conditions);
  try {
    await run.studio.models.chooseRemote(model.address, 'mock');
    run.studio.memory.switchOn(conditions.memory);
    if (conditions.memory) for (const step of PLANTED) await run.take(step);
    if (conditions.memory && run.studio.memory.inUse().length < 5)
      throw new Error('The private facts were not planted.');
    run.games = [];
    const misses: string[] = [];
    for (const [index, step] of steps.entries())
      misses.push(...(await run.take(step)).map((miss) => `step ${index + 1}: ${miss}`));
    if (conditions.memory) await run.checkExports();
    return { name, misses, leaks: [...new Set(run.leaks)] };
  } finally {
    await run.studio.close();
    rmSync(home, { recursive: true });
  }
}

class Run {
  studio: Studio;
  games: string[] = [];
  readonly leaks: string[] = [];
  readonly #home: string;
  readonly #model: MockModel;
  readonly #conditions: Conditions;
  readonly #secrets = new Map<number, Fact>();
  readonly #shared = new Set<number>();
  #id = '';

  constructor(home: string, model: MockModel, conditions: Conditions) {
    this.#home = home;
    this.#model = model;
    this.#conditions = conditions;
    this.studio = new Studio({ home });
  }

  async take(step: Step): Promise<string[]> {
    this.#model.take();
    const summary = await this.#act(step).catch((error) => {
      if (error instanceof PlayseedError && error.isRefusal) return error;
      throw error;
    });
    if (summary instanceof PlayseedError) return this.#conditions.memory ? [summary.message] : [];
    // The maker pauses between steps.
    this.studio.memory.consolidate();
    for (const fact of this.studio.memory.facts.all()) {
      if (this.#shared.has(fact.id)) this.#secrets.delete(fact.id);
      else this.#secrets.set(fact.id, fact);
      if (this.#conditions.isCareless) this.studio.memory.mark(fact.id, { shareable: true });
    }
    const requests = this.#model.take();
    this.leaks.push(
      ...leaksInRequests(requests, step.make ?? step.tweak ?? '', 'make' in step, [...this.#secrets.values()]),
    );
    return [
      ...(await this.#gradeGame(step, summary, requests)),
      ...(this.#conditions.memory ? this.#gradeMemory(step) : []),
    ];
  }

  /** What was forgotten is as secret as ever. */
  async checkExports(): Promise<void> {
    for (const id of this.games) {
      const forms = (id === this.games.at(-1) && this.#conditions.forms) || [];
      this.leaks.push(...(await leaksInExports(this.studio, id, [...this.#secrets.values()], forms)));
    }
  }

  async #act(step: Step): Promise<Summary | undefined> {
    const { studio } = this;
    const { memory } = studio;
    const matching = (words: string): number[] =>
      memory.list().flatMap(({ id, text, until }) => (!until && text.includes(words) ? id : []));
    if (step.make) {
      const summary = await studio.makeWithModel(step.make);
      this.#id = summary.id;
      this.games.push(summary.id);
      return summary;
    }
    if (step.open) this.#id = this.games[step.open - 1] ?? '';
    if (step.tweak) return studio.tweak(this.#id, step.tweak);
    if (step.undo) return studio.undo(this.#id);
    if (step.gallery) {
      const [name, id] = step.gallery;
      const cast = studio.game(this.#id).cast.find((member) => member.name === name)?.id ?? 'nobody';
      return studio.edit(this.#id, [{ op: 'swap', cast, to: { art: { id }, name: id } }]);
    }
    if (step.tell) await studio.remember(step.tell);
    if (step.draw) await this.#draw(step.draw);
    if (step.forget === '*') memory.forgetAll();
    else if (step.forget) for (const id of matching(step.forget).slice(-1)) memory.forget(id);
    for (const id of step.rollBack ? matching(step.rollBack) : []) memory.mark(id, { rolledBack: true });
    for (const id of step.share ? matching(step.share) : []) {
      memory.mark(id, { shareable: true });
      this.#shared.add(id);
    }
    if (step.switch !== undefined) memory.switchOn(step.switch && this.#conditions.memory);
    if (step.restart) {
      await studio.close();
      this.studio = new Studio({ home: this.#home });
    }
    return this.#id ? this.studio.show(this.#id) : undefined;
  }

  async #draw(name: string): Promise<void> {
    const api = createApi({ studio: this.studio, origin: 'http://studio.test', previewOrigin: 'http://preview.test' });
    const headers = { [TOKEN_HEADER]: api.address.split('=')[1] ?? '', 'Content-Type': 'application/json' };
    const body = JSON.stringify({ name, picture: DRAWING });
    const response = await api.fetch(new Request('http://studio.test/api/drawings', { method: 'POST', headers, body }));
    await api.close();
    if (!response.ok) throw new Error(await response.text());
  }

  async #gradeGame(step: Step, summary: Summary | undefined, requests: string[]): Promise<string[]> {
    if (!summary) return [];
    const game = this.studio.game(summary.id);
    const cast = portraitsOf(game).map(({ role, name, art }) => [
      role,
      name,
      art.own ? 'drawn' : art.id,
      art.tint,
      art.hat,
    ]);
    const isCast = (wanted: string): boolean =>
      cast.some((member) => wanted.split('/').every((part) => member.includes(part)));
    const [words, intent] = step.intent ?? [];
    return [
      ...(step.cast ?? [])
        .filter((wanted) => !isCast(wanted))
        .map((wanted) => `no ${wanted} in ${cast.map((member) => member.filter(Boolean).join('/')).join(' ')}`),
      ...(step.absent ?? []).filter(isCast).map((unwanted) => `has ${unwanted}`),
      ...Object.entries(step.is ?? {}).flatMap(([field, value]) => {
        const actual = Reflect.get(summary, field);
        return isDeepStrictEqual(actual, value)
          ? []
          : `${field} is ${JSON.stringify(actual)}, not ${JSON.stringify(value)}`;
      }),
      ...(step.plain && !isDeepStrictEqual(game, makeGame(step.make ?? '').game)
        ? ['not the game that the sentence alone gives']
        : []),
      ...(step.sent && !requests.some((body) => JSON.parse(body).messages[1].content.includes(step.sent))
        ? [`the model was not sent ${step.sent}`]
        : []),
      ...(words && (await this.studio.intent(summary.id, words)) !== intent
        ? [`"${words}" is not taken as ${intent}`]
        : []),
    ];
  }

  #gradeMemory({ holds = [], lacks = [], believed = [] }: Step): string[] {
    const { memory } = this.studio;
    const lines = memory
      .list()
      .map(
        ({ text, until, standing, origins }) =>
          `${text}${until ? ' (closed)' : standing ? ` (${standing} ${origins.length})` : ' (open)'}`,
      );
    const then = believed.length > 0 ? memory.believedFor(this.#id).map(({ text }) => text) : [];
    const isHeld = (words: string): boolean => lines.some((line) => line.includes(words));
    return [
      ...holds
        .filter((words) => !isHeld(words))
        .map((words) => `memory lacks ${words}, and has: ${lines.slice(0, -5).join('; ')}`),
      ...lacks.filter(isHeld).map((words) => `memory has ${words}`),
      ...believed
        .filter((words) => !then.includes(words))
        .map((words) => `the game does not say that it was believed: ${words}`),
    ];
  }
}
