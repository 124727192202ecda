import { type ReactElement, useEffect } from 'react';
import { Garden } from '../art/garden.tsx';
import { Mark } from '../art/mark.tsx';
import { useGame } from '../state/game.ts';
import { useSession } from '../state/session.ts';
import { CartridgeDrop } from './cartridge-drop.tsx';
import { GameConsole } from './game-console.tsx';
import { LanguageSwitch } from './language-switch.tsx';
import { MemoryButton } from './memory/openers.tsx';
import { ModelButton } from './model/dialog.tsx';
import { Prompt } from './prompt.tsx';
import { ShelfButton } from './shelf.tsx';
import { Toasts } from './toasts.tsx';
import { Understood } from './understood.tsx';

export function App(): ReactElement {
  const language = useSession((session) => session.language);
  const title = useGame(({ game }) => game?.summary.title);
  const making = useGame((state) => state.making);
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = title ? `${title} · Playseed` : 'Playseed';
  }, [language, title]);

  return (
    <div className="app">
      <Garden />
      <header className="top-bar">
        <h1 className="brand" data-growing={making}>
          <Mark />
          <span>
            play<em>seed</em>
          </span>
        </h1>
        <Prompt />
        <div className="top-bar-end">
          <ShelfButton />
          <MemoryButton />
          <ModelButton />
          <LanguageSwitch />
        </div>
      </header>
      <main className="workbench">
        <div className="stage">
          <GameConsole />
        </div>
        <Understood />
      </main>
      <Toasts />
      <CartridgeDrop />
    </div>
  );
}
