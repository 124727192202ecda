import { type ReactElement, useState } from 'react';
import type { ExportFormat } from '../../../core/schema/export.ts';
import type { Playable } from '../../../core/studio/playable.ts';
import { Icon, type IconName } from '../../art/icon.tsx';
import { exportGame } from '../../state/export.ts';
import { useShareWords, type Way } from '../../text/share-words.ts';
import { Dialog } from '../dialog.tsx';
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
  const words = useShareWords();
  const [panel, setPanel] = useState<'phone' | 'gif'>();
  const save = (format: ExportFormat): void => {
    onClosed();
    void exportGame(game.summary.id, format);
  };
  const choose = (way: Way): void => (way === 'phone' || way === 'gif' ? setPanel(way) : save(way));
  const back = panel && (
    <button
      type="button"
      className="button round"
      aria-label={words.back}
      data-autofocus
      onClick={() => setPanel(undefined)}
    >
      <Icon name="left" />
    </button>
  );

  return (
    <Dialog
      className="share"
      title={panel ? words.ways[panel].name : words.title}
      before={back}
      view={panel}
      onClose={onClosed}
    >
      <div className="share-body">
        {panel === 'phone' && <PhonePanel id={game.summary.id} onStop={onClosed} />}
        {panel === 'gif' && <FilmPanel game={game} onFilmed={() => save('gif')} />}
        {!panel && (
          <ul className="share-ways">
            {(Object.keys(ICONS) as Way[]).map((way) => (
              <li key={way}>
                <button type="button" className="way" data-way={way} data-autofocus onClick={() => choose(way)}>
                  <Icon name={ICONS[way]} />
                  <strong>{words.ways[way].name}</strong>
                  {words.ways[way].hint}
                </button>
              </li>
            ))}
          </ul>
        )}
      </div>
    </Dialog>
  );
}
