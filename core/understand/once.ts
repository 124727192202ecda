/** Remembers the answer for each word, since a long text repeats them. */
export function once<Answer>(work: (word: string) => Answer): (word: string) => Answer {
  const seen = new Map<string, Answer>();
  return (word) => {
    const answer = seen.get(word) ?? work(word);
    seen.set(word, answer);
    return answer;
  };
}
