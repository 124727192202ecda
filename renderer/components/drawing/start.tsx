import { type ReactElement, useCallback, useEffect, useRef, useState } from 'react';
import type { KeptPicture } from '../../../core/picture/collection.ts';
import type { OwnPicture } from '../../../core/schema/own-picture.ts';
import type { Role } from '../../../core/schema/vocabulary.ts';
import { api } from '../../api/client.ts';
import { Icon } from '../../art/icon.tsx';
import { reportTrouble, review, startOver, useDrawing, withPresentPicture } from '../../state/drawing.ts';
import { takeFiles } from '../../state/dropped.ts';
import { openEditor } from '../../state/pixel-editor.ts';
import { useDrawingWords } from '../../text/drawing-words.ts';
import { FileButton } from '../controls/file-button.tsx';
import { Portrait } from '../picture.tsx';
import { Doodle } from './doodle.tsx';
import { CastPicker } from './parts.tsx';
import type { ViewProps } from './view.ts';

const BLANK_SIDES: Partial<Record<Role, number>> = { boss: 56, pickup: 16, hazard: 16, crop: 16 };

export function Start({ game, member }: ViewProps): ReactElement {
  const { start: words } = useDrawingWords();
  const touchUp = (picture: OwnPicture): void => {
    review(picture);
    openEditor(picture);
  };
  const fromBlank = (): void => {
    startOver();
    openEditor(BLANK_SIDES[member.role] ?? 28);
  };
  return (
    <div className="drawing-view drawing-start">
      <div className="drawing-main">
        <div className="drawing-drop">
          <Doodle />
          <h3>{words.drop}</h3>
          <p>{words.how}</p>
          <FileButton
            className="button green"
            accept="image/png,image/jpeg,image/webp,image/gif"
            data-autofocus
            onFiles={takeFiles}
          >
            <Icon name="image" />
            {words.choose}
          </FileButton>
          <small>{words.limits}</small>
        </div>
        <div className="drawing-ways">
          <button
            type="button"
            className="button"
            onClick={() => withPresentPicture(game.summary.id, member.id, touchUp)}
          >
            <Portrait art={member.art} />
            {words.touchUp(member.name)}
          </button>
          <button type="button" className="button" onClick={fromBlank}>
            <Icon name="pencil" />
            {words.blank}
          </button>
          <button
            type="button"
            className="button"
            onClick={() => useDrawing.setState({ view: 'service', trouble: undefined })}
          >
            <Icon name="wand" />
            {words.service}
          </button>
          <MyPictures />
        </div>
      </div>
      <div className="drawing-foot">
        <CastPicker game={game} member={member} />
      </div>
    </div>
  );
}

function MyPictures(): ReactElement {
  const { start: words } = useDrawingWords();
  const [pictures, setPictures] = useState<KeptPicture[]>();
  const [removed, setRemoved] = useState<KeptPicture>();
  const section = useRef<HTMLElement>(null);
  const listAfter = useCallback((change?: Promise<unknown>): void => {
    Promise.resolve(change)
      .then(async () => setPictures((await (await api.drawings.$get()).json()).pictures))
      .catch(reportTrouble);
  }, []);
  useEffect(() => listAfter(), [listAfter]);
  const change = (request: Promise<unknown>, gone?: KeptPicture): void => {
    // The button that was pressed is about to go.
    section.current?.focus();
    setRemoved(gone);
    listAfter(request);
  };
  return (
    <section ref={section} className="drawing-mine" aria-label={words.mine} tabIndex={-1}>
      <h3>{words.mine}</h3>
      {removed && (
        <button
          type="button"
          className="button small"
          onClick={() => change(api.drawings.$post({ json: { name: removed.name, picture: removed.art.own } }))}
        >
          <Icon name="undo" />
          {words.putBack}
        </button>
      )}
      {pictures?.length === 0 && <p>{words.noneYet}</p>}
      <ul>
        {pictures?.map((kept) => (
          <li key={kept.hash}>
            <button type="button" onClick={() => review(kept.art.own, kept.name)}>
              <Portrait art={kept.art} />
              <span>{kept.name}</span>
            </button>
            <button
              type="button"
              className="icon-button"
              aria-label={words.remove(kept.name)}
              onClick={() => change(api.drawings[':hash'].$delete({ param: { hash: kept.hash } }), kept)}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
