const NOTICES = {
  'no-webgl2': {
    en: 'This game needs WebGL 2, which is missing or switched off here. Turn on hardware acceleration, or try another browser.',
    vi: 'Trò chơi cần WebGL 2, nhưng ở đây không có hoặc đã bị tắt. Hãy bật tăng tốc phần cứng, hoặc thử trình duyệt khác.',
  },
  engine: {
    en: 'The game engine stopped. Reload the page to try again.',
    vi: 'Trò chơi đã dừng. Hãy tải lại trang để thử lại.',
  },
  'old-browser': {
    en: 'This browser is too old for the game. Update it, or try another.',
    vi: 'Trình duyệt này quá cũ để chạy trò chơi. Hãy cập nhật, hoặc thử trình duyệt khác.',
  },
  'from-disk': {
    en: 'This copy of the game plays only from a website. Upload the whole zip to itch.io or another host. To play from disk, export the game as one HTML file.',
    vi: 'Bản này chỉ chơi được trên trang web. Hãy tải cả tệp zip lên itch.io hoặc nơi khác. Để chơi ngay trên máy, hãy xuất trò chơi thành một tệp HTML.',
  },
  'missing-file': {
    en: 'A part of the game did not arrive. Check the connection and reload. If this is your game, upload its “data” folder too.',
    vi: 'Một phần của trò chơi không tải được. Hãy kiểm tra kết nối rồi tải lại. Nếu đây là trò chơi của bạn, hãy tải lên cả thư mục “data”.',
  },
  'cut-short': {
    en: 'This file is incomplete or damaged. Download it again, or ask for a new copy.',
    vi: 'Tệp này bị thiếu hoặc bị hỏng. Hãy tải lại, hoặc xin một bản mới.',
  },
};

export type Failure = keyof typeof NOTICES;

/** Says why there is no game. The preview has no game yet to take a language from, so it uses both. */
export function showFailure(failure: Failure): void {
  const { lang } = document.documentElement;
  const lines = Object.entries(NOTICES[failure]).filter(([language]) => !lang || language === lang);
  document.body.dataset.state = 'failed';
  document
    .querySelector('#message')
    ?.replaceChildren(
      ...lines.map(([language, line]) =>
        Object.assign(document.createElement('p'), { lang: language, textContent: line }),
      ),
    );
}
