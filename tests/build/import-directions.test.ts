import { expect, test } from 'vitest';
import { wrongImports } from '../../build/import-directions.ts';

test('a wrong import is reported with its line and target', () => {
  const source = "import { a } from './a.ts';\nimport {\n  b,\n} from '../../core/errors.ts';\n";
  expect(wrongImports('assets-gen/sprites/x.ts', source)).toEqual([
    'assets-gen/sprites/x.ts:2: assets-gen/ may not import core/errors.ts',
  ]);
});

test.each([
  ['assets-gen/x.ts', "import type { Game } from '../core/schema/game.ts';"],
  ['core/x.ts', "export * from '../cli/main.ts';"],
  ['core/x.ts', "import '../renderer/main.tsx';"],
  ['cli/x.ts', "const { a } = await import('../assets-gen/png.ts');"],
  ['cli/x.ts', "import { setUp } from '../build/steps.ts';"],
  ['electron/x.ts', "import { runCli } from '../cli/main.ts';"],
  ['evals/x.ts', "import { a } from '../core/../tests/a.ts';"],
  ['renderer/x.tsx', "import { Studio } from '../core/studio/studio.ts';"],
  ['renderer/x.tsx', "import { type Summary } from '../core/studio/studio.ts';"],
  ['godot-bundle/web/x.ts', "import { drawSprite } from '../../assets-gen/sprites/draw.ts';"],
])('%s may not say: %s', (file, source) => {
  expect(wrongImports(file, source)).toHaveLength(1);
});

test.each([
  ['assets-gen/sprites/x.ts', "import { a } from '../image.ts';\nimport { z } from 'zod';"],
  ['core/pack/x.ts', "import { a } from '../../assets-gen/png.ts';"],
  ['renderer/x.tsx', "import type { Summary } from '../core/studio/studio.ts';"],
  ['renderer/x.tsx', "import { Season } from '../core/schema/vocabulary.ts';"],
  ['godot-bundle/web/x.ts', "import { renderMusic } from '../../assets-gen/sound/render-music.ts';"],
  ['build/x.ts', "import { runCli } from '../cli/main.ts';"],
])('%s may say: %s', (file, source) => {
  expect(wrongImports(file, source)).toEqual([]);
});
