import type { MouseEvent, ReactElement } from 'react';
import { Icon } from '../art/icon.tsx';
import { cancelExport, exportGame, useExport } from '../state/export.ts';
import { useGame } from '../state/game.ts';
import { useText } from '../text/use-text.ts';

export function ExportButton(): ReactElement {
  const text = useText();
  const id = useGame(({ game }) => game?.summary.id);
  const exporting = useExport((state) => state.exporting);
  const press = (event: MouseEvent): void => {
    // The second half of a double click must not cancel what the first began.
    if (event.detail > 1) return;
    if (exporting) cancelExport(exporting.id);
    else if (id) void exportGame(id);
  };
  return (
    <button
      type="button"
      className="button yellow export-button"
      disabled={!id}
      title={exporting ? text.export.cancel : text.export.hint}
      onClick={press}
    >
      <Icon name={exporting ? 'close' : 'share'} />
      {text.export[exporting?.stage ?? 'button']}
    </button>
  );
}
