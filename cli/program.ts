import type { Command } from 'commander';
import { EXPORT_FORMATS } from '../core/schema/export.ts';
import { addMemoryCommand } from './commands/memory.ts';
import { addModelCommand } from './commands/model.ts';
import { type SetUp, TO_PLAY } from './needs.ts';
import {
  choice,
  decimalNumber,
  MAX_RUNS,
  MAX_SHOT_SECONDS,
  noMemoryOption,
  noModelOption,
  seedOption,
  wholeNumber,
  word,
} from './options.ts';
import { print, type Result } from './output.ts';

const MAX_ZOOM = 8;
const MAX_COUNTED = 1_000_000;

/** Declares the commands. Each loads its own code when it runs, so none pays for another's. */
export function defineCommands(program: Command, setUp: SetUp): void {
  const report = (result: Result): void => print(result, program.opts().json === true);
  const library = (): Promise<typeof import('./commands/library.ts')> => import('./commands/library.ts');
  const gameCommand = (name: string, description: string): Command =>
    program.command(name).description(description).argument('<id>', 'a saved game', word);

  program
    .command('make')
    .description('make a game, have a bot beat it, repair it if need be, and save it')
    .argument('<sentence...>', 'what the game is about, in English or Vietnamese')
    .addOption(seedOption())
    .addOption(noModelOption())
    .addOption(noMemoryOption())
    .option('--no-playtest', 'save it without the bot')
    .action(async (words: string[], options) =>
      report(await (await import('./commands/make.ts')).make(words.join(' '), options, setUp)),
    );

  gameCommand('tweak', 'change a game in words, as a new version, and have a bot beat it again')
    .argument('<words...>', 'what to change, in English or Vietnamese')
    .addOption(noModelOption())
    .addOption(noMemoryOption())
    .option('--no-playtest', 'save it without the bot')
    .action(async (id, words: string[], options) =>
      report(await (await import('./commands/tweak.ts')).tweak(id, words.join(' '), options, setUp)),
    );

  program
    .command('try')
    .description('describe the game of each JSON line {"text", "tweaks"?} on standard input, saving nothing')
    .addOption(seedOption())
    .addOption(noModelOption())
    .action(async (options) => (await import('./commands/try.ts')).trySentences(options, setUp));

  program
    .command('list')
    .description('list the saved games, the last changed first')
    .option(
      '--search <words...>',
      'only games with these words in the title, sentence or cast, or else with their meaning',
    )
    .action(async ({ search }) => report(await (await library()).list(search?.join(' '))));

  program
    .command('search')
    .description('find games and memories by any of their words, or by what the words mean')
    .argument('<words...>', 'such as "that snowy one with the bird"')
    .option('--limit <n>', 'at most this many of each', wholeNumber(1, MAX_COUNTED), 10)
    .option('--embed', 'first embed all that is new, if the chosen Ollama has a model for that')
    .action(async (words: string[], options) =>
      report(await (await import('./commands/search.ts')).search(words.join(' '), options)),
    );

  gameCommand('show', 'describe a saved game')
    .option('--version <n>', 'an earlier version', wholeNumber(1, MAX_COUNTED))
    .action(async (id, { version }) => report(await (await library()).show(id, version)));

  gameCommand('history', 'list the versions of a game').action(async (id) =>
    report(await (await library()).history(id)),
  );

  gameCommand('undo', 'go back one version').action(async (id) => report(await (await library()).undo(id)));

  gameCommand('redo', 'go forward one version, after an undo').action(async (id) =>
    report(await (await library()).redo(id)),
  );

  gameCommand('playtest', 'have a bot play a game')
    .addOption(choice('--bot <bot>', 'who plays', ['idle', 'masher', 'novice', 'average', 'expert']).default('expert'))
    .option('--runs <n>', 'how many times', wholeNumber(1, MAX_RUNS), 1)
    .action(async (id, options) => report(await (await import('./commands/playtest.ts')).playtest(id, options, setUp)));

  gameCommand('tune', 'repair a game that the bot cannot win, and balance it to its difficulty').action(async (id) =>
    report(await (await import('./commands/tune.ts')).tune(id, setUp)),
  );

  gameCommand('shot', 'save one frame of a bot playing a game')
    .requiredOption('--out <file>', 'the PNG to write')
    .option('--level <n>', 'counted from 1', wholeNumber(1, MAX_COUNTED), 1)
    .option('--at <seconds>', 'game time since the level began', decimalNumber(0, MAX_SHOT_SECONDS), 5)
    .action(async (id, options) => report(await (await import('./commands/shot.ts')).shot(id, options, setUp)));

  gameCommand('export', 'write a game in a form to share')
    .addOption(choice('--format <format>', 'the form', EXPORT_FORMATS).default('html'))
    .requiredOption('--out <path>', 'the file to write; for godot, a folder or a .zip')
    .action(async (id, options) => report(await (await import('./commands/export.ts')).exportGame(id, options, setUp)));

  program
    .command('import')
    .description('add a cartridge to the library, as a new game')
    .argument('<file>', 'a PNG exported as a cartridge')
    .action(async (file) => report(await (await import('./commands/import.ts')).importCartridge(file, setUp)));

  program
    .command('backup')
    .description('write the whole library as one file, without its settings')
    .requiredOption('--out <file>', 'the file to write, such as games.playseed')
    .option('--with-memory', 'put in your private memories too')
    .action(async ({ out, withMemory }) =>
      report(await (await import('./commands/backup.ts')).backup(out, withMemory)),
    );

  program
    .command('restore')
    .description("add a backup's games to the library, replacing and doubling nothing")
    .argument('<file>', 'a backup, or a library.sqlite')
    .action(async (file) => report(await (await import('./commands/backup.ts')).restore(file)));

  program
    .command('sheet')
    .description('draw pictures from the catalogue as a contact sheet, or as an animated parade')
    .argument('[ids...]', 'only these pictures')
    .requiredOption('--out <file>', 'a .png for a sheet, a .gif for a parade')
    .option('--category <category>', 'such as animal, person, monster or food', word)
    .option('--search <words...>', 'only pictures with these words in an English or Vietnamese name')
    .addOption(choice('--use <use>', 'what they are drawn as', ['actor', 'boss', 'pickup', 'prop']).default('actor'))
    .option('--zoom <n>', 'default: 3 for a sheet, 2 for a parade', wholeNumber(1, MAX_ZOOM))
    .action(async (ids, options) => report(await (await import('./commands/sheet.ts')).sheet(ids, options, setUp)));

  program
    .command('runs')
    .description('show the time and tokens of recent runs, and what most often failed or was not understood')
    .option('--limit <n>', 'how many runs to list', wholeNumber(0, MAX_COUNTED), 20)
    .addOption(choice('--kind <kind>', 'only these', ['make', 'tweak', 'reading', 'playtest', 'tuning', 'export']))
    .action(async (options) => report(await (await import('./commands/runs.ts')).runs(options)));

  addModelCommand(program, report);
  addMemoryCommand(program, report);

  program
    .command('serve')
    .description('run the studio for a browser on this computer, and print its address')
    .option('--port <n>', 'default: any free one', wholeNumber(0, 65535))
    .option('--open', 'also open it in the default browser')
    .action(async (options) => {
      // Apart, since the bundler would load the studio's shared chunks before it.
      await import('../core/studio/lean-heap.ts');
      await (await import('./commands/serve.ts')).serveStudio(options, setUp, report);
    });

  program
    .command('mcp')
    .description('let another program make games, as an MCP server on standard input and output')
    .action(async () => (await import('./commands/mcp.ts')).serveMcp(setUp));

  program
    .command('setup')
    .description('install the engine now, so that no later command needs the network for it')
    .action(async () => {
      await setUp([...TO_PLAY, 'renderer', 'native-engine', 'engine-notice']);
      report({ json: { ready: true }, text: 'Ready.' });
    });

  program
    .command('doctor')
    .description('say what is installed and what is missing')
    .action(async () => report(await (await import('./commands/doctor.ts')).doctor()));
}
