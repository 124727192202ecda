import { shippedNativeEngine, shippedWebEngine } from './engine.ts';
import { shippedModel } from './model.ts';
import { shippedOllama } from './ollama.ts';

export const EDITIONS = ['small', 'full'] as const;
export type Edition = (typeof EDITIONS)[number];

/** The folders that an installer holds besides our own code. */
export interface Parts {
  nativeEngine: string;
  webEngine: string;
  ollama: string;
  /** In the full edition only. */
  model?: string;
}

export const editionOf = ({ model }: Parts): Edition => (model ? 'full' : 'small');

export async function gatherParts(edition: Edition): Promise<Parts> {
  const parts = {
    nativeEngine: await shippedNativeEngine(),
    webEngine: await shippedWebEngine(),
    ollama: await shippedOllama(),
  };
  return edition === 'full' ? { ...parts, model: await shippedModel(parts.ollama) } : parts;
}
