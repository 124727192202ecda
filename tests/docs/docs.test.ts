import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { appRoot } from '../../core/paths.ts';
import { KindName } from '../../core/schema/brief.ts';
import { readSentence } from '../../core/understand/read.ts';

const textOf = (path) => readFileSync(join(appRoot, path), 'utf8');

test.each(['guide', 'huong-dan'])('the sentences of docs/%s.md give each kind in turn, with no note', (name) => {
  const readings = [...textOf(`docs/${name}.md`).matchAll(/`(.+)` \|$/gm)].map(([, sentence]) =>
    readSentence(sentence),
  );
  expect(readings.map(({ brief }) => brief.kind)).toEqual(KindName.options);
  expect(readings.flatMap(({ notes }) => notes)).toEqual([]);
});

test('every link between the pages leads to a file and a heading', () => {
  const anchorsOf = (path) =>
    [...textOf(path).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );
  const broken = globSync(['README.md', 'docs/*.md'], { cwd: appRoot }).flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, file, anchor]) => {
        const path = file ? join(dirname(page), file) : page;
        return !existsSync(join(appRoot, path)) || (anchor && !anchorsOf(path).includes(anchor));
      })
      .map(([link]) => `${page} ${link}`),
  );
  expect(broken).toEqual([]);
});
