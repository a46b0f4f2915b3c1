name:
  vi: Thể thao và thiên nhiên
  en: Sport and the outdoors
  ko: 운동과 자연
description:
  vi: Rủ bạn bè ra sân, cổ vũ đội nhà và gọi tên cây cỏ, con vật bạn gặp trên đường.
  en: Get your friends out on the pitch, cheer for your team and name the plants and animals you pass.
  ko: 친구와 운동하고 우리 팀을 응원하고 밖에서 만나는 동식물의 이름도 배워 봅시다.
words:
  - word: 운동
    vi: thể dục, thể thao
    en: exercise, sport
    partOfSpeech: noun
    pronunciation: 운동
    hanja: 運動
    hanViet: vận động
    example:
      ko: 아침에 운동을 하면 밤에 푹 잘 수 있어요.
      vi: Sáng tập thể dục thì tối có thể ngủ ngon.
      en: If you take exercise in the morning, you can sleep soundly at night.
  - word: 축구
    vi: bóng đá
    en: football
    partOfSpeech: noun
    pronunciation: 축꾸
    hanja: 蹴球
    hanViet: xúc cầu
    example:
      ko: 일요일마다 기숙사 친구들하고 축구를 해요.
      vi: Chủ nhật nào tôi cũng chơi bóng đá với các bạn cùng ký túc xá.
      en: I play football with friends from the dormitory every Sunday.
  - word: 야구
    vi: bóng chày
    en: baseball
    partOfSpeech: noun
    pronunciation: 야구
    hanja: 野球
    hanViet: dã cầu
    example:
      ko: 베트남에서는 야구를 본 적이 없어요.
      vi: Hồi ở Việt Nam tôi chưa từng xem bóng chày.
      en: I never watched baseball in Vietnam.
  - word: 농구
    vi: bóng rổ
    en: basketball
    partOfSpeech: noun
    pronunciation: 농구
    hanja: 籠球
    hanViet: lung cầu
    example:
      ko: 준호 씨는 키가 작지만 농구를 아주 잘해요.
      vi: Junho thấp nhưng chơi bóng rổ rất giỏi.
      en: Junho is short, but he’s very good at basketball.
  - word: 수영
    vi: bơi lội
    en: swimming
    partOfSpeech: noun
    pronunciation: 수영
    hanja: 水泳
    hanViet: thủy vịnh
    example:
      ko: 여덟 살 때 아빠한테 수영을 배웠어요.
      vi: Năm tám tuổi tôi được bố dạy bơi.
      en: I learnt swimming from my dad when I was eight.
  - word: 등산
    vi: leo núi
    en: hiking, hill walking
    partOfSpeech: noun
    pronunciation: 등산
    hanja: 登山
    hanViet: đăng sơn
    example:
      ko: 등산을 갈 때 물하고 김밥을 가져가요.
      vi: Khi đi leo núi, tôi mang theo nước và cơm cuộn.
      en: I take water and gimbap when I go hiking.
  - word: 태권도
    vi: võ taekwondo
    en: taekwondo
    partOfSpeech: noun
    pronunciation: 태꿘도
    hanja: 跆拳道
    hanViet: đài quyền đạo
    example:
      ko: 제 동생은 작년부터 태권도를 배우고 있어요.
      vi: Em tôi học taekwondo từ năm ngoái.
      en: My little brother has been learning taekwondo since last year.
  - word: 배드민턴
    vi: cầu lông
    en: badminton
    partOfSpeech: noun
    pronunciation: 배드민턴
    example:
      ko: 바람이 안 부니까 공원에서 배드민턴을 칠까요?
      vi: Trời lặng gió, mình ra công viên đánh cầu lông nhé?
      en: There’s no wind, so shall we play badminton in the park?
  - word: 경기
    vi: trận đấu
    en: match, game
    partOfSpeech: noun
    pronunciation: 경기
    hanja: 競技
    hanViet: cạnh kỹ
    example:
      ko: 오늘 저녁에 베트남하고 한국의 축구 경기가 있어요.
      vi: Tối nay có trận bóng đá giữa Việt Nam và Hàn Quốc.
      en: There’s a football match between Vietnam and Korea this evening.
  - word: 선수
    vi: vận động viên, cầu thủ
    en: athlete, player
    partOfSpeech: noun
    pronunciation: 선수
    hanja: 選手
    hanViet: tuyển thủ
    example:
      ko: 저 10번 선수가 정말 빠르네요.
      vi: Cầu thủ số 10 kia nhanh thật đấy.
      en: That number 10 is a really fast player.
  - word: 공
    vi: quả bóng
    en: ball
    partOfSpeech: noun
    pronunciation: 공
    example:
      ko: 공이 자동차 밑으로 들어갔어요.
      vi: Quả bóng lăn vào gầm ô tô rồi.
      en: The ball has gone under the car.
  - word: 운동장
    vi: sân thể thao, sân vận động
    en: sports ground, playing field
    partOfSpeech: noun
    pronunciation: 운동장
    hanja: 運動場
    hanViet: vận động trường
    example:
      ko: 수업이 끝나면 운동장으로 나오세요.
      vi: Học xong thì bạn ra sân thể thao nhé.
      en: Come out to the playing field when class is over.
  - word: 이기다
    vi: thắng
    en: to win
    partOfSpeech: verb
    pronunciation: 이기다
    example:
      ko: 우리 팀이 이기면 제가 저녁을 살게요.
      vi: Nếu đội mình thắng thì tôi sẽ mời bữa tối.
      en: If our team wins, dinner is on me.
  - word: 지다
    vi: thua
    en: to lose (a game)
    partOfSpeech: verb
    pronunciation: 지다
    example:
      ko: 어제 경기는 2 대 1로 졌지만 재미있었어요.
      vi: Trận hôm qua tuy thua 1–2 nhưng vẫn vui.
      en: We lost yesterday’s match 2–1, but it was fun.
  - word: 뛰다
    vi: chạy
    en: to run
    partOfSpeech: verb
    pronunciation: 뛰다
    example:
      ko: 무릎이 아파서 오늘은 뛸 수 없어요.
      vi: Tôi đau đầu gối nên hôm nay không chạy được.
      en: My knee hurts, so I can’t run today.
  - word: 차다
    vi: đá, sút
    en: to kick
    partOfSpeech: verb
    pronunciation: 차다
    example:
      ko: 저는 공을 찰 때 왼발을 써요.
      vi: Khi sút bóng, tôi dùng chân trái.
      en: I use my left foot when I kick a ball.
  - word: 던지다
    vi: ném
    en: to throw
    partOfSpeech: verb
    pronunciation: 던지다
    example:
      ko: 제가 받을게요. 이쪽으로 던지세요!
      vi: Để tôi bắt cho. Ném sang đây đi!
      en: I’ll catch it. Throw it this way!
  - word: 잘하다
    vi: giỏi, làm tốt
    en: to be good at
    partOfSpeech: verb
    pronunciation: 잘하다
    example:
      ko: 호아 씨는 수영도 잘하고 노래도 잘해요.
      vi: Hoa vừa bơi giỏi vừa hát hay.
      en: Hoa is good at both swimming and singing.
  - word: 응원하다
    vi: cổ vũ
    en: to cheer for, to support
    partOfSpeech: verb
    pronunciation: 응원하다
    hanja: 應援하다
    hanViet: ứng viện
    example:
      ko: 민수 씨는 어느 팀을 응원해요?
      vi: Minsu cổ vũ cho đội nào?
      en: Which team do you support, Minsu?
  - word: 나무
    vi: cây
    en: tree
    partOfSpeech: noun
    pronunciation: 나무
    example:
      ko: 더우니까 저 나무 아래에서 잠깐 쉽시다.
      vi: Trời nóng, chúng ta nghỉ một lát dưới gốc cây kia đi.
      en: It’s hot, so let’s rest under that tree for a bit.
  - word: 꽃
    vi: hoa
    en: flower
    partOfSpeech: noun
    pronunciation: 꼳
    example:
      ko: 봄이 오면 이 길에 꽃이 많이 피어요.
      vi: Xuân về là con đường này nở đầy hoa.
      en: When spring comes, lots of flowers bloom along this road.
  - word: 개구리
    vi: con ếch
    en: frog
    partOfSpeech: noun
    pronunciation: 개구리
    example:
      ko: 시골에서는 여름밤에 개구리 소리를 들을 수 있어요.
      vi: Ở quê, đêm hè có thể nghe thấy tiếng ếch kêu.
      en: In the countryside you can hear frogs on summer nights.
  - word: 고양이
    vi: con mèo
    en: cat
    partOfSpeech: noun
    pronunciation: 고양이
    example:
      ko: 고양이 한 마리가 오토바이 위에서 자고 있어요.
      vi: Một con mèo đang ngủ trên xe máy.
      en: A cat is asleep on the motorbike.
  - word: 강아지
    vi: chó con, cún
    en: puppy
    partOfSpeech: noun
    pronunciation: 강아지
    example:
      ko: 마당이 넓은 집에서 강아지를 키우고 싶어요.
      vi: Tôi muốn nuôi cún trong một ngôi nhà có sân rộng.
      en: I’d like to keep a puppy in a house with a big yard.
