import type { View } from '../../core/schema/shelf.ts';
import { worded } from './worded.ts';

type Nothing = Record<View, [heading: string, hint: string]>;

const inEnglish = (count: number): string => count.toLocaleString('en');
const inVietnamese = (count: number): string => count.toLocaleString('vi');

export const gamesIn = {
  en: (count: number): string => (count === 1 ? '1 game' : `${inEnglish(count)} games`),
  vi: (count: number): string => `${inVietnamese(count)} trò chơi`,
};

export const useShelfWords = worded(
  {
    number: inEnglish,
    show: 'Which games to show',
    views: { all: 'All', playing: 'Continue playing', favourites: 'Favourites', bin: 'Bin' },
    nothing: {
      all: ['Nothing planted yet', 'Every game you make is kept here by itself.'],
      playing: ['Nothing half played', 'Stop any game part of the way, and it waits for you here.'],
      favourites: ['No favourites yet', 'Press the star on a game to keep it here.'],
      bin: ['The bin is empty', 'A game that you throw away waits here until you empty the bin.'],
    } as Nothing,
    found: (count: number): string => `${gamesIn.en(count)} found`,
    searchAll: 'Search all my games',
    growingExamples: 'Growing a few games for you to try…',
    example: 'Example',
    onScreen: 'Open now',
    playAgain: 'Play again',
    favourite: 'Favourite',
    rename: 'Rename',
    duplicate: 'Make a copy',
    bin: 'Put in the bin',
    restore: 'Put back',
    delete: 'Delete for good',
    emptyBin: 'Empty the bin',
    cancel: 'Cancel',
    undo: 'Undo',
    dismiss: 'Hide this message',
    progress: {
      level: (level: number, levels: number): string => (levels > 1 ? `Level ${level} of ${levels}` : 'Under way'),
      day: (day: number): string => `Day ${day}`,
      won: 'Finished!',
      stars: (earned: number, most: number): string => `${earned} of ${most} stars`,
      best: (score: number): string => `Best ${inEnglish(score)}`,
      coins: (count: number): string => (count === 1 ? '1 coin' : `${inEnglish(count)} coins`),
    },
    notices: {
      binned: (title: string): string => `“${title}” is in the bin.`,
      closed: (title: string): string => `“${title}” was open. It is closed now, and in the bin.`,
      restored: (title: string): string => `“${title}” is back, with its history and progress.`,
      renamed: (title: string): string => `It is now called “${title}”.`,
      copied: (title: string): string => `“${title}” is your copy. It has the history, and starts from the beginning.`,
      deleted: (title: string): string => `“${title}” was deleted.`,
      emptied: (): string => 'The bin was emptied.',
    },
    renaming: {
      heading: 'Rename this game',
      label: 'Its new name',
      hint: 'The old name stays in the game’s history.',
      empty: 'Type a name first.',
      tooLong: (excess: number): string =>
        `That is ${excess === 1 ? '1 letter' : `${excess} letters`} too long for the title screen.`,
    },
    deleting: {
      one: (title: string): string => `“${title}” will be gone for good, with every version and all its progress.`,
      all: (count: number): string =>
        `${gamesIn.en(count)} will be gone for good, with every version and all progress.`,
      final: 'This cannot be undone.',
      keep: 'Keep',
      busy: 'Deleting…',
    },
  },
  {
    number: inVietnamese,
    show: 'Chọn trò chơi muốn xem',
    views: { all: 'Tất cả', playing: 'Đang chơi dở', favourites: 'Yêu thích', bin: 'Thùng rác' },
    nothing: {
      all: ['Chưa có trò chơi nào', 'Mọi trò chơi bạn tạo đều tự lưu ở đây.'],
      playing: ['Không có trò nào chơi dở', 'Cứ dừng giữa chừng, trò chơi sẽ chờ bạn ở đây.'],
      favourites: ['Chưa có trò yêu thích', 'Bấm ngôi sao trên một trò chơi để giữ nó ở đây.'],
      bin: ['Thùng rác đang trống', 'Trò chơi bị bỏ đi sẽ nằm đây cho tới khi bạn dọn thùng rác.'],
    },
    found: (count) => `Tìm thấy ${gamesIn.vi(count)}`,
    searchAll: 'Tìm trong tất cả trò chơi',
    growingExamples: 'Đang ươm vài trò chơi mẫu cho bạn…',
    example: 'Trò mẫu',
    onScreen: 'Đang mở',
    playAgain: 'Chơi lại',
    favourite: 'Yêu thích',
    rename: 'Đổi tên',
    duplicate: 'Tạo bản sao',
    bin: 'Bỏ vào thùng rác',
    restore: 'Khôi phục',
    delete: 'Xoá hẳn',
    emptyBin: 'Dọn thùng rác',
    cancel: 'Huỷ',
    undo: 'Hoàn tác',
    dismiss: 'Ẩn thông báo này',
    progress: {
      level: (level, levels) => (levels > 1 ? `Màn ${level} trên ${levels}` : 'Đang chơi dở'),
      day: (day) => `Ngày ${day}`,
      won: 'Đã phá đảo!',
      stars: (earned, most) => `${earned} trên ${most} sao`,
      best: (score) => `Kỷ lục ${inVietnamese(score)}`,
      coins: (count) => `${inVietnamese(count)} xu`,
    },
    notices: {
      binned: (title) => `Đã bỏ “${title}” vào thùng rác.`,
      closed: (title) => `“${title}” đang mở nên đã được đóng lại và bỏ vào thùng rác.`,
      restored: (title) => `“${title}” đã trở lại, còn nguyên lịch sử và tiến độ chơi.`,
      renamed: (title) => `Đã đổi tên thành “${title}”.`,
      copied: (title) => `“${title}” là bản sao của bạn: giữ nguyên lịch sử, chơi lại từ đầu.`,
      deleted: (title) => `Đã xoá hẳn “${title}”.`,
      emptied: () => 'Đã dọn sạch thùng rác.',
    },
    renaming: {
      heading: 'Đổi tên trò chơi',
      label: 'Tên mới',
      hint: 'Tên cũ vẫn còn trong lịch sử của trò chơi.',
      empty: 'Hãy gõ một cái tên.',
      tooLong: (excess) => `Tên dài quá, hãy bớt đi ${excess} ký tự.`,
    },
    deleting: {
      one: (title) => `“${title}” sẽ mất hẳn, cùng mọi phiên bản và tiến độ chơi.`,
      all: (count) => `${gamesIn.vi(count)} sẽ mất hẳn, cùng mọi phiên bản và tiến độ chơi.`,
      final: 'Việc này không hoàn tác được.',
      keep: 'Giữ lại',
      busy: 'Đang xoá…',
    },
  },
);
