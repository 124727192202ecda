import type { JobName } from '../studio/jobs.ts';
import type { Workshop } from '../studio/workshop.ts';
import type { Ledger } from './ledger.ts';

const STAGES: Partial<Record<JobName, string>> = {
  make: 'read-and-assemble',
  makeRemembering: 'read-and-assemble',
  makeFromReading: 'read-and-assemble',
  readTweakRemembering: 'memory',
  sentenceForModel: 'memory',
  lessonsOf: 'memory',
  pose: 'phrasebook',
  poseTweak: 'phrasebook',
  readTweak: 'phrasebook',
  conclude: 'merge',
  concludeTweak: 'merge',
  carryOut: 'apply',
  sayOf: 'apply',
};

/** The same workshop, whose jobs are timed as stages of the run that asks for them. */
export function staged(workshop: Workshop, ledger: Ledger): Workshop {
  return {
    run: (name, ...args) => {
      const stage = STAGES[name];
      return stage ? ledger.stage(stage, () => workshop.run(name, ...args)) : workshop.run(name, ...args);
    },
    close: () => workshop.close(),
  };
}
