/**
 * Vietnamese words that are read only when typed with their diacritics. Without them each is spelt like a much commoner
 * word: "di" is đi and not dí, "nho" is nhỏ or a grape and not nhổ.
 */
export const RARE_SYLLABLES: ReadonlySet<string> = new Set(
  `cà mè hẹ nghệ trầu ngò sâm gấc đuông riềng vừng cau dí dì nhổ chọi vồ tóm vớt bẻ bới moi dọn gắp thèm xử dẹp chực vây cào hù dọa dẫn đấm nã chưởng mụ ả cụ ẻm nhành mẩu gói
  que bó tấm sợi thỏi đóa chớ chả hổng cấm chán chứ dù căng lội ngõ hẻm ngan còng cẩu vại chum mọt vãi đống chùm nải chở
  chợ chỗ bệ chặng miến khói dốc măng xơi măm liềm lùng ngố ốm tròn ráng vâng ừ ờ ợ hở nhở dạ hỏi cười bảo nổi sẵn định đèo
  rét bột lân nghê muôi mâm cốm gáo hoẵng đỉa rận chấy sỏi nạng vượn cầy cấy ná nỏ tã lửng nè mổ tha mò phi gác trừ chiến bật`.split(
    /\s+/,
  ),
);
