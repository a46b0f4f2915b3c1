name:
  vi: Hoạt động thường ngày
  en: Everyday actions
  ko: 기본 동작
description:
  vi: Đi, ăn, học, làm, nghỉ là những động từ mà ngày nào bạn cũng cần đến.
  en: Go, eat, study, work and rest with the verbs you will need every single day.
  ko: 가고, 먹고, 일하고, 쉬는 하루를 기본 동사로 말해 보세요.
words:
  - word: 가다
    vi: đi
    en: to go
    partOfSpeech: verb
    pronunciation: 가다
    example:
      ko: 이 버스 서울역에 가요?
      vi: Xe buýt này có đi ga Seoul không ạ?
      en: Does this bus go to Seoul Station?
  - word: 오다
    vi: đến, tới
    en: to come
    partOfSpeech: verb
    pronunciation: 오다
    example:
      ko: 오늘 고향 친구가 우리 집에 와요.
      vi: Hôm nay một người bạn cùng quê đến nhà tôi.
      en: A friend from my home town is coming to my place today.
  - word: 먹다
    vi: ăn
    en: to eat
    partOfSpeech: verb
    pronunciation: 먹따
    example:
      ko: 저는 회사 식당에서 점심을 먹어요.
      vi: Tôi ăn trưa ở nhà ăn của công ty.
      en: I eat lunch in the staff canteen.
  - word: 마시다
    vi: uống
    en: to drink
    partOfSpeech: verb
    pronunciation: 마시다
    example:
      ko: 수진 씨는 겨울에도 아이스커피를 마셔요.
      vi: Mùa đông Sujin cũng uống cà phê đá.
      en: Sujin drinks iced coffee even in winter.
  - word: 보다
    vi: xem, nhìn
    en: to see, to watch
    partOfSpeech: verb
    pronunciation: 보다
    example:
      ko: 요즘 무슨 드라마를 봐요?
      vi: Dạo này bạn xem phim truyền hình gì?
      en: What drama are you watching these days?
  - word: 읽다
    vi: đọc
    en: to read
    partOfSpeech: verb
    pronunciation: 익따
    example:
      ko: 지하철에서 베트남 뉴스를 읽어요.
      vi: Tôi đọc tin tức Việt Nam trên tàu điện ngầm.
      en: I read the Vietnamese news on the underground.
  - word: 쓰다
    vi: viết
    en: to write
    partOfSpeech: verb
    pronunciation: 쓰다
    example:
      ko: 이름을 어디에 써요?
      vi: Tôi viết tên vào đâu ạ?
      en: Where do I write my name?
  - word: 듣다
    vi: nghe
    en: to listen, to hear
    partOfSpeech: verb
    pronunciation: 듣따
    example:
      ko: 제 동생은 하루 종일 한국 노래를 들어요.
      vi: Em tôi nghe nhạc Hàn suốt cả ngày.
      en: My little sister listens to Korean songs all day long.
  - word: 말하다
    vi: nói
    en: to speak, to say
    partOfSpeech: verb
    pronunciation: 말하다
    example:
      ko: 우리는 교실에서 한국어로 말해요.
      vi: Trong lớp, chúng tôi nói bằng tiếng Hàn.
      en: We speak in Korean in class.
  - word: 하다
    vi: làm
    en: to do
    partOfSpeech: verb
    pronunciation: 하다
    example:
      ko: 호아 씨, 지금 뭐 해요?
      vi: Hoa ơi, bạn đang làm gì đấy?
      en: What are you doing now, Hoa?
  - word: 사다
    vi: mua
    en: to buy
    partOfSpeech: verb
    pronunciation: 사다
    example:
      ko: 교통 카드는 어디에서 사요?
      vi: Thẻ giao thông thì mua ở đâu ạ?
      en: Where do I buy a travel card?
  - word: 만나다
    vi: gặp
    en: to meet
    partOfSpeech: verb
    pronunciation: 만나다
    example:
      ko: 그럼 내일 도서관 앞에서 만나요.
      vi: Vậy mai mình gặp nhau trước thư viện nhé.
      en: Let’s meet in front of the library tomorrow, then.
  - word: 자다
    vi: ngủ
    en: to sleep
    partOfSpeech: verb
    pronunciation: 자다
    example:
      ko: 우리 고양이는 제 침대에서 자요.
      vi: Con mèo nhà tôi ngủ trên giường của tôi.
      en: Our cat sleeps on my bed.
  - word: 쉬다
    vi: nghỉ, nghỉ ngơi
    en: to rest
    partOfSpeech: verb
    pronunciation: 쉬다
    example:
      ko: 오늘은 수업이 없어요. 그래서 집에서 쉬어요.
      vi: Hôm nay không có giờ học nên tôi nghỉ ngơi ở nhà.
      en: There are no classes today, so I’m resting at home.
  - word: 일하다
    vi: làm việc
    en: to work
    partOfSpeech: verb
    pronunciation: 일하다
    example:
      ko: 남 씨는 자동차 공장에서 일해요.
      vi: Anh Nam làm việc ở nhà máy ô tô.
      en: Nam works at a car factory.
  - word: 공부하다
    vi: học
    en: to study
    partOfSpeech: verb
    pronunciation: 공부하다
    hanja: 工夫하다
    hanViet: công phu
    falseFriend:
      vi: “Công phu” trong tiếng Việt là tỉ mỉ, tốn công; 공부하다 chỉ có nghĩa là học.
      en: In Vietnamese, công phu means painstaking; 공부하다 simply means to study.
    example:
      ko: 저녁마다 한국어를 공부해요.
      vi: Tối nào tôi cũng học tiếng Hàn.
      en: I study Korean every evening.
  - word: 살다
    vi: sống
    en: to live
    partOfSpeech: verb
    pronunciation: 살다
    example:
      ko: 언니는 인천에 살아요. 저는 수원에 살아요.
      vi: Chị tôi sống ở Incheon. Còn tôi sống ở Suwon.
      en: My older sister lives in Incheon. I live in Suwon.
  - word: 주다
    vi: cho, đưa
    en: to give
    partOfSpeech: verb
    pronunciation: 주다
    example:
      ko: 이 식당은 반찬을 많이 줘요.
      vi: Quán này cho nhiều món ăn kèm lắm.
      en: This restaurant gives you lots of side dishes.
  - word: 받다
    vi: nhận
    en: to receive
    partOfSpeech: verb
    pronunciation: 받따
    example:
      ko: 저는 내일 첫 월급을 받아요.
      vi: Ngày mai tôi nhận tháng lương đầu tiên.
      en: I get my first month’s pay tomorrow.
  - word: 앉다
    vi: ngồi
    en: to sit
    partOfSpeech: verb
    pronunciation: 안따
    example:
      ko: 민 씨는 항상 제 옆에 앉아요.
      vi: Minh lúc nào cũng ngồi cạnh tôi.
      en: Minh always sits next to me.
  - word: 기다리다
    vi: đợi, chờ
    en: to wait
    partOfSpeech: verb
    pronunciation: 기다리다
    example:
      ko: 엄마가 학교 앞에서 아이를 기다려요.
      vi: Người mẹ đợi con trước cổng trường.
      en: A mother is waiting for her child outside the school.
  - word: 알다
    vi: biết
    en: to know
    partOfSpeech: verb
    pronunciation: 알다
    example:
      ko: 준호 씨 전화번호를 알아요?
      vi: Bạn có biết số điện thoại của Junho không?
      en: Do you know Junho’s phone number?
  - word: 모르다
    vi: không biết
    en: to not know
    partOfSpeech: verb
    pronunciation: 모르다
    example:
      ko: 죄송해요. 저도 이 동네를 잘 몰라요.
      vi: Xin lỗi, tôi cũng không rành khu này.
      en: Sorry, I don’t know this area well either.
  - word: 좋아하다
    vi: thích
    en: to like
    partOfSpeech: verb
    pronunciation: 조아하다
    example:
      ko: 제 한국 친구들은 쌀국수를 아주 좋아해요.
      vi: Các bạn Hàn Quốc của tôi rất thích phở.
      en: My Korean friends really like pho.
