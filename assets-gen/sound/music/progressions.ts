import type { ScaleName } from './theory.ts';

/** Eight bars, a digit a bar, where 1 is the tonic chord. */
interface Progressions {
  /** Two phrases that open alike. The first pauses away from home, and the second comes back. */
  verses: string[];
  /** These start away from home and end on a chord that leads back to it. */
  bridges: string[];
}

export const PROGRESSIONS: Record<ScaleName, Progressions> = {
  major: {
    verses: ['1645 1651', '1425 1451', '1345 1351', '1465 1451', '1625 1651', '1364 1351'],
    bridges: ['4536 2345', '6415 6425', '4136 4125', '2516 4425'],
  },
  lydian: { verses: ['1262 1251', '1232 1221', '1265 1251'], bridges: ['6352 6325', '3625 3622', '5263 5622'] },
  mixolydian: { verses: ['1745 1741', '1447 1471', '1547 1571'], bridges: ['4172 4177', '6741 6747', '2514 2477'] },
  dorian: { verses: ['1437 1471', '1734 1741', '1354 1371'], bridges: ['3745 3747', '4537 4355', '7341 7345'] },
  minor: {
    verses: ['1637 1671', '1367 1371', '1467 1451', '1645 1671'],
    bridges: ['6731 6745', '4736 4677', '6371 6455'],
  },
  harmonicMinor: { verses: ['1465 1451', '1645 1651', '1165 1151'], bridges: ['4161 4655', '6541 6455', '4151 4645'] },
  phrygian: { verses: ['1232 1221', '1672 1621', '1217 1271'], bridges: ['4321 4322', '6741 6722', '6342 6372'] },
  hijaz: { verses: ['1217 1271', '1142 1121', '1772 1721'], bridges: ['4721 4722', '4421 7422', '7412 7472'] },
};
