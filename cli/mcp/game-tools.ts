import { z } from 'zod';
import { KindName } from '../../core/schema/brief.ts';
import { EXPORT_FORMATS } from '../../core/schema/export.ts';
import { BotName, Verdict } from '../../core/schema/verdict.ts';
import { MAX_SENTENCE_LENGTH, Seed } from '../../core/schema/vocabulary.ts';
import { writeExport } from '../commands/export.ts';
import { checkSaved } from '../commands/make.ts';
import { playWithBot } from '../commands/playtest.ts';
import { frameOf } from '../commands/shot.ts';
import { needsBot } from '../commands/tweak.ts';
import { MAX_RUNS, MAX_SHOT_SECONDS } from '../options.ts';
import { GameId, GameSummary } from './shapes.ts';
import { ADDS, defineTool, READS, type Tool } from './tool.ts';

const READING = {
  playtest: z.boolean().default(true).describe('Have a bot beat it, and repair it if need be. False is much faster'),
  model: z.boolean().default(true).describe("Also ask the maker's language model, if one is chosen"),
  memory: z.boolean().default(true).describe('Use shareable memories, and remember what the words tell'),
};

const make = defineTool({
  title: 'Make a game',
  description: `Makes and saves a new game from a sentence, and returns its summary and id. The sentence may name a hero, \
enemies, things to collect, a place, a difficulty and a kind (${KindName.options.join(', ')}); the rest is filled in.`,
  input: z.strictObject({
    sentence: z
      .string()
      .describe(
        `English or Vietnamese, up to ${MAX_SENTENCE_LENGTH} characters: "a giraffe collects pizzas in the snow"`,
      ),
    seed: Seed.optional().describe('Varies the game. Without one, the same sentence gives the same game'),
    ...READING,
  }),
  output: GameSummary,
  annotations: ADDS,
  async run({ sentence, playtest, ...options }, desk, call) {
    call.tell('Making the game…');
    const made = await desk.hear(call, () => desk.studio.makeWithModel(sentence, { ...options, signal: call.signal }));
    return { value: playtest ? await checkSaved(desk.studio, made, desk.setUp, call) : made };
  },
});

const tweak = defineTool({
  title: 'Change a game in words',
  description: `Changes a saved game, as a new version, and returns its summary. If "changes" is empty nothing was \
changed, and "notes" says why. The word "undo" goes back one version.`,
  input: z.strictObject({
    id: GameId,
    words: z.string().describe('English or Vietnamese: "make it harder", "add three bats", "at night"'),
    ...READING,
  }),
  output: GameSummary,
  annotations: ADDS,
  async run({ id, words, playtest, ...options }, desk, call) {
    call.tell('Changing the game…');
    const tweaked = await desk.hear(call, () => desk.studio.tweak(id, words, { ...options, signal: call.signal }));
    return {
      value: playtest && needsBot(tweaked) ? await checkSaved(desk.studio, tweaked, desk.setUp, call) : tweaked,
    };
  },
});

const show = defineTool({
  title: 'Describe a game',
  description: 'Returns the summary of a saved game as it is now: its kind, goal, look and cast.',
  input: z.strictObject({ id: GameId }),
  output: GameSummary.omit({ notes: true, trouble: true, learnt: true }),
  annotations: READS,
  async run({ id }, desk, call) {
    // Notes quote the maker's own words.
    const { notes, ...value } = desk.studio.show(id);
    if (value.remembered) desk.log(call, value.remembered);
    return { value };
  },
});

const playtest = defineTool({
  title: 'Have a bot play a game',
  description: `A bot plays the whole game in the real engine, in some seconds a run. Returns whether it won, and where \
it died. A bot that loses is a result, not an error. The game is not changed.`,
  input: z.strictObject({
    id: GameId,
    bot: BotName.default('expert').describe('"expert" shows that it can be won, and "novice" how hard it is'),
    runs: z.int().min(1).max(MAX_RUNS).default(1),
  }),
  output: Verdict,
  annotations: READS,
  run: async ({ id, ...options }, { studio, setUp }, call) => ({
    value: (await playWithBot(studio, id, options, setUp, call)).verdict,
  }),
});

const shot = defineTool({
  title: 'See a frame of a game',
  description: 'Returns one real frame of a bot playing the game, as a PNG image. It writes no file.',
  input: z.strictObject({
    id: GameId,
    level: z.int().min(1).default(1).describe('Counted from 1'),
    at: z.number().min(0).max(MAX_SHOT_SECONDS).default(5).describe('Seconds of game time since the level began'),
  }),
  output: z.object({ id: z.string(), version: z.int(), level: z.int(), at: z.number() }),
  annotations: READS,
  async run({ id, ...moment }, { studio, setUp }, call) {
    const { game, number } = studio.library.games.version(id);
    call.tell('Drawing a frame…');
    return { value: { id, version: number, ...moment }, png: await frameOf(game, moment, setUp, call.signal) };
  },
});

const exportGame = defineTool({
  title: 'Export a game',
  description: `Writes a game on this computer in a form to share, and returns the path. A file that exists is refused \
unless "overwrite" is true, and a folder that holds anything is always refused.`,
  input: z.strictObject({
    id: GameId,
    out: z
      .string()
      .describe("The file to write; for godot, a folder or a .zip. Best absolute: else from the server's folder"),
    format: z
      .enum(EXPORT_FORMATS)
      .default('html')
      .describe(
        'html: one file that plays offline. zip: for a web host. godot: a Godot project. gif: a clip. cartridge: a PNG that Playseed imports',
      ),
    overwrite: z.boolean().default(false).describe('Replace the file if it exists'),
  }),
  output: z.object({ path: z.string(), bytes: z.int() }),
  annotations: { ...ADDS, destructiveHint: true, idempotentHint: true },
  async run({ id, ...options }, { studio, setUp }, call) {
    call.tell('Packing the game…');
    return { value: await writeExport(studio, id, options, setUp, call) };
  },
});

export const GAME_TOOLS: Record<string, Tool> = { make, tweak, show, playtest, shot, export: exportGame };
