import { Fragment, type ReactElement, type ReactNode } from 'react';
import { Icon } from '../art/icon.tsx';
import { connectScreen, playFullScreen, useScreen } from '../preview/screen.ts';
import { useGame } from '../state/game.ts';
import { useSession } from '../state/session.ts';
import { KIND_GUIDES } from '../text/kinds.ts';
import { abilityLabels } from '../text/role-words.ts';
import { useText } from '../text/use-text.ts';
import { CheckBadge } from './check-badge.tsx';
import { ExportButton } from './export-button.tsx';
import { PaletteToggles, SeasonToggles } from './toggles.tsx';
import { OpenTool, ToolBar, useHasDrawer } from './tools.tsx';
import { Welcome } from './welcome.tsx';

export function GameConsole(): ReactElement {
  // A drawer takes the place of the grips, so Share moves under the screen.
  const hasDrawer = useHasDrawer();
  return (
    <div className="handheld">
      <ToolBar />
      <div className="console">
        <div className="grip">
          <SeasonToggles />
          <KeyHints />
        </div>
        <div className="bezel">
          <Screen />
          <Chin>{hasDrawer && <ExportButton />}</Chin>
        </div>
        <div className="grip">
          <PaletteToggles />
          {!hasDrawer && <ExportButton />}
        </div>
        <OpenTool />
      </div>
    </div>
  );
}

/** The engine starts behind the welcome, so that it is warm by the time a sentence is typed. */
function Screen(): ReactElement {
  const text = useText();
  const origin = useSession((session) => session.previewOrigin);
  const welcoming = useScreen(({ engine, drawn }) => !drawn && engine !== 'failed');
  return (
    <div className="screen">
      {origin && (
        <iframe
          ref={(frame) => {
            if (frame) connectScreen(frame, origin);
          }}
          title={text.console.game}
          sandbox="allow-scripts allow-same-origin"
          allow="fullscreen *; gamepad *; autoplay *"
          tabIndex={welcoming ? -1 : 0}
          aria-hidden={welcoming}
        />
      )}
      {welcoming && <Welcome />}
    </div>
  );
}

function Chin({ children }: { children: ReactNode }): ReactElement {
  const text = useText();
  const summary = useGame(({ game }) => game?.summary);
  const { engine, drawn } = useScreen();
  const status = { starting: text.welcome.warming, ready: text.welcome.ready, failed: '' }[engine];
  return (
    <div className="chin">
      <span className="power-light" data-engine={engine} />
      {summary ? (
        <h2 className="game-title" lang={summary.language} title={summary.title}>
          {summary.title}
        </h2>
      ) : (
        <p className="engine-status">{status}</p>
      )}
      <CheckBadge />
      {children}
      {drawn && (
        <button
          type="button"
          className="icon-button"
          aria-label={text.console.fullScreen}
          title={text.console.fullScreen}
          onClick={playFullScreen}
        >
          <Icon name="expand" />
        </button>
      )}
    </div>
  );
}

function KeyHints(): ReactElement {
  const text = useText();
  const { keys } = text;
  const abilities = useGame(({ game }) => game?.summary.abilities);
  const kind = useGame(({ game }) => game?.summary.kind ?? 'platformer');
  const form = useGame(({ game }) => game?.form);
  const names = abilityLabels(kind, text);
  const hints = KIND_GUIDES[kind].keys.flatMap(([key, use, only]) => {
    const uses =
      typeof use === 'string' ? [keys[use]] : use.flatMap((one) => (abilities?.includes(one) ? names[one] : []));
    return uses.length > 0 && (only === undefined || only === form) ? [{ key, name: uses.join(', ') }] : [];
  });
  return (
    <dl className="key-hints">
      {hints.map(({ key, name }) => (
        <Fragment key={key}>
          <dt>
            {key === 'arrows'
              ? (['left', 'right'] as const).map((way) => (
                  <kbd key={way}>
                    <Icon name={way} />
                  </kbd>
                ))
              : key.split(' ').map((one) => <kbd key={one}>{one === 'space' ? keys.space : one}</kbd>)}
          </dt>
          <dd>{name}</dd>
        </Fragment>
      ))}
      <dt>
        <kbd>Tab</kbd>
      </dt>
      <dd>{keys.leave}</dd>
    </dl>
  );
}
