import { readCartridge } from '../cartridge/read.ts';
import { writeCartridge } from '../cartridge/write.ts';
import { applyEdits } from '../edit/apply.ts';
import { exportGif } from '../export/gif.ts';
import { exportGodot } from '../export/godot-zip.ts';
import { exportHtml } from '../export/html.ts';
import { exportSite } from '../export/site.ts';
import { exportZip } from '../export/zip.ts';
import { inspect } from '../inspect/inspect.ts';
import { sayOf } from '../inspect/say.ts';
import { editsForTurn } from '../inspect/turn.ts';
import { guidesFor } from '../kinds/index.ts';
import { makeFromReading, makeGame } from '../make.ts';
import { isName, lessonsOf } from '../memory/amendments.ts';
import { sentenceForModel } from '../memory/for-model.ts';
import { makeRemembering } from '../memory/read.ts';
import { hearTold } from '../memory/tellings.ts';
import { intentRemembering, readTweakRemembering } from '../memory/tweak.ts';
import { packBundle } from '../pack/bundle.ts';
import { paintPortrait, paintPoster } from '../pack/poster.ts';
import { mendLevel } from '../paint/mend.ts';
import { groundPicture, levelPicture, paintersKit } from '../paint/pictures.ts';
import { settleStroke } from '../paint/stroke.ts';
import { surveyLevel } from '../paint/survey.ts';
import { paintStage, pixelsOf, rehearse } from '../picture/preview.ts';
import { tracePicture } from '../picture/trace/trace.ts';
import { conclude, pose } from '../reread/reread.ts';
import { concludeTweak, poseTweak } from '../reread/tweak/reread.ts';
import type { Art } from '../schema/vocabulary.ts';
import type { mergeBackup } from '../shelf/merge-backup.ts';
import { paradeOf } from '../shelf/parade.ts';
import type { writeAutomaticBackup } from '../shelf/write-automatic-backup.ts';
import type { writeBackup } from '../shelf/write-backup.ts';
import { suggest } from '../suggest/suggestions.ts';
import { surpriseChange } from '../suggest/surprise-change.ts';
import { surpriseSentence } from '../suggest/surprise-game.ts';
import { carryOut } from '../tweak.ts';
import { guessIntent } from '../understand/tweak/intent.ts';
import { readTweak } from '../understand/tweak/read.ts';

// The slow work. Each job takes and returns plain data, so it can run on any thread.

/** What the maker is watching the screen for. */
const URGENT = {
  make: makeGame,
  makeFromReading,
  makeRemembering,
  readTweakRemembering,
  intentRemembering,
  sentenceForModel,
  lessonsOf,
  hearTold,
  isName,
  pose,
  conclude,
  edit: applyEdits,
  readTweak,
  poseTweak,
  concludeTweak,
  carryOut,
  intent: guessIntent,
  bundle: packBundle,
  inspect,
  sayOf,
  editsForTurn,
  surveyLevel,
  settleStroke,
  mendLevel,
  surpriseChange,
  surpriseSentence,
};

/** Short, or done in short steps, and asked for after every change: a thread for these would never rest. */
const ALONGSIDE = {
  portrait: paintPortrait,
  // In base64, since a request for each picture would cost more than painting it.
  portraits: (arts: Art[]): string[] => arts.map((art) => Buffer.from(paintPortrait(art)).toString('base64')),
  suggest,
};

/** Kept apart, so that a toggle never queues behind an export or a shelf of posters. */
const BACKGROUND = {
  guides: guidesFor,
  exportHtml,
  exportSite,
  exportZip,
  exportGodot,
  exportGif,
  writeCartridge,
  readCartridge,
  poster: paintPoster,
  paintersKit,
  levelPicture,
  groundPicture,
  tracePicture,
  rehearse,
  paintStage,
  pixelsOf,
  makeExample: makeGame,
  parade: paradeOf,
  // Loaded when asked for, since no other job needs SQLite.
  writeBackup: async (...args: Parameters<typeof writeBackup>): ReturnType<typeof writeBackup> =>
    (await import('../shelf/write-backup.ts')).writeBackup(...args),
  writeAutomaticBackup: async (...args: Parameters<typeof writeAutomaticBackup>): Promise<void> =>
    (await import('../shelf/write-automatic-backup.ts')).writeAutomaticBackup(...args),
  mergeBackup: async (...args: Parameters<typeof mergeBackup>): ReturnType<typeof mergeBackup> =>
    (await import('../shelf/merge-backup.ts')).mergeBackup(...args),
};

const JOBS = { ...URGENT, ...ALONGSIDE, ...BACKGROUND };

export type JobName = keyof typeof JOBS;
export type JobArguments<Name extends JobName> = Parameters<(typeof JOBS)[Name]>;
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export function isUrgent(name: JobName): boolean {
  return name in URGENT;
}

export function isBackground(name: JobName): boolean {
  return name in BACKGROUND;
}

export async function runJob<Name extends JobName>(name: Name, ...args: JobArguments<Name>): Promise<JobResult<Name>> {
  const job = JOBS[name] as (...args: JobArguments<Name>) => unknown;
  return (await job(...args)) as JobResult<Name>;
}
