import { join } from 'node:path';
import { appRoot } from '../../core/paths.ts';
import { serve } from '../../core/studio/serve.ts';
import { type SetUp, setUpStudio } from '../needs.ts';
import { type Result, tell } from '../output.ts';
import { askedToStop } from '../stop.ts';
import { withStudio } from '../with-studio.ts';

interface Options {
  port?: number;
  open?: boolean;
}

async function openBrowser(address: string): Promise<void> {
  const { default: open } = await import('open');
  await open(address).catch(() => tell('No browser could be opened. Paste the address into one.'));
}

export async function serveStudio(
  { port, open }: Options,
  setUp: SetUp,
  report: (result: Result) => void,
): Promise<void> {
  await setUpStudio(setUp);
  const workerPath = join(
    appRoot,
    import.meta.url.endsWith('.ts') ? 'core/studio/worker.ts' : 'dist/command/worker.js',
  );
  await withStudio(
    async (studio) => {
      const { address, close } = await serve(studio, port);
      const stopping = askedToStop();
      tell('The studio is at this address. Ctrl+C stops it.');
      report({ json: { address }, text: address });
      if (open) await openBrowser(address);
      await stopping;
      await close();
    },
    { workerPath },
  );
}
