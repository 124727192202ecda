import { create } from 'zustand';
import type { ShelfPage } from '../../core/library/shelf.ts';
import type { View } from '../../core/schema/shelf.ts';
import { api, type Problem, toProblem } from '../api/client.ts';
import { progressKept } from './progress.ts';
import { useSession } from './session.ts';

/** A stretch of cards begins and ends on a multiple of this, so that a little scrolling asks for nothing. */
const STRETCH_STEP = 16;
/** A game can change behind the shelf: a thumbnail arrives, the tuner ends, another window saves. */
const LOOK_AGAIN_MS = 2000;

interface Asked {
  view: View;
  search: string;
  offset: number;
  limit: number;
}

/** The stretch of cards in and around sight, with what was asked to get it. */
export type Listing = ShelfPage & Asked;

interface CardsState extends Asked {
  listing: Listing | null;
  problem: Problem | null;
  growingExamples: boolean;
}

const AT_THE_TOP = { offset: 0, limit: STRETCH_STEP };
const UNOPENED = { view: 'all', search: '', ...AT_THE_TOP, listing: null, problem: null } as const;

export const useCards = create<CardsState>(() => ({ ...UNOPENED, growingExamples: false }));

let underWay = Promise.resolve();
let next: Promise<void> | undefined;
let isFollowing = false;
let askedForExamples = false;

/** Keeps the cards up to date until the answer is called. */
export function followCards(): () => void {
  isFollowing = true;
  void refreshCards();
  const timer = setInterval(refreshCards, LOOK_AGAIN_MS);
  return () => {
    clearInterval(timer);
    isFollowing = askedForExamples = false;
    useCards.setState(UNOPENED);
  };
}

export function browse(wanted: Partial<Pick<Asked, 'view' | 'search'>>): Promise<void> {
  useCards.setState({ ...wanted, ...AT_THE_TOP });
  return refreshCards();
}

/** `from` and `to` count cards, and `to` is the first that is not needed. */
export function needCards(from: number, to: number): void {
  const offset = Math.floor(from / STRETCH_STEP) * STRETCH_STEP;
  const limit = Math.max(Math.ceil(to / STRETCH_STEP) * STRETCH_STEP - offset, AT_THE_TOP.limit);
  const before = useCards.getState();
  if (offset === before.offset && limit <= before.limit) return;
  useCards.setState({ offset, limit });
  void refreshCards();
}

/** One request at a time, so that fast typing or scrolling never builds a queue. */
export function refreshCards(): Promise<void> {
  next ??= underWay.then(() => {
    next = undefined;
    return isFollowing ? load() : undefined;
  });
  underWay = next;
  return next;
}

async function load(): Promise<void> {
  const { view, search, offset, limit, listing: before } = useCards.getState();
  try {
    await progressKept();
    const query = { view, search, offset: String(offset), limit: String(limit) };
    const { examplesDue, ...page } = await (await api.shelf.$get({ query })).json();
    if (!isFollowing) return;
    const listing = { ...page, view, search, offset, limit };
    if (examplesDue) void growExamples();
    useCards.setState({
      problem: null,
      listing: JSON.stringify(listing) === JSON.stringify(before) ? before : listing,
    });
  } catch (error) {
    if (isFollowing) useCards.setState({ problem: toProblem(error) });
  }
}

async function growExamples(): Promise<void> {
  if (askedForExamples) return;
  askedForExamples = true;
  useCards.setState({ growingExamples: true });
  // Nobody asked for them, so a failure is no news. The next opening tries again.
  await api.examples.$post({ json: { language: useSession.getState().language } }).catch(() => {});
  await refreshCards();
  useCards.setState({ growingExamples: false });
}
