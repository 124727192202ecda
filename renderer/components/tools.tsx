import { type ReactElement, useEffect, useRef } from 'react';
import type { Playable } from '../../core/studio/playable.ts';
import { Icon, type IconName } from '../art/icon.tsx';
import { useGame } from '../state/game.ts';
import { closeTool, openTool, type Tool, useTool } from '../state/tool.ts';
import { useToolWords } from '../text/tool-words.ts';
import { useText } from '../text/use-text.ts';
import { BotsTool } from './bots/tool.tsx';
import { DrawingTool } from './drawing/tool.tsx';
import { HistoryTool } from './history/tool.tsx';
import { UndoRedo } from './history/undo-redo.tsx';
import { InspectorTool } from './inspector/tool.tsx';
import { LevelsTool } from './levels/tool.tsx';
import { PainterTool } from './painter/tool.tsx';
import { WordsTool } from './words/tool.tsx';

interface ToolEntry {
  icon: IconName;
  View(props: { game: Playable }): ReactElement;
  /** It renders a `Dialog` of its own. The others go in a drawer beside the game, which plays on. */
  isSheet?: boolean;
}

const TOOLS: Record<Tool, ToolEntry> = {
  levels: { icon: 'layers', View: LevelsTool },
  words: { icon: 'pencil', View: WordsTool },
  drawing: { icon: 'image', View: DrawingTool, isSheet: true },
  inspector: { icon: 'sliders', View: InspectorTool },
  painter: { icon: 'brush', View: PainterTool, isSheet: true },
  bots: { icon: 'bot', View: BotsTool },
  history: { icon: 'history', View: HistoryTool },
};

/** The console's shoulder buttons. */
export function ToolBar(): ReactElement {
  const words = useToolWords();
  const open = useTool(({ tool }) => tool);
  const hasGame = useGame(({ game }) => game !== null);
  return (
    <nav className="tool-bar" aria-label={words.label}>
      <UndoRedo />
      {(Object.keys(TOOLS) as Tool[]).map((tool) => (
        <button
          key={tool}
          type="button"
          className="tool-tab"
          data-tool={tool}
          disabled={!hasGame}
          aria-expanded={open === tool}
          aria-haspopup={TOOLS[tool].isSheet && 'dialog'}
          onClick={() => (open === tool ? closeTool() : openTool(tool))}
        >
          <Icon name={TOOLS[tool].icon} />
          <span>{words[tool]}</span>
        </button>
      ))}
    </nav>
  );
}

export function useHasDrawer(): boolean {
  return useTool(({ tool }) => tool !== null && !TOOLS[tool].isSheet);
}

export function OpenTool(): ReactElement | null {
  const tool = useTool((state) => state.tool);
  const game = useGame((state) => state.game);
  if (!tool || !game) return null;
  const { View, isSheet } = TOOLS[tool];
  const view = <View key={game.summary.id} game={game} />;
  return isSheet ? (
    view
  ) : (
    <Drawer key={tool} tool={tool}>
      {view}
    </Drawer>
  );
}

function Drawer({ tool, children }: { tool: Tool; children: ReactElement }): ReactElement {
  const [text, words] = [useText(), useToolWords()];
  const drawer = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!drawer.current?.contains(document.activeElement)) drawer.current?.focus();
  }, []);
  const close = (): void => {
    closeTool();
    document.querySelector<HTMLElement>(`.tool-tab[data-tool="${tool}"]`)?.focus();
  };
  return (
    <section
      ref={drawer}
      className="drawer"
      aria-label={words[tool]}
      tabIndex={-1}
      onKeyDown={(event) => {
        const isInSheet = (event.target as Element).closest('dialog');
        if (event.key === 'Escape' && !event.defaultPrevented && !isInSheet) close();
      }}
    >
      <div className="drawer-top">
        <Icon name={TOOLS[tool].icon} />
        <h2>{words[tool]}</h2>
        <button type="button" className="icon-button" aria-label={text.close} onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      <div className="drawer-body">{children}</div>
    </section>
  );
}
