import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { ExportFormat } from '../../../core/schema/export.ts';
import type { Playable } from '../../../core/studio/playable.ts';
import { Icon, type IconName } from '../../art/icon.tsx';
import { exportGame } from '../../state/export.ts';
import { useShareWords, type Way } from '../../text/share-words.ts';
import { useText } from '../../text/use-text.ts';
import { FilmPanel } from './film-panel.tsx';
import { PhonePanel } from './phone-panel.tsx';

const ICONS: Record<Way, IconName> = {
  html: 'file',
  phone: 'phone',
  cartridge: 'cartridge',
  gif: 'film',
  zip: 'globe',
  godot: 'bot',
};

export function ShareDialog({ game, onClosed }: { game: Playable; onClosed(): void }): ReactElement {
  const [text, words] = [useText(), useShareWords()];
  const dialog = useRef<HTMLDialogElement>(null);
  const [panel, setPanel] = useState<'phone' | 'gif'>();
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('.share-way')?.focus();
  }, []);
  const close = (): void => dialog.current?.close();
  const save = (format: ExportFormat): void => {
    close();
    void exportGame(game.summary.id, format);
  };
  const choose = (way: Way): void => (way === 'phone' || way === 'gif' ? setPanel(way) : save(way));

  return (
    <dialog ref={dialog} className="sheet share" aria-labelledby="share-title" closedby="any" onClose={onClosed}>
      <div className="sheet-top">
        {panel && (
          <button type="button" className="button round" aria-label={words.back} onClick={() => setPanel(undefined)}>
            <Icon name="left" />
          </button>
        )}
        <h2 id="share-title">{panel ? words.ways[panel].name : words.title}</h2>
        <button type="button" className="button round" aria-label={text.close} onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      {panel === 'phone' && <PhonePanel id={game.summary.id} onStop={close} />}
      {panel === 'gif' && <FilmPanel game={game} onFilmed={() => save('gif')} />}
      {!panel && (
        <ul className="share-ways">
          {(Object.keys(ICONS) as Way[]).map((way) => (
            <li key={way}>
              <button type="button" className="share-way" data-way={way} onClick={() => choose(way)}>
                <Icon name={ICONS[way]} />
                <strong>{words.ways[way].name}</strong>
                {words.ways[way].hint}
              </button>
            </li>
          ))}
        </ul>
      )}
    </dialog>
  );
}
