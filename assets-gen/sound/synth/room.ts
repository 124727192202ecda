import { smoothing } from './samples.ts';

/** Longer than any tail. Running over the end of the loop first leaves that tail ringing at its start. */
const RUN_UP_SECONDS = 5;
/** Unrelated lengths, so that their repeats do not pile up into a ring. */
const WALL_SECONDS = [0.0437, 0.0593, 0.0719, 0.0887] as const;
const DAMPING_HZ = 2800;

/** Adds an echo that crosses from side to side, and reverberation, of `send` to a loop. */
export function addRoom(
  [left, right]: [Float32Array, Float32Array],
  send: Float32Array,
  room: { space: number; echoSeconds: number },
  sampleRate: number,
): void {
  const frames = send.length;
  const line = (seconds: number): Float32Array => new Float32Array(Math.round(seconds * sampleRate));
  const [echoLeft, echoRight] = [line(room.echoSeconds), line(room.echoSeconds)];
  const [wallA, wallB, wallC, wallD] = [
    line(WALL_SECONDS[0]),
    line(WALL_SECONDS[1]),
    line(WALL_SECONDS[2]),
    line(WALL_SECONDS[3]),
  ];
  const echoLevel = 0.06 + 0.24 * room.space;
  const echoFeedback = 0.25 + 0.2 * room.space;
  const reverbLevel = 0.08 + 0.12 * room.space;
  // Half of the share kept at each bounce, since the mixing of the four walls doubles it.
  const bounce = (0.6 + 0.22 * room.space) / 2;
  const damping = smoothing(DAMPING_HZ, sampleRate);

  let [echoAt, atA, atB, atC, atD] = [0, 0, 0, 0, 0];
  let input = 0;
  let dulled = 0;
  for (let time = -Math.min(frames, Math.round(RUN_UP_SECONDS * sampleRate)); time < frames; time++) {
    input += ((send[time < 0 ? time + frames : time] ?? 0) - input) * damping;
    const first = echoLeft[echoAt] ?? 0;
    const second = echoRight[echoAt] ?? 0;
    echoLeft[echoAt] = input + second * echoFeedback;
    echoRight[echoAt] = first * echoFeedback;

    dulled += ((wallA[atA] ?? 0) - dulled) * damping;
    const b = wallB[atB] ?? 0;
    const c = wallC[atC] ?? 0;
    const d = wallD[atD] ?? 0;
    wallA[atA] = input + (dulled + b + c + d) * bounce;
    wallB[atB] = input + (dulled - b + c - d) * bounce;
    wallC[atC] = input + (dulled + b - c - d) * bounce;
    wallD[atD] = (dulled - b - c + d) * bounce - input;

    if (++echoAt === echoLeft.length) echoAt = 0;
    if (++atA === wallA.length) atA = 0;
    if (++atB === wallB.length) atB = 0;
    if (++atC === wallC.length) atC = 0;
    if (++atD === wallD.length) atD = 0;
    if (time < 0) continue;
    left[time] = (left[time] ?? 0) + first * echoLevel + (dulled + d) * reverbLevel;
    right[time] = (right[time] ?? 0) + second * echoLevel * 1.5 + (b + c) * reverbLevel;
  }
}
