name:
  vi: Tiếng Anh khi ra phố
  en: English around town
  ko: 거리에서 쓰는 영어
description:
  vi: Hỏi đường, mua vé và trả tiền bằng tiếng Anh.
  en: Ask the way, buy a ticket and pay for things in English.
  ko: 영어로 길을 묻고 표를 사고 계산해 보세요.
language: en
words:
  - word: street
    vi: đường phố
    ko: 거리
    partOfSpeech: noun
    pronunciation: striːt
    example:
      en: This street is quiet at night.
      vi: Con phố này ban đêm rất yên tĩnh.
      ko: 이 거리는 밤에 조용해요.
  - word: station
    vi: nhà ga
    ko: 역
    partOfSpeech: noun
    pronunciation: ˈsteɪʃən
    example:
      en: Let's meet outside the station.
      vi: Mình gặp nhau bên ngoài nhà ga nhé.
      ko: 역 밖에서 만납시다.
  - word: airport
    vi: sân bay
    ko: 공항
    partOfSpeech: noun
    pronunciation: ˈeəpɔːt
    example:
      en: Does this bus go to the airport?
      vi: Xe buýt này có đi sân bay không?
      ko: 이 버스는 공항에 가요?
  - word: train
    vi: tàu hỏa
    ko: 기차
    partOfSpeech: noun
    pronunciation: treɪn
    example:
      en: We missed the last train.
      vi: Chúng tôi đã lỡ chuyến tàu cuối.
      ko: 우리는 마지막 기차를 놓쳤어요.
  - word: ticket
    vi: vé
    ko: 표
    partOfSpeech: noun
    pronunciation: ˈtɪkɪt
    example:
      en: Two tickets to Busan, please.
      vi: Cho tôi hai vé đi Busan.
      ko: 부산 가는 표 두 장 주세요.
  - word: shop
    vi: cửa hàng
    ko: 가게
    partOfSpeech: noun
    pronunciation: ʃɒp
    example:
      en: The shop on the corner sells umbrellas.
      vi: Cửa hàng ở góc phố có bán ô.
      ko: 모퉁이에 있는 가게에서 우산을 팔아요.
  - word: hospital
    vi: bệnh viện
    ko: 병원
    partOfSpeech: noun
    pronunciation: ˈhɒspɪtəl
    example:
      en: Please take me to the hospital.
      vi: Làm ơn đưa tôi đến bệnh viện.
      ko: 병원에 데려다주세요.
  - word: toilet
    vi: nhà vệ sinh
    ko: 화장실
    partOfSpeech: noun
    pronunciation: ˈtɔɪlət
    example:
      en: Is there a toilet on this floor?
      vi: Tầng này có nhà vệ sinh không?
      ko: 이 층에 화장실이 있어요?
  - word: money
    vi: tiền
    ko: 돈
    partOfSpeech: noun
    pronunciation: ˈmʌni
    example:
      en: I don't have enough money for a taxi.
      vi: Tôi không đủ tiền đi taxi.
      ko: 택시를 타기에는 돈이 부족해요.
  - word: receipt
    vi: biên lai, hóa đơn
    ko: 영수증
    partOfSpeech: noun
    pronunciation: rɪˈsiːt
    example:
      en: Your receipt is in the bag.
      vi: Hóa đơn của bạn ở trong túi.
      ko: 영수증은 봉투 안에 있어요.
  - word: buy
    vi: mua
    ko: 사다
    partOfSpeech: verb
    pronunciation: baɪ
    example:
      en: Where can I buy a phone charger?
      vi: Tôi có thể mua sạc điện thoại ở đâu?
      ko: 휴대폰 충전기는 어디에서 살 수 있어요?
  - word: pay
    vi: trả tiền
    ko: 돈을 내다, 계산하다
    partOfSpeech: verb
    pronunciation: peɪ
    example:
      en: I would like to pay in cash.
      vi: Tôi muốn trả bằng tiền mặt.
      ko: 현금으로 계산하고 싶어요.
  - word: walk
    vi: đi bộ
    ko: 걷다
    partOfSpeech: verb
    pronunciation: wɔːk
    example:
      en: We can walk there in ten minutes.
      vi: Chúng ta đi bộ mười phút là đến đó.
      ko: 거기까지 걸어서 십 분이면 가요.
  - word: wait
    vi: đợi
    ko: 기다리다
    partOfSpeech: verb
    pronunciation: weɪt
    example:
      en: Please wait for me at the bus stop.
      vi: Hãy đợi tôi ở trạm xe buýt nhé.
      ko: 버스 정류장에서 저를 기다려 주세요.
  - word: turn
    vi: rẽ
    ko: 돌다
    partOfSpeech: verb
    pronunciation: tɜːn
    example:
      en: Turn here and cross the bridge.
      vi: Hãy rẽ ở đây rồi qua cầu.
      ko: 여기에서 돌아서 다리를 건너세요.
  - word: arrive
    vi: đến nơi
    ko: 도착하다
    partOfSpeech: verb
    pronunciation: əˈraɪv
    example:
      en: What time do we arrive in Hanoi?
      vi: Mấy giờ chúng ta đến Hà Nội?
      ko: 하노이에 몇 시에 도착해요?
  - word: cheap
    vi: rẻ
    ko: 싸다
    partOfSpeech: adjective
    pronunciation: tʃiːp
    example:
      en: Mangoes are cheap in summer.
      vi: Mùa hè xoài rẻ.
      ko: 여름에는 망고가 싸요.
  - word: expensive
    vi: đắt
    ko: 비싸다
    partOfSpeech: adjective
    pronunciation: ɪkˈspensɪv
    example:
      en: I love this coat, but it is too expensive.
      vi: Tôi rất thích chiếc áo khoác này nhưng nó đắt quá.
      ko: 이 코트가 마음에 들지만 너무 비싸요.
  - word: closed
    vi: đóng cửa, không mở
    ko: 문을 닫은
    partOfSpeech: adjective
    pronunciation: kləʊzd
    example:
      en: Sorry, the café is closed today.
      vi: Xin lỗi, hôm nay quán cà phê đóng cửa.
      ko: 죄송하지만 오늘은 카페가 문을 닫았어요.
  - word: far
    vi: xa
    ko: 멀다
    partOfSpeech: adjective
    pronunciation: fɑː
    example:
      en: Is the beach far from here?
      vi: Bãi biển có xa đây không?
      ko: 해변이 여기에서 멀어요?
  - word: left
    vi: bên trái
    ko: 왼쪽
    partOfSpeech: noun
    pronunciation: left
    example:
      en: The lift is on your left.
      vi: Thang máy ở bên trái bạn.
      ko: 엘리베이터는 왼쪽에 있어요.
  - word: right
    vi: bên phải
    ko: 오른쪽
    partOfSpeech: noun
    pronunciation: raɪt
    example:
      en: Our hotel is the second building on the right.
      vi: Khách sạn của chúng tôi là tòa nhà thứ hai bên phải.
      ko: 우리 호텔은 오른쪽 두 번째 건물이에요.
  - word: straight
    vi: thẳng
    ko: 똑바로
    partOfSpeech: adverb
    pronunciation: streɪt
    example:
      en: Go straight on until you see the park.
      vi: Hãy đi thẳng cho đến khi thấy công viên.
      ko: 공원이 보일 때까지 똑바로 가세요.
  - word: how much
    vi: bao nhiêu
    ko: 얼마
    partOfSpeech: phrase
    pronunciation: haʊ ˈmʌtʃ
    example:
      en: How much is this hat?
      vi: Cái mũ này bao nhiêu tiền?
      ko: 이 모자는 얼마예요?
  - word: excuse me
    vi: xin lỗi, cho tôi hỏi
    ko: 실례합니다
    partOfSpeech: phrase
    pronunciation: ɪkˈskjuːz miː
    example:
      en: Excuse me, is anyone sitting here?
      vi: Xin lỗi, chỗ này có ai ngồi chưa ạ?
      ko: 실례합니다, 여기 자리 있어요?
