import { describe, expect, it } from 'vitest';
import { PLACES } from '../../assets-gen/look.ts';
import { composeMusic } from '../../assets-gen/sound/compose.ts';
import { eventsByBar, type Score, type Track } from '../../assets-gen/sound/score.ts';

const SEEDS = Array.from({ length: 12 }, (_, seed) => seed * 7919);

function barsOf(score: Score, part: Track['part']) {
  const tracks = score.tracks.filter((track) => track.part === part).map(eventsByBar);
  return Array.from({ length: score.bars }, (_, bar) => tracks.flatMap((track) => track[bar]));
}

const degreeOf = (score: Score, pitch: number) => score.scale.indexOf((pitch - score.tonic + 120) % 12);
const motifOf = (score: Score) =>
  barsOf(score, 'melody')
    .slice(0, 2)
    .map((bar) => bar.map(([step, length, pitch]) => [step, length, degreeOf(score, pitch)]));

describe.each(PLACES)('music for %s', (place) => {
  const mains = SEEDS.map((seed) => composeMusic({ place, seed, mood: 'main' }));
  const bosses = SEEDS.map((seed) => composeMusic({ place, seed, mood: 'boss' }));
  const drives = SEEDS.map((seed) => composeMusic({ place, seed, mood: 'main', driving: true }));
  const scores = [...mains, ...bosses, ...drives];

  it('drives with the same motif, faster than usual and slower than a boss', () => {
    for (const [index, score] of drives.entries()) {
      expect(motifOf(score)).toEqual(motifOf(mains[index]));
      expect(score.beatsPerMinute).toBeGreaterThan(mains[index].beatsPerMinute);
      expect(score.beatsPerMinute).toBeLessThan(bosses[index].beatsPerMinute);
    }
  });

  it('is the same for the same seed, and has another motif for others', () => {
    expect(composeMusic({ place, seed: SEEDS[1], mood: 'main' })).toEqual(mains[1]);
    expect(new Set(mains.map((score) => JSON.stringify(motifOf(score)))).size).toBeGreaterThanOrEqual(10);
  });

  it('is a few kilobytes of plain JSON, lasting 30 to 60 seconds', () => {
    for (const score of scores) {
      expect(JSON.parse(JSON.stringify(score))).toEqual(score);
      expect(JSON.stringify(score).length).toBeLessThan(9000);
      const seconds = (score.bars * score.stepsPerBar * 15) / score.beatsPerMinute;
      expect(seconds).toBeGreaterThanOrEqual(30);
      expect(seconds).toBeLessThanOrEqual(60);
    }
  });

  it('keeps every note in key and inside its bar', () => {
    for (const score of scores) {
      const notes = score.tracks.flatMap((track) => track.patterns.flat());
      expect(notes.filter(([, , pitch]) => degreeOf(score, pitch) < 0)).toEqual([]);
      expect(notes.filter(([step, length]) => step + length > score.stepsPerBar)).toEqual([]);
      expect(score.drums.patterns.flat().filter(([step]) => step >= score.stepsPerBar)).toEqual([]);
    }
  });

  it('puts chord notes on the strong beats, over a bass that starts each bar', () => {
    for (const score of scores) {
      const bass = barsOf(score, 'bass');
      const clashes = barsOf(score, 'melody').flatMap((bar, index) => {
        const root = degreeOf(score, bass[index][0][2]);
        return bar.filter(
          ([step, , pitch]) => step % 8 === 0 && ![0, 2, 4].includes((degreeOf(score, pitch) - root + 7) % 7),
        );
      });
      expect(clashes).toEqual([]);
    }
  });

  it('repeats its motif, closes the verse on the key note, and has a different bridge', () => {
    for (const score of scores) {
      const bars = barsOf(score, 'melody');
      expect(bars.slice(4, 6)).toEqual(bars.slice(0, 2));
      expect(degreeOf(score, bars[7].at(-1)[2])).toBe(0);
      expect(bars[16].map(([step]) => step)).not.toEqual(bars[0].map(([step]) => step));
    }
  });

  it('has a tune that moves mostly by small intervals', () => {
    for (const score of scores) {
      const line = barsOf(score, 'melody').flatMap((bar) => bar.map(([, , pitch]) => pitch));
      const moves = line.slice(1).map((pitch, index) => Math.abs(pitch - line[index]));
      expect(moves.filter((move) => move >= 1 && move <= 5).length / moves.length).toBeGreaterThan(0.6);
    }
  });

  it('ends each section with a drum fill', () => {
    for (const score of scores) {
      for (let bar = 7; bar < score.bars; bar += 8) expect(score.drums.order[bar]).not.toBe(score.drums.order[bar - 1]);
    }
  });

  it('gives the boss the same opening, faster and without a major sixth', () => {
    for (const [index, boss] of bosses.entries()) {
      const rhythm = (score: Score) => motifOf(score).map((bar) => bar.map(([step, length]) => [step, length]));
      expect(rhythm(boss)).toEqual(rhythm(mains[index]));
      expect(motifOf(boss)[0]).toEqual(motifOf(mains[index])[0]);
      expect(boss.beatsPerMinute).toBeGreaterThan(mains[index].beatsPerMinute + 15);
      expect(boss.scale).not.toContain(9);
    }
  });
});

it('gives every place its own groove and band', () => {
  const sounds = PLACES.map((place) => {
    const { drums, tracks } = composeMusic({ place, seed: 1, mood: 'main' });
    return JSON.stringify([drums.patterns[0], tracks.slice(3).map(({ instrument }) => instrument)]);
  });
  expect(new Set(sounds).size).toBe(PLACES.length);
});
