/**
 * Words that ask for nothing: greetings, slang, feelings, the family, and the stuff of any story. They are
 * tried only where the lexicon has no meaning, so they never hide a noun. Vietnamese is listed by syllable.
 */
export const SMALL_TALK: Record<'en' | 'vi', string> = {
  en: `mr mrs ms dr regards sincerely hiya howdy heya hii greeting ahoy yay yippee hooray woohoo whee yum yikes gosh wow whoa woah huh meh duh hehe
    hahaha lmfao xd uwu plss plez pleez thanx thnx ty tysm tia cheer smth sth sumthing kinda sorta tho thru rn irl
    btw idc ikr smh jk ftw fyi asap aka ig lowkey highkey legit bruh bestie sis fam gg yep yup nah okey kk goodbye bye congrats sup
    attitude anger issue appetite personality temper mood courage bravery confidence patience luck hope joy happiness sadness love
    friendship kindness freedom glory honour honor pride revenge justice peace trouble mischief chaos mess panic hurry
    fright shock surprise secret mystery problem reason purpose plan mission journey trip voyage expedition errand job
    task duty destiny fate chance mistake accident moment minute hour second while age century past future history
    life death hunger thirst nap sleep breath strength health balance sense memory talent habit taste passion
    sunshine sunlight daylight shade open wild outdoors nature chiptune soundtrack lofi gameplay gamer speedrunner noob youtube tiktok vlog meme hibernation migration survival breakfast lunch dinner supper meal feast party wedding celebration festival
    anniversary occasion event ceremony project lesson class classmate assembly playtime recess topic subject exam
    family parent twin sibling relative uncle aunt auntie husband wife grandchild grandchildren grandkid neighbour
    neighbor colleague coworker boyfriend girlfriend roommate owner human folk people cub pup youngster
    object feeling emotion odds fear doubt boredom responsibility souvenir asleep awake alive overhead example option request question answer detail rest part half bit piece style sort type amount size shape front
    beginning ending start finish result effort attempt practice work business stuff matter case fact point
    thank appreciate hope guess reckon promise swear mention explain describe choose chose pick agree understand
    watch read heard hear listen ask beg insist enjoy miss worry care feel felt look sound seem stay become became
    again anymore anyways besides indeed instead overall plus quite such though too very yet whom per via during`,
  vi: `alo ê ơ ồ ô ui úi chà ây da dạ thưa kính nhờ phiền giúp mong ơn thanks tks thks plz pls hi hì he hề hic hix kaka
    ổng bả ảnh chỉ ẻm cổ mày tụi chúng ta bọn nhau mn ace ae mik mk mh t m e a c b dc đc vs ntn ns bt cx cg ms trc
    lẹ mau vội gấp chậm rì khẽ êm khéo giỏi dở tài siêu đỉnh xịn chất ghê gớm kinh dữ tợn vui sướng thích thú mừng
    chán nản mệt mỏi lo lắng giận hờn ngại ngùng thương nhớ quý mến yên tâm an toàn nguy no nê đã đời say sưa mải miết
    thật thiệt rất quá lắm hơi khá cực hẳn hoàn toàn sạch trơn ráo hết trọn đủ đầy nốt thêm bớt dần đều mãi hoài
    vừa mới từng chưa đã rồi xong sắp sớm muộn trễ lâu nay mai xưa nãy lát chốc khi lúc hồi dịp nhân buổi hôm bữa
    tuần tháng năm ngày giờ phút lần đợt trước sau đầu cuối giữa bao nhiêu sao nào đâu gì chi vậy thế nọ kia
    chọn lựa nhắc kể hỏi xin rủ hứa khoe khen chê bàn tính định tưởng ngỡ hiểu quên mơ ước nghỉ ốm bệnh học tập
    dạy thi ôn làm việc rảnh bận chuyện ý kiến cách kiểu loại điều thứ phần nhiệm vụ mục đích lý do kế hoạch
    cơ mà chứ nhỉ nhé đấy cả tận những mỗi riêng chung cùng tự nhiên bỗng dưng chợt lỡ trót nhỡ may tiếc đành
    nhìn ngắm ngó dòm trông đứng ngồi nằm thức dậy lớn khôn sinh sống chết tan chảy tăng giảm hơn kém bằng
    gia đình họ hàng xóm lớp nhóm hội bè con cháu chắt vợ chồng người yêu nội ngoại út
    kho khô nướng chiên rán luộc hấp đứa nghiện lành nhựa gỗ giấy chủ thân mạng cu tí nhóc nu nhìu iu lun ui hen sang trở kéo xúm ùa tràn nắng bóng mát tiệc lễ cưới quà tặng sức khỏe lực niềm nỗi tình cảm giác tinh thần cuộc chuyến hành`,
};

/** They describe somebody, and ask for nothing either. */
export const BODY_WORDS: Record<'en' | 'vi', string> = {
  en: `beard moustache mustache hair fur mane whisker paw claw fang horn antler tusk trunk beak snout neck face cheek chin
    mouth tongue toe finger knee shoulder chest bum butt skin stripe spot freckle fin flipper tentacle hoof hooves trotter talon
    tail belly tummy leg arm eye ear nose teeth feet pouch`,
  vi: 'lông đuôi tai mắt mũi miệng mỏ mõm chân tay bụng lưng cổ tóc râu ria sừng vảy da má mặt răng',
};
