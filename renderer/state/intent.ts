import { create } from 'zustand';
import type { Intent } from '../../core/understand/tweak/intent.ts';
import { gameApi } from '../api/client.ts';

/** A pause in typing. Guessing at every key would make the switch flicker. */
const GUESS_AFTER_MS = 250;

interface IntentState {
  /** What Enter would do with the words in the box while a game is open. */
  intent: Intent;
  /** The maker has set the switch, which then stays until the words are sent. */
  chosen: boolean;
}

export const useIntent = create<IntentState>(() => ({ intent: 'change', chosen: false }));

let timer: number | undefined;
let latest: { key: string; guess: Promise<Intent> } | undefined;

export function chooseIntent(intent: Intent): void {
  clearTimeout(timer);
  useIntent.setState({ intent, chosen: true });
}

export function forgetIntent(): void {
  clearTimeout(timer);
  latest = undefined;
  useIntent.setState({ intent: 'change', chosen: false });
}

export function guessSoon(id: string, text: string): void {
  clearTimeout(timer);
  if (!useIntent.getState().chosen) timer = window.setTimeout(() => intentOf(id, text), GUESS_AFTER_MS);
}

/** Words that cannot be read count as a change, whose own request then says what is wrong with them. */
export async function intentOf(id: string, text: string): Promise<Intent> {
  const { intent, chosen } = useIntent.getState();
  if (chosen) return intent;
  const key = `${id} ${text}`;
  if (latest?.key !== key)
    latest = { key, guess: text.trim() ? ask(id, text).catch(() => 'change') : Promise.resolve('change') };
  const guessed = await latest.guess;
  if (latest?.key === key && !useIntent.getState().chosen) useIntent.setState({ intent: guessed });
  return guessed;
}

async function ask(id: string, text: string): Promise<Intent> {
  return (await (await gameApi.intent.$post({ param: { id }, json: { text } })).json()).intent;
}
