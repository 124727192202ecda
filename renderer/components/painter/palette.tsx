import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../art/icon.tsx';
import { usePainterWords } from '../../text/painter-words.ts';
import { pngAddress, useNames } from './names.ts';
import { type InHand, type Shape, takeInHand, usePainter } from './store.ts';

/** On the icons' 24-unit grid. */
const SHAPES: Record<Shape, string> = {
  free: 'M3 16c3-9 6-11 7-7s1 9 4 9 4-7 7-11',
  thick: 'M4 13c2-8 8-9 9-4 1 2 2-4 6-3 4 2 0 13-6 13-4 0-3-5-4-4s-6 3-5-2z',
  line: 'M4 19 20 5',
  box: 'M4 6h16v12H4z',
};

/** All that can be in hand is one group of radio buttons, so that the arrow keys go through it. */
export function Palette(): ReactElement {
  const [words, nameOf] = [usePainterWords(), useNames()];
  const art = usePainter((state) => state.art);
  const stock = usePainter(({ scene }) => scene?.stock);
  const [eraser, ...brushes] = art?.brushes ?? [];
  return (
    <div className="paintbox">
      <div className="paintbox-pots" role="radiogroup" aria-label={words.inHand}>
        <div className="paintbox-row wide">
          <Pot name={words.move} holds={{ sort: 'hand' }}>
            <Icon name="move" />
          </Pot>
          {eraser && (
            <Pot name={words.brushes.eraser} holds={{ sort: 'brush', brush: eraser }}>
              <Icon name="eraser" />
            </Pot>
          )}
        </div>
        {art && <h3>{words.terrain}</h3>}
        <div className="paintbox-row">
          {brushes.map((brush) => (
            <Pot key={brush.name} name={words.brushes[brush.name]} holds={{ sort: 'brush', brush }}>
              <img className="swatch-of-ground" src={pngAddress(brush.swatch)} alt="" />
              {brush.name === 'beltLeft' && <Icon name="left" />}
              {brush.name === 'beltRight' && <Icon name="right" />}
            </Pot>
          ))}
        </div>
        {art && Boolean(stock?.length) && <h3>{words.add}</h3>}
        <div className="paintbox-row">
          {stock?.map((thing) => {
            const figure = art?.figures[thing.cast];
            return (
              figure && (
                <Pot key={thing.cast} name={nameOf(thing)} holds={{ sort: 'cast', cast: thing.cast }}>
                  <img src={pngAddress(figure.png)} alt="" />
                </Pot>
              )
            );
          })}
        </div>
      </div>
    </div>
  );
}

function keyOf(inHand: InHand): string {
  if (inHand.sort === 'brush') return `brush ${inHand.brush.name}`;
  return inHand.sort === 'cast' ? `cast ${inHand.cast}` : inHand.sort;
}

function Pot({ name, holds, children }: { name: string; holds: InHand; children: ReactNode }): ReactElement {
  const isChosen = usePainter(({ inHand }) => keyOf(inHand) === keyOf(holds));
  return (
    <label className="choice pot" title={name}>
      <input type="radio" name="in-hand" checked={isChosen} onChange={() => takeInHand(holds)} />
      <span className="pot-face">{children}</span>
      <span className="pot-name">{name}</span>
    </label>
  );
}

/** Shown only while a brush is in hand. */
export function Shapes(): ReactElement | null {
  const words = usePainterWords();
  const chosen = usePainter(({ inHand, shape }) => inHand.sort === 'brush' && shape);
  if (!chosen) return null;
  return (
    <div className="painter-shapes" role="radiogroup" aria-label={words.shape}>
      {(Object.keys(SHAPES) as Shape[]).map((shape) => (
        <label key={shape} className="choice">
          <input
            type="radio"
            name="shape"
            checked={shape === chosen}
            onChange={() => usePainter.setState({ shape, gesture: null })}
          />
          <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={SHAPES[shape]} />
          </svg>
          {words.shapes[shape]}
        </label>
      ))}
    </div>
  );
}
