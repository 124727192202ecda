import { type ReactElement, useMemo, useState } from 'react';
import { MAX_NAME_LENGTH } from '../../../core/schema/vocabulary.ts';
import { Icon } from '../../art/icon.tsx';
import { isEnter } from '../../keys.ts';
import { pictureOf, putInGame, useDrawing } from '../../state/drawing.ts';
import { openEditor } from '../../state/pixel-editor.ts';
import { useDrawingWords } from '../../text/drawing-words.ts';
import { Switch } from '../controls/switch.tsx';
import { Portrait } from '../picture.tsx';
import type { Action, Motion } from './frames.ts';
import { CastPicker, Choices } from './parts.tsx';
import { SourcePanel } from './source-panel.tsx';
import { type Cue, Stage, useRehearsal } from './stage.tsx';
import type { ViewProps } from './view.ts';

/** Someone from the catalogue who gets about in each way. */
const MOVERS: Record<Motion, string> = {
  walk: 'boy',
  trot: 'dog',
  hop: 'frog',
  flap: 'bat',
  swim: 'fish',
  float: 'ghost',
  roll: 'car',
  slither: 'snail',
  scuttle: 'crab',
  rooted: 'sunflower',
  still: 'cookie',
};
const SHOWN: readonly Action[] = ['idle', 'run', 'jump', 'attack'];

export function Review({ game, member }: ViewProps): ReactElement {
  const { review: words, actions, motions } = useDrawingWords();
  const { source, drawn, motion, facesLeft, name, busy } = useDrawing();
  const picture = useMemo(() => pictureOf({ drawn, motion, facesLeft }), [drawn, motion, facesLeft]);
  const sprite = useRehearsal(game.summary.id, member.id, picture);
  const [cue, setCue] = useState<Cue>({ action: 'run', take: 0 });
  const [showsBox, setShowsBox] = useState(false);
  const show = (action: Action): void => setCue({ action, take: cue.take + 1 });
  const isAlive = !sprite || sprite.clips.run !== undefined;
  const touchUp = (): void => {
    if (!picture) return;
    const large = member.role === 'boss' && picture.detail;
    openEditor(large ? { ...picture, frames: [{ action: 'idle', rows: large }] } : picture);
  };
  return (
    <div className="drawing-view drawing-review">
      <div className="drawing-main">
        {source && <SourcePanel source={source} />}
        <div className="drawing-show">
          <Stage id={game.summary.id} sprite={sprite} cue={cue} showsBox={showsBox} label={words.stage} />
          {!picture && <p role="alert">{source?.tracing.choices.length ? words.noRows : words.nothingFound}</p>}
          <div className="drawing-moves">
            {SHOWN.filter((action) => isAlive || action === 'idle').map((action) => (
              <button
                key={action}
                type="button"
                className="button small"
                aria-pressed={!isAlive || cue.action === action}
                onClick={() => show(action)}
              >
                {actions[action]}
              </button>
            ))}
          </div>
          <div className="drawing-moves">
            <Switch label={words.box} isOn={showsBox} onFlip={setShowsBox} />
            {drawn && (
              <Switch
                label={words.outline}
                isOn={!drawn.bare}
                onFlip={(isOn) => useDrawing.setState({ drawn: { ...drawn, bare: !isOn } })}
              />
            )}
          </div>
        </div>
        <div className="drawing-traits">
          <label className="drawing-field">
            {words.name}
            <input
              className="text-field"
              data-autofocus
              value={name}
              placeholder={member.name}
              maxLength={MAX_NAME_LENGTH}
              onChange={({ target }) => useDrawing.setState({ name: target.value })}
              onKeyDown={(event) => {
                if (!isEnter(event)) return;
                event.preventDefault();
                void putInGame(member);
              }}
            />
          </label>
          <Choices
            className="drawing-pills"
            legend={words.faces}
            values={['left', 'right'] as const}
            chosen={facesLeft ? 'left' : 'right'}
            nameOf={(way) => words[way]}
            onChoose={(way) => useDrawing.setState({ facesLeft: way === 'left' })}
          >
            {(way) => (
              <>
                <Icon name={way} />
                {words[way]}
              </>
            )}
          </Choices>
          {isAlive && (
            <Choices
              className="drawing-tiles"
              legend={words.moves}
              values={Object.keys(MOVERS) as Motion[]}
              chosen={motion}
              nameOf={(each) => motions[each]}
              onChoose={(each) => {
                useDrawing.setState({ motion: each });
                show('run');
              }}
            >
              {(each) => (
                <>
                  <Portrait art={{ id: MOVERS[each] }} />
                  {motions[each]}
                </>
              )}
            </Choices>
          )}
        </div>
      </div>
      <div className="drawing-foot">
        <CastPicker game={game} member={member} />
        <button type="button" className="button" disabled={!picture || busy !== undefined} onClick={touchUp}>
          <Icon name="pencil" />
          {words.touchUp}
        </button>
        <button
          type="button"
          className="button green"
          disabled={!picture || busy === 'tracing'}
          onClick={() => putInGame(member)}
        >
          <Icon name="tick" />
          {words.use}
        </button>
      </div>
    </div>
  );
}
