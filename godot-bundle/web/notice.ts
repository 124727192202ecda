const NOTICES = {
  'no-webgl2': {
    en: 'This game needs WebGL 2, which is missing or switched off here. Turn on hardware acceleration, or try another browser.',
    vi: 'Trò chơi cần WebGL 2, nhưng ở đây không có hoặc đã bị tắt. Hãy bật tăng tốc phần cứng, hoặc thử trình duyệt khác.',
  },
  engine: {
    en: 'The game engine stopped. Reload the page to try again.',
    vi: 'Trò chơi đã dừng. Hãy tải lại trang để thử lại.',
  },
};

export type Failure = keyof typeof NOTICES;

/** Says why there is no game. The preview has no game yet to take a language from, so it uses both. */
export function showFailure(failure: Failure): void {
  const { lang } = document.documentElement;
  const lines = Object.entries(NOTICES[failure]).filter(([language]) => !lang || language === lang);
  document.body.dataset.state = 'failed';
  document
    .querySelector('#notice')
    ?.replaceChildren(
      ...lines.map(([language, line]) =>
        Object.assign(document.createElement('p'), { lang: language, textContent: line }),
      ),
    );
}
