// The command line of an npm archive. All else is built already, so it sets up only what is fetched.
import { runCli } from '../cli/main.ts';
import { FETCH_STEPS, runStep } from './fetch-steps.ts';

process.exitCode = await runCli(process.argv.slice(2), async (needs) => {
  for (const need of needs) {
    if (need in FETCH_STEPS) await runStep(need, FETCH_STEPS[need as keyof typeof FETCH_STEPS]);
  }
});
