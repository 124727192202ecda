import type { CSSProperties, ReactElement } from 'react';
import { MAX_FRAMES } from '../../../core/schema/own-picture.ts';
import { type Grid, MAX_GRID, type Traced } from '../../../core/schema/picture-file.ts';
import { Icon } from '../../art/icon.tsx';
import { choose, retrace, type Source, useDrawing } from '../../state/drawing.ts';
import { useDrawingWords } from '../../text/drawing-words.ts';
import { Stepper } from '../controls/stepper.tsx';
import { Switch } from '../controls/switch.tsx';
import { Bitmap, Cells } from './bitmap.tsx';
import { turned } from './decode.ts';
import { paintsOf } from './editor/pad.ts';
import { ACTIONS, framesInUse, type RowUse } from './frames.ts';
import { Choices } from './parts.tsx';

function Thumbnail({ traced: { colours, frames }, row }: { traced: Traced; row?: number }): ReactElement {
  const { rows = ['.'] } = frames.find((frame) => row === undefined || frame.row === row) ?? {};
  return <Cells cells={paintsOf(rows, colours)} width={rows[0]?.length ?? 1} />;
}

/** The picture as it came, and ways to correct how it was read. */
export function SourcePanel({ source }: { source: Source }): ReactElement {
  const { source: words } = useDrawingWords();
  const passedOver = useDrawing((state) => state.passedOver);
  const { pixels, options, tracing, choice, isAnimation } = source;
  const grid = options.grid ?? tracing.grid;
  const isSheet = grid.columns * grid.rows > 1;
  const shape = { '--shape': pixels.width / pixels.height, '--columns': grid.columns, '--rows': grid.rows };
  return (
    <section className="drawing-source" aria-label={words.label}>
      <div className="drawing-photo" data-sheet={isSheet} data-sort={tracing.sort}>
        <div style={shape as CSSProperties}>
          <Bitmap image={pixels} />
        </div>
        {!isAnimation && (
          <button
            type="button"
            className="button small"
            onClick={() => retrace({ ...options, grid: undefined }, turned(pixels))}
          >
            <Icon name="again" />
            {words.turn}
          </button>
        )}
      </div>
      {passedOver > 0 && <p>{words.passedOver}</p>}
      {tracing.sort === 'round' && !options.round && <p>{words.noBackground}</p>}
      {tracing.choices.length > 1 && (
        <Choices
          className="drawing-tiles"
          legend={words.which}
          values={[...tracing.choices.keys()]}
          chosen={choice}
          nameOf={(index) => words.figure(index + 1)}
          onChoose={(index) => choose({ ...source, choice: index })}
        >
          {(index) => <Thumbnail traced={tracing.choices[index] as Traced} />}
        </Choices>
      )}
      {tracing.sort === 'paper' && (
        <label className="drawing-field">
          {words.faint}
          <input
            className="slider"
            style={{ '--along': ((options.keep ?? 0) + 2) / 4, '--usual': 0.5 } as CSSProperties}
            type="range"
            min={-2}
            max={2}
            value={options.keep ?? 0}
            onChange={({ target }) => retrace({ ...options, keep: target.valueAsNumber })}
          />
        </label>
      )}
      {!isSheet && (
        <Switch label={words.round} isOn={options.round ?? false} onFlip={(round) => retrace({ ...options, round })} />
      )}
      {!isAnimation && (
        <Switch
          label={words.sheet}
          isOn={isSheet}
          onFlip={(isOn) => retrace({ keep: options.keep, grid: { columns: isOn ? 2 : 1, rows: 1 } })}
        />
      )}
      {isSheet && !isAnimation && <SheetControls source={source} grid={grid} />}
    </section>
  );
}

function SheetControls({ source, grid }: { source: Source; grid: Grid }): ReactElement {
  const { source: words, actions } = useDrawingWords();
  const [traced] = source.tracing.choices;
  const rows = [...new Set(traced?.frames.map(({ row }) => row))];
  return (
    <>
      {(['columns', 'rows'] as const).map((axis) => (
        <div key={axis} className="drawing-row">
          <span>{words[axis]}</span>
          <Stepper
            label={words[axis]}
            value={grid[axis]}
            least={1}
            most={MAX_GRID}
            onChange={(count) => retrace({ ...source.options, grid: { ...grid, [axis]: count } })}
          />
        </div>
      ))}
      {traced && framesInUse(traced, source.rows).length > MAX_FRAMES && <p>{words.thinned(MAX_FRAMES)}</p>}
      {traced &&
        rows.map((row) => (
          <label key={row} className="drawing-row">
            <Thumbnail traced={traced} row={row} />
            <span>{words.row(row + 1)}</span>
            <select
              className="text-field"
              value={source.rows[row]}
              onChange={({ target }) => choose({ ...source, rows: source.rows.with(row, target.value as RowUse) })}
            >
              {[...ACTIONS, 'unused' as const].map((use) => (
                <option key={use} value={use}>
                  {actions[use]}
                </option>
              ))}
            </select>
          </label>
        ))}
    </>
  );
}
