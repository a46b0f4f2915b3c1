name:
  vi: Tiếng Việt ở quán ăn và ngoài chợ
  en: Vietnamese for food and markets
  ko: 식당과 시장에서 쓰는 베트남어
description:
  vi: Gọi món, khen món ngon và hỏi giá bằng tiếng Việt, phiên âm theo giọng Hà Nội.
  en: Order a meal, praise the cook and ask the price, with Hanoi pronunciation.
  ko: 베트남어로 음식을 주문하고 맛을 말하고 값을 물어보세요. 발음은 하노이 기준입니다.
language: vi
words:
  - word: ăn
    en: to eat
    ko: 먹다
    partOfSpeech: verb
    pronunciation: ʔan˧
    example:
      vi: Trưa nay mình ăn phở nhé?
      en: Shall we eat pho for lunch today?
      ko: 오늘 점심에 쌀국수 먹을까요?
  - word: uống
    en: to drink
    ko: 마시다
    partOfSpeech: verb
    pronunciation: ʔuəŋ˧˥
    example:
      vi: Anh muốn uống gì?
      en: What would you like to drink?
      ko: 뭐 마시고 싶어요?
  - word: cơm
    en: cooked rice, a meal
    ko: 밥
    partOfSpeech: noun
    pronunciation: kəːm˧
    example:
      vi: Cho tôi thêm một bát cơm.
      en: One more bowl of rice, please.
      ko: 밥 한 그릇 더 주세요.
  - word: bánh mì
    en: bread, a filled baguette
    ko: 빵, 바게트 샌드위치
    partOfSpeech: noun
    pronunciation: ɓajŋ˧˥ mi˨˩
    example:
      vi: Buổi sáng tôi hay ăn bánh mì với trứng.
      en: I often have bread with eggs in the morning.
      ko: 저는 아침에 빵과 계란을 자주 먹어요.
  - word: thịt
    en: meat
    ko: 고기
    partOfSpeech: noun
    pronunciation: tʰit˧ˀ˨
    example:
      vi: Món này có thịt không?
      en: Is there meat in this dish?
      ko: 이 음식에 고기가 들어가요?
  - word: cá
    en: fish
    ko: 생선
    partOfSpeech: noun
    pronunciation: kaː˧˥
    example:
      vi: Hôm nay cá tươi lắm.
      en: The fish is very fresh today.
      ko: 오늘은 생선이 아주 싱싱해요.
  - word: rau
    en: vegetables, greens
    ko: 채소
    partOfSpeech: noun
    pronunciation: zaw˧
    example:
      vi: Nhớ rửa rau trước khi nấu nhé.
      en: Remember to wash the vegetables before cooking.
      ko: 요리하기 전에 채소를 꼭 씻으세요.
  - word: trái cây
    en: fruit
    ko: 과일
    partOfSpeech: noun
    pronunciation: tɕaːj˧˥ kəj˧
    example:
      vi: Mùa hè có nhiều loại trái cây.
      en: There are many kinds of fruit in summer.
      ko: 여름에는 과일 종류가 많아요.
  - word: nước
    en: water
    ko: 물
    partOfSpeech: noun
    pronunciation: nɨək˧˥
    example:
      vi: Cho tôi xin một cốc nước.
      en: May I have a glass of water?
      ko: 물 한 잔 주세요.
  - word: cà phê
    en: coffee
    ko: 커피
    partOfSpeech: noun
    pronunciation: kaː˨˩ fe˧
    example:
      vi: Cà phê ở quán này rất đậm.
      en: The coffee at this café is very strong.
      ko: 이 가게 커피는 아주 진해요.
  - word: đũa
    en: chopsticks
    ko: 젓가락
    partOfSpeech: noun
    pronunciation: ɗuə˧ˀ˥
    example:
      vi: Bàn này thiếu một đôi đũa.
      en: This table is short of one pair of chopsticks.
      ko: 이 테이블에 젓가락이 한 벌 모자라요.
  - word: chợ
    en: market
    ko: 시장
    partOfSpeech: noun
    pronunciation: tɕəː˧ˀ˨
    example:
      vi: Bà tôi đi chợ từ sáng sớm.
      en: My grandmother goes to the market early in the morning.
      ko: 할머니는 아침 일찍 시장에 가세요.
  - word: tiền
    en: money
    ko: 돈
    partOfSpeech: noun
    pronunciation: tiən˨˩
    example:
      vi: Tôi quên mang tiền rồi.
      en: I have forgotten to bring any money.
      ko: 돈을 깜빡하고 안 가져왔어요.
  - word: mua
    en: to buy
    ko: 사다
    partOfSpeech: verb
    pronunciation: muə˧
    example:
      vi: Tôi muốn mua hai cân xoài.
      en: I would like to buy two kilos of mangoes.
      ko: 망고 이 킬로를 사고 싶어요.
  - word: bán
    en: to sell
    ko: 팔다
    partOfSpeech: verb
    pronunciation: ɓaːn˧˥
    example:
      vi: Ở đây có bán nước mắm không?
      en: Do you sell fish sauce here?
      ko: 여기에서 피시 소스를 팔아요?
  - word: tính tiền
    en: to make up the bill
    ko: 계산하다
    partOfSpeech: verb
    pronunciation: tiŋ˧˥ tiən˨˩
    example:
      vi: Em ơi, tính tiền cho chị nhé!
      en: Excuse me, the bill, please!
      ko: 여기요, 계산해 주세요!
  - word: bao nhiêu
    en: how much, how many
    ko: 얼마, 몇
    partOfSpeech: pronoun
    pronunciation: ɓaːw˧ ɲiəw˧
    example:
      vi: Quả dừa này bao nhiêu tiền?
      en: How much is this coconut?
      ko: 이 코코넛은 얼마예요?
  - word: ngon
    en: delicious
    ko: 맛있다
    partOfSpeech: adjective
    pronunciation: ŋɔn˧
    example:
      vi: Nem mẹ bạn làm ngon quá!
      en: Your mother’s spring rolls are delicious!
      ko: 어머님이 만드신 스프링롤이 정말 맛있네요!
  - word: cay
    en: spicy
    ko: 맵다
    partOfSpeech: adjective
    pronunciation: kaj˧
    example:
      vi: Ớt này nhỏ nhưng rất cay.
      en: These chillies are small but very spicy.
      ko: 이 고추는 작지만 아주 매워요.
  - word: ngọt
    en: sweet
    ko: 달다
    partOfSpeech: adjective
    pronunciation: ŋɔt˧ˀ˨
    example:
      vi: Dưa hấu này có ngọt không cô?
      en: Is this watermelon sweet, madam?
      ko: 아주머니, 이 수박 달아요?
  - word: nóng
    en: hot
    ko: 뜨겁다, 덥다
    partOfSpeech: adjective
    pronunciation: nawŋ͡m˧˥
    example:
      vi: Cẩn thận, canh còn nóng đấy.
      en: Careful, the soup is still hot.
      ko: 조심하세요, 국이 아직 뜨거워요.
  - word: đói
    en: hungry
    ko: 배고프다
    partOfSpeech: adjective
    pronunciation: ɗɔj˧˥
    example:
      vi: Tôi đói vì chưa ăn sáng.
      en: I am hungry because I have not had breakfast.
      ko: 아침을 아직 안 먹어서 배고파요.
  - word: 'no'
    en: full (after eating)
    ko: 배부르다
    partOfSpeech: adjective
    pronunciation: nɔ˧
    example:
      vi: Cảm ơn bác, cháu no rồi ạ.
      en: Thank you, but I am full.
      ko: 감사하지만 저는 이제 배불러요.
  - word: đắt
    en: expensive
    ko: 비싸다
    partOfSpeech: adjective
    pronunciation: ɗat˧˥
    example:
      vi: Đắt quá, chị bớt một chút được không?
      en: That is too expensive. Could you take a little off?
      ko: 너무 비싸요. 조금 깎아 주시겠어요?
  - word: rẻ
    en: cheap
    ko: 싸다
    partOfSpeech: adjective
    pronunciation: zɛ˧˩
    example:
      vi: Quán này vừa rẻ vừa sạch.
      en: This place is both cheap and clean.
      ko: 이 식당은 싸고 깨끗해요.
