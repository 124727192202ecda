import type { Brief } from '../schema/brief.ts';
import { type Art, MAX_LEVELS, MAX_LIVES, MAX_TITLE_LENGTH, type Palette } from '../schema/vocabulary.ts';
import { isEmoji } from './phrases.ts';
import type { Reading } from './reading.ts';
import type { Bilingual, Sense, Unit } from './sense.ts';
import { ADJECTIVES, DETERMINERS, is, sensesOf, type Term } from './term.ts';

export type Settings = Pick<Brief, 'title' | 'place' | 'season' | 'palette' | 'difficulty' | 'levels' | 'lives'>;

/** The palette for a colour that describes the whole game: "everything is pink". */
export const TINT_PALETTES: Partial<Record<NonNullable<Art['tint']>, Palette>> = {
  pink: 'candy',
  rainbow: 'candy',
  blue: 'ocean',
  red: 'lava',
  orange: 'sunset',
  purple: 'spooky',
  grey: 'mono',
  black: 'night',
};
const ONE_OF: Record<'place' | 'season' | 'palette', Bilingual> = {
  place: { en: 'place', vi: 'khung cảnh' },
  season: { en: 'season', vi: 'mùa' },
  palette: { en: 'palette', vi: 'bảng màu' },
};
const LOOK_BACK = 10;
const LATER = /^(then|next|later|end|finish|another|other|rồi|sau đó|xong|tiếp)$/;
const MULTIPLAYER: Bilingual = { en: 'multiplayer', vi: 'chế độ nhiều người chơi' };
const TARGET: Bilingual = { en: 'choice of the score to reach', vi: 'tùy chỉnh số điểm cần đạt' };
const TIMER: Bilingual = { en: 'timer', vi: 'đồng hồ đếm giờ' };

/** Reads the title, the look and the numbers from the terms that are in no noun phrase. */
export function readSettings(terms: readonly Term[], reading: Reading): Settings {
  const settings: Settings = readLook(terms, reading);
  const { notebook } = reading;
  for (const [index, term] of terms.entries()) {
    const [previous, next] = [terms[index - 1], terms[index + 1]].map((other) =>
      isBeside(term, other) ? other : undefined,
    );
    for (const sense of sensesOf(term)) {
      if (sense.is === 'difficulty') {
        const shifted = difficultyOf(sense.level, term, previous, next);
        // "Simple" gives way to anything plainer.
        if (sense.level !== 2 || settings.difficulty === undefined) settings.difficulty = shifted;
      } else if (sense.is === 'title' && sense.text !== '') {
        if (settings.title === undefined) settings.title = notebook.shorten(sense.text, MAX_TITLE_LENGTH);
        else notebook.onlyOne(sense.text, { en: 'title', vi: 'tựa đề' });
      } else if (sense.is === 'endless-lives' && !term.negated) settings.lives = null;
      else if (term.talk && isRealLife(sense)) continue;
      else if (sense.is === 'quantity')
        Object.assign(settings, readQuantity(sense.unit, sense.value, term.text, reading));
      else if (sense.is === 'modifier' && !term.negated && isIdle(sense.art)) notebook.leftOut(term.text);
      else if (sense.is === 'hat' && !term.negated) notebook.leftOut(term.text);
      else if (sense.is === 'lack' && !term.negated) notebook.lacking(term.text, sense.feature);
    }
  }
  return settings;
}

/** What makers also have outside the game: weather, time to spare, marks and clothes. */
function isRealLife(sense: Sense): boolean {
  if (sense.is === 'quantity') return sense.unit === 'time' || sense.unit === 'points';
  return sense.is === 'lack' ? sense.feature.en === 'rain' : sense.is === 'hat' || sense.is === 'modifier';
}

/** Whether a modifier that describes nobody says nothing about the look either. */
function isIdle({ tint, variant }: Omit<Art, 'id'>): boolean {
  return tint ? !TINT_PALETTES[tint] : variant === 'robot' || variant === 'zombie';
}

function isBeside(term: Term, other: Term | undefined): boolean {
  return other !== undefined && Math.max(other.start - term.end, term.start - other.end) <= 1;
}

/** The first place, season and palette, though a place after "in" comes before one named in passing. */
function readLook(terms: readonly Term[], { notebook }: Reading): Settings {
  const look: Settings = {};
  const weight = (term: Term): number =>
    Number(term.sense.is === 'place' && (term.sense.faint ?? false)) +
    2 * Number(isEmoji(term) || is(term, 'modifier')) +
    4 * Number(term.talk ?? false);
  const wanted = terms.filter(({ negated }) => !negated);
  const hasScenery = wanted.some((term) => is(term, 'place') && weight(term) === 0);
  for (const term of wanted.toSorted((a, b) => weight(a) - weight(b))) {
    const settle = <Field extends keyof typeof ONE_OF>(field: Field, value: Settings[Field]): void => {
      look[field] ??= value;
      if (look[field] === value || weight(term) > 0) return;
      if (field === 'place' ? isAnotherStop(term, terms) : !isEerie(look[field], value))
        notebook.onlyOne(term.text, ONE_OF[field]);
    };
    for (const sense of sensesOf(term)) {
      if (sense.is === 'place' && sense.standIn && !term.talk && (!hasScenery || isAnotherStop(term, terms)))
        notebook.noPlace(term.text);
      if (sense.is === 'place') settle('place', sense.place);
      if (sense.is === 'season') settle('season', sense.season);
      if (sense.is === 'palette') settle('palette', sense.palette);
      if (sense.is === 'modifier' && sense.art.variant === 'ghost') settle('palette', 'spooky');
      if (sense.is === 'modifier' && sense.art.variant === 'ice') settle('season', 'winter');
      if (sense.is === 'modifier' && sense.art.variant === 'fire') settle('place', 'volcano');
      if (sense.is === 'modifier' && sense.art.tint && TINT_PALETTES[sense.art.tint])
        settle('palette', TINT_PALETTES[sense.art.tint]);
    }
  }
  return look;
}

/** "A forest and a cave" are two places, but "a cave in the mountains" and "stars fall from the sky" are one. */
function isAnotherStop(place: Term, terms: readonly Term[]): boolean {
  const index = terms.indexOf(place);
  const before = terms
    .slice(Math.max(0, index - LOOK_BACK), index)
    .filter((term) => !is(term, ...DETERMINERS, ...ADJECTIVES));
  const lead = before.findLast((term) => !is(term, 'in', 'season', 'palette'));
  const isListed = is(lead, 'and', 'comma', 'to') && is(before[before.lastIndexOf(lead ?? place) - 1], 'place');
  return isListed || before.slice(-4).some((term) => is(term, 'unit', 'finale') || LATER.test(term.phrase));
}

/** Night and spooky colours are near enough to stand for each other. */
function isEerie(...values: unknown[]): boolean {
  return values.every((value) => value === 'night' || value === 'spooky');
}

function difficultyOf(level: number, term: Term, previous?: Term, next?: Term): number {
  if (term.negated) return level > 2 ? 2 : 3;
  if (is(previous, 'very') || is(next, 'very')) return level > 2 ? 5 : 1;
  return is(previous, 'fairly') ? (level > 2 ? 3 : 2) : level;
}

function readQuantity(unit: Unit, value: number, about: string, { notebook }: Reading): Settings {
  if (unit === 'difficulty') return { difficulty: notebook.clamp(about, value, 5) };
  if (unit === 'levels') return { levels: notebook.clamp(about, value, MAX_LEVELS) };
  if (unit === 'lives') return { lives: notebook.clamp(about, value, MAX_LIVES) };
  if (unit === 'players' && value > 1) notebook.lacking(about, MULTIPLAYER);
  if (unit === 'points') notebook.lacking(about, TARGET);
  if (unit === 'time') notebook.lacking(about, TIMER);
  return {};
}
