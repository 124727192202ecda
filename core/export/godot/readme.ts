import { KINDS } from '../../kinds/index.ts';
import type { Kind } from '../../kinds/kind.ts';
import type { Game } from '../../schema/game.ts';
import type { Language } from '../../schema/vocabulary.ts';

const GUIDES: Record<Language, string> = {
  en: `Made with Playseed. Import \`project.godot\` in Godot 4.6 and press F5 to play, or F6 to try the open level. F11 fills the screen.

| To change | Open |
|---|---|
| The title, story, lives and order of levels | \`main.tscn\` |
| A level | \`levels/\`. Move, duplicate or delete what is under Actors, or drag more in from \`actors/\`. Paint land on Ground, and what lies over it on Features |
| All actors of one sort | \`actors/\`. Each child node is one thing that it does, with its numbers in the Inspector |
| One actor | Its children in the level. If they are hidden, right-click it and choose Editable Children |
| Pictures | \`art/\`. Keep each file's size, or change its frames in \`art/pictures.json\` |
| Sounds | \`music/\` and \`effects/\`. Replace a file with a WAV of the same name |
| Names, rules and other words | \`game.json\` |
| The code | \`runtime/\` |

- A level begins at (0, 0): tiles above that or to its left are only pictures. Where layers overlap, the top one counts.
- Backdrop and each actor's Picture are previews. The game draws and animates those from \`art/\`.
- If you delete what an exit asks for, lower its \`count\`.
- The save is \`save.json\`, under Project > Open User Data Folder. Delete it to start afresh.
- When you share the game, put \`LICENSES.txt\` with it.
`,
  vi: `Làm bằng Playseed. Nhập \`project.godot\` vào Godot 4.6 rồi nhấn F5 để chơi, hoặc F6 để chơi thử màn đang mở. Nhấn F11 để xem toàn màn hình.

| Muốn sửa | Hãy mở |
|---|---|
| Tên, câu chuyện, số mạng và thứ tự các màn | \`main.tscn\` |
| Một màn chơi | \`levels/\`. Di chuyển, nhân bản hoặc xoá các nút trong Actors, hoặc kéo thêm từ \`actors/\`. Vẽ đất ở lớp Ground, và những thứ nằm trên đất ở lớp Features |
| Mọi nhân vật cùng loại | \`actors/\`. Mỗi nút con là một việc nhân vật làm, với các thông số trong Inspector |
| Một nhân vật | Các nút con của nó trong màn. Nếu chúng bị ẩn, bấm chuột phải rồi chọn Editable Children |
| Hình ảnh | \`art/\`. Giữ nguyên kích thước tệp, hoặc sửa các khung hình trong \`art/pictures.json\` |
| Âm thanh | \`music/\` và \`effects/\`. Thay bằng tệp WAV cùng tên |
| Tên nhân vật, luật và các dòng chữ khác | \`game.json\` |
| Mã nguồn | \`runtime/\` |

- Màn chơi bắt đầu từ (0, 0): các ô ở phía trên hoặc bên trái điểm đó chỉ là hình. Khi các lớp chồng nhau, lớp trên cùng được tính.
- Backdrop và nút Picture của mỗi nhân vật chỉ để xem trước. Trò chơi tự vẽ chúng từ \`art/\`.
- Nếu bạn xoá bớt những thứ mà lối ra yêu cầu, hãy giảm \`count\` của nó.
- Tệp lưu là \`save.json\`, trong Project > Open User Data Folder. Xoá tệp đó để chơi lại từ đầu.
- Khi chia sẻ trò chơi, hãy gửi kèm \`LICENSES.txt\`.
`,
};

/** What a scenery adds to the guide's last list. */
const NOTES: Partial<Record<Kind['scenery'], Record<Language, string>>> = {
  overhead: {
    en: `- Floor and the tiles on Props are only pictures. What stops a walker is a wall on Ground, or a frame on Features, which the game does not show: paint or erase one with each tree or rock that stands alone.
`,
    vi: `- Floor và các ô trên lớp Props chỉ là hình. Thứ chặn đường là tường ở lớp Ground, hoặc ô khung ở lớp Features (không hiện khi chơi): hãy vẽ hoặc xoá ô khung cùng với mỗi cái cây hay tảng đá đứng riêng.
`,
  },
  road: {
    en: `- A level is one lap, whose right end joins its left. The game lays the road through the bend nodes: move them to reshape it, and repaint the land to suit. Road and the tiles are only pictures.
`,
    vi: `- Mỗi màn là một vòng đua, đầu bên phải nối với đầu bên trái. Trò chơi tự trải đường qua các nút bend: hãy kéo chúng để đổi hình con đường, rồi vẽ lại đất cho khớp. Road và các ô chỉ là hình.
`,
  },
  flight: {
    en: `- A level is one screen, which Ground only marks out. The game scrolls the scenery by itself.
`,
    vi: `- Mỗi màn chỉ rộng một khung hình, và lớp Ground chỉ đánh dấu khung đó. Trò chơi tự cuộn phong cảnh.
`,
  },
};

export function readme({ kind, title, story, language }: Game): string {
  const guide = GUIDES[language] + (NOTES[KINDS[kind].scenery]?.[language] ?? '');
  return [`# ${plainText(title)}`, plainText(story), guide].filter(Boolean).join('\n\n');
}

/** One line in which nothing is read as Markdown or HTML. */
function plainText(text: string): string {
  return text
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replaceAll(/[\\`*_[\]<>#|~&$]|^[-+]|(?<=^\d+)[.)]/g, '\\$&');
}
