name:
  vi: Mua sắm
  en: Shopping
  ko: 쇼핑
description:
  vi: Hỏi giá, đếm hàng bằng đúng từ chỉ đơn vị, xin bớt một chút rồi trả tiền.
  en: Ask the price, count things with the right counter, haggle a little and pay.
  ko: 값을 묻고, 알맞은 단위로 물건을 세고, 계산까지 해 보세요.
words:
  - word: 돈
    vi: tiền
    en: money
    partOfSpeech: noun
    pronunciation: 돈
    example:
      ko: 이번 달에는 돈을 너무 많이 썼어요.
      vi: Tháng này tôi tiêu nhiều tiền quá.
      en: I’ve spent too much money this month.
  - word: 원
    vi: won (tiền Hàn Quốc)
    en: won (Korean currency)
    partOfSpeech: counter
    pronunciation: 원
    example:
      ko: 양말하고 수건, 모두 팔천 원입니다.
      vi: Tất và khăn, tổng cộng tám nghìn won ạ.
      en: The socks and the towel come to eight thousand won.
  - word: 값
    vi: giá
    en: price
    partOfSpeech: noun
    pronunciation: 갑
    example:
      ko: 두 가방은 값이 같아요.
      vi: Hai cái túi bằng giá nhau.
      en: The two bags are the same price.
  - word: 얼마
    vi: bao nhiêu (tiền)
    en: how much
    partOfSpeech: noun
    pronunciation: 얼마
    example:
      ko: 이 딸기 한 상자에 얼마예요?
      vi: Dâu tây này bao nhiêu tiền một hộp ạ?
      en: How much is a box of these strawberries?
  - word: 몇
    vi: mấy
    en: how many
    partOfSpeech: determiner
    pronunciation: 멷
    example:
      ko: 집에 계란이 몇 개 남았어요?
      vi: Ở nhà còn mấy quả trứng?
      en: How many eggs have we got left at home?
  - word: 개
    vi: cái, chiếc (đếm đồ vật)
    en: item (counter for things)
    partOfSpeech: counter
    pronunciation: 개
    hanja: 個
    hanViet: cá
    example:
      ko: 컵 두 개하고 접시 네 개를 샀어요.
      vi: Tôi đã mua hai cái cốc và bốn cái đĩa.
      en: I bought two cups and four plates.
  - word: 명
    vi: người (đếm người)
    en: person (counter for people)
    partOfSpeech: counter
    pronunciation: 명
    hanja: 名
    hanViet: danh
    example:
      ko: 저희는 세 명이에요. 자리 있어요?
      vi: Chúng tôi có ba người. Còn chỗ không ạ?
      en: There are three of us. Do you have a table?
  - word: 병
    vi: chai
    en: bottle
    partOfSpeech: noun
    pronunciation: 병
    hanja: 甁
    hanViet: bình
    example:
      ko: 물 두 병하고 콜라 한 병 주세요.
      vi: Cho tôi hai chai nước và một chai cô-ca.
      en: Two bottles of water and a bottle of cola, please.
  - word: 잔
    vi: ly, tách (đồ uống)
    en: cup, glass (of a drink)
    partOfSpeech: noun
    pronunciation: 잔
    hanja: 盞
    hanViet: trản
    example:
      ko: 오늘 커피를 벌써 세 잔 마셨어요.
      vi: Hôm nay tôi đã uống tới ba ly cà phê rồi.
      en: I’ve already had three cups of coffee today.
  - word: 권
    vi: quyển, cuốn
    en: volume (counter for books)
    partOfSpeech: counter
    pronunciation: 권
    hanja: 卷
    hanViet: quyển
    example:
      ko: 공책은 다섯 권에 삼천 원이에요.
      vi: Vở thì ba nghìn won năm quyển.
      en: The notebooks are three thousand won for five.
  - word: 장
    vi: tờ, tấm
    en: sheet (counter for flat things)
    partOfSpeech: counter
    pronunciation: 장
    hanja: 張
    hanViet: trương
    example:
      ko: 죄송하지만 사진 한 장 찍어 주세요.
      vi: Xin lỗi, anh chụp giúp tôi một tấm ảnh với ạ.
      en: Excuse me, could you take a photo for me?
  - word: 마리
    vi: con (đếm con vật)
    en: animal (counter for animals)
    partOfSpeech: counter
    pronunciation: 마리
    example:
      ko: 고등어 두 마리 주세요.
      vi: Cho tôi hai con cá thu.
      en: Two mackerel, please.
  - word: 싸다
    vi: rẻ
    en: to be cheap
    partOfSpeech: adjective
    pronunciation: 싸다
    example:
      ko: 우리 동네 시장은 채소가 아주 싸요.
      vi: Ở chợ khu tôi, rau rất rẻ.
      en: Vegetables are very cheap at our local market.
  - word: 비싸다
    vi: đắt, mắc
    en: to be expensive
    partOfSpeech: adjective
    pronunciation: 비싸다
    example:
      ko: 이건 좀 비싸요. 다른 거 보여 주세요.
      vi: Cái này hơi đắt. Cho tôi xem cái khác với.
      en: This one is a bit expensive. Please show me another.
  - word: 팔다
    vi: bán
    en: to sell
    partOfSpeech: verb
    pronunciation: 팔다
    example:
      ko: 여기 베트남 라면도 팔아요?
      vi: Ở đây có bán cả mì gói Việt Nam không ạ?
      en: Do you sell Vietnamese instant noodles here too?
  - word: 고르다
    vi: chọn
    en: to choose
    partOfSpeech: verb
    pronunciation: 고르다
    example:
      ko: 어머니 선물을 좀 골라 주세요.
      vi: Bạn chọn giúp mình quà tặng mẹ với.
      en: Please help me choose a present for my mother.
  - word: 바꾸다
    vi: đổi
    en: to change, to exchange
    partOfSpeech: verb
    pronunciation: 바꾸다
    example:
      ko: 이 바지가 좀 작아요. 사이즈를 바꿔 주세요.
      vi: Cái quần này hơi chật. Đổi cỡ giúp tôi nhé.
      en: These trousers are a bit small. Please change them for another size.
  - word: 깎다
    vi: bớt giá
    en: to knock down (a price)
    partOfSpeech: verb
    pronunciation: 깍따
    example:
      ko: 많이 샀어요. 천 원만 깎아 주세요.
      vi: Cháu mua nhiều mà. Cô bớt cho cháu một nghìn won nhé.
      en: I’ve bought a lot. Could you knock off just a thousand won?
  - word: 계산하다
    vi: tính tiền, thanh toán
    en: to pay the bill, to calculate
    partOfSpeech: verb
    pronunciation: 계산하다
    hanja: 計算하다
    hanViet: kế toán
    falseFriend:
      vi: “Kế toán” trong tiếng Việt là nghề làm sổ sách, tiếng Hàn gọi là 회계; 계산하다 là tính toán hoặc trả tiền.
      en: In Vietnamese, kế toán is accountancy, which is 회계 in Korean; 계산하다 is to calculate or to pay.
    example:
      ko: 따로따로 계산해 주세요.
      vi: Tính tiền riêng từng người giúp chúng tôi nhé.
      en: We’d like to pay separately, please.
  - word: 영수증
    vi: hóa đơn, biên lai
    en: receipt
    partOfSpeech: noun
    pronunciation: 영수증
    hanja: 領收證
    hanViet: lĩnh thu chứng
    example:
      ko: 영수증은 버려 주세요.
      vi: Hóa đơn thì bạn bỏ đi giúp tôi nhé.
      en: You can throw the receipt away, thanks.
  - word: 현금
    vi: tiền mặt
    en: cash
    partOfSpeech: noun
    pronunciation: 현금
    hanja: 現金
    hanViet: hiện kim
    example:
      ko: 지금 지갑에 현금이 하나도 없어요.
      vi: Giờ trong ví tôi chẳng có đồng tiền mặt nào.
      en: I haven’t any cash at all in my wallet right now.
  - word: 카드
    vi: thẻ
    en: card
    partOfSpeech: noun
    pronunciation: 카드
    example:
      ko: 카드를 여기에 꽂아 주세요.
      vi: Xin quý khách cắm thẻ vào đây.
      en: Please insert your card here.
  - word: 손님
    vi: khách, khách hàng
    en: customer, guest
    partOfSpeech: noun
    pronunciation: 손님
    example:
      ko: 손님, 거스름돈 받으세요.
      vi: Chị ơi, em gửi chị tiền thừa ạ.
      en: Here is your change, madam.
  - word: 할인
    vi: sự giảm giá
    en: discount
    partOfSpeech: noun
    pronunciation: 하린
    hanja: 割引
    hanViet: cát dẫn
    example:
      ko: 혹시 학생 할인이 돼요?
      vi: Cho em hỏi có giảm giá cho sinh viên không ạ?
      en: Is there a student discount, by any chance?
