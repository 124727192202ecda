import { type CueEntry, cue } from '../cue.ts';

/** Whatever else is said in the same clause belongs to it, and is not acted on. */
export const BEYOND: readonly CueEntry[] = [
  cue(
    'beyond',
    `internet, online, wifi, multiplayer, {two|2|second|another|2 nd|four|4} player, player {2|two}, join, play {with|against} {my|a|our|his|her}, together, chat, voice, microphone, camera, webcam, photo, selfie, photograph, {picture|drawing|face} of, my {face|drawing|voice}, upload, download, publish, share, post, stream, print, email, e mail, text me, sms,
      facebook, youtube, tiktok, instagram, discord, spotify, steam, twitch, whatsapp, app store, play store, xbox, playstation, iphone, android, website, account, login, log in, password, real money, pay, sell, ads, advert, purchase, bitcoin, shop,
      music, song, album, soundtrack, tune, sound, volume, louder, quieter, mute, narrator, talk, speak, conversation, marry, translate, spanish, french, german, japanese, chinese, english, vietnamese, font, subtitle,
      controls, controller, joystick, keyboard, wasd, button, fullscreen, full screen, zoom {in|out}, realistic, {day|day and} night cycle, cheat, pause, menu, message, other player, {on|for} {my|a|the|our} {phone|tablet|switch|tv}, ipad, resolution, 4 k, hd, photorealistic, ray tracing, fps, lag, laggy,
      quiz, question, homework, maths, math, spelling, achievement, leaderboard, high score {table|list|board}, aloud, out loud, educational, sums, editor, minimap, mini map, ride, riding, mount, drive, follow, follows, blood, gore, story, storyline, ending, credits, weather forecast,
      craft, crafting, {build|design|draw|decorate} {my|our|his|her|their} {own|}, {choose|pick|select} between, character {select|creator}, progress, times tables, alphabet, phonics, inventory`,
    `internet, qua mạng, lên mạng, trên mạng, online, {hai|2|nhiều} người, chơi {chung|cùng}, chat, voice, giọng, giọng nói, ghi âm, camera, ảnh, ảnh chụp, hình chụp, khuôn mặt, tải lên, tải về, đăng, chia sẻ, gửi, in ra, email, tin nhắn,
      facebook, youtube, tiktok, zalo, momo, steam, điện thoại, ipad, máy tính bảng, tạm dừng, tài khoản, đăng nhập, mật khẩu, nạp {tiền|thẻ}, tiền thật, bán, mua, quảng cáo, cửa hàng, shop,
      nhạc, bài hát, âm thanh, âm lượng, tiếng, nói chuyện, trò chuyện, cưới, kết hôn, dịch, phông chữ, cỡ chữ, phụ đề, tay cầm, bàn phím, phím, toàn màn hình, chia {đôi|} màn hình, lag, giật,
      câu hỏi, câu đố, bài tập, toán, bảng xếp hạng, thành tích, cưỡi, lái, đi theo, cốt truyện, lưu, xây, chế tạo, tự {vẽ|thiết kế}, bảng cửu chương, túi đồ`,
  ),
];
