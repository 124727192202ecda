import { declared, limit, type Parameter } from '../edit/numbers.ts';
import { unitOf } from '../schema/catalogue/units.ts';

/** Round figures in the maker's units, further apart as they grow, so that one slider serves 1 heart and 600. */
const ROUND = [
  ...[0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 8, 9],
  ...[1, 10, 100, 1000].flatMap((scale) =>
    [10, 12, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90].map((each) => each * scale),
  ),
];
/** A slider reaches this many times the usual, or 20. Words can ask for more. */
const REACH = 10;
const LEAST_REACH = 20;

/** The values at which a parameter's slider stops, within the catalogue's limits. They include `value` and `usual`. */
export function stopsOf(number: Parameter, value: number, usual: number): number[] {
  const { minimum = 0, maximum = value, type } = declared(number);
  const { per, unit } = unitOf(number.parameter);
  const top = Math.min(maximum, unit === 'percent' ? maximum : Math.max(usual * REACH, LEAST_REACH * per, value));
  const held = ROUND.map((figure) => (type === 'integer' ? Math.round(figure * per) : figure * per));
  const isApart = (stop: number): boolean => [value, usual].every((kept) => Math.abs(stop - kept) > kept * 0.04);
  const round = held
    .filter((stop) => stop > minimum && stop < top && isApart(stop))
    .map((stop) => Number(stop.toFixed(2)));
  return [...new Set([minimum, ...round, limit(number, top).allowed, value, usual])].sort((a, b) => a - b);
}
