import type { Choice } from '../../core/model/choice.ts';
import type { ModelStatus, Models } from '../../core/model/models.ts';
import type { Progress, Stage } from '../../core/model/progress.ts';
import { sizeOf } from '../../core/schema/size.ts';
import { type Result, tell } from '../output.ts';
import { STOP_SIGNALS } from '../stop.ts';
import { withStudio } from '../with-studio.ts';

const RUNS_SHOWN = 50;

const STAGES: Record<Stage, string> = {
  program: 'Getting Ollama',
  model: 'Getting the model',
  checking: 'Checking',
  trying: 'Asking it a first question',
};

export function describeChoice(choice: Choice): string {
  switch (choice.source) {
    case 'none':
      return 'none; the phrasebook reads alone';
    case 'ollama':
      return `${choice.model}, in the Ollama at ${choice.address}`;
    case 'remote':
      return `${choice.model}; sentences are sent to ${choice.address}`;
    default:
      return `${choice.model}, on this computer`;
  }
}

function describeStatus(status: ModelStatus): Result {
  const { choice, suggested, programBytes } = status;
  const lines = [`Model: ${describeChoice(choice)}.`];
  if (typeof suggested.download === 'object') {
    const { done, total } = suggested.download;
    lines.push(`A download is paused at ${sizeOf(done)} of ${sizeOf(total)}. "model download" carries on.`);
  } else if (choice.source === 'none') {
    const size = suggested.download === 'whole' ? 'downloaded already' : sizeOf(suggested.bytes);
    const program = programBytes > 0 ? ` and Ollama (${sizeOf(programBytes)})` : '';
    lines.push(`"model download" gets ${suggested.model} (${size})${program}.`);
  }
  return { json: status, text: lines.join('\n') };
}

/** Changes once for each tenth. */
function progressLine({ stage, done, total }: Progress): string {
  return total > 0
    ? `${STAGES[stage]}: ${Math.floor((10 * done) / total) * 10}% of ${sizeOf(total)}`
    : `${STAGES[stage]}…`;
}

function withModels(change: (models: Models) => Promise<void>): Promise<Result> {
  return withStudio(async ({ models }) => {
    let told = '';
    models.onChange(({ task }) => {
      const line = task && !task.error ? progressLine(task.progress) : told;
      if (line !== told) tell(line);
      told = line;
    });
    // Ollama notes how far a download has got only if it is stopped politely.
    for (const signal of STOP_SIGNALS) process.on(signal, () => void models.pause());
    await change(models);
    return describeStatus(models.status());
  });
}

export const status = (): Promise<Result> => withModels(async () => {});
export const download = (): Promise<Result> => withModels((models) => models.download());
export const off = (): Promise<Result> => withModels((models) => models.off());
export const deleteStored = (): Promise<Result> => withModels((models) => models.deleteStored());

export function runs(): Promise<Result> {
  return withStudio(({ library }) => {
    const latest = library.modelRuns(RUNS_SHOWN);
    const lines = latest.map(({ at, subject, model, promptTokens, replyTokens, milliseconds }) => {
      const stages = Object.entries(milliseconds).map(([stage, time]) => `${stage} ${Math.round(time)}`);
      return `${at}  ${subject}  ${model}  ${promptTokens} + ${replyTokens} tokens  ms: ${stages.join(', ')}`;
    });
    return { json: latest, text: lines.join('\n') || 'No model has read anything yet.' };
  });
}

export function importFile(path: string, options: { getOllama?: boolean }): Promise<Result> {
  return withModels((models) => models.chooseFile(path, options));
}

export function chooseOllama(address: string, model: string): Promise<Result> {
  return withModels((models) => models.chooseOllama(address, model));
}

export function chooseRemote(address: string, model: string): Promise<Result> {
  tell('Warning: with this choice, what you type to make or change a game is sent to that address.');
  return withModels((models) => models.chooseRemote(address, model, process.env.PLAYSEED_MODEL_KEY));
}
