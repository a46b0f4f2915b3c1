name:
  vi: Sở thích
  en: Hobbies
  ko: 취미
description:
  vi: Nói về điều bạn thích làm lúc rảnh và rủ bạn bè cùng tham gia.
  en: Say what you enjoy in your free time and ask a friend along.
  ko: 시간이 날 때 즐기는 일을 말하고 친구에게 같이 하자고 해 보세요.
words:
  - word: 취미
    vi: sở thích
    en: hobby
    partOfSpeech: noun
    pronunciation: 취미
    hanja: 趣味
    hanViet: thú vị
    falseFriend:
      vi: “Thú vị” là hay, hấp dẫn, tiếng Hàn nói 재미있다; còn 취미 là danh từ, nghĩa là sở thích.
      en: In Vietnamese, thú vị means interesting, which is 재미있다 in Korean; 취미 is a noun meaning hobby.
    example:
      ko: 저하고 준호 씨는 취미가 같아요.
      vi: Tôi và Junho có cùng sở thích.
      en: Junho and I have the same hobby.
  - word: 음악
    vi: âm nhạc
    en: music
    partOfSpeech: noun
    pronunciation: 으막
    hanja: 音樂
    hanViet: âm nhạc
    example:
      ko: 이 카페는 음악이 참 좋네요.
      vi: Quán cà phê này mở nhạc hay thật đấy.
      en: The music in this café is really good.
  - word: 영화
    vi: phim điện ảnh
    en: film
    partOfSpeech: noun
    pronunciation: 영화
    hanja: 映畫
    hanViet: ánh họa
    example:
      ko: 저녁을 먹고 영화를 볼까요?
      vi: Mình ăn tối rồi đi xem phim nhé?
      en: Shall we have dinner and then see a film?
  - word: 노래
    vi: bài hát
    en: song
    partOfSpeech: noun
    pronunciation: 노래
    example:
      ko: 그 노래를 한 번 더 듣고 싶어요.
      vi: Tôi muốn nghe bài hát đó thêm một lần nữa.
      en: I want to hear that song once more.
  - word: 춤
    vi: điệu nhảy, điệu múa
    en: a dance
    partOfSpeech: noun
    pronunciation: 춤
    example:
      ko: 이 춤은 빠르지만 어렵지 않아요.
      vi: Điệu nhảy này nhanh nhưng không khó.
      en: This dance is fast but not difficult.
  - word: 그림
    vi: bức tranh
    en: picture, painting
    partOfSpeech: noun
    pronunciation: 그림
    example:
      ko: 거실에 고향 그림이 하나 있어요.
      vi: Trong phòng khách có một bức tranh quê tôi.
      en: There is a picture of my home town in the living room.
  - word: 독서
    vi: việc đọc sách
    en: reading
    partOfSpeech: noun
    pronunciation: 독써
    hanja: 讀書
    hanViet: độc thư
    example:
      ko: 독서를 좋아하지만 요즘은 시간이 없어요.
      vi: Tôi thích đọc sách nhưng dạo này không có thời gian.
      en: I like reading, but I have no time these days.
  - word: 게임
    vi: trò chơi
    en: game
    partOfSpeech: noun
    pronunciation: 게임
    example:
      ko: 게임은 한 시간만 합시다.
      vi: Chúng ta chỉ chơi game một tiếng thôi nhé.
      en: Let's play games for just an hour.
  - word: 낚시
    vi: việc câu cá
    en: fishing
    partOfSpeech: noun
    pronunciation: 낙씨
    example:
      ko: 삼촌은 주말마다 바다에서 낚시를 해요.
      vi: Cuối tuần nào chú tôi cũng câu cá ngoài biển.
      en: My uncle goes sea fishing every weekend.
  - word: 드라마
    vi: phim truyền hình
    en: TV drama
    partOfSpeech: noun
    pronunciation: 드라마
    example:
      ko: 어제 새벽 두 시까지 드라마를 봤어요.
      vi: Hôm qua tôi xem phim truyền hình đến tận hai giờ sáng.
      en: I watched a drama until two in the morning last night.
  - word: 공연
    vi: buổi biểu diễn
    en: performance, show
    partOfSpeech: noun
    pronunciation: 공연
    hanja: 公演
    hanViet: công diễn
    example:
      ko: 토요일 공연은 몇 시에 시작해요?
      vi: Buổi biểu diễn hôm thứ Bảy bắt đầu lúc mấy giờ?
      en: What time does Saturday's performance start?
  - word: 피아노
    vi: đàn piano
    en: piano
    partOfSpeech: noun
    pronunciation: 피아노
    example:
      ko: 제 딸은 작년부터 피아노를 배우고 있어요.
      vi: Con gái tôi học piano từ năm ngoái.
      en: My daughter has been learning the piano since last year.
  - word: 기타
    vi: đàn ghi ta
    en: guitar
    partOfSpeech: noun
    pronunciation: 기타
    example:
      ko: 이 기타는 오빠가 사 줬어요.
      vi: Cây ghi ta này là anh trai mua cho tôi.
      en: My older brother bought me this guitar.
  - word: 부르다
    vi: hát, gọi
    en: to sing, to call
    partOfSpeech: verb
    pronunciation: 부르다
    example:
      ko: 민 씨, 베트남 노래를 하나 불러 주세요.
      vi: Minh ơi, hát cho mọi người nghe một bài Việt Nam đi.
      en: Minh, please sing us a Vietnamese song.
  - word: 추다
    vi: nhảy, múa
    en: to dance
    partOfSpeech: verb
    pronunciation: 추다
    example:
      ko: 학생들이 공원에서 춤을 추고 있어요.
      vi: Các bạn học sinh đang nhảy trong công viên.
      en: Some students are dancing in the park.
  - word: 그리다
    vi: vẽ
    en: to draw, to paint
    partOfSpeech: verb
    pronunciation: 그리다
    example:
      ko: 아들이 제 얼굴을 그려 줬어요.
      vi: Con trai đã vẽ chân dung cho tôi.
      en: My son drew my face for me.
  - word: 찍다
    vi: chụp (ảnh)
    en: to take (a photo)
    partOfSpeech: verb
    pronunciation: 찍따
    example:
      ko: 하늘이 예쁘네요. 여기에서 사진을 찍읍시다.
      vi: Bầu trời đẹp quá. Chúng ta chụp ảnh ở đây đi.
      en: What a lovely sky. Let's take a photo here.
  - word: 치다
    vi: đánh (đàn, bóng)
    en: to play (piano, tennis)
    partOfSpeech: verb
    pronunciation: 치다
    example:
      ko: 기타는 조금 치지만 피아노는 못 쳐요.
      vi: Tôi đánh được ghi ta một chút nhưng không biết đánh piano.
      en: I play the guitar a little, but I cannot play the piano.
  - word: 놀다
    vi: vui chơi
    en: to have fun, to hang out
    partOfSpeech: verb
    pronunciation: 놀다
    example:
      ko: 내일은 우리 집에서 놀까요?
      vi: Mai chúng mình chơi ở nhà tôi nhé?
      en: Shall we hang out at my place tomorrow?
  - word: 모으다
    vi: sưu tầm, gom góp
    en: to collect
    partOfSpeech: verb
    pronunciation: 모으다
    example:
      ko: 제 동생은 외국 동전을 모아요.
      vi: Em tôi sưu tầm tiền xu nước ngoài.
      en: My younger brother collects foreign coins.
  - word: 싫어하다
    vi: ghét, không thích
    en: to dislike
    partOfSpeech: verb
    pronunciation: 시러하다
    example:
      ko: 저는 낚시를 좋아하지만 아내는 싫어해요.
      vi: Tôi thích câu cá nhưng vợ tôi thì ghét.
      en: I like fishing, but my wife dislikes it.
  - word: 약속
    vi: cuộc hẹn, lời hứa
    en: appointment, promise
    partOfSpeech: noun
    pronunciation: 약쏙
    hanja: 約束
    hanViet: ước thúc
    falseFriend:
      vi: “Ước thúc” là từ cũ, nghĩa là ràng buộc, kiềm chế; 약속 là cuộc hẹn hoặc lời hứa.
      en: In Vietnamese, ước thúc is an old word for restraining someone; 약속 is an appointment or a promise.
    example:
      ko: 미안해요. 오늘 저녁에는 약속이 있어요.
      vi: Xin lỗi nhé. Tối nay tôi có hẹn rồi.
      en: Sorry, I have plans this evening.
  - word: 같이
    vi: cùng nhau
    en: together
    partOfSpeech: adverb
    pronunciation: 가치
    example:
      ko: 저도 시장에 가요. 같이 갈까요?
      vi: Tôi cũng ra chợ đây. Mình đi cùng nhau nhé?
      en: I am going to the market too. Shall we go together?
  - word: 혼자
    vi: một mình
    en: alone
    partOfSpeech: adverb
    pronunciation: 혼자
    example:
      ko: 가끔은 혼자 여행하고 싶어요.
      vi: Thỉnh thoảng tôi muốn đi du lịch một mình.
      en: Sometimes I want to travel alone.
