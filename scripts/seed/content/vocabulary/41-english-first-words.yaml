name:
  vi: Tiếng Anh – những từ đầu tiên
  en: First words in English
  ko: 영어 첫 단어
description:
  vi: Những từ tiếng Anh để bạn kể về gia đình, bữa ăn và một ngày của mình.
  en: The English you need to talk about your family, your meals and your day.
  ko: 가족과 식사, 하루 일과를 말할 때 필요한 영어 단어입니다.
language: en
free: true
words:
  - word: name
    vi: tên
    ko: 이름
    partOfSpeech: noun
    pronunciation: neɪm
    example:
      en: How do you spell your name?
      vi: Tên bạn đánh vần thế nào?
      ko: 이름 철자가 어떻게 돼요?
  - word: friend
    vi: người bạn
    ko: 친구
    partOfSpeech: noun
    pronunciation: frend
    example:
      en: This is my friend Hoa.
      vi: Đây là Hoa, bạn tôi.
      ko: 이쪽은 제 친구 호아예요.
  - word: family
    vi: gia đình
    ko: 가족
    partOfSpeech: noun
    pronunciation: ˈfæməli
    example:
      en: I call my family every Sunday.
      vi: Chủ nhật nào tôi cũng gọi điện cho gia đình.
      ko: 저는 일요일마다 가족에게 전화해요.
  - word: child
    vi: đứa trẻ, con
    ko: 아이
    partOfSpeech: noun
    pronunciation: tʃaɪld
    example:
      en: They have one child, a girl.
      vi: Họ có một đứa con, là con gái.
      ko: 그 부부는 아이가 하나 있는데 딸이에요.
  - word: house
    vi: ngôi nhà
    ko: 집
    partOfSpeech: noun
    pronunciation: haʊs
    example:
      en: Our house has a blue door.
      vi: Nhà chúng tôi có cửa màu xanh dương.
      ko: 우리 집은 문이 파란색이에요.
  - word: school
    vi: trường học
    ko: 학교
    partOfSpeech: noun
    pronunciation: skuːl
    example:
      en: My brother cycles to school.
      vi: Em trai tôi đạp xe đến trường.
      ko: 제 남동생은 자전거를 타고 학교에 가요.
  - word: water
    vi: nước
    ko: 물
    partOfSpeech: noun
    pronunciation: ˈwɔːtə
    example:
      en: Can I have some water, please?
      vi: Cho tôi xin chút nước được không?
      ko: 물 좀 주시겠어요?
  - word: breakfast
    vi: bữa sáng
    ko: 아침밥
    partOfSpeech: noun
    pronunciation: ˈbrekfəst
    example:
      en: I often have noodles for breakfast.
      vi: Tôi hay ăn mì vào bữa sáng.
      ko: 저는 아침밥으로 국수를 자주 먹어요.
  - word: morning
    vi: buổi sáng
    ko: 아침, 오전
    partOfSpeech: noun
    pronunciation: ˈmɔːnɪŋ
    example:
      en: The market is busy in the morning.
      vi: Buổi sáng chợ rất đông.
      ko: 아침에는 시장이 붐벼요.
  - word: eat
    vi: ăn
    ko: 먹다
    partOfSpeech: verb
    pronunciation: iːt
    example:
      en: We eat together at seven.
      vi: Chúng tôi ăn cùng nhau lúc bảy giờ.
      ko: 우리는 일곱 시에 같이 밥을 먹어요.
  - word: drink
    vi: uống
    ko: 마시다
    partOfSpeech: verb
    pronunciation: drɪŋk
    example:
      en: My father drinks green tea after lunch.
      vi: Bố tôi uống trà xanh sau bữa trưa.
      ko: 아버지는 점심 식사 후에 녹차를 드세요.
  - word: sleep
    vi: ngủ
    ko: 자다
    partOfSpeech: verb
    pronunciation: sliːp
    example:
      en: Did you sleep well last night?
      vi: Đêm qua bạn ngủ có ngon không?
      ko: 어젯밤에 잘 잤어요?
  - word: work
    vi: làm việc
    ko: 일하다
    partOfSpeech: verb
    pronunciation: wɜːk
    example:
      en: Lan works in a hotel.
      vi: Lan làm việc ở một khách sạn.
      ko: 란 씨는 호텔에서 일해요.
  - word: live
    vi: sống
    ko: 살다
    partOfSpeech: verb
    pronunciation: lɪv
    example:
      en: My grandparents live near the sea.
      vi: Ông bà tôi sống gần biển.
      ko: 할아버지와 할머니는 바다 근처에 사세요.
  - word: speak
    vi: nói
    ko: 말하다
    partOfSpeech: verb
    pronunciation: spiːk
    example:
      en: Could you speak more slowly?
      vi: Bạn nói chậm hơn được không?
      ko: 좀 더 천천히 말해 주시겠어요?
  - word: read
    vi: đọc
    ko: 읽다
    partOfSpeech: verb
    pronunciation: riːd
    example:
      en: I read the news on my phone.
      vi: Tôi đọc tin tức trên điện thoại.
      ko: 저는 휴대폰으로 뉴스를 읽어요.
  - word: like
    vi: thích
    ko: 좋아하다
    partOfSpeech: verb
    pronunciation: laɪk
    example:
      en: Do you like spicy food?
      vi: Bạn có thích đồ ăn cay không?
      ko: 매운 음식을 좋아해요?
  - word: help
    vi: giúp
    ko: 돕다
    partOfSpeech: verb
    pronunciation: help
    example:
      en: Minh helps his mother in the kitchen.
      vi: Minh giúp mẹ làm bếp.
      ko: 민 씨는 부엌에서 어머니를 도와요.
  - word: big
    vi: to, lớn
    ko: 크다
    partOfSpeech: adjective
    pronunciation: bɪɡ
    example:
      en: These shoes are too big for me.
      vi: Đôi giày này to quá so với chân tôi.
      ko: 이 신발은 저한테 너무 커요.
  - word: small
    vi: nhỏ
    ko: 작다
    partOfSpeech: adjective
    pronunciation: smɔːl
    example:
      en: My room is small but bright.
      vi: Phòng tôi nhỏ nhưng sáng sủa.
      ko: 제 방은 작지만 밝아요.
  - word: hungry
    vi: đói
    ko: 배고프다
    partOfSpeech: adjective
    pronunciation: ˈhʌŋɡri
    example:
      en: I am hungry, so let's have lunch.
      vi: Tôi đói rồi, mình ăn trưa đi.
      ko: 배고프니까 점심 먹읍시다.
  - word: tired
    vi: mệt
    ko: 피곤하다
    partOfSpeech: adjective
    pronunciation: ˈtaɪəd
    example:
      en: You look tired this evening.
      vi: Tối nay trông bạn có vẻ mệt.
      ko: 오늘 저녁에는 피곤해 보여요.
  - word: today
    vi: hôm nay
    ko: 오늘
    partOfSpeech: adverb
    pronunciation: təˈdeɪ
    example:
      en: I have no classes today.
      vi: Hôm nay tôi không có giờ học.
      ko: 오늘은 수업이 없어요.
  - word: always
    vi: luôn luôn
    ko: 항상
    partOfSpeech: adverb
    pronunciation: ˈɔːlweɪz
    example:
      en: Nam always gets up early.
      vi: Nam luôn dậy sớm.
      ko: 남 씨는 항상 일찍 일어나요.
  - word: thank you
    vi: cảm ơn
    ko: 고맙습니다
    partOfSpeech: phrase
    pronunciation: ˈθæŋk juː
    example:
      en: Thank you for the lovely meal.
      vi: Cảm ơn bạn về bữa ăn ngon.
      ko: 맛있는 식사를 대접해 주셔서 고맙습니다.
