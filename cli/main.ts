import { Command, CommanderError } from 'commander';
import { PlayseedError } from '../core/errors.ts';
import { describeFailure } from '../core/studio/failure.ts';
import type { SetUp } from './needs.ts';
import { jsonLine, tell } from './output.ts';
import { defineCommands } from './program.ts';

function wrongCall({ code, message }: CommanderError): PlayseedError {
  const reason = code === 'commander.help' ? 'name a command' : message.replace(/^error: /, '');
  return new PlayseedError('bad-input', reason.charAt(0).toUpperCase() + reason.slice(1));
}

/** Read from the arguments themselves, since a wrong call stops the parser before it has seen them all. */
function wantsJson(args: string[]): boolean {
  const options = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  return options.includes('--json') || options[0] === 'try';
}

function endWhenReaderLeaves(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') tell(`Could not write the output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
}

/** Resolves to the exit status: 0 done, 1 failed, 2 a wrong call or refused input. */
export async function runCli(args: string[], setUp: SetUp): Promise<number> {
  process.stdout.on('error', endWhenReaderLeaves);
  const program = new Command('playseed')
    .description('Type one sentence and play a pixel-art game, offline.')
    .option('--json', 'print the result, or the error, as JSON')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  defineCommands(program, setUp);
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (thrown) {
    if (thrown instanceof CommanderError && thrown.exitCode === 0) return 0;
    const error = thrown instanceof CommanderError ? wrongCall(thrown) : thrown;
    const failure = describeFailure(error);
    if (wantsJson(args)) process.stdout.write(jsonLine({ error: failure }));
    else tell(failure.message);
    if (!(error instanceof PlayseedError) && error instanceof Error && error.stack) tell(error.stack);
    return error instanceof PlayseedError && error.isRefusal ? 2 : 1;
  }
}
