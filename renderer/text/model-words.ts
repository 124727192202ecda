import type { Choice } from '../../core/model/choice.ts';
import type { Stage } from '../../core/model/progress.ts';
import { sizeOf } from '../../core/schema/size.ts';
import type { Problem } from '../api/client.ts';
import { worded } from './worded.ts';

type BySource<Value> = Record<Choice['source'], Value>;
/** A headline for each code. The studio's own message, in English, goes under it. */
type Headlines = Partial<Record<Problem['code'], string>> & { other: string };

const enSize = (bytes: number): string => sizeOf(bytes, 'en');
const viSize = (bytes: number): string => sizeOf(bytes, 'vi');

const en = {
  title: 'Playseed’s brain',
  lead: 'Playseed understands most sentences by itself. An AI model helps it catch what you only hint at.',
  sources: {
    none: 'No model',
    bundled: 'Included',
    download: 'Get a model',
    file: 'My own file',
    ollama: 'My Ollama',
    remote: 'A service',
  } satisfies BySource<string>,
  inUse: 'In use',
  using: (model: string): string => `Reading with ${model}`,
  size: enSize,
  andOllama: (bytes: number): string => `This also downloads Ollama (${enSize(bytes)}), the free program that runs it.`,
  stop: 'Stop',
  stages: {
    program: 'Getting Ollama',
    model: 'Getting the model',
    checking: 'Checking…',
    trying: 'Waking it up…',
  } satisfies Record<Stage, string>,
  counted: (done: number, total: number): string => `${enSize(done)} of ${enSize(total)}`,
  none: {
    heading: 'Quick, light and all built in',
    about: 'Nothing to download, and nothing leaves this computer.',
    use: 'Use no model',
    remove: (bytes: number): string => `Delete stored models (${enSize(bytes)})`,
    confirm: 'Yes, delete them',
    keep: 'Keep them',
  },
  bundled: {
    heading: 'The brain that came in the box',
    about: 'It is already here. It works offline, and your words stay on this computer.',
    use: 'Use it',
  },
  download: {
    heading: 'Grow a bigger brain',
    about: 'Download it once, free. It then works offline, and your words stay on this computer.',
    start: (bytes: number): string => `Download · ${enSize(bytes)}`,
    use: 'Use it',
    pause: 'Pause',
    paused: 'Paused',
    resume: 'Carry on',
    meanwhile: 'You can close this and keep making games.',
  },
  file: {
    heading: 'Bring a .gguf file',
    about: 'Choose an “instruct” or “chat” model. Playseed keeps a copy, and runs it on this computer.',
    path: 'Where the file is',
    pick: 'Choose a file…',
    use: 'Use this file',
  },
  ollama: {
    heading: 'Already running Ollama?',
    about: 'Pick one of its models. Your sentences go to the Ollama at this address.',
    address: 'Its address',
    look: 'Show its models',
    empty: 'That Ollama has no models yet.',
  },
  remote: {
    heading: 'Use an OpenAI-compatible service',
    warning:
      'What you type to make or change a game will be sent to this address. Its owner can read it, and may charge you.',
    address: 'Address',
    model: 'Model',
    key: 'Key, if it needs one',
    keptKey: 'Saved',
    use: 'Send my sentences there',
  },
  problems: {
    'download-failed': 'The download stopped. Check your connection and disk space, then try again.',
    'not-found': 'That could not be found.',
    unsupported: 'That file is not a model that Playseed can use.',
    'bad-input': 'Check what is in the boxes.',
    'not-installed': 'Ollama, the program that runs a model, is missing.',
    other: 'No answer from the model, so nothing was changed.',
  } as Headlines,
};

const vi: typeof en = {
  title: 'Bộ não của Playseed',
  lead: 'Playseed tự hiểu được hầu hết các câu. Mô hình AI giúp hiểu cả những ý bạn chỉ nói thoáng qua.',
  sources: {
    none: 'Không dùng',
    bundled: 'Kèm sẵn',
    download: 'Tải mô hình',
    file: 'Tệp của tôi',
    ollama: 'Ollama của tôi',
    remote: 'Dịch vụ ngoài',
  },
  inUse: 'Đang dùng',
  using: (model) => `Đang đọc bằng ${model}`,
  size: viSize,
  andOllama: (bytes) => `Playseed sẽ tải kèm Ollama (${viSize(bytes)}), chương trình miễn phí để chạy mô hình.`,
  stop: 'Dừng',
  stages: {
    program: 'Đang tải Ollama',
    model: 'Đang lấy mô hình',
    checking: 'Đang kiểm tra…',
    trying: 'Đang đánh thức…',
  },
  counted: (done, total) => `${viSize(done)} trên ${viSize(total)}`,
  none: {
    heading: 'Nhanh, nhẹ và có sẵn',
    about: 'Không cần tải gì, và không có gì rời khỏi máy này.',
    use: 'Không dùng mô hình',
    remove: (bytes) => `Xoá mô hình đã lưu (${viSize(bytes)})`,
    confirm: 'Xoá luôn',
    keep: 'Giữ lại',
  },
  bundled: {
    heading: 'Bộ não đi kèm Playseed',
    about: 'Đã có sẵn trên máy. Không cần mạng, và lời bạn viết chỉ ở trên máy này.',
    use: 'Dùng ngay',
  },
  download: {
    heading: 'Nuôi một bộ não lớn hơn',
    about: 'Tải một lần, miễn phí. Sau đó không cần mạng, và lời bạn viết chỉ ở trên máy này.',
    start: (bytes) => `Tải về · ${viSize(bytes)}`,
    use: 'Dùng ngay',
    pause: 'Tạm dừng',
    paused: 'Đã tạm dừng',
    resume: 'Tải tiếp',
    meanwhile: 'Bạn có thể đóng bảng này và làm trò chơi tiếp.',
  },
  file: {
    heading: 'Dùng tệp .gguf có sẵn',
    about: 'Hãy chọn mô hình loại “instruct” hoặc “chat”. Playseed giữ một bản sao và chạy nó trên máy này.',
    path: 'Đường dẫn tới tệp',
    pick: 'Chọn tệp…',
    use: 'Dùng tệp này',
  },
  ollama: {
    heading: 'Bạn đang chạy Ollama?',
    about: 'Chọn một mô hình trong đó. Câu bạn viết sẽ được gửi tới Ollama ở địa chỉ này.',
    address: 'Địa chỉ',
    look: 'Xem các mô hình',
    empty: 'Ollama đó chưa có mô hình nào.',
  },
  remote: {
    heading: 'Dùng dịch vụ tương thích OpenAI',
    warning:
      'Những gì bạn viết để tạo hoặc sửa trò chơi sẽ được gửi tới địa chỉ này. Chủ dịch vụ đọc được chúng và có thể tính phí.',
    address: 'Địa chỉ',
    model: 'Mô hình',
    key: 'Khoá, nếu cần',
    keptKey: 'Đã lưu',
    use: 'Gửi câu của tôi tới đó',
  },
  problems: {
    'download-failed': 'Việc tải bị gián đoạn. Hãy kiểm tra mạng và dung lượng đĩa rồi thử lại.',
    'not-found': 'Không tìm thấy thứ đó.',
    unsupported: 'Tệp đó không phải mô hình mà Playseed dùng được.',
    'bad-input': 'Hãy xem lại các ô đã điền.',
    'not-installed': 'Thiếu Ollama, chương trình để chạy mô hình.',
    other: 'Mô hình không trả lời, nên chưa có gì thay đổi.',
  },
};

export const useModelWords = worded(en, vi);
