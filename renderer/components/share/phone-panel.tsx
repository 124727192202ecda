import { type ReactElement, useEffect, useState } from 'react';
import { encode } from 'uqr';
import { api, gameApi, type Problem, toProblem } from '../../api/client.ts';
import { Mark } from '../../art/mark.tsx';
import { reportProblem } from '../../state/toast.ts';
import { useShareWords } from '../../text/share-words.ts';
import { explain, useText } from '../../text/use-text.ts';

/** The clear margin that a QR code must have, in its own squares. */
const QUIET_ZONE = 4;

/** The game is shared for as long as this is on screen. */
export function PhonePanel({ id, onStop }: { id: string; onStop(): void }): ReactElement {
  const [text, { phone }] = [useText(), useShareWords()];
  const [addresses, setAddresses] = useState<string[]>([]);
  const [problem, setProblem] = useState<Problem>();
  useEffect(() => {
    gameApi.phone
      .$post({ param: { id } })
      .then((response) => response.json())
      .then(
        (shared) => setAddresses(shared.addresses),
        (error) => setProblem(toProblem(error)),
      );
    return () => void api.phone.$delete().catch(reportProblem);
  }, [id]);
  const [address, ...others] = addresses;

  if (!address) {
    return (
      <p className="shelf-nothing" role="status">
        <Mark asleep={problem !== undefined} />
        {!problem ? phone.starting : problem.code === 'unsupported' ? phone.noNetwork : explain(problem, text)}
      </p>
    );
  }
  return (
    <div className="share-phone">
      <QrCode text={address} label={phone.code} />
      <div>
        <ol>
          {phone.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <output>{address}</output>
        <p>
          {phone.note} {phone.silent}
        </p>
        <button type="button" className="button yellow" onClick={onStop}>
          {phone.stop}
        </button>
        {others.length > 0 && (
          <button type="button" className="button" onClick={() => setAddresses([...others, address])}>
            {phone.other}
          </button>
        )}
      </div>
    </div>
  );
}

function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { data, size } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shapeRendering="crispEdges">
      <path d={squares.join('')} />
    </svg>
  );
}
