import { readCartridge } from '../cartridge/read.ts';
import { writeCartridge } from '../cartridge/write.ts';
import { applyEdits } from '../edit/apply.ts';
import { exportGif } from '../export/gif.ts';
import { exportGodot } from '../export/godot-zip.ts';
import { exportHtml } from '../export/html.ts';
import { exportSite } from '../export/site.ts';
import { exportZip } from '../export/zip.ts';
import { INSPECTOR_JOBS } from '../inspect/jobs.ts';
import { guidesFor } from '../kinds/index.ts';
import { makeFromReading, makeGame } from '../make.ts';
import { packBundle } from '../pack/bundle.ts';
import { paintPortrait, paintPoster } from '../pack/poster.ts';
import { PAINTER_JOBS } from '../paint/jobs.ts';
import { PICTURE_JOBS } from '../picture/jobs.ts';
import { conclude, pose } from '../reread/reread.ts';
import { concludeTweak, poseTweak } from '../reread/tweak/reread.ts';
import { SHELF_JOBS } from '../shelf/jobs.ts';
import { SUGGESTION_JOBS } from '../suggest/jobs.ts';
import { carryOut } from '../tweak.ts';
import { guessIntent } from '../understand/tweak/intent.ts';
import { readTweak } from '../understand/tweak/read.ts';

/** The slow work. Each job takes and returns plain data, so it can run on any thread. */
const JOBS = {
  make: makeGame,
  makeFromReading,
  pose,
  conclude,
  edit: applyEdits,
  readTweak,
  poseTweak,
  concludeTweak,
  carryOut,
  intent: guessIntent,
  bundle: packBundle,
  guides: guidesFor,
  exportHtml,
  exportSite,
  exportZip,
  exportGodot,
  exportGif,
  writeCartridge,
  readCartridge,
  poster: paintPoster,
  portrait: paintPortrait,
  ...SUGGESTION_JOBS,
  ...INSPECTOR_JOBS,
  ...PAINTER_JOBS,
  ...PICTURE_JOBS,
  ...SHELF_JOBS,
};

export type JobName = keyof typeof JOBS;
export type JobArguments<Name extends JobName> = Parameters<(typeof JOBS)[Name]>;
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export async function runJob<Name extends JobName>(name: Name, ...args: JobArguments<Name>): Promise<JobResult<Name>> {
  const job = JOBS[name] as (...args: JobArguments<Name>) => unknown;
  return (await job(...args)) as JobResult<Name>;
}
