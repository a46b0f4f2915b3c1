name:
  vi: Sinh hoạt hằng ngày
  en: Daily routine
  ko: 하루 일과
description:
  vi: Kể về một ngày của bạn, từ lúc thức dậy đến khi đi ngủ.
  en: Talk through your day, from getting up to going to bed.
  ko: 아침에 일어나서 밤에 잘 때까지의 하루를 이야기해 보세요.
words:
  - word: 일어나다
    vi: thức dậy
    en: to get up
    partOfSpeech: verb
    pronunciation: 이러나다
    example:
      ko: 내일은 여섯 시에 일어날 거예요.
      vi: Ngày mai tôi sẽ dậy lúc sáu giờ.
      en: I am going to get up at six tomorrow.
  - word: 씻다
    vi: rửa
    en: to wash
    partOfSpeech: verb
    pronunciation: 씯따
    example:
      ko: 먼저 손을 씻고 밥을 먹어요.
      vi: Tôi rửa tay trước rồi mới ăn cơm.
      en: I wash my hands first and then eat.
  - word: 세수하다
    vi: rửa mặt
    en: to wash one's face
    partOfSpeech: verb
    pronunciation: 세수하다
    hanja: 洗手하다
    hanViet: tẩy thủ
    example:
      ko: 겨울에는 따뜻한 물로 세수해요.
      vi: Mùa đông tôi rửa mặt bằng nước ấm.
      en: In winter I wash my face with warm water.
  - word: 샤워하다
    vi: tắm vòi sen
    en: to have a shower
    partOfSpeech: verb
    pronunciation: 샤워하다
    example:
      ko: 형은 지금 샤워하고 있어요.
      vi: Anh trai tôi đang tắm.
      en: My older brother is having a shower right now.
  - word: 닦다
    vi: lau, đánh (răng)
    en: to wipe, to brush (teeth)
    partOfSpeech: verb
    pronunciation: 닥따
    example:
      ko: 점심을 먹고 회사에서 이를 닦아요.
      vi: Ăn trưa xong, tôi đánh răng ở công ty.
      en: After lunch I brush my teeth at work.
  - word: 나가다
    vi: đi ra ngoài
    en: to go out
    partOfSpeech: verb
    pronunciation: 나가다
    example:
      ko: 민수 씨는 조금 전에 나갔어요.
      vi: Anh Minsu vừa ra ngoài lúc nãy.
      en: Minsu went out a little while ago.
  - word: 들어오다
    vi: vào, về (nhà)
    en: to come in
    partOfSpeech: verb
    pronunciation: 드러오다
    example:
      ko: 오늘 몇 시에 집에 들어와요?
      vi: Hôm nay mấy giờ bạn về nhà?
      en: What time will you get in today?
  - word: 시작하다
    vi: bắt đầu
    en: to start
    partOfSpeech: verb
    pronunciation: 시자카다
    hanja: 始作하다
    hanViet: thủy tác
    example:
      ko: 커피를 한 잔 마시고 일을 시작해요.
      vi: Tôi uống một cốc cà phê rồi bắt đầu làm việc.
      en: I have a cup of coffee and then start work.
  - word: 끝나다
    vi: kết thúc, xong
    en: to end
    partOfSpeech: verb
    pronunciation: 끈나다
    example:
      ko: 금요일에는 일이 다섯 시에 끝나요.
      vi: Thứ Sáu thì năm giờ là tôi xong việc.
      en: On Fridays work ends at five.
  - word: 청소하다
    vi: dọn dẹp
    en: to clean
    partOfSpeech: verb
    pronunciation: 청소하다
    hanja: 淸掃하다
    hanViet: thanh tảo
    example:
      ko: 화장실은 제가 청소할 거예요.
      vi: Nhà vệ sinh thì tôi sẽ dọn.
      en: I am going to clean the toilet myself.
  - word: 빨래
    vi: việc giặt giũ, đồ giặt
    en: laundry
    partOfSpeech: noun
    pronunciation: 빨래
    example:
      ko: 오늘은 날씨가 좋네요. 빨래를 할 거예요.
      vi: Hôm nay trời đẹp quá. Tôi sẽ giặt đồ.
      en: What nice weather today. I am going to do the laundry.
  - word: 설거지
    vi: việc rửa bát
    en: washing-up
    partOfSpeech: noun
    pronunciation: 설거지
    example:
      ko: 요리는 제가 하고 설거지는 남편이 해요.
      vi: Tôi nấu ăn, còn chồng tôi rửa bát.
      en: I do the cooking and my husband does the washing-up.
  - word: 준비하다
    vi: chuẩn bị
    en: to prepare
    partOfSpeech: verb
    pronunciation: 준비하다
    hanja: 準備하다
    hanViet: chuẩn bị
    example:
      ko: 언니하고 저녁을 준비하고 있어요.
      vi: Tôi đang chuẩn bị bữa tối cùng chị gái.
      en: I am preparing dinner with my older sister.
  - word: 산책하다
    vi: đi dạo
    en: to go for a walk
    partOfSpeech: verb
    pronunciation: 산채카다
    hanja: 散策하다
    hanViet: tản sách
    example:
      ko: 할머니는 아침마다 공원에서 산책하세요.
      vi: Sáng nào bà tôi cũng đi dạo trong công viên.
      en: My grandmother goes for a walk in the park every morning.
  - word: 매일
    vi: hằng ngày
    en: every day
    partOfSpeech: adverb
    pronunciation: 매일
    hanja: 每日
    hanViet: mỗi nhật
    example:
      ko: 우리 아이는 매일 우유를 마셔요.
      vi: Con tôi uống sữa hằng ngày.
      en: My child drinks milk every day.
  - word: 보통
    vi: thông thường
    en: usually
    partOfSpeech: adverb
    pronunciation: 보통
    hanja: 普通
    hanViet: phổ thông
    falseFriend:
      vi: “Phổ thông” gợi đến bậc học hoặc thứ dành cho số đông; 보통 nghĩa là thường hoặc bình thường.
      en: In Vietnamese, phổ thông describes general schooling or things meant for everyone; 보통 means usually or ordinary.
    example:
      ko: 일요일에는 보통 뭐 해요?
      vi: Chủ nhật bạn thường làm gì?
      en: What do you usually do on Sundays?
  - word: 항상
    vi: luôn luôn
    en: always
    partOfSpeech: adverb
    pronunciation: 항상
    hanja: 恒常
    hanViet: hằng thường
    example:
      ko: 이 식당은 항상 손님이 많네요.
      vi: Quán này lúc nào cũng đông khách nhỉ.
      en: This restaurant is always busy, isn't it?
  - word: 자주
    vi: hay, thường xuyên
    en: often
    partOfSpeech: adverb
    pronunciation: 자주
    example:
      ko: 라면을 좋아하지만 자주 먹지 않아요.
      vi: Tôi thích mì ăn liền nhưng không ăn thường xuyên.
      en: I like instant noodles, but I do not eat them often.
  - word: 가끔
    vi: thỉnh thoảng
    en: sometimes
    partOfSpeech: adverb
    pronunciation: 가끔
    example:
      ko: 가끔 편의점에서 아침을 먹어요.
      vi: Thỉnh thoảng tôi ăn sáng ở cửa hàng tiện lợi.
      en: I sometimes have breakfast at a convenience store.
  - word: 일찍
    vi: sớm
    en: early
    partOfSpeech: adverb
    pronunciation: 일찍
    example:
      ko: 란 씨, 오늘은 일찍 왔네요.
      vi: Lan ơi, hôm nay bạn đến sớm thế.
      en: You are here early today, Lan.
  - word: 늦다
    vi: đến muộn, trễ
    en: to be late
    partOfSpeech: verb
    pronunciation: 늗따
    example:
      ko: 어제 회사에 십 분 늦었어요.
      vi: Hôm qua tôi đến công ty muộn mười phút.
      en: I was ten minutes late for work yesterday.
  - word: 바쁘다
    vi: bận
    en: to be busy
    partOfSpeech: adjective
    pronunciation: 바쁘다
    example:
      ko: 오전에는 바쁘지만 오후에는 괜찮아요.
      vi: Buổi sáng tôi bận nhưng buổi chiều thì được.
      en: I am busy in the morning, but the afternoon is fine.
  - word: 하루
    vi: một ngày
    en: one day
    partOfSpeech: noun
    pronunciation: 하루
    example:
      ko: 하루에 여덟 시간 일해요.
      vi: Một ngày tôi làm việc tám tiếng.
      en: I work eight hours a day.
  - word: 잠
    vi: giấc ngủ
    en: sleep
    partOfSpeech: noun
    pronunciation: 잠
    example:
      ko: 주말에는 잠을 많이 잘 거예요.
      vi: Cuối tuần tôi sẽ ngủ thật nhiều.
      en: I am going to get plenty of sleep at the weekend.
