import { type MouseEvent, type ReactElement, useState } from 'react';
import { Icon } from '../art/icon.tsx';
import { cancelExport, useExport } from '../state/export.ts';
import { useGame } from '../state/game.ts';
import { useText } from '../text/use-text.ts';
import { ShareDialog } from './share/dialog.tsx';

export function ExportButton(): ReactElement {
  const text = useText();
  const game = useGame((state) => state.game);
  const [open, setOpen] = useState(false);
  const exporting = useExport((state) => state.exporting);
  const press = (event: MouseEvent): void => {
    // The second half of a double click must not cancel what the first began.
    if (event.detail > 1) return;
    if (exporting) cancelExport(exporting.id);
    else setOpen(true);
  };
  return (
    <>
      <button
        type="button"
        className="button yellow export-button"
        disabled={!game}
        aria-haspopup="dialog"
        title={exporting ? text.export.cancel : text.export.hint}
        onClick={press}
      >
        <Icon name={exporting ? 'close' : 'share'} />
        {text.export[exporting?.stage ?? 'button']}
      </button>
      {open && game && <ShareDialog game={game} onClosed={() => setOpen(false)} />}
    </>
  );
}
