/** A teal block with one red corner. By default it fills an actor's whole room. */
export function blob(width = 36, height = 30) {
  const rows = Array.from({ length: height }, (_, row) => (row === 0 ? '1' : '0').padEnd(width, '0'));
  return { motion: 'walk', colours: ['#10d0b0', '#e02020'], frames: [{ action: 'idle', rows }] };
}

export const SENTENCES = {
  platformer: 'a cat platformer with slimes and a boss, rescue the princess, 1 level',
  farm: 'a farm with carrots, cows and crows',
  shooter: 'a space shooter with aliens and a boss, 1 level',
  topdown: 'a top-down dungeon with slimes and a boss, rescue the princess, 1 level',
  survivor: 'a vampire survivors game with bats and a boss, 1 level',
};
