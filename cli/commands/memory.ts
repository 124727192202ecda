import type { Command } from 'commander';
import { choice, wholeNumber, word } from '../options.ts';
import type { Result } from '../output.ts';

const actions = (): Promise<typeof import('./memory-actions.ts')> => import('./memory-actions.ts');
const factNumber = wholeNumber(1, Number.MAX_SAFE_INTEGER);

export function addMemoryCommand(program: Command, report: (result: Result) => void): void {
  const memory = program.command('memory').description('see, add to or erase what Playseed remembers of you');
  memory
    .command('list', { isDefault: true })
    .description('list all that is remembered, where it came from and where it was used')
    .option('--game <id>', 'only what was believed when this game was made', word)
    .addOption(choice('--language <language>', 'of the lines', ['en', 'vi']).default('en'))
    .action(async (options) => report(await (await actions()).list(options)));
  memory
    .command('add')
    .description('remember a character or a taste, without making a game')
    .argument('<words...>', 'such as: my cat Miso is orange')
    .action(async (words: string[]) => report(await (await actions()).add(words.join(' '))));
  memory
    .command('forget')
    .description('erase one thing, or everything')
    .argument('[number]', 'as "memory list" gives it', factNumber)
    .option('--all', 'erase everything')
    .action(async (id, { all }) => report(await (await actions()).forget(id, all === true)));
  for (const [name, marks, description] of [
    ['share', { shareable: true }, 'let remote models and other programs see one thing'],
    ['unshare', { shareable: false }, 'make it private again'],
    ['roll-back', { rolledBack: true }, 'stop using a correction, and keep it in the list'],
    ['reinstate', { rolledBack: false }, 'use a correction again'],
  ] as const) {
    memory
      .command(name)
      .description(description)
      .argument('<number>', 'as "memory list" gives it', factNumber)
      .action(async (id) => report(await (await actions()).mark(id, marks)));
  }
  memory
    .command('on')
    .description('learn and use memories, as at first')
    .action(async () => report(await (await actions()).switchOn(true)));
  memory
    .command('off')
    .description('neither learn nor use memories, and keep those there are')
    .action(async () => report(await (await actions()).switchOn(false)));
  memory
    .command('export')
    .description('write your corrections, private ones too, as labelled sentences in JSON Lines')
    .requiredOption('--out <file>', 'the file to write, such as corrections.jsonl')
    .action(async ({ out }) => report(await (await actions()).exportCorrections(out)));
}
