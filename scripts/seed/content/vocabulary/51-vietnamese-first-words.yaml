name:
  vi: Tiếng Việt – những từ đầu tiên
  en: First words in Vietnamese
  ko: 베트남어 첫 단어
description:
  vi: Chào hỏi, xưng hô và giới thiệu bản thân bằng tiếng Việt, phiên âm theo giọng Hà Nội.
  en: Greet people, address them properly and introduce yourself, with Hanoi pronunciation.
  ko: 베트남어로 인사하고 상대를 부르고 자기소개를 해 보세요. 발음은 하노이 기준입니다.
language: vi
free: true
words:
  - word: xin chào
    en: hello
    ko: 안녕하세요
    partOfSpeech: phrase
    pronunciation: sin˧ tɕaːw˨˩
    example:
      vi: Xin chào các bạn, tôi là Lan.
      en: Hello everyone, I am Lan.
      ko: 여러분, 안녕하세요? 저는 란이에요.
  - word: cảm ơn
    en: thank you
    ko: 고맙습니다
    partOfSpeech: phrase
    pronunciation: kaːm˧˩ ʔəːn˧
    example:
      vi: Cảm ơn chị đã giúp em.
      en: Thank you for helping me.
      ko: 도와주셔서 고맙습니다.
  - word: xin lỗi
    en: sorry
    ko: 미안합니다
    partOfSpeech: phrase
    pronunciation: sin˧ loj˧ˀ˥
    example:
      vi: Xin lỗi, tôi đến muộn.
      en: Sorry I am late.
      ko: 늦어서 미안합니다.
  - word: vâng
    en: yes (polite)
    ko: 네
    partOfSpeech: interjection
    pronunciation: vəŋ˧
    example:
      vi: Vâng, em đến ngay ạ.
      en: Yes, I am coming right away.
      ko: 네, 바로 갈게요.
  - word: không
    en: no, not
    ko: 아니요, 안
    partOfSpeech: adverb
    pronunciation: xəwŋ͡m˧
    example:
      vi: Hôm nay tôi không bận.
      en: I am not busy today.
      ko: 오늘은 안 바빠요.
  - word: tôi
    en: I, me
    ko: 저, 나
    partOfSpeech: pronoun
    pronunciation: toj˧
    example:
      vi: Tôi là người Hàn Quốc.
      en: I am Korean.
      ko: 저는 한국 사람이에요.
  - word: bạn
    en: friend; you (to someone your age)
    ko: 친구, 너
    partOfSpeech: noun
    pronunciation: ɓaːn˧ˀ˨
    example:
      vi: Minh là bạn cùng lớp của tôi.
      en: Minh is a friend from my class.
      ko: 민은 우리 반 친구예요.
  - word: anh
    en: older brother; you (to a slightly older man)
    ko: 형, 오빠
    partOfSpeech: pronoun
    pronunciation: ʔajŋ˧
    example:
      vi: Anh có khỏe không ạ?
      en: How are you? (to a slightly older man)
      ko: 형, 잘 지내세요?
  - word: chị
    en: older sister; you (to a slightly older woman)
    ko: 누나, 언니
    partOfSpeech: pronoun
    pronunciation: tɕi˧ˀ˨
    example:
      vi: Mời chị ngồi đây.
      en: Please sit here. (to a slightly older woman)
      ko: 언니, 여기 앉으세요.
  - word: em
    en: younger sibling; you (to someone younger)
    ko: 동생
    partOfSpeech: pronoun
    pronunciation: ʔɛm˧
    example:
      vi: Em tôi năm nay mười tuổi.
      en: My younger sibling is ten this year.
      ko: 제 동생은 올해 열 살이에요.
  - word: bố
    en: father
    ko: 아버지
    partOfSpeech: noun
    pronunciation: ɓo˧˥
    example:
      vi: Bố tôi nấu ăn rất giỏi.
      en: My father is a very good cook.
      ko: 우리 아버지는 요리를 아주 잘하세요.
  - word: mẹ
    en: mother
    ko: 어머니
    partOfSpeech: noun
    pronunciation: mɛ˧ˀ˨
    example:
      vi: Tối nào tôi cũng gọi điện cho mẹ.
      en: I ring my mother every evening.
      ko: 저는 저녁마다 어머니께 전화해요.
  - word: tên
    en: name
    ko: 이름
    partOfSpeech: noun
    pronunciation: ten˧
    example:
      vi: Bạn tên là gì?
      en: What is your name?
      ko: 이름이 뭐예요?
  - word: người
    en: person
    ko: 사람
    partOfSpeech: noun
    pronunciation: ŋɨəj˨˩
    example:
      vi: Gia đình tôi có bốn người.
      en: There are four people in my family.
      ko: 우리 가족은 네 명이에요.
  - word: nhà
    en: house, home
    ko: 집
    partOfSpeech: noun
    pronunciation: ɲaː˨˩
    example:
      vi: Nhà tôi ở gần hồ.
      en: My house is near the lake.
      ko: 우리 집은 호수 근처에 있어요.
  - word: đi
    en: to go
    ko: 가다
    partOfSpeech: verb
    pronunciation: ɗi˧
    example:
      vi: Ngày mai tôi đi Đà Nẵng.
      en: I am going to Da Nang tomorrow.
      ko: 저는 내일 다낭에 가요.
  - word: học
    en: to study
    ko: 공부하다
    partOfSpeech: verb
    pronunciation: hawk͡p˧ˀ˨
    example:
      vi: Tôi học tiếng Việt vào buổi tối.
      en: I study Vietnamese in the evening.
      ko: 저는 저녁에 베트남어를 공부해요.
  - word: làm việc
    en: to work
    ko: 일하다
    partOfSpeech: verb
    pronunciation: laːm˨˩ viək˧ˀ˨
    example:
      vi: Chị Hoa làm việc ở ngân hàng.
      en: Hoa works at a bank.
      ko: 호아 씨는 은행에서 일해요.
  - word: nói
    en: to speak, to say
    ko: 말하다
    partOfSpeech: verb
    pronunciation: nɔj˧˥
    example:
      vi: Bạn nói chậm một chút nhé.
      en: Please speak a little more slowly.
      ko: 조금 천천히 말해 주세요.
  - word: hiểu
    en: to understand
    ko: 이해하다
    partOfSpeech: verb
    pronunciation: hiəw˧˩
    example:
      vi: Tôi chưa hiểu câu này.
      en: I do not understand this sentence yet.
      ko: 이 문장을 아직 이해하지 못했어요.
  - word: thích
    en: to like
    ko: 좋아하다
    partOfSpeech: verb
    pronunciation: tʰik˧˥
    example:
      vi: Nam thích xem bóng đá.
      en: Nam likes watching football.
      ko: 남 씨는 축구 보는 것을 좋아해요.
  - word: vui
    en: glad, cheerful
    ko: 기쁘다, 즐겁다
    partOfSpeech: adjective
    pronunciation: vuj˧
    example:
      vi: Rất vui được gặp bạn.
      en: I am very glad to meet you.
      ko: 만나서 정말 기뻐요.
  - word: đẹp
    en: beautiful
    ko: 예쁘다, 아름답다
    partOfSpeech: adjective
    pronunciation: ɗɛp˧ˀ˨
    example:
      vi: Áo dài của chị đẹp quá!
      en: Your ao dai is so beautiful!
      ko: 아오자이가 정말 예쁘네요!
  - word: hôm nay
    en: today
    ko: 오늘
    partOfSpeech: noun
    pronunciation: hom˧ naj˧
    example:
      vi: Hôm nay là sinh nhật tôi.
      en: Today is my birthday.
      ko: 오늘은 제 생일이에요.
  - word: ở đâu
    en: where
    ko: 어디에
    partOfSpeech: phrase
    pronunciation: ʔəː˧˩ ɗəw˧
    example:
      vi: Bây giờ bạn sống ở đâu?
      en: Where do you live now?
      ko: 지금 어디에 살아요?
