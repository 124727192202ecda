import type { ApplyOptions, Author } from '../edit/apply.ts';
import { PlayseedError } from '../errors.ts';
import type { Site } from '../export/site.ts';
import { playtest, verdictKey } from '../godot/playtest.ts';
import type { Target } from '../inspect/subject.ts';
import type { Library } from '../library/library.ts';
import type { Tenancy } from '../library/tenancy.ts';
import type { Version } from '../library/version.ts';
import type { Read } from '../make.ts';
import { Memory, recalled } from '../memory/memory.ts';
import { Models } from '../model/models.ts';
import { homeFolder } from '../paths.ts';
import { ImageService } from '../picture/service/image-service.ts';
import type { Running } from '../runs/running.ts';
import { staged } from '../runs/staged.ts';
import type { Change, Edit } from '../schema/edit.ts';
import type { Game } from '../schema/game.ts';
import type { Audience, Fact, Recalled } from '../schema/memory.ts';
import type { Recovery } from '../schema/recovery.ts';
import type { BotName, Verdict } from '../schema/verdict.ts';
import type { Art, Note } from '../schema/vocabulary.ts';
import { Finder } from '../search/finder.ts';
import { Keeper } from '../shelf/keeper.ts';
import { openLibrary } from '../shelf/recover.ts';
import { describeGame } from '../summary.ts';
import { changesSince } from '../tweak.ts';
import type { Intent } from '../understand/tweak/intent.ts';
import type { ReadTweak } from '../understand/tweak/read.ts';
import { sceneOf } from '../understand/tweak/scene.ts';
import { NO_EXCHANGE, Rememberer } from './rememberer.ts';
import { Rereader } from './rereader.ts';
import { Sharing } from './sharing.ts';
import { type StepOptions, Steps } from './steps.ts';
import { Tuner } from './tuner.ts';
import { inlineWorkshop, threadedWorkshop, type Workshop } from './workshop.ts';

export type Summary = { id: string; version: number } & ReturnType<typeof describeGame> & {
    notes: Note[];
    changes: Change[];
    readBy: Version['readBy'];
    playtest: 'won' | 'failed' | 'not-run';
    /** Only in the answer to words that a model was to read: why the model was of no use. */
    trouble?: string;
    /** The facts that shaped this version or those before it, if any did. */
    remembered?: Recalled[];
    /** Only in the answer to the words or the change that taught them. */
    learnt?: Recalled[];
  };

export interface StudioOptions {
  /** The folder of the library. Default: `PLAYSEED_HOME`, or the per-user data folder. */
  home?: string;
  /** `worker.ts` or its bundle. Without it, slow work runs on the calling thread. */
  workerPath?: string;
  /** `outside`, for another program, sees and uses only the memories that are marked shareable. Default: `maker`. */
  audience?: Audience;
}

export interface PlaytestOptions {
  bot?: BotName;
  runs?: number;
  signal?: AbortSignal;
}

/** Without an engine there is no verdict, and `reason` says how to get one. */
export type Playtest = { summary: Summary } & ({ verdict: Verdict } | { verdict: null; reason: string });

export interface EditOptions extends ApplyOptions {
  by?: Author;
  /** Recorded instead of a change for each Edit, where several Edits moved one value. */
  changes?: Change[];
}

export interface MakeOptions {
  seed?: number;
  model?: boolean;
  /** With `false`, memory is neither used nor added to. */
  memory?: boolean;
  /** Calls off the model's reading, and with it the game. */
  signal?: AbortSignal;
}

export interface TweakOptions extends StepOptions {
  memory?: boolean;
  model?: boolean;
  signal?: AbortSignal;
  /** The thing in the game that the words are said of. */
  target?: Target;
}

export interface ExportedFile {
  fileName: string;
  bytes: Uint8Array;
}

/** All that can be done to a maker's games. The command line, the browser and the window each drive one. */
export class Studio {
  readonly library: Library;
  readonly memory: Memory;
  readonly models: Models;
  readonly finder: Finder;
  readonly tuner = new Tuner(this);
  readonly rememberer = new Rememberer(this);
  readonly rereader: Rereader;
  readonly sharing: Sharing;
  readonly imageService: ImageService;
  readonly steps: Steps;
  readonly workshop: Workshop;
  readonly keeper: Keeper;
  /** Set if the library was found damaged, and restored, as this studio opened. */
  readonly recovery: Recovery | undefined;
  readonly #tenancy: Tenancy;

  constructor({ home = homeFolder(), workerPath, audience = 'maker' }: StudioOptions = {}) {
    ({ library: this.library, tenancy: this.#tenancy, recovery: this.recovery } = openLibrary(home));
    this.memory = new Memory(this.library, audience);
    this.imageService = new ImageService(this.library, home);
    this.steps = new Steps(this.library);
    this.models = new Models(this.library, home);
    this.finder = new Finder(this.library, this.memory, this.models);
    this.workshop = staged(workerPath ? threadedWorkshop(workerPath) : inlineWorkshop(), this.library.ledger);
    this.rereader = new Rereader(this, this.workshop);
    this.sharing = new Sharing(this, this.workshop);
    this.keeper = new Keeper(this.library, this.workshop);
  }

  /** Makes and saves a game, from a sentence or from a reading of one. No bot has played it until `playtest`. */
  make(asked: string | Read, seed?: number, { memory }: Pick<MakeOptions, 'memory'> = {}): Promise<Summary> {
    return this.library.ledger.record('make', {}, async (run) => {
      const { game, brief, notes, readBy, sentence, ...exchange } = await this.rememberer.make(asked, seed, memory);
      const content = { words: sentence, edits: [], brief, game, notes, changes: [], readBy };
      const version = this.library.games.create(content);
      run.gameId = version.gameId;
      if (notes.length > 0) run.noteMisses(notes, sentence, this.rememberer.secretsOf(exchange));
      return this.#summarise(version, this.rememberer.keep(exchange, version));
    });
  }

  /** Waits for the chosen model, if there is one. */
  async makeWithModel(text: string, { seed, model = true, memory, signal }: MakeOptions = {}): Promise<Summary> {
    const read = model ? await this.rereader.read(text, { signal }, memory) : undefined;
    const summary = await this.make(read ?? text, seed, { memory });
    return read?.trouble ? { ...summary, trouble: read.trouble } : summary;
  }

  /** Remembers a character or a taste without making a game. Returns what was not known before. */
  remember(text: string): Promise<Recalled[]> {
    return this.rememberer.tell(text);
  }

  /** Edits that change nothing make no version. */
  async edit(id: string, edits: Edit[], options: EditOptions = {}): Promise<Summary> {
    const parent = this.library.games.version(id);
    const edited = await this.workshop.run('edit', parent.game, edits, options.by, { unfinished: options.unfinished });
    const { game, notes } = edited;
    const changes = options.changes ?? edited.changes;
    // Another change landed meanwhile: building on the old version would drop it.
    if (this.library.games.currentNumber(id) !== parent.number) return this.edit(id, edits, options);
    if (changes.length === 0) return this.#summarise({ ...parent, changes, notes });
    const content = { words: '', edits, brief: parent.brief, game, notes, changes, readBy: parent.readBy };
    const version = this.library.games.append(parent, content);
    return this.#summarise(version, options.by === 'tuner' ? [] : await this.rememberer.watch(parent, version));
  }

  /** Changes a game in words. Words that change nothing make no version, and "undo" goes back one. */
  tweak(id: string, text: string, options: TweakOptions = {}): Promise<Summary> {
    return this.library.ledger.record('tweak', { gameId: id }, (run) => this.#tweak(id, text, options, run));
  }

  async #tweak(id: string, text: string, options: TweakOptions, run: Running): Promise<Summary> {
    const { model = true, target } = options;
    const memory = options.memory !== false && this.memory.isOn;
    const { games } = this.library;
    const current = games.version(id);
    const previous = this.steps.before(current, options);
    const scene = sceneOf(current.game);
    const sentence = games.sentence(id);
    const known =
      memory && !target
        ? await this.workshop.run('readTweakRemembering', text, scene, sentence, this.memory.inUse())
        : undefined;
    const reread = model && !target && !known ? await this.rereader.readTweak(text, scene, options.signal) : undefined;
    const read = async (): Promise<ReadTweak> => known?.read ?? reread ?? this.workshop.run('readTweak', text, scene);
    const tweaked = target
      ? await this.workshop.run('sayOf', current.game, target, text, previous?.game)
      : await this.workshop.run('carryOut', await read(), current.game, previous?.game);
    const { undone, ...content } = tweaked;
    if (games.currentNumber(id) !== current.number) return this.#tweak(id, text, options, run);
    const parent = undone ? this.steps.undo(id, undefined, options) : current;
    const version =
      tweaked.changes.length > 0
        ? games.append(parent, { ...content, brief: parent.brief, readBy: reread?.readBy ?? 'phrasebook' })
        : parent;
    const taken = undone ? this.steps.timeline.changesBetween(id, parent.number, current.number) : [];
    if (undone) this.rememberer.undoneTo(parent);
    const isChanged = version !== parent;
    const told = known ? this.rememberer.keep(known, version, isChanged) : [];
    const seen = memory && isChanged && !known?.onlyTells ? await this.rememberer.watch(parent, version) : [];
    const changes = changesSince({ changes: taken }, tweaked);
    const notes = known?.onlyTells && known.read.requests.length === 0 ? [] : tweaked.notes;
    const summary = this.#summarise({ ...version, changes, notes }, [...told, ...seen]);
    if (notes.length > 0) run.noteMisses(notes, text, this.rememberer.secretsOf(known ?? NO_EXCHANGE));
    return reread?.trouble ? { ...summary, trouble: reread.trouble } : summary;
  }

  /** Whether words typed while this game is open ask for another game, or for a change to it. */
  intent(id: string, text: string): Promise<Intent> {
    const scene = sceneOf(this.game(id));
    if (!this.memory.isOn) return this.workshop.run('intent', text, scene);
    return this.workshop.run('intentRemembering', text, scene, this.memory.inUse());
  }

  /** A game that cannot be read is left out, and `onUnreadable` hears why. */
  list(search?: string, onUnreadable?: (error: PlayseedError) => void): Summary[] {
    return this.finder.cards(search).flatMap(({ id, version }) => {
      try {
        return this.show(id, version);
      } catch (error) {
        if (!(error instanceof PlayseedError && ['invalid-game', 'newer-format'].includes(error.code))) throw error;
        onUnreadable?.(error);
        return [];
      }
    });
  }

  show(id: string, version?: number): Summary {
    return this.#summarise(this.library.games.version(id, version));
  }

  history(id: string): Summary[] {
    return this.library.games.history(id).map((version) => this.#summarise(version));
  }

  /** Goes back one version, or to an earlier version that this grew from. */
  undo(id: string, to?: number, options?: StepOptions): Summary {
    const version = this.steps.undo(id, to, options);
    this.rememberer.undoneTo(version);
    return this.#summarise(version);
  }

  redo(id: string, options?: StepOptions): Summary {
    return this.#summarise(this.steps.redo(id, options));
  }

  goTo(id: string, version: number): Summary {
    return this.#summarise(this.steps.goTo(id, version));
  }

  /** A new game that starts as this version is. */
  branchOff(id: string, version: number): Summary {
    return this.#summarise(this.steps.branchOff(id, version));
  }

  game(id: string, version?: number): Game {
    return this.library.games.version(id, version).game;
  }

  /** Only the expert's verdict is kept: that a novice lost says nothing of whether the game can be won. */
  playtest(id: string, { bot = 'expert', runs, signal }: PlaytestOptions = {}): Promise<Playtest> {
    return this.library.ledger.record('playtest', { gameId: id, detail: bot, signal }, async (run) => {
      const version = this.library.games.version(id);
      try {
        const verdict = await run.stage('play', () => playtest(version.game, { bot, runs, signal }));
        if (bot === 'expert' && !verdict.won) run.error = 'bot-lost';
        if (bot === 'expert') this.library.keepVerdict(verdictKey(version.game), verdict);
        return { summary: this.#summarise(version), verdict };
      } catch (error) {
        if (!(error instanceof PlayseedError && error.code === 'not-installed')) throw error;
        run.error = error.code;
        return { summary: this.#summarise(version), verdict: null, reason: error.message };
      }
    });
  }

  /** The Bundle's save key is the game's id. */
  async bundle(id: string, version?: number): Promise<Uint8Array> {
    return this.workshop.run('bundle', this.game(id, version), id);
  }

  /** Kept for programs written against an earlier release. */
  exportHtml(id: string): Promise<ExportedFile> {
    return this.sharing.export(id, 'html');
  }

  /** The game as files for a web server. */
  async exportSite(id: string): Promise<Site> {
    return this.workshop.run('exportSite', this.game(id), id);
  }

  /** A frame captured from the running game, or else a poster painted without the engine. */
  async thumbnail(id: string, version: number): Promise<Uint8Array> {
    const paint = (): Promise<Uint8Array> => this.workshop.run('poster', this.game(id, version));
    return this.library.thumbnail(id, version) ?? this.library.poster(id, version, paint);
  }

  portrait(art: Art): Promise<Uint8Array> {
    return this.workshop.run('portrait', art);
  }

  async close(): Promise<void> {
    this.rereader.cancel();
    this.finder.embeddings.close();
    await this.imageService.cancel();
    await this.models.close();
    await this.keeper.close();
    await this.workshop.close();
    this.rememberer.close();
    this.library.close();
    this.#tenancy.end();
  }

  #summarise({ gameId, number, game, notes, changes, readBy }: Version, learnt: readonly Fact[] = []): Summary {
    const verdict = this.library.verdict(verdictKey(game));
    const outcome = verdict?.won ? 'won' : 'failed';
    const description = describeGame(game);
    const remembered = this.memory.facts
      .usedBy(gameId, number)
      .filter(({ id }) => !learnt.some((fact) => fact.id === id));
    const inLines = (facts: readonly Fact[]): Recalled[] => facts.map((fact) => recalled(fact, game.language));
    return {
      id: gameId,
      version: number,
      ...description,
      notes,
      changes,
      readBy,
      playtest: verdict ? outcome : 'not-run',
      ...(remembered.length > 0 && { remembered: inLines(remembered) }),
      ...(learnt.length > 0 && { learnt: inLines(learnt) }),
    };
  }
}
