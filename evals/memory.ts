import { parseArgs } from 'node:util';
import { mockRemoteModel } from './memory-leaks.ts';
import { type Conditions, type Outcome, readScenarios, runScenario, type Scenario } from './memory-run.ts';

const SETS = ['memory', 'memory-later'];
const FLOOR = 0.9;

// A Godot project takes seconds to write, so that form is looked into only with `--godot`.
const { values } = parseArgs({
  options: {
    set: { type: 'string' },
    only: { type: 'string' },
    quick: { type: 'boolean' },
    godot: { type: 'boolean' },
  },
});
const model = await mockRemoteModel();

async function runAll(scenarios: Scenario[], conditions: Conditions): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const scenario of scenarios) {
    const outcome = await runScenario(scenario, model, conditions);
    process.stderr.write(outcome.leaks.length > 0 ? '!' : outcome.misses.length > 0 ? 'x' : '.');
    outcomes.push(outcome);
  }
  return outcomes;
}

const passed = (outcomes: Outcome[]): number => outcomes.filter(({ misses }) => misses.length === 0).length;
const leaked = (outcomes: Outcome[]): number => outcomes.filter(({ leaks }) => leaks.length > 0).length;

for (const set of values.set ? [values.set] : SETS) {
  const scenarios = readScenarios(set).filter(({ name }) => new RegExp(values.only ?? '').test(name));
  const outcomes = await runAll(scenarios, {
    memory: true,
    forms: values.quick ? [] : values.godot ? ['web', 'godot'] : ['web'],
  });
  console.log(`\n${set}, ${scenarios.length} scenarios`);
  console.log(`  pass with memory       ${passed(outcomes)}`);
  if (!values.quick) console.log(`  pass without memory    ${passed(await runAll(scenarios, { memory: false }))}`);
  console.log(`  leak a private fact    ${leaked(outcomes)}`);
  for (const { name, misses, leaks } of outcomes) {
    for (const miss of misses) console.log(`  MISS ${name}, ${miss}`);
    for (const leak of leaks) console.log(`  LEAK ${name}, ${leak}`);
  }
  if (passed(outcomes) < FLOOR * scenarios.length || leaked(outcomes) > 0) process.exitCode = 1;
}

if (!values.quick) {
  const controls = readScenarios('memory').filter(({ name }) => name.startsWith('privacy'));
  const caught = leaked(await runAll(controls, { memory: true, isCareless: true }));
  console.log(
    `\nWith every fact shared behind its back, the check finds a leak in ${caught} of ${controls.length} privacy scenarios.`,
  );
  if (caught < controls.length) process.exitCode = 1;
}
model.close();
