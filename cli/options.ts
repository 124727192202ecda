import { InvalidArgumentError, Option } from 'commander';

/** The same as the schema's, which is not imported here because loading zod would slow every command. */
const MAX_SEED = 2 ** 32 - 1;

export const MAX_RUNS = 1000;
export const MAX_SHOT_SECONDS = 600;

function numberParser(shape: RegExp, kind: string, min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (shape.test(text.trim()) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be ${kind} from ${min} to ${max}.`);
  };
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return numberParser(/^\d+$/, 'a whole number', min, max);
}

export function decimalNumber(min: number, max: number): (text: string) => number {
  return numberParser(/^\d*\.?\d+$/, 'a number, such as 2.5,', min, max);
}

/** For ids and choices, which are all lower case. */
export function word(text: string): string {
  return text.trim().toLowerCase();
}

export function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((text) => {
    if (choices.includes(word(text))) return word(text);
    throw new InvalidArgumentError(`It must be one of: ${choices.join(', ')}.`);
  });
}

export function seedOption(): Option {
  return new Option('--seed <n>', 'vary the game (default: from the sentence)').argParser(wholeNumber(0, MAX_SEED));
}

export function noModelOption(): Option {
  return new Option('--no-model', 'read with the phrasebook only');
}

export function noMemoryOption(): Option {
  return new Option('--no-memory', 'neither use nor add to what is remembered');
}
