import { playLevels, verdictKey } from '../godot/playtest.ts';
import type { Game } from '../schema/game.ts';
import { type Go, type PlannedGo, Skill } from '../schema/verdict.ts';
import { type Culprit, culpritOf } from '../tune/culprits.ts';
import { describeFailure } from './failure.ts';
import type { Studio } from './studio.ts';

/** The expert never slips, so one go says all. */
const TRIES: Record<Skill, number> = { novice: 3, average: 3, expert: 1 };
/** So that undo finds the results of the versions just before. */
const KEPT_FOR_A_GAME = 6;
/** A long level is this many times as wide as it is high. */
const LONG = 3;

/** What is known of one level, and how far the bots are with the whole game. */
export interface LevelReport {
  /** The name of each level of the game as it is now. */
  levels: string[];
  level: number;
  /** The version that `goes` were played in, which is `stale` if it plays differently from the current one. */
  version: number;
  stale: boolean;
  goes: Go[];
  /** By the `cause` of a mishap. */
  culprits: Record<string, Culprit>;
  /** A `scrolling` level comes to the hero, so when something happened says more than where. */
  shape: 'long' | 'field' | 'scrolling';
  canGoDown: boolean;
  /** Goes at the game as it is now. */
  progress: { done: number; total: number; running: boolean };
  failure: ReturnType<typeof describeFailure> | null;
}

interface Row {
  version: number;
  goes: string;
}

interface Session {
  id: string;
  key: string;
  controller: AbortController;
  running: boolean;
  failure: LevelReport['failure'];
}

/** Has bots of each skill play each level, one game at a time, and keeps the results apart from the verdicts. */
export class Playtester {
  readonly #studio: Studio;
  #session: Session | undefined;
  #work = Promise.resolve();

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  /** Plays the goes that are still missing, those of level `first` before the others. */
  start(id: string, first: number): void {
    const { number, game } = this.#studio.library.games.version(id);
    const key = verdictKey(game);
    if (this.#session?.running && this.#session.id === id && this.#session.key === key) return;
    this.cancel();
    const session: Session = { id, key, controller: new AbortController(), running: true, failure: null };
    this.#session = session;
    this.#work = this.#work
      .then(() => this.#play(session, game, number, first))
      .catch((error) => {
        if (!session.controller.signal.aborted) session.failure = describeFailure(error);
      })
      .finally(() => {
        session.running = false;
      });
  }

  /** With `id`, only if it is that game that is being played. The goes that have ended are kept. */
  cancel(id?: string): void {
    if (id !== undefined && this.#session?.id !== id) return;
    this.#session?.controller.abort();
    this.#session = undefined;
  }

  turnTo(id: string): void {
    if (this.#session?.id !== id) this.cancel();
  }

  /** A level that the game no longer has is taken for its last. */
  report(id: string, wanted: number): LevelReport {
    const { games, store } = this.#studio.library;
    const { number, game } = games.version(id);
    const key = verdictKey(game);
    const level = Math.min(wanted, game.levels.length - 1);
    const session = this.#session?.id === id && this.#session.key === key ? this.#session : undefined;
    const fresh = this.#kept(key);
    const sql = 'SELECT version, goes FROM playtests WHERE game_id = ? ORDER BY rowid DESC';
    const old = fresh.length === 0 && !session?.running ? store.get<Row>(sql, id) : undefined;
    const goes = (old ? (JSON.parse(old.goes) as Go[]) : fresh).filter((go) => go.level === level);
    const earlier = old && goes.length > 0 ? games.version(id, old.version) : undefined;
    const played = earlier?.game ?? game;
    const causes = goes.flatMap(({ deaths, hurts }) => [...deaths, ...hurts].map(({ cause }) => cause));
    return {
      levels: game.levels.map(({ name }) => name),
      level,
      version: earlier?.number ?? number,
      stale: earlier !== undefined,
      goes,
      culprits: Object.fromEntries([...new Set(causes)].map((cause) => [cause, culpritOf(played, cause)])),
      shape: shapeOf(played, level),
      canGoDown: canGoDown(played),
      progress: { done: fresh.length, total: plan(game).length, running: session?.running ?? false },
      failure: session?.failure ?? null,
    };
  }

  /** Resolves once no engine is left running. */
  close(): Promise<void> {
    this.cancel();
    return this.#work;
  }

  async #play({ id, key, controller }: Session, game: Game, version: number, first: number): Promise<void> {
    const { library, workshop } = this.#studio;
    const goes = this.#kept(key);
    const missing = plan(game)
      .filter(({ bot, level, seed }) => !goes.some((go) => go.bot === bot && go.level === level && go.seed === seed))
      .sort((one, other) => Number(other.level === first) - Number(one.level === first));
    if (missing.length === 0) return;
    const play = async (): Promise<unknown> =>
      playLevels(game, await workshop.run('guides', game), missing, {
        signal: controller.signal,
        onGo: (go) => {
          goes.push(go);
          this.#keep(id, key, version, goes);
          if (library.games.currentNumber(id) !== version && verdictKey(this.#studio.game(id)) !== key) {
            controller.abort();
          }
        },
      });
    const about = { gameId: id, detail: 'every skill', signal: controller.signal };
    await library.ledger.record('playtest', about, (run) => run.stage('play', play));
  }

  /** A copy of a game plays as it does, so any game's results will do. */
  #kept(key: string): Go[] {
    const sql = 'SELECT goes FROM playtests WHERE key = ? ORDER BY length(goes) DESC';
    return JSON.parse(this.#studio.library.store.get<Row>(sql, key)?.goes ?? '[]');
  }

  #keep(id: string, key: string, version: number, goes: readonly Go[]): void {
    const { store } = this.#studio.library;
    store.run('INSERT OR REPLACE INTO playtests VALUES (?, ?, ?, ?)', id, key, version, JSON.stringify(goes));
    store.run(
      `DELETE FROM playtests WHERE rowid IN
         (SELECT rowid FROM playtests WHERE game_id = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`,
      id,
      KEPT_FOR_A_GAME,
    );
  }
}

function shapeOf({ cast, levels }: Game, index: number): LevelReport['shape'] {
  if (cast.some(({ components }) => components.sortie)) return 'scrolling';
  const tiles = levels[index]?.tiles ?? [];
  return (tiles[0]?.length ?? 0) > tiles.length * LONG ? 'long' : 'field';
}

function canGoDown({ cast }: Game): boolean {
  return cast.some(({ role, components }) => role === 'hero' && (components.health || components.body));
}

/** Each skill has its first go before any has its second, so that there is soon something to show. */
function plan(game: Game): PlannedGo[] {
  const seeds = Array.from({ length: canGoDown(game) ? TRIES.novice : 1 }, (_, seed) => seed);
  return game.levels.flatMap((_, level) =>
    seeds.flatMap((seed) => Skill.options.filter((bot) => seed < TRIES[bot]).map((bot) => ({ bot, level, seed }))),
  );
}
