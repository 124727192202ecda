import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { PlayseedError } from '../../core/errors.ts';
import { appRoot } from '../../core/paths.ts';
import { progress } from '../program.js';
import { setUp } from '../steps.ts';
import { pack } from './pack.ts';
import { EDITIONS, type Edition, gatherParts } from './parts.ts';

interface Wish {
  editions: Edition[];
  dirOnly: boolean;
  outFolder: string;
  homepage: string;
  electronDist: string | undefined;
}

const USAGE =
  'npm run package -- [small] [full] [--dir] [--out <folder>] [--homepage <url>] [--electron-dist <folder>]';

function editionNamed(word: string): Edition {
  const edition = EDITIONS.find((name) => name === word);
  if (!edition) throw new Error(`There is no edition "${word}".`);
  return edition;
}

function readWish(args: string[]): Wish {
  // npm moves to the checkout before it runs a script.
  const typedPath = (path: string | undefined): string | undefined => path && resolve(process.env.INIT_CWD ?? '', path);
  try {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        dir: { type: 'boolean', default: false },
        out: { type: 'string' },
        homepage: { type: 'string', default: 'https://playseed.invalid' },
        'electron-dist': { type: 'string' },
      },
    });
    return {
      editions: positionals.length > 0 ? positionals.map(editionNamed) : ['small'],
      dirOnly: values.dir,
      outFolder: typedPath(values.out) || join(appRoot, 'release'),
      homepage: values.homepage,
      electronDist: typedPath(values['electron-dist']),
    };
  } catch (cause) {
    throw new PlayseedError('bad-input', `${(cause as Error).message}\nUsage: ${USAGE}`, { cause });
  }
}

export async function packageApp(args: string[]): Promise<number> {
  const { editions, dirOnly, outFolder, ...rest } = readWish(args);
  await setUp(['engine-notice', 'art', 'fonts', 'web', 'renderer', 'desktop']);
  for (const edition of editions) {
    const folder = join(outFolder, edition);
    const installers = await gatherParts(edition)
      .then((parts) => pack({ parts, outFolder: folder, ...rest }, { dirOnly }))
      .catch((cause: Error) => {
        throw new PlayseedError('internal', `Could not package the ${edition} edition. ${cause.message}`, { cause });
      });
    for (const path of dirOnly ? [folder] : installers) progress(`Made ${path}`);
  }
  return 0;
}
