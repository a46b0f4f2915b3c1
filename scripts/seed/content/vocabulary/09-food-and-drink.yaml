name:
  vi: Đồ ăn và thức uống
  en: Food and drink
  ko: 음식과 음료
description:
  vi: Từ bát cơm, cốc nước đến kim chi, cơm trộn, hãy gọi đúng món bạn đang thèm.
  en: From rice and water to kimchi and bibimbap, ask for exactly what you fancy.
  ko: 밥과 물부터 김치와 비빔밥까지, 먹고 싶은 것을 한국어로 말해 보세요.
words:
  - word: 음식
    vi: món ăn, đồ ăn
    en: food
    partOfSpeech: noun
    pronunciation: 음식
    hanja: 飮食
    hanViet: ẩm thực
    falseFriend:
      vi: “Ẩm thực” là từ trang trọng, nói về chuyện ăn uống nói chung; 음식 là từ thường ngày, chỉ chính món ăn trên bàn.
      en: In Vietnamese, ẩm thực is a formal word for cuisine; 음식 is the everyday word for the food on the table.
    example:
      ko: 요즘 고향 음식이 자주 생각나요.
      vi: Dạo này tôi hay nhớ món ăn quê nhà.
      en: I often think of the food from home these days.
  - word: 밥
    vi: cơm, bữa cơm
    en: cooked rice, meal
    partOfSpeech: noun
    pronunciation: 밥
    example:
      ko: 여기 밥 한 공기 더 주세요.
      vi: Cho tôi thêm một bát cơm nữa nhé.
      en: Another bowl of rice here, please.
  - word: 물
    vi: nước
    en: water
    partOfSpeech: noun
    pronunciation: 물
    example:
      ko: 이 식당은 물이 셀프예요.
      vi: Ở quán này, khách tự lấy nước.
      en: In this restaurant you fetch your own water.
  - word: 빵
    vi: bánh mì
    en: bread
    partOfSpeech: noun
    pronunciation: 빵
    example:
      ko: 아침에 빵 하나만 먹었어요.
      vi: Buổi sáng tôi chỉ ăn một cái bánh mì.
      en: I only had one bread roll this morning.
  - word: 우유
    vi: sữa
    en: milk
    partOfSpeech: noun
    pronunciation: 우유
    hanja: 牛乳
    hanViet: ngưu nhũ
    example:
      ko: 우유는 냉장고에 넣어 주세요.
      vi: Sữa thì bạn cất vào tủ lạnh giúp mình nhé.
      en: Please put the milk in the fridge.
  - word: 커피
    vi: cà phê
    en: coffee
    partOfSpeech: noun
    pronunciation: 커피
    example:
      ko: 베트남 커피는 아주 진해요.
      vi: Cà phê Việt Nam rất đậm.
      en: Vietnamese coffee is very strong.
  - word: 주스
    vi: nước ép
    en: juice
    partOfSpeech: noun
    pronunciation: 주스
    example:
      ko: 오렌지 주스에 얼음은 빼 주세요.
      vi: Nước cam thì đừng cho đá giúp tôi nhé.
      en: No ice in the orange juice, please.
  - word: 맥주
    vi: bia
    en: beer
    partOfSpeech: noun
    pronunciation: 맥쭈
    hanja: 麥酒
    hanViet: mạch tửu
    example:
      ko: 어제 친구들과 치킨에 맥주를 마셨어요.
      vi: Hôm qua tôi uống bia, ăn gà rán với các bạn.
      en: Yesterday I had beer and fried chicken with friends.
  - word: 김치
    vi: kim chi
    en: kimchi
    partOfSpeech: noun
    pronunciation: 김치
    example:
      ko: 이 김치는 별로 안 매워요.
      vi: Kim chi này không cay lắm.
      en: This kimchi isn’t very spicy.
  - word: 라면
    vi: mì ăn liền, mì gói
    en: instant noodles
    partOfSpeech: noun
    pronunciation: 라면
    example:
      ko: 어젯밤에 형이 라면을 끓여 줬어요.
      vi: Đêm qua anh trai nấu mì cho tôi ăn.
      en: My older brother made me instant noodles last night.
  - word: 김밥
    vi: cơm cuộn rong biển
    en: gimbap, seaweed rice roll
    partOfSpeech: noun
    pronunciation: 김빱
    example:
      ko: 김밥 두 줄 포장해 주세요.
      vi: Cho tôi hai cuộn cơm rong biển mang về.
      en: Two rolls of gimbap to take away, please.
  - word: 비빔밥
    vi: cơm trộn
    en: bibimbap, mixed rice
    partOfSpeech: noun
    pronunciation: 비빔빱
    example:
      ko: 비빔밥에 고추장은 조금만 넣으세요.
      vi: Bạn chỉ cho một ít tương ớt vào cơm trộn thôi nhé.
      en: Put just a little chilli paste in your bibimbap.
  - word: 불고기
    vi: thịt bò ướp nướng
    en: bulgogi, marinated beef
    partOfSpeech: noun
    pronunciation: 불고기
    example:
      ko: 불고기 이 인분하고 냉면 하나 주세요.
      vi: Cho tôi hai suất thịt bò ướp nướng và một bát mì lạnh.
      en: Bulgogi for two and one cold noodles, please.
  - word: 고기
    vi: thịt
    en: meat
    partOfSpeech: noun
    pronunciation: 고기
    example:
      ko: 이 만두에 고기가 들어가요?
      vi: Bánh xếp này có thịt không ạ?
      en: Is there meat in these dumplings?
  - word: 생선
    vi: cá (để ăn)
    en: fish (as food)
    partOfSpeech: noun
    pronunciation: 생선
    hanja: 生鮮
    hanViet: sinh tiên
    example:
      ko: 제 고향은 바닷가예요. 그래서 생선을 자주 먹어요.
      vi: Quê tôi ở ven biển nên tôi hay ăn cá.
      en: My home town is by the sea, so I often eat fish.
  - word: 계란
    vi: trứng gà
    en: egg
    partOfSpeech: noun
    pronunciation: 계란
    hanja: 鷄卵
    hanViet: kê noãn
    example:
      ko: 냉장고에 계란하고 김치만 있어요.
      vi: Trong tủ lạnh chỉ có trứng và kim chi.
      en: There are only eggs and kimchi in the fridge.
  - word: 과일
    vi: trái cây, hoa quả
    en: fruit
    partOfSpeech: noun
    pronunciation: 과일
    example:
      ko: 저는 과일 중에서 망고를 제일 좋아해요.
      vi: Trong các loại trái cây, tôi thích xoài nhất.
      en: Mango is my favourite fruit.
  - word: 사과
    vi: táo
    en: apple
    partOfSpeech: noun
    pronunciation: 사과
    hanja: 沙果
    hanViet: sa quả
    example:
      ko: 사과 좀 씻어 주세요.
      vi: Bạn rửa táo giúp mình với.
      en: Could you wash the apples, please?
  - word: 바나나
    vi: chuối
    en: banana
    partOfSpeech: noun
    pronunciation: 바나나
    example:
      ko: 이 바나나는 아직 안 익었어요.
      vi: Chuối này chưa chín.
      en: These bananas aren’t ripe yet.
  - word: 수박
    vi: dưa hấu
    en: watermelon
    partOfSpeech: noun
    pronunciation: 수박
    example:
      ko: 수박은 반 통만 주세요.
      vi: Dưa hấu thì cho tôi nửa quả thôi.
      en: Just half a watermelon, please.
  - word: 포도
    vi: nho
    en: grape
    partOfSpeech: noun
    pronunciation: 포도
    hanja: 葡萄
    hanViet: bồ đào
    example:
      ko: 시장에서 포도를 두 송이 샀어요.
      vi: Tôi mua hai chùm nho ở chợ.
      en: I bought two bunches of grapes at the market.
  - word: 채소
    vi: rau, rau củ
    en: vegetable
    partOfSpeech: noun
    pronunciation: 채소
    hanja: 菜蔬
    hanViet: thái sơ
    example:
      ko: 고기만 먹어요? 채소도 좀 드세요.
      vi: Bạn chỉ ăn thịt thôi à? Ăn thêm chút rau đi.
      en: Are you only eating meat? Have some vegetables too.
  - word: 과자
    vi: bánh kẹo, bim bim
    en: snacks, biscuits
    partOfSpeech: noun
    pronunciation: 과자
    hanja: 菓子
    hanViet: quả tử
    example:
      ko: 조카한테 과자 한 봉지를 사 줬어요.
      vi: Tôi mua cho cháu một gói bim bim.
      en: I bought my niece a packet of snacks.
  - word: 맛있다
    vi: ngon
    en: to be delicious
    partOfSpeech: adjective
    pronunciation: 마싣따
    example:
      ko: 잘 먹었습니다. 정말 맛있었어요.
      vi: Cảm ơn vì bữa ăn ạ. Ngon thật đấy.
      en: Thank you for the meal. It was really delicious.
