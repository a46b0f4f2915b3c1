name:
  vi: Thời tiết và các mùa
  en: Weather and seasons
  ko: 날씨와 계절
description:
  vi: Đi qua bốn mùa của Hàn Quốc, từ hoa xuân đến tuyết đông, và tập nghe bản tin thời tiết.
  en: Travel through Korea’s four seasons, from blossom to snow, and start to follow the forecast.
  ko: 봄꽃부터 겨울 눈까지 한국의 사계절과 일기 예보에 나오는 말을 익혀 보세요.
words:
  - word: 날씨
    vi: thời tiết
    en: weather
    partOfSpeech: noun
    pronunciation: 날씨
    example:
      ko: 요즘 다낭은 날씨가 어때요?
      vi: Dạo này thời tiết Đà Nẵng thế nào?
      en: What’s the weather like in Da Nang these days?
  - word: 계절
    vi: mùa
    en: season
    partOfSpeech: noun
    pronunciation: 계절
    hanja: 季節
    hanViet: quý tiết
    example:
      ko: 베트남 남부에는 계절이 두 개 있어요. 건기와 우기예요.
      vi: Miền Nam Việt Nam có hai mùa là mùa khô và mùa mưa.
      en: Southern Vietnam has two seasons, the dry and the rainy.
  - word: 봄
    vi: mùa xuân
    en: spring
    partOfSpeech: noun
    pronunciation: 봄
    example:
      ko: 봄에는 우리 동네 공원에 벚꽃이 피어요.
      vi: Mùa xuân, hoa anh đào nở trong công viên khu tôi ở.
      en: In spring, cherry blossom comes out in our local park.
  - word: 여름
    vi: mùa hè
    en: summer
    partOfSpeech: noun
    pronunciation: 여름
    example:
      ko: 작년 여름에 바다에서 수영도 하고 낚시도 했어요.
      vi: Hè năm ngoái tôi ra biển, vừa bơi vừa đi câu.
      en: Last summer I went swimming and fishing in the sea.
  - word: 가을
    vi: mùa thu
    en: autumn
    partOfSpeech: noun
    pronunciation: 가을
    example:
      ko: 가을은 짧지만 단풍이 정말 예뻐요.
      vi: Mùa thu ngắn nhưng lá đỏ thì đẹp vô cùng.
      en: Autumn is short, but the leaves are really beautiful.
  - word: 겨울
    vi: mùa đông
    en: winter
    partOfSpeech: noun
    pronunciation: 겨울
    example:
      ko: 저는 겨울에 붕어빵을 자주 사 먹어요.
      vi: Mùa đông tôi hay mua bánh cá ăn.
      en: In winter I often buy fish-shaped buns to eat.
  - word: 비
    vi: mưa
    en: rain
    partOfSpeech: noun
    pronunciation: 비
    example:
      ko: 오후부터 비가 와요. 우산을 가져가세요.
      vi: Từ chiều trời sẽ mưa. Bạn mang ô theo nhé.
      en: It will rain from this afternoon. Take an umbrella.
  - word: 눈
    vi: tuyết
    en: snow
    partOfSpeech: noun
    pronunciation: 눈
    example:
      ko: 저는 한국에서 눈을 처음 봤어요.
      vi: Sang Hàn Quốc tôi mới thấy tuyết lần đầu.
      en: I saw snow for the first time in Korea.
  - word: 바람
    vi: gió
    en: wind
    partOfSpeech: noun
    pronunciation: 바람
    example:
      ko: 햇볕은 따뜻하지만 바람이 차가워요.
      vi: Nắng thì ấm nhưng gió lạnh.
      en: The sun is warm, but the wind is cold.
  - word: 구름
    vi: mây
    en: cloud
    partOfSpeech: noun
    pronunciation: 구름
    example:
      ko: 구름이 많지만 비는 안 와요.
      vi: Trời nhiều mây nhưng không mưa.
      en: There’s a lot of cloud, but it isn’t raining.
  - word: 하늘
    vi: bầu trời
    en: sky
    partOfSpeech: noun
    pronunciation: 하늘
    example:
      ko: 하늘 좀 보세요. 무지개예요!
      vi: Nhìn lên trời kìa. Cầu vồng đấy!
      en: Look at the sky. It’s a rainbow!
  - word: 해
    vi: mặt trời
    en: sun
    partOfSpeech: noun
    pronunciation: 해
    example:
      ko: 겨울에는 해가 늦게 뜨고 일찍 져요.
      vi: Mùa đông, mặt trời mọc muộn và lặn sớm.
      en: In winter the sun rises late and sets early.
  - word: 덥다
    vi: nóng (thời tiết)
    en: to be hot (weather)
    partOfSpeech: adjective
    pronunciation: 덥따
    example:
      ko: 방이 너무 더워요. 에어컨 좀 켜 주세요.
      vi: Phòng nóng quá. Bạn bật điều hòa giúp mình nhé.
      en: The room is too hot. Please turn on the air conditioning.
  - word: 춥다
    vi: lạnh, rét
    en: to be cold (weather)
    partOfSpeech: adjective
    pronunciation: 춥따
    example:
      ko: 서울의 겨울은 하노이보다 훨씬 추워요.
      vi: Mùa đông ở Seoul lạnh hơn ở Hà Nội nhiều.
      en: Winter is much colder in Seoul than in Hanoi.
  - word: 따뜻하다
    vi: ấm, ấm áp
    en: to be warm
    partOfSpeech: adjective
    pronunciation: 따뜨타다
    example:
      ko: 밖은 춥지만 방바닥은 따뜻해요.
      vi: Ngoài trời lạnh nhưng sàn phòng thì ấm.
      en: It’s cold outside, but the floor of the room is warm.
  - word: 시원하다
    vi: mát, mát mẻ
    en: to be cool, to be refreshing
    partOfSpeech: adjective
    pronunciation: 시원하다
    example:
      ko: 달랏은 여름에도 시원합니다.
      vi: Đà Lạt mát mẻ ngay cả vào mùa hè.
      en: Da Lat is cool even in summer.
  - word: 맑다
    vi: quang đãng, trong
    en: to be clear, to be fine
    partOfSpeech: adjective
    pronunciation: 막따
    example:
      ko: 오늘 부산은 맑고 제주는 비가 옵니다.
      vi: Hôm nay Busan trời quang, còn Jeju có mưa.
      en: Today it is fine in Busan and raining in Jeju.
  - word: 흐리다
    vi: âm u
    en: to be cloudy, to be overcast
    partOfSpeech: adjective
    pronunciation: 흐리다
    example:
      ko: 아침에는 흐렸지만 지금은 해가 났어요.
      vi: Buổi sáng trời âm u nhưng giờ đã hửng nắng.
      en: It was overcast this morning, but the sun is out now.
  - word: 불다
    vi: thổi
    en: to blow
    partOfSpeech: verb
    pronunciation: 불다
    example:
      ko: 어젯밤에 바닷가에 바람이 많이 불었어요.
      vi: Đêm qua ngoài bờ biển gió thổi rất mạnh.
      en: The wind blew hard on the coast last night.
  - word: 그치다
    vi: tạnh, ngừng
    en: to stop (of rain or snow)
    partOfSpeech: verb
    pronunciation: 그치다
    example:
      ko: 비가 그쳤어요. 이제 나가요.
      vi: Tạnh mưa rồi. Giờ mình ra ngoài thôi.
      en: The rain has stopped. Let’s go out now.
  - word: 기온
    vi: nhiệt độ không khí
    en: air temperature
    partOfSpeech: noun
    pronunciation: 기온
    hanja: 氣溫
    hanViet: khí ôn
    example:
      ko: 현재 서울의 기온은 십팔 도입니다.
      vi: Nhiệt độ ở Seoul hiện là mười tám độ.
      en: The temperature in Seoul is now eighteen degrees.
  - word: 장마
    vi: đợt mưa dầm mùa hè
    en: summer rainy spell, monsoon
    partOfSpeech: noun
    pronunciation: 장마
    example:
      ko: 장마 때는 빨래가 잘 안 말라요.
      vi: Vào đợt mưa dầm, quần áo phơi mãi không khô.
      en: Washing doesn’t dry well during the summer rains.
  - word: 태풍
    vi: bão
    en: typhoon
    partOfSpeech: noun
    pronunciation: 태풍
    hanja: 颱風
    hanViet: đài phong
    example:
      ko: 태풍 때문에 오늘은 배가 안 떠요.
      vi: Vì có bão nên hôm nay tàu không ra khơi.
      en: No boats are sailing today because of the typhoon.
  - word: 영하
    vi: dưới không độ, âm (độ)
    en: below zero
    partOfSpeech: noun
    pronunciation: 영하
    hanja: 零下
    hanViet: linh hạ
    example:
      ko: 지금 밖은 영하 십 도예요. 장갑을 끼고 나가세요.
      vi: Ngoài trời đang âm mười độ. Bạn đeo găng tay rồi hãy ra ngoài nhé.
      en: It’s ten below zero outside. Put your gloves on before you go out.
