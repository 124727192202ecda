import { expect, test } from 'vitest';
import { testModelPath } from '../../build/test-model.ts';
import { goTemplateFrom, templateOfFile } from '../../core/model/ollama/template.ts';
import { noRealModel } from './real-model.ts';

const TOKENS = { bos_token: '', eos_token: '</s>' };
const TURNS = '{% for m in messages %}<{{ m.role }}>{{ m.content }}{{ eos_token }}{% endfor %}';

test("a real file's own chat template is used", async ({ skip }) => {
  skip(Boolean(noRealModel), noRealModel);
  expect(await templateOfFile(testModelPath())).toBe(
    '{{ "<|im_start|>system\\n" }}{{ .System }}{{ "<|im_end|>\\n<|im_start|>user\\n" }}{{ .Prompt }}' +
      '{{ "<|im_end|>\\n<|im_start|>assistant\\n" }}',
  );
});

test('a model that can think is started past its thinking', () => {
  const jinja = `${TURNS}{% if add_generation_prompt %}<bot>{% endif %}{% if enable_thinking is false %}<think></think>{% endif %}`;
  expect(goTemplateFrom(jinja, TOKENS)).toMatch(/\.Prompt }}{{ "<\/s><bot><think><\/think>" }}$/);
});

test.each([
  `{% if messages[0].role == 'system' %}{{ raise_exception('No system role') }}{% endif %}${TURNS}`,
  '<user>{{ messages[-1].content }}{{ eos_token }}',
])('where a template has no system turn, the system text opens the first turn', (jinja) => {
  expect(goTemplateFrom(jinja, TOKENS)).toBe('{{ "<user>" }}{{ .System }}{{ "\\n\\n" }}{{ .Prompt }}{{ "</s>" }}');
});

test('a template that leaves the question out is refused', () => {
  expect(() => goTemplateFrom('hello', TOKENS)).toThrow('leaves out the question');
});
