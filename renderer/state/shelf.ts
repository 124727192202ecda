import { create } from 'zustand';
import { MAX_CARTRIDGE_BYTES } from '../../core/schema/export.ts';
import { BACKUP_ENDING } from '../../core/schema/shelf.ts';
import { api, type Problem, toProblem } from '../api/client.ts';
import { bringIn } from './backup.ts';
import { openGame } from './game.ts';

const BACKUP_NAME = new RegExp(`\\.(${BACKUP_ENDING}|sqlite)$`, 'i');

export interface Refusal {
  name: string;
  problem: Problem | 'unreadable';
}

/** What became of the cartridges that were last dropped. */
export interface Arrivals {
  total: number;
  added: string[];
  refused: Refusal[];
}

interface ShelfState {
  open: boolean;
  arrivals: Arrivals | null;
}

export const useShelf = create<ShelfState>(() => ({ open: false, arrivals: null }));

let queue = Promise.resolve();

export function isBackup({ name }: File): boolean {
  return BACKUP_NAME.test(name);
}

export function isArriving(arrivals: Arrivals | null): boolean {
  return arrivals !== null && arrivals.added.length + arrivals.refused.length < arrivals.total;
}

export function openShelf(): void {
  useShelf.setState({ open: true });
}

export function closeShelf(): void {
  useShelf.setState(({ arrivals }) => ({ open: false, arrivals: isArriving(arrivals) ? arrivals : null }));
}

/** One good cartridge is played at once, and one backup brought in. Otherwise the shelf shows what was added, and why the rest were not. */
export function addCartridges(files: readonly File[]): void {
  const [first] = files;
  if (!first) return;
  if (files.length === 1 && isBackup(first)) {
    openShelf();
    return void bringIn(first);
  }
  const { arrivals: before } = useShelf.getState();
  const earlier = before && isArriving(before) ? before : { total: 0, added: [], refused: [] };
  useShelf.setState({ arrivals: { ...earlier, total: earlier.total + files.length } });
  if (earlier.total + files.length > 1) openShelf();
  for (const file of files) queue = queue.then(() => add(file)).then(record);
}

async function add(file: File): Promise<string | Refusal> {
  const { name } = file;
  if (file.size > MAX_CARTRIDGE_BYTES) return { name, problem: { code: 'cartridge-too-large', message: '' } };
  const body = await file.arrayBuffer().catch(() => undefined);
  if (!body) return { name, problem: 'unreadable' };
  try {
    return (await (await api.cartridges.$post({}, { init: { body } })).json()).id;
  } catch (error) {
    return { name, problem: toProblem(error) };
  }
}

function record(outcome: string | Refusal): void {
  const { arrivals } = useShelf.getState();
  if (!arrivals) return;
  if (typeof outcome !== 'string') {
    useShelf.setState({ open: true, arrivals: { ...arrivals, refused: [...arrivals.refused, outcome] } });
  } else if (arrivals.total > 1) {
    useShelf.setState({ arrivals: { ...arrivals, added: [...arrivals.added, outcome] } });
  } else {
    useShelf.setState({ open: false, arrivals: null });
    openGame(outcome);
  }
}
