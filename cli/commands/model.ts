import type { Command } from 'commander';
import type { Result } from '../output.ts';

const actions = (): Promise<typeof import('./model-actions.ts')> => import('./model-actions.ts');

/** Every one of these but `runs` ends by printing the status. */
export function addModelCommand(program: Command, report: (result: Result) => void): void {
  const model = program.command('model').description('see or choose the language model that helps to read sentences');
  model
    .command('status', { isDefault: true })
    .description('say which model is chosen')
    .action(async () => report(await (await actions()).status()));
  model
    .command('runs')
    .description('list the tokens and time of the latest readings by a model')
    .action(async () => report(await (await actions()).runs()));
  model
    .command('download')
    .description('download the suggested model, and Ollama if it is missing; Ctrl+C pauses')
    .action(async () => report(await (await actions()).download()));
  model
    .command('import')
    .description('use a .gguf file')
    .argument('<file>', 'an instruct or chat model, which is copied')
    .option('--get-ollama', 'download Ollama if it is missing')
    .action(async (file, options) => report(await (await actions()).importFile(file, options)));
  model
    .command('ollama')
    .description('use a model of an Ollama that you run')
    .argument('<address>', 'such as localhost')
    .argument('<model>', 'as "ollama list" names it')
    .action(async (address, name) => report(await (await actions()).chooseOllama(address, name)));
  model
    .command('remote')
    .description('send your sentences to an OpenAI-compatible address; a key is read from PLAYSEED_MODEL_KEY')
    .argument('<address>', 'such as http://localhost:8080/v1')
    .argument('<model>', 'as that server names it')
    .action(async (address, name) => report(await (await actions()).chooseRemote(address, name)));
  model
    .command('off')
    .description('use no model')
    .action(async () => report(await (await actions()).off()));
  model
    .command('delete')
    .description("delete Playseed's downloads and copies of models")
    .action(async () => report(await (await actions()).deleteStored()));
}
